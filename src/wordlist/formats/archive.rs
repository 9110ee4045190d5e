//! Zip containers: which office file one is, and whether it unzips within the limit.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::{
    progress::Progress,
    wordlist::{Cause, Foreign, Format, MOST_BYTES},
};

pub enum Contents {
    Word(String),
    Excel,
    OpenSheet(String),
}

const KIND: Format = Format::Office;

pub fn open(bytes: &[u8], progress: &Progress) -> Result<Contents, Cause> {
    let mut archive =
        ZipArchive::new(Cursor::new(bytes)).map_err(|error| Cause::damaged(KIND, &error))?;

    // The sizes that a zip states can lie, so each part is really unzipped, into nothing.
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        progress.check()?;
        let part = archive
            .by_index(index)
            .map_err(|error| Cause::damaged(KIND, &error))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink())
            .map_err(|error| Cause::damaged(KIND, &error))?;
        room = room.checked_sub(size).ok_or(Cause::UnzipsTooBig)?;
    }

    if archive.index_for_name("xl/workbook.xml").is_some() {
        return Ok(Contents::Excel);
    }
    let mut part = |name: &str| io::read_to_string(archive.by_name(name).ok()?).ok();
    if let Some(document) = part("word/document.xml") {
        return Ok(Contents::Word(document));
    }
    match (part("mimetype"), part("content.xml")) {
        (Some(kind), Some(content)) if kind.contains("spreadsheet") => {
            Ok(Contents::OpenSheet(content))
        }
        _ => Err(Cause::OtherKind(Foreign::OtherDocument)),
    }
}
