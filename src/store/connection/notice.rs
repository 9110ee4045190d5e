//! What a player should know of their store.

use std::{collections::BTreeSet, path::PathBuf};

use crate::system_error::SystemError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreNotice {
    NoFolder,
    Unwritable {
        folder: PathBuf,
        cause: SystemError,
    },
    Newer(PathBuf),
    Damaged(PathBuf),
    /// `detail` is SQLite's own account, here and below.
    CannotOpen {
        path: PathBuf,
        detail: String,
    },
    Failing {
        detail: String,
    },
    /// One change could never be made.
    Refused {
        detail: String,
    },
    Locked,
    Full,
    /// The damaged file is `kept` at this path, and all that could be read of it is in a new store.
    Salvaged {
        kept: PathBuf,
        losses: BTreeSet<Loss>,
    },
}

/// What a damaged store has lost some of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Rounds,
    Lists,
    Homework,
    Scores,
    Practice,
    Settings,
    Everything,
}
