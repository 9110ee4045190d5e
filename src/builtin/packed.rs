//! The files that `build.rs` has packed. Each is unpacked when it is first wanted.
//!
//! The desktop programs hold every pack. A browser fetches each from the site, and may fail to.

use std::{
    borrow::Cow,
    io::{self, Cursor, Read},
    sync::OnceLock,
};

use ruzstd::decoding::StreamingDecoder;
use zip::ZipArchive;

use super::pack_name;

/// Every packed file's path, in order.
const PATHS: &[&str] = include!(concat!(env!("OUT_DIR"), "/paths.rs"));
static UNPACKED: [OnceLock<Vec<u8>>; PATHS.len()] = [const { OnceLock::new() }; PATHS.len()];

/// A pack's zip file.
#[cfg(not(target_family = "wasm"))]
fn pack(wanted: &str) -> Option<Cow<'static, [u8]>> {
    const ZIPS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

    let &(_, zip) = ZIPS.iter().find(|&&(name, _)| name == wanted)?;
    Some(zip.into())
}

#[cfg(target_family = "wasm")]
fn pack(wanted: &str) -> Option<Cow<'static, [u8]>> {
    crate::platform::web::pack(wanted).map(Cow::from)
}

fn unpack(zip: &[u8], path: &str) -> io::Result<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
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

pub fn has(path: &str) -> bool {
    find(path).is_some()
}

/// The program's own copy of this path, if it is packed.
pub fn find(path: &str) -> Option<&'static str> {
    Some(PATHS[PATHS.binary_search(&path).ok()?])
}

/// `None` if there is no such file, or its pack cannot be had just now.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    let slot = &UNPACKED[PATHS.binary_search(&path).ok()?];
    if let Some(content) = slot.get() {
        return Some(content);
    }

    let content = unpack(&pack(&pack_name::of(path))?, path)
        .inspect_err(|error| log::error!("{path} cannot be unpacked: {error}"))
        .ok()?;
    Some(slot.get_or_init(|| content))
}

pub fn text(path: &str) -> Option<&'static str> {
    static CHECKED: [OnceLock<&str>; PATHS.len()] = [const { OnceLock::new() }; PATHS.len()];

    let slot = &CHECKED[PATHS.binary_search(&path).ok()?];
    if let Some(text) = slot.get() {
        return Some(text);
    }
    let text = std::str::from_utf8(bytes(path)?).ok()?;
    Some(slot.get_or_init(|| text))
}
