//! A copy of the whole store in a file of the player's own, and the way back from one.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{
    Connection, MAIN_DB,
    backup::{Backup, StepResult},
};

use super::{
    Loss, Outcome, Store,
    open::{self, Trouble},
    salvage,
};
use crate::system_error::SystemError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// The store cannot be read or written just now.
    Unavailable,
    Unreadable(SystemError),
    NotABackup,
    Damaged,
    Newer,
}

impl From<std::io::Error> for BackupError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

impl Store {
    /// The content of a backup file.
    pub fn snapshot(&mut self) -> Result<Vec<u8>, BackupError> {
        let bytes = self.read(|db| {
            let mut copy = Connection::open_in_memory()?;
            let is_whole = Backup::new(db, &mut copy)?.step(-1)? == StepResult::Done;
            let bytes = copy.serialize(MAIN_DB)?;
            Ok(is_whole.then(|| bytes.to_vec()))
        });
        bytes.flatten().ok_or(BackupError::Unavailable)
    }

    /// Puts a backup in the place of all that is stored. Returns where the store as it was is kept.
    pub fn restore(&mut self, backup: &Path) -> Result<PathBuf, BackupError> {
        let folder = self.folder.clone().ok_or(BackupError::Unavailable)?;
        if !fs::metadata(backup)?.is_file() {
            return Err(BackupError::NotABackup);
        }
        let rebuilt = tempfile::NamedTempFile::new_in(&folder)
            .map_err(|_| BackupError::Unavailable)?
            .into_temp_path();
        match salvage::copy(backup, &rebuilt) {
            Ok(losses) if losses.is_empty() => {}
            Ok(losses) if losses.contains(&Loss::Everything) => {
                return Err(BackupError::NotABackup);
            }
            Ok(_) | Err(Trouble::Damaged) => return Err(BackupError::Damaged),
            Err(Trouble::Newer) => return Err(BackupError::Newer),
            Err(Trouble::Other(_)) => return Err(BackupError::Unavailable),
        }
        // Writing nothing shows that the store is free, and leaves no earlier write to land on the backup.
        self.write(|_| Ok(())).ok_or(BackupError::Unavailable)?;
        let kept = open::free_name(&folder, "before-restore");
        fs::write(&kept, self.snapshot()?).map_err(|_| BackupError::Unavailable)?;
        match self.connection.as_mut().map(|db| overwrite(db, &rebuilt)) {
            Some(Ok(StepResult::Done)) => Ok(kept),
            _ => Err(BackupError::Unavailable),
        }
    }
}

/// In one transaction and in place, so that other programs with the store open follow it.
fn overwrite(db: &mut Connection, from: &Path) -> Outcome<StepResult> {
    Backup::new(&Connection::open(from)?, db)?.step(-1)
}
