//! The store as the controller uses it. Every change is made, kept for later, or refused with a notice.

use std::{cell::RefCell, time::Duration};

use super::{
    BackupError, Change, Db, Earlier, Fate, Outcome, Revision, StoreNotice,
    connection::state::State,
};
use crate::platform::{DataPlace, FileName};

/// All that is saved. Reading may have to reconnect or mend the file, which is no business of the reader's: hence the cell.
pub struct Store(RefCell<State>);

impl Store {
    /// Opens the store. `lock_wait` is how long another program's lock is waited for.
    pub fn open(place: impl Into<DataPlace>, lock_wait: Duration) -> Self {
        Self(RefCell::new(State::open(place.into(), lock_wait)))
    }

    /// Answers a query as if every change had been made. `None` if the store cannot be read.
    pub fn read<T>(&self, query: impl Fn(&Db<'_>) -> Outcome<T>) -> Option<T> {
        self.0.borrow_mut().read(query)
    }

    pub fn change(&mut self, change: Change) -> Fate {
        self.0.get_mut().change(change)
    }

    pub fn revision(&mut self) -> Revision {
        self.0.get_mut().revision()
    }

    /// What the player should be told, each only once.
    pub fn take_notices(&mut self) -> Vec<StoreNotice> {
        self.0.get_mut().take_notices()
    }

    /// Where the store is. `None` while nothing is being kept on disk.
    pub fn folder(&self) -> Option<FileName> {
        self.0.borrow().folder()
    }

    /// Whether what is stored outlives the program.
    pub fn is_lasting(&self) -> bool {
        self.0.borrow().is_lasting()
    }

    /// Whether a player's work would be lost if the program ended now.
    pub fn has_unsaved_work(&self) -> bool {
        self.0.borrow().has_unsaved_work()
    }

    /// Tries the backlog now, and waits a little for a lock if that is the only way to save it.
    pub fn flush(&mut self) {
        self.0.get_mut().flush();
    }

    /// The content of a backup file. It includes the changes that wait.
    pub fn back_up(&mut self) -> Result<Vec<u8>, BackupError> {
        self.0.get_mut().back_up()
    }

    /// Puts a backup in the place of all that is stored.
    pub fn restore(&mut self, backup: &[u8]) -> Result<Earlier, BackupError> {
        self.0.get_mut().restore(backup)
    }
}
