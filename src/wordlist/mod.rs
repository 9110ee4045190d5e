//! Files into entries, and the lists that are built in.
//!
//! One reader a format yields blocks as a reader sees them (`formats`, `blocks`). `layout` scores
//! rival readings of those, `entry` tidies what the best one finds, and `report` tells of it all.

mod account;
mod blocks;
pub mod built_in;
mod decode;
pub mod dictionary;
mod entry;
mod error;
mod formats;
mod gather;
pub mod language;
mod layout;
mod options;
mod report;
pub mod save;
mod sniff;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::{fs::File, io::Read, path::Path};

pub use account::{Arrangement, Convention, Format, Layout, PartInfo, Reason, Skipped, Warning};
pub use decode::ENCODINGS;
pub use error::{Cause, Foreign, ReadError};
pub use options::{Column, ReadOptions};
pub use report::Report;

use crate::{model::WordList, progress::Progress};

pub const MOST_BYTES: u64 = 100 << 20;
pub const MOST_ENTRIES: usize = 5_000_000;
/// In characters.
pub const LONGEST_HINT: usize = 2000;
pub const DEEPEST: usize = 64;

/// A file's bytes or pasted text, with the name that messages call it by.
pub struct Source {
    /// `None` for pasted text.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn pasted(text: String) -> Self {
        Self {
            name: None,
            bytes: text.into_bytes(),
        }
    }
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let name = Some(path.display().to_string());
        match read_bytes(path) {
            Ok(bytes) => Ok(Self { name, bytes }),
            Err(cause) => Err(ReadError { name, cause }),
        }
    }

    pub fn read(&self, options: &ReadOptions, progress: &Progress) -> Result<Report, ReadError> {
        let read = || {
            if self.bytes.len() as u64 > MOST_BYTES {
                return Err(Cause::TooBig);
            }
            let document = formats::read(&self.bytes, options, progress)?;
            progress.advance(0.4);
            Report::of(&document, options, progress)
        };
        read().map_err(|cause| ReadError {
            name: self.name.clone(),
            cause,
        })
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Cause> {
    // Looking before opening matters: opening a pipe with no writer would wait for ever.
    let metadata = std::fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if !metadata.is_file() {
        return Err(Cause::Device);
    }
    if metadata.len() > MOST_BYTES {
        return Err(Cause::TooBig);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl WordList {
    /// Reads a word file of any supported shape and encoding, and guesses its language.
    ///
    /// ```
    /// let list = gangplank::WordList::open("words/themes/space.txt")?;
    /// assert!(list.entries().all(|entry| entry.hint.is_some()));
    /// # Ok::<(), gangplank::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be read, is past a limit, or holds no usable entry.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Ok(Source::open(path.as_ref())?
            .read(&ReadOptions::default(), &Progress::default())?
            .list)
    }
}
