//! Files as the program sees them: a name and some bytes.

use std::{fmt, path::Path, sync::Arc};

use crate::system_error::SystemError;

/// What messages call a file: its path, as the player gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName(pub String);

/// A file that a player has opened.
#[derive(Clone)]
pub struct InputFile {
    pub name: FileName,
    /// The same whenever this file is opened again, by whichever name.
    pub origin: String,
    pub bytes: Result<Arc<Vec<u8>>, Unreadable>,
}

/// Why a file's bytes could not be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    System(SystemError),
    Folder,
    /// A device or a pipe, which may never end.
    Device,
    TooBig,
}

/// What to read of the things that a player has chosen.
#[derive(Clone, Copy)]
pub struct Wanted {
    /// The limit on the first.
    pub most_bytes: u64,
    /// With none, only the first is read, and it must not be a folder.
    pub others: Option<Sieve>,
}

/// How to read many files, and those in folders, without holding every one in memory.
#[derive(Clone, Copy)]
pub struct Sieve {
    pub most_bytes: u64,
    /// A file that fails this comes with no bytes.
    pub is_kept: fn(&[u8]) -> bool,
}

/// All that a player has chosen, in order.
#[derive(Clone, Debug)]
pub struct Opened {
    pub files: Vec<InputFile>,
    pub has_folder: bool,
}

/// A file to be saved.
#[derive(Clone)]
pub struct OutputFile {
    /// The name to offer.
    pub name: String,
    pub bytes: Arc<Vec<u8>>,
    /// Whether other users are barred from it.
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Exists(FileName),
    Failed(FileName, SystemError),
}

impl FileName {
    pub fn of(path: &Path) -> Self {
        Self(path.display().to_string())
    }

    /// The name without its folders.
    pub fn short(&self) -> Self {
        let path = Path::new(&self.0);
        Self::of(path.file_name().map_or(path, Path::new))
    }

    /// The name without its folders and its extension.
    pub fn stem(&self) -> String {
        let stem = Path::new(&self.0).file_stem();
        stem.unwrap_or_default().display().to_string()
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        let extension = Path::new(&self.0).extension();
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }
}

impl OutputFile {
    /// A file that is named after a title, without what some system would refuse or read as a folder.
    pub fn new(title: &str, extension: &str, bytes: impl Into<Vec<u8>>) -> Self {
        const LONGEST_STEM: usize = 60;

        let is_safe = |c: &char| c.is_alphanumeric() || " -_".contains(*c);
        let stem: String = title.chars().take(LONGEST_STEM).filter(is_safe).collect();
        let stem = match stem.trim() {
            "" => "words",
            stem => stem,
        };

        Self {
            name: format!("{stem}.{extension}"),
            bytes: Arc::new(bytes.into()),
            is_private: false,
        }
    }
}

impl fmt::Debug for InputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

impl fmt::Debug for OutputFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
