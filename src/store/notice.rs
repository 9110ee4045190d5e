//! What a player should know of their store.

use std::path::PathBuf;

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
    /// The damaged file is now at this path, and a new store has begun.
    SetAside(PathBuf),
}
