//! The files that `build.rs` has packed into the programs. Each is unpacked when it is first wanted.

use std::{io::Read, ops::Range, sync::OnceLock};

static ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed.bin"));
/// In order of path.
const INDEX: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/packed.rs"));
static UNPACKED: [OnceLock<Vec<u8>>; INDEX.len()] = [const { OnceLock::new() }; INDEX.len()];

fn place_of(path: &str) -> Option<usize> {
    INDEX.binary_search_by_key(&path, |(known, _)| known).ok()
}

pub fn has(path: &str) -> bool {
    place_of(path).is_some()
}

/// The index's own copy of this path, if it is packed.
pub fn find(path: &str) -> Option<&'static str> {
    place_of(path).map(|place| INDEX[place].0)
}

pub fn paths() -> impl Iterator<Item = &'static str> {
    INDEX.iter().map(|&(path, _)| path)
}

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    let place = place_of(path)?;
    let unpack = || {
        let (packed, mut content) = (&ARCHIVE[INDEX[place].1.clone()], Vec::new());
        let outcome = match ruzstd::decoding::StreamingDecoder::new(packed) {
            Ok(mut decoder) => decoder.read_to_end(&mut content),
            Err(_) => flate2::bufread::DeflateDecoder::new(packed).read_to_end(&mut content),
        };
        outcome.expect("the build has packed it");
        content
    };
    Some(UNPACKED[place].get_or_init(unpack))
}

pub fn text(path: &str) -> Option<&'static str> {
    std::str::from_utf8(bytes(path)?).ok()
}
