//! Why a word file could not be used.

use std::io;

use super::{DEEPEST, MOST_BYTES, MOST_ENTRIES};
use crate::{
    progress::Cancelled,
    prose::{cause, count, grouped, harmless},
};

/// Why a word file could not be used. It displays as a sentence that names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("Cannot use {name}: {cause}.")]
pub struct ReadError {
    name: String,
    cause: String,
}

impl ReadError {
    #[expect(clippy::needless_pass_by_value, reason = "the cause ends here")]
    pub(super) fn new(name: &str, cause: Cause) -> Self {
        Self {
            name: harmless(name),
            cause: harmless(&cause.to_string()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{}", cause(.0))]
    Io(#[from] io::Error),
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is a device or a stream, which may never end; save the words in a file first")]
    Device,
    #[error("it is larger than the limit of {} MiB", MOST_BYTES >> 20)]
    TooBig,
    #[error("it unzips to more than the limit of {} MiB", MOST_BYTES >> 20)]
    UnzipsTooBig,
    #[error("it is past the limit of {} entries", grouped(MOST_ENTRIES))]
    TooMany,
    #[error("it is nested deeper than the limit of {DEEPEST} levels")]
    TooDeep,
    #[error(
        "it seems to be {0}. Copy its words into a text editor or a spreadsheet, and save them as .txt or .csv"
    )]
    OtherKind(&'static str),
    #[error("it seems to be {kind}, but is damaged or cut short ({detail})")]
    Damaged { kind: &'static str, detail: String },
    #[error("“{0}” is not an encoding that Gangplank knows; try utf-8, utf-16le or windows-1252")]
    UnknownEncoding(String),
    #[error("there is no column {wanted}: it has {}", count(*columns, "column", "columns"))]
    NoSuchColumn { wanted: usize, columns: usize },
    #[error("it has no words in it")]
    Empty,
    #[error("it has no usable entry; line {line} was skipped because {reason}")]
    NothingUsable { line: u32, reason: String },
    #[error("reading was cancelled")]
    Cancelled,
}

impl Cause {
    pub fn damaged(kind: &'static str, detail: &impl ToString) -> Self {
        Self::Damaged {
            kind,
            detail: detail.to_string().chars().take(120).collect(),
        }
    }
}

impl From<Cancelled> for Cause {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
