//! Zip containers. Only the parts that are read count towards the limit.

use std::io::{self, Cursor, Read};

use encoding_rs::UTF_8;
use zip::{ZipArchive, result::ZipError};

use crate::{
    import::{Cause, Format, MOST_BYTES},
    progress::Progress,
};

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unzipped. The sizes that a zip states can lie, so each part is
    /// counted as it is unzipped.
    room: u64,
}

fn damaged(error: impl ToString) -> Cause {
    Cause::damaged(Format::Office, &error)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        Ok(Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?,
            room: MOST_BYTES,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    /// A part's bytes. They are empty if there is no such part.
    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>, Cause> {
        let part = match self.zip.by_name(name) {
            Ok(part) => part,
            Err(ZipError::FileNotFound) => return Ok(Vec::new()),
            Err(error) => return Err(damaged(error)),
        };

        let mut bytes = Vec::new();
        part.take(self.room + 1)
            .read_to_end(&mut bytes)
            .map_err(damaged)?;
        self.room = room_after(self.room, bytes.len() as u64)?;
        Ok(bytes)
    }

    pub fn text(&mut self, name: &str) -> Result<String, Cause> {
        let bytes = self.bytes(name)?;
        let (text, ..) = UTF_8.decode(&bytes);
        Ok(text.into_owned())
    }

    /// Checks that the parts fit the limit, for a library that does its own unzipping and never
    /// opens pictures or embedded files.
    pub fn check_size(&mut self, progress: &Progress) -> Result<(), Cause> {
        for index in 0..self.zip.len() {
            progress.check()?;
            let part = self.zip.by_index(index).map_err(damaged)?;
            if is_attachment(&String::from_utf8_lossy(part.name_raw())) {
                continue;
            }

            let size = io::copy(&mut part.take(self.room + 1), &mut io::sink()).map_err(damaged)?;
            self.room = room_after(self.room, size)?;
        }
        Ok(())
    }
}

fn room_after(room: u64, size: u64) -> Result<u64, Cause> {
    room.checked_sub(size).ok_or(Cause::UnzipsTooBig)
}

fn is_attachment(name: &str) -> bool {
    name.contains("/media/") || name.contains("/embeddings/")
}
