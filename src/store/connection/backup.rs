//! The way back from a backup file.

use std::time::Duration;

use rusqlite::{
    Connection, MAIN_DB,
    backup::{Backup, StepResult},
};

use super::{
    disk::{Disk, LONG_WAIT},
    notice::Loss,
    open,
    salvage::salvage,
};
use crate::{
    platform::{self, DataFolder, FileName},
    store::{migrations::Trouble, tables::db::Db},
    system_error::SystemError,
};

/// How the name of the store's copy starts, until it is known whether the restore took place.
const UNDECIDED: &str = "restoring-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The store cannot be read or written just now.
    Unavailable,
    Unreadable(SystemError),
    NotABackup,
    Damaged,
    Newer,
}

/// The store as it was before a restore.
pub enum Earlier {
    KeptAs(FileName),
    /// A browser has nowhere to keep it, so it is the player's to save.
    ToSave(Vec<u8>),
}

fn unavailable<E>(_: E) -> BackupError {
    BackupError::Unavailable
}

/// Puts a backup in the place of all that is stored. Returns where the store as it was is kept.
pub fn restore(disk: &mut Disk, backup: &[u8], wait: Duration) -> Result<FileName, BackupError> {
    let rebuilt = rebuild(backup)?;

    // No change that waits may land on the backup.
    disk.find_waiting();
    disk.catch_up(wait).map_err(unavailable)?;
    let mut present = copy_of_store(disk, wait)?;

    // The restored store names the copy, so that after a kill the next start can tell whether to keep it.
    let folder = disk.folder.clone();
    let _lock = folder.lock().map_err(unavailable)?;
    let copy = format!("{UNDECIDED}{:016x}", platform::unique_number());
    Db { sql: &rebuilt }
        .note_applied(&copy)
        .map_err(unavailable)?;
    let bytes = open::bytes_of(&mut present).map_err(unavailable)?;
    folder.write(&copy, &bytes).map_err(unavailable)?;

    let is_overwritten = overwrite(&*folder, &rebuilt, wait);
    if !is_overwritten {
        folder.remove(&copy);
        return Err(BackupError::Unavailable);
    }
    Ok(keep_copy(&*folder, &copy))
}

fn copy_of_store(disk: &mut Disk, wait: Duration) -> Result<Connection, BackupError> {
    let copy = disk
        .read(wait, &|db| open::copy_of(db.sql))
        .map_err(unavailable)?;
    copy.ok_or(BackupError::Unavailable)
}

/// Writes a database over the store. False if that failed.
///
/// It is one transaction, and in place, so that other programs with the store open follow it.
fn overwrite(folder: &dyn DataFolder, source: &Connection, wait: Duration) -> bool {
    let Ok(mut store) = open::connect(folder, wait) else {
        return false;
    };
    let progress = Backup::new(source, &mut store).and_then(|backup| backup.step(open::ALL_PAGES));
    progress == Ok(StepResult::Done)
}

/// A backup as a store of today's version, in memory.
pub fn rebuild(backup: &[u8]) -> Result<Connection, BackupError> {
    let mut file = Connection::open_in_memory().map_err(unavailable)?;
    file.deserialize_read_exact(MAIN_DB, backup, backup.len(), true)
        .map_err(|_| BackupError::NotABackup)?;

    match salvage(&file) {
        Ok((rebuilt, losses)) if losses.is_empty() => Ok(rebuilt),
        Ok((_, losses)) if losses.contains(&Loss::Everything) => Err(BackupError::NotABackup),
        Ok(_) | Err(Trouble::Damaged) => Err(BackupError::Damaged),
        Err(Trouble::Newer) => Err(BackupError::Newer),
        Err(Trouble::Other(_)) => Err(BackupError::Unavailable),
    }
}

/// Gives the copy its lasting name, and returns its path.
fn keep_copy(folder: &dyn DataFolder, copy: &str) -> FileName {
    let kept = folder.free_name("before-restore");
    match folder.rename(copy, &kept) {
        Ok(()) => folder.name_of(&kept),
        Err(_) => folder.name_of(copy),
    }
}

/// Keeps the copy that a killed restore made if the store was replaced, and deletes it if not.
pub fn finish_killed_restore(disk: &mut Disk) {
    let folder = disk.folder.clone();
    let files = folder.files();
    for copy in files.iter().filter(|name| name.starts_with(UNDECIDED)) {
        // A restore that is still running holds the lock until it has decided for itself.
        drop(folder.lock());
        match disk.read(LONG_WAIT, &|db| db.has_applied(copy)) {
            Ok(true) => _ = keep_copy(&*folder, copy),
            Ok(false) => folder.remove(copy),
            Err(_) => log::warn!("{copy} is left for the next start"),
        }
    }
}
