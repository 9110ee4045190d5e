//! Why a word file could not be used.

use std::io;

use super::{Format, Reason};
use crate::{progress::Cancelled, system_error::SystemError, untrusted::harmless};

/// Why a word file could not be used. It displays as a sentence that names the file and the cause.
#[derive(Clone, Debug)]
pub struct ReadError {
    /// `None` for pasted text.
    pub(crate) name: Option<String>,
    pub(crate) cause: Cause,
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug)]
pub enum Cause {
    System(SystemError),
    Folder,
    Device,
    TooBig,
    UnzipsTooBig,
    TooMany,
    TooDeep,
    OtherKind(Foreign),
    /// `detail` is a library's own account. With none, the file ends in the middle.
    Damaged {
        format: Format,
        detail: Option<String>,
    },
    /// A library gave up on it, or would never have ended.
    ReaderFailed(Format),
    NoSuchPart {
        wanted: String,
        names: Vec<String>,
    },
    UnknownEncoding(String),
    NoSuchColumn {
        wanted: usize,
        columns: usize,
    },
    Empty,
    NothingUsable {
        line: u32,
        reason: Reason,
    },
    Cancelled,
}

/// A kind of file that no reader takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Scan,
    Locked,
    /// With its usual extension, here and below.
    Picture(&'static str),
    Known(&'static str),
    OldWord,
    OtherDocument,
    OtherXml,
    Data,
}

impl Cause {
    pub fn damaged(format: Format, detail: &impl ToString) -> Self {
        let detail: String = detail.to_string().chars().take(120).collect();
        Self::Damaged {
            format,
            detail: Some(harmless(&detail)),
        }
    }

    pub fn cut_short(format: Format) -> Self {
        Self::Damaged {
            format,
            detail: None,
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::System(error.into())
    }
}

impl From<Cancelled> for Cause {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
