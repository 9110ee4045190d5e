//! Trouble with the store, and with the system beneath it.

use std::{collections::BTreeSet, io::ErrorKind};

use super::{all_of, displays, paragraph, say};
use crate::{
    platform::FileName,
    store::{BackupError, Loss, StoreNotice},
    system_error::SystemError,
    untrusted::harmless,
};

displays! {
    StoreNotice => notice,
    SystemError => system_error,
}

fn notice(notice: &StoreNotice) -> String {
    let cause = match notice {
        StoreNotice::Salvaged { kept, losses } => return salvaged(kept, losses),
        StoreNotice::Locked => return say!("store-locked"),
        StoreNotice::Full => return say!("store-full"),
        StoreNotice::BrowserFull => return say!("store-browser-full"),
        StoreNotice::Failing { detail } => return say!("store-failing", detail = harmless(detail)),
        StoreNotice::Refused { detail } => return say!("store-refused", detail = harmless(detail)),
        StoreNotice::BrowserBlocked => say!("store-browser-blocked"),
        StoreNotice::BrowserNewer => say!("store-browser-newer"),
        StoreNotice::NoFolder => say!("store-no-folder"),
        StoreNotice::Unwritable { folder, cause } => say!("store-unwritable", folder, cause),
        StoreNotice::Newer(path) => say!("store-newer", path),
        StoreNotice::Damaged(path) => say!("store-damaged", path),
        StoreNotice::CannotOpen { path, detail } => {
            say!("store-cannot-open", path, detail = harmless(detail))
        }
    };
    paragraph([Some(cause), Some(say!("store-in-memory"))])
}

fn salvaged(path: &FileName, losses: &BTreeSet<Loss>) -> String {
    let name = |loss: &Loss| {
        let kind = [
            "rounds", "lists", "homework", "scores", "practice", "settings",
        ]
        .get(*loss as usize)?;
        Some(say!("store-loss", kind))
    };
    match losses.iter().map(name).collect::<Option<Vec<_>>>() {
        None => say!("store-set-aside", path),
        Some(lost) if lost.is_empty() => say!("store-mended", path),
        Some(lost) => say!("store-salvaged", lost = all_of(lost), path),
    }
}

pub fn backup_error(path: &FileName, error: &BackupError) -> String {
    match error {
        BackupError::Unavailable => say!("backup-unavailable"),
        BackupError::Unreadable(cause) => say!("read-system", name = path, cause),
        BackupError::NotABackup => say!("backup-foreign", path),
        BackupError::Damaged => say!("backup-damaged", path),
        BackupError::Newer => say!("store-newer", path),
    }
}

/// The end of a sentence. Systems word these in their own ways, so the common ones are ours.
fn system_error(error: &SystemError) -> String {
    match error.kind {
        ErrorKind::NotFound => say!("system-not-found"),
        ErrorKind::PermissionDenied => say!("system-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("system-full"),
        ErrorKind::ReadOnlyFilesystem => say!("system-read-only"),
        _ => {
            let without_number = error.text.split(" (os error").next().unwrap_or_default();
            harmless(without_number.trim_end_matches(['.', ' ', '\r', '\n'])).to_lowercase()
        }
    }
}
