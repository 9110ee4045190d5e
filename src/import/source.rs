//! The way from a file's bytes to its report.

use std::sync::Arc;

use super::{Cause, MOST_BYTES, ReadError, ReadOptions, Report, formats};
use crate::{
    platform::{InputFile, Unreadable},
    progress::Progress,
};

/// The share of the work that is done once a file's format has been read.
const FORMAT_SHARE: f32 = 0.4;

/// A file's bytes or pasted text, with the name that messages call it by. Cloning is cheap.
#[derive(Clone)]
pub struct Source {
    /// `None` for pasted text.
    pub name: Option<String>,
    pub bytes: Arc<Vec<u8>>,
}

impl Source {
    pub fn pasted(text: String) -> Self {
        Self {
            name: None,
            bytes: Arc::new(text.into_bytes()),
        }
    }

    pub fn of(file: &InputFile) -> Result<Self, ReadError> {
        let name = Some(file.name.0.clone());
        let cause = match file.bytes.clone() {
            Ok(bytes) => return Ok(Self { name, bytes }),
            Err(Unreadable::System(error)) => Cause::System(error),
            Err(Unreadable::Folder) => Cause::Folder,
            Err(Unreadable::Device) => Cause::Device,
            Err(Unreadable::TooBig) => Cause::TooBig,
        };
        Err(ReadError { name, cause })
    }

    pub fn read(&self, options: &ReadOptions, progress: &Progress) -> Result<Report, ReadError> {
        let named = |cause| ReadError {
            name: self.name.clone(),
            cause,
        };
        if self.bytes.len() as u64 > MOST_BYTES {
            return Err(named(Cause::TooBig));
        }

        let document = formats::read(&self.bytes, options, progress).map_err(named)?;
        progress.advance(FORMAT_SHARE);
        Report::of(&document, options, progress).map_err(named)
    }
}

/// Reads a file on this thread.
pub fn read_file(file: &InputFile, options: &ReadOptions) -> Result<Report, ReadError> {
    Source::of(file)?.read(options, &Progress::default())
}
