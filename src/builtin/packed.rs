//! The files that `build.rs` has packed into the programs. Each is unpacked when it is first wanted.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
    sync::OnceLock,
};

use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use super::pack_name;

/// Each pack's name and its zip file.
const ZIPS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));
static PACKS: [OnceLock<Pack>; ZIPS.len()] = [const { OnceLock::new() }; ZIPS.len()];

struct Pack {
    archive: ZipArchive<Cursor<&'static [u8]>>,
    unpacked: BTreeMap<String, OnceLock<Vec<u8>>>,
}

impl Pack {
    fn holding(path: &str) -> Option<&'static Self> {
        let wanted = pack_name::of(path);
        let place = ZIPS.iter().position(|&(name, _)| name == wanted)?;
        Some(PACKS[place].get_or_init(|| Self::open(ZIPS[place].1)))
    }

    fn open(zip: &'static [u8]) -> Self {
        let archive = ZipArchive::new(Cursor::new(zip)).expect("the build has made it");
        let unpacked = archive
            .file_names()
            .flatten()
            .map(|path| (path.into_owned(), OnceLock::new()))
            .collect();
        Self { archive, unpacked }
    }

    fn unpack(&self, path: &str) -> io::Result<Vec<u8>> {
        let mut archive = self.archive.clone();
        let mut file = archive.by_name(path)?;

        let mut content = Vec::new();
        if pack_name::is_compressed(path) {
            StreamingDecoder::new(file)
                .map_err(io::Error::other)?
                .read_to_end(&mut content)?;
        } else {
            file.read_to_end(&mut content)?;
        }
        Ok(content)
    }
}

pub fn has(path: &str) -> bool {
    find(path).is_some()
}

/// The pack's own copy of this path, if it is packed.
pub fn find(path: &str) -> Option<&'static str> {
    let (path, _) = Pack::holding(path)?.unpacked.get_key_value(path)?;
    Some(path)
}

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    let pack = Pack::holding(path)?;
    let content = pack.unpacked.get(path)?;
    Some(content.get_or_init(|| pack.unpack(path).expect("the build has packed it")))
}

pub fn text(path: &str) -> Option<&'static str> {
    std::str::from_utf8(bytes(path)?).ok()
}
