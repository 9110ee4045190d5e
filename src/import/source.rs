//! The way from a file to its report.

use super::{
    error::{Cause, ReadError},
    formats,
    limits::MOST_BYTES,
    options::ReadOptions,
    report::Report,
};
use crate::{model::WordList, progress::Progress};
use std::{fs::File, io::Read, path::Path};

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
