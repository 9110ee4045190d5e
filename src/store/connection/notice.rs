//! What a player should know of their store.

use std::collections::BTreeSet;

use crate::{platform::FileName, system_error::SystemError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreNotice {
    NoFolder,
    Unwritable {
        folder: FileName,
        cause: SystemError,
    },
    Newer(FileName),
    Damaged(FileName),
    /// `detail` is SQLite's own account, here and below.
    CannotOpen {
        path: FileName,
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
    BrowserFull,
    /// The browser lets the site keep nothing.
    BrowserBlocked,
    /// A newer release has written what the browser keeps.
    BrowserNewer,
    /// The damaged file is `kept` at this path, and all that could be read of it is in a new store.
    Salvaged {
        kept: FileName,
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
