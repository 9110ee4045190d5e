//! The store's file, with the changes that wait for it.

use std::{sync::Arc, time::Duration};

use rusqlite::{Connection, TransactionBehavior};

use super::{
    backlog::Backlog,
    notice::StoreNotice,
    open::{self, Opened},
};
use crate::{
    platform::{DataFolder, Stamp},
    store::{
        change::{Change, Effect},
        tables::{
            db::{Db, transact},
            errors::{Outcome, is_damage, may_pass},
        },
    },
};

/// How long a lock is waited for when no player is kept waiting: at the start, at the end, and to mend the file.
pub const LONG_WAIT: Duration = Duration::from_secs(2);

pub struct Disk {
    pub folder: Arc<dyn DataFolder>,
    pub backlog: Backlog,
    /// What the player has still to be told.
    pub notices: Vec<StoreNotice>,
    /// `None` while the file cannot be opened.
    connection: Option<Connection>,
    /// The file as this program last left it.
    stamp: Option<Stamp>,
    caught_up: Option<CaughtUpCopy>,
    /// How often another program has been found to have changed the store.
    changes_elsewhere: u64,
}

/// The store as it will be once the backlog is written. It is read while the file is behind, or locked.
struct CaughtUpCopy {
    copy: Connection,
    /// The file as it was when it was copied.
    stamp: Option<Stamp>,
}

/// Why the file could not be used.
pub enum Hindrance {
    /// The trouble may pass.
    HeldUp(rusqlite::Error),
    /// The file is sound, but this work can never be done in it.
    Refused(rusqlite::Error),
    /// Nothing can be saved in this folder.
    Unusable(StoreNotice),
}

impl From<rusqlite::Error> for Hindrance {
    fn from(error: rusqlite::Error) -> Self {
        if may_pass(&error) || is_damage(&error) {
            Self::HeldUp(error)
        } else {
            Self::Refused(error)
        }
    }
}

impl Disk {
    pub fn new(folder: Arc<dyn DataFolder>) -> Self {
        Self {
            backlog: Backlog::new(folder.clone()),
            folder,
            notices: Vec::new(),
            connection: None,
            stamp: None,
            caught_up: None,
            changes_elsewhere: 0,
        }
    }

    fn connect(&mut self, is_suspect: bool, wait: Duration) -> Result<Connection, Hindrance> {
        // On Windows a damaged file cannot be replaced while it is open.
        self.connection = None;
        match open::open(&*self.folder, is_suspect, wait) {
            Opened::Ready(connection) => Ok(connection),
            Opened::Mended(connection, notice) => {
                self.notices.push(notice);
                Ok(connection)
            }
            Opened::HeldUp(error) => Err(Hindrance::HeldUp(error)),
            Opened::Unusable(notice) => Err(Hindrance::Unusable(notice)),
        }
    }

    /// Drops the connection if another program has written to the file, or put another in its place.
    fn notice_other_programs(&mut self) {
        let stamp = self.folder.stamp();
        if self.stamp != stamp {
            self.stamp = stamp;
            self.connection = None;
            self.changes_elsewhere += 1;
        }
    }

    pub fn changes_elsewhere(&mut self) -> u64 {
        self.notice_other_programs();
        self.changes_elsewhere
    }

    /// Does some work on the file, and again if that finds damage and the file can be mended.
    pub fn with_file<T>(
        &mut self,
        wait: Duration,
        work: impl Fn(&mut Connection, &mut Backlog) -> Outcome<T>,
    ) -> Result<T, Hindrance> {
        self.notice_other_programs();
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect(false, wait)?,
        };
        connection.busy_timeout(wait)?;

        let mut outcome = work(&mut connection, &mut self.backlog);
        if outcome.as_ref().is_err_and(is_damage) {
            drop(connection);
            connection = self.connect(true, LONG_WAIT)?;
            outcome = work(&mut connection, &mut self.backlog);
        }

        self.connection = Some(connection);
        self.stamp = self.folder.stamp();
        Ok(outcome?)
    }

    /// Takes in what other programs have left waiting. True if there was any.
    pub fn find_waiting(&mut self) -> bool {
        let has_found = self.backlog.read_files();
        if has_found {
            self.caught_up = None;
            self.changes_elsewhere += 1;
        }
        has_found
    }

    /// Makes the changes that wait, as far as it can.
    pub fn catch_up(&mut self, wait: Duration) -> Result<(), Hindrance> {
        self.with_file(wait, |connection, backlog| backlog.write_out(connection))?;
        self.caught_up = None;
        Ok(())
    }

    /// Makes a change in the file, after all those that wait.
    pub fn write(&mut self, change: &Change, wait: Duration) -> Result<Effect, Hindrance> {
        let effect = self.with_file(wait, |connection, backlog| {
            backlog.write_out(connection)?;
            // The lock is taken first, so that what the change reads is still true when it writes.
            transact(connection, TransactionBehavior::Immediate, |db| {
                change.apply(db)
            })
        })?;
        self.caught_up = None;
        Ok(effect)
    }

    /// Keeps a change for later, unless the caught-up copy shows that it cannot be made.
    pub fn hold(&mut self, mut change: Change) -> Outcome<Effect> {
        if let Some(copy) = self.caught_up_copy() {
            let effect = transact(copy, TransactionBehavior::Immediate, |db| {
                change.shorten(db)?;
                change.apply(db)
            })?;
            if effect == Effect::Overtaken {
                return Ok(effect);
            }
        }
        self.backlog.add(change);
        Ok(Effect::Applied)
    }

    pub fn read<T>(
        &mut self,
        wait: Duration,
        query: &impl Fn(&Db<'_>) -> Outcome<T>,
    ) -> Result<T, Hindrance> {
        self.with_file(wait, |connection, _| {
            transact(connection, TransactionBehavior::Deferred, query)
        })
    }

    /// The store as it will be. `None` if the file cannot be read at all.
    pub fn caught_up_copy(&mut self) -> Option<&mut Connection> {
        let stamp = self.folder.stamp();
        self.caught_up.take_if(|caught_up| caught_up.stamp != stamp);

        if self.caught_up.is_none() {
            let Ok(mut copy) = open::copy_of_file(&*self.folder) else {
                log::warn!("the store cannot be copied");
                return None;
            };
            self.backlog.show_in(&mut copy);
            self.caught_up = Some(CaughtUpCopy { copy, stamp });
        }
        self.caught_up.as_mut().map(|caught_up| &mut caught_up.copy)
    }
}
