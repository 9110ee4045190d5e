//! Trouble with the store, and with the system beneath it.

use std::io::ErrorKind;

use super::{displays, paragraph, say};
use crate::{store::StoreNotice, system_error::SystemError, untrusted::harmless};

displays! {
    StoreNotice => notice,
    SystemError => system_error,
}

fn notice(notice: &StoreNotice) -> String {
    let cause = match notice {
        StoreNotice::SetAside(path) => return say!("store-set-aside", path),
        StoreNotice::Failing { detail } => return say!("store-failing", detail = harmless(detail)),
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

/// The end of a sentence. Systems word these in their own ways, so the common ones are ours.
fn system_error(error: &SystemError) -> String {
    match error.kind {
        ErrorKind::NotFound => say!("system-not-found"),
        ErrorKind::PermissionDenied => say!("system-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("system-full"),
        ErrorKind::ReadOnlyFilesystem => say!("system-read-only"),
        _ => {
            let without_number = error.text.split(" (os error").next().unwrap_or_default();
            harmless(without_number.trim_end_matches('.')).to_lowercase()
        }
    }
}
