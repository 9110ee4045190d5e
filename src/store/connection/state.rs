//! Where each read and change goes: to the file, to the backlog, to a browser's journal, or to memory.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use rusqlite::{Connection, TransactionBehavior};

use super::{
    backlog::Backlog,
    backup::{self, BackupError, Earlier},
    disk::{Disk, Hindrance, LONG_WAIT},
    journal::Journal,
    notice::StoreNotice,
    open,
};
use crate::{
    platform::{DataFiles, DataFolder, DataPlace, FileName, threads},
    store::{
        change::{Change, Effect},
        migrations::{self, Trouble},
        tables::{
            db::{Db, transact},
            errors::{Outcome, is_full_disk, is_lock},
        },
    },
};

/// The pause between tries at the backlog.
const RETRY_PAUSE: Duration = Duration::from_millis(200);

pub struct State {
    storage: Storage,
    /// How long another program's lock is waited for.
    lock_wait: Duration,
    notices: Vec<StoreNotice>,
    /// Whether trouble has been met since the last write. A full disk is told of once, and a lock waited for once.
    is_held_up: bool,
    /// Whether a thread is trying the backlog.
    is_retrying: Arc<AtomicBool>,
    /// How many changes this program has asked for.
    changes: u64,
}

enum Storage {
    /// It is shared with the thread that tries the backlog again.
    Disk(Arc<Mutex<Disk>>),
    Journal(Box<Journal>),
    /// Nothing outlives the program.
    Memory {
        connection: Connection,
        has_work: bool,
    },
    /// Not even memory could be had.
    Nowhere,
}

/// A mark that differs whenever what is stored may have changed, so that what was read from it can be kept until then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    pub here: u64,
    /// Counts the changes of other programs.
    pub elsewhere: u64,
}

/// What became of a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is in the store, or waits in a file beside it.
    Safe,
    /// It shows, but would be lost if the program ended now.
    InMemory,
    /// Another program had moved in the round first, so nothing was written.
    Overtaken,
    /// It cannot be made, and a notice says so.
    Refused,
}

fn locked(disk: &Mutex<Disk>) -> MutexGuard<'_, Disk> {
    disk.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    pub fn open(place: DataPlace, lock_wait: Duration) -> Self {
        let mut state = Self {
            storage: Storage::Nowhere,
            lock_wait,
            notices: Vec::new(),
            is_held_up: false,
            is_retrying: Arc::default(),
            changes: 0,
        };
        match place {
            DataPlace::Folder(folder) => state.open_disk(folder),
            DataPlace::Files(files) => state.open_journal(files),
            DataPlace::Nowhere => state.report(Hindrance::Unusable(StoreNotice::NoFolder)),
        }
        state
    }

    fn open_journal(&mut self, files: Arc<dyn DataFiles>) {
        if files.is_blocked() {
            return self.report(Hindrance::Unusable(StoreNotice::BrowserBlocked));
        }
        match Journal::open(files) {
            Ok(journal) => self.storage = Storage::Journal(Box::new(journal)),
            Err(Trouble::Newer) => self.report(Hindrance::Unusable(StoreNotice::BrowserNewer)),
            Err(_) => self.report(Hindrance::Unusable(StoreNotice::BrowserBlocked)),
        }
    }

    fn open_disk(&mut self, folder: Arc<dyn DataFolder>) {
        folder.tidy();
        let mut disk = Disk::new(folder);
        disk.find_waiting();
        let caught_up = disk.catch_up(self.lock_wait.max(LONG_WAIT));
        if caught_up.is_ok() {
            backup::finish_killed_restore(&mut disk);
        }

        self.storage = Storage::Disk(Arc::new(Mutex::new(disk)));
        if let Err(hindrance) = caught_up {
            self.report(hindrance);
            self.keep_retrying();
        }
    }

    fn disk(&self) -> Option<Arc<Mutex<Disk>>> {
        match &self.storage {
            Storage::Disk(disk) => Some(Arc::clone(disk)),
            _ => None,
        }
    }

    fn is_on_disk(&self) -> bool {
        matches!(self.storage, Storage::Disk(_))
    }

    pub fn folder(&self) -> Option<FileName> {
        self.disk().map(|disk| locked(&disk).folder.name())
    }

    pub fn is_lasting(&self) -> bool {
        matches!(self.storage, Storage::Disk(_) | Storage::Journal(_))
    }

    pub fn take_notices(&mut self) -> Vec<StoreNotice> {
        if let Storage::Journal(journal) = &mut self.storage {
            self.notices.append(&mut journal.notices);
        }
        if let Some(disk) = self.disk() {
            self.notices.append(&mut locked(&disk).notices);
        }
        std::mem::take(&mut self.notices)
    }

    pub fn has_unsaved_work(&self) -> bool {
        match &self.storage {
            Storage::Disk(disk) => locked(disk).backlog.has_unfiled_work(),
            Storage::Journal(journal) => journal.backlog.has_unfiled_work(),
            Storage::Memory { has_work, .. } => *has_work,
            Storage::Nowhere => false,
        }
    }

    pub fn flush(&mut self) {
        if let Storage::Journal(journal) = &mut self.storage {
            journal.flush();
        }
        let Some(disk) = self.disk() else {
            return;
        };

        let mut disk = locked(&disk);
        retry(&mut disk, Duration::ZERO);
        if !disk.backlog.is_filed() {
            retry(&mut disk, LONG_WAIT);
        }
    }

    pub fn revision(&mut self) -> Revision {
        let elsewhere = match &mut self.storage {
            Storage::Disk(disk) => locked(disk).changes_elsewhere(),
            Storage::Journal(journal) => {
                journal.catch_up();
                journal.changes_elsewhere
            }
            Storage::Memory { .. } | Storage::Nowhere => 0,
        };
        Revision {
            here: self.changes,
            elsewhere,
        }
    }

    /// How long to wait for a lock now: not at all, if that has been tried in vain.
    fn next_lock_wait(&self) -> Duration {
        if self.is_held_up {
            Duration::ZERO
        } else {
            self.lock_wait
        }
    }

    pub fn read<T>(&mut self, query: impl Fn(&Db<'_>) -> Outcome<T>) -> Option<T> {
        if let Some(disk) = self.disk() {
            let mut disk = locked(&disk);
            let has_found = disk.find_waiting();
            if has_found {
                retry(&mut disk, self.next_lock_wait());
                self.keep_retrying();
            }

            if disk.backlog.is_empty() {
                match disk.read(self.next_lock_wait(), &query) {
                    Ok(answer) => return Some(answer),
                    Err(Hindrance::Refused(error)) => {
                        log::warn!("a query failed: {error}");
                        return None;
                    }
                    Err(hindrance) => self.report(hindrance),
                }
            }

            // The trouble may have moved the store to memory.
            if self.is_on_disk() {
                return answer_from(disk.caught_up_copy()?, query);
            }
        }

        match &mut self.storage {
            Storage::Journal(journal) => answer_from(&mut journal.database, query),
            Storage::Memory { connection, .. } => answer_from(connection, query),
            _ => None,
        }
    }

    pub fn change(&mut self, change: Change) -> Fate {
        self.changes += 1;

        if let Storage::Journal(journal) = &mut self.storage {
            let made = journal.change(change);
            let fate = fate_in(&journal.backlog);
            return self.fate_of(made, fate);
        }

        if let Some(disk) = self.disk() {
            let mut disk = locked(&disk);
            disk.find_waiting();
            match disk.write(&change, self.next_lock_wait()) {
                Ok(effect) => {
                    self.is_held_up = false;
                    return self.fate_of(Ok(effect), Fate::Safe);
                }
                Err(Hindrance::Refused(error)) => return self.fate_of(Err(error), Fate::Safe),
                Err(hindrance) => self.report(hindrance),
            }

            // The trouble may have moved the store to memory.
            if self.is_on_disk() {
                return self.hold(&mut disk, change);
            }
        }

        self.change_in_memory(&change)
    }

    /// Puts a change in the backlog.
    fn hold(&mut self, disk: &mut Disk, change: Change) -> Fate {
        let held = disk.hold(change);
        self.keep_retrying();

        self.fate_of(held, fate_in(&disk.backlog))
    }

    fn change_in_memory(&mut self, change: &Change) -> Fate {
        let Storage::Memory {
            connection,
            has_work,
        } = &mut self.storage
        else {
            return Fate::Refused;
        };

        *has_work |= change.is_work();
        let made = transact(connection, TransactionBehavior::Immediate, |db| {
            change.apply(db)
        });
        self.fate_of(made, Fate::InMemory)
    }

    fn fate_of(&mut self, outcome: Outcome<Effect>, if_applied: Fate) -> Fate {
        match outcome {
            Ok(Effect::Applied) => if_applied,
            Ok(Effect::Overtaken) => Fate::Overtaken,
            Err(error) => {
                log::error!("a change was refused: {error}");
                self.notices.push(StoreNotice::Refused {
                    detail: error.to_string(),
                });
                Fate::Refused
            }
        }
    }

    /// Tells the player of trouble, and moves to memory if it will not pass.
    fn report(&mut self, hindrance: Hindrance) {
        match hindrance {
            Hindrance::Unusable(notice) => {
                self.notices.push(notice);
                self.storage = match migrations::empty(migrations::LATEST) {
                    Ok(connection) => Storage::Memory {
                        connection,
                        has_work: false,
                    },
                    Err(_) => Storage::Nowhere,
                };
            }
            Hindrance::HeldUp(error) | Hindrance::Refused(error) => {
                if !self.is_held_up {
                    log::warn!("the store is held up: {error}");
                    self.notices.push(notice_of(&error));
                }
                self.is_held_up = true;
            }
        }
    }

    /// Has a thread try the backlog, so that it does not wait for the player's next move.
    fn keep_retrying(&mut self) {
        let Storage::Disk(disk) = &self.storage else {
            return;
        };
        if self.is_retrying.swap(true, Ordering::SeqCst) {
            return;
        }

        let disk = Arc::downgrade(disk);
        let is_retrying = Arc::clone(&self.is_retrying);
        threads::repeat(RETRY_PAUSE, move || {
            let Some(disk) = disk.upgrade() else {
                return false;
            };
            let mut disk = locked(&disk);
            retry(&mut disk, Duration::ZERO);

            // This is set while the disk is locked, so that no change can join the backlog unseen.
            let has_more = !disk.backlog.is_empty();
            is_retrying.store(has_more, Ordering::SeqCst);
            has_more
        });
    }

    pub fn back_up(&mut self) -> Result<Vec<u8>, BackupError> {
        let bytes = self.read(|db| match open::copy_of(db.sql)? {
            Some(mut copy) => open::bytes_of(&mut copy).map(Some),
            None => Ok(None),
        });
        bytes.flatten().ok_or(BackupError::Unavailable)
    }

    pub fn restore(&mut self, backup: &[u8]) -> Result<Earlier, BackupError> {
        self.changes += 1;
        if let Some(disk) = self.disk() {
            return backup::restore(&mut locked(&disk), backup, self.lock_wait)
                .map(Earlier::KeptAs);
        }

        let earlier = self.back_up()?;
        let Storage::Journal(journal) = &mut self.storage else {
            return Err(BackupError::Unavailable);
        };
        journal.restore(backup)?;
        Ok(Earlier::ToSave(earlier))
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What has become of the latest change in a backlog.
fn fate_in(backlog: &Backlog) -> Fate {
    if backlog.is_filed() {
        Fate::Safe
    } else {
        Fate::InMemory
    }
}

fn answer_from<T>(connection: &mut Connection, query: impl Fn(&Db<'_>) -> Outcome<T>) -> Option<T> {
    let answer = transact(connection, TransactionBehavior::Deferred, query);
    answer
        .inspect_err(|error| log::warn!("a query failed: {error}"))
        .ok()
}

fn notice_of(error: &rusqlite::Error) -> StoreNotice {
    if is_lock(error) {
        StoreNotice::Locked
    } else if is_full_disk(error) {
        StoreNotice::Full
    } else {
        StoreNotice::Failing {
            detail: error.to_string(),
        }
    }
}

/// Makes the changes that wait, or failing that gives each a file.
fn retry(disk: &mut Disk, wait: Duration) {
    if !disk.backlog.is_empty() && disk.catch_up(wait).is_err() {
        disk.backlog.write_files();
    }
}
