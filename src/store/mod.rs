//! Everything that is remembered, in one SQLite file shared by both programs.
//!
//! No failure here stops a game. Each becomes a notice for the player, and the caller gets `None`.
//! `docs/data.md` gives the format.

mod backlog;
mod backup;
mod figures;
mod homework;
mod lists;
mod memories;
mod notice;
mod open;
mod removal;
mod rounds;
mod salvage;
mod settings;
mod statistics;
mod voyages;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use backlog::Backlog;
pub use backup::BackupError;
pub use figures::Figures;
pub use lists::StoredList;
pub use memories::PRACTICE;
pub use notice::{Loss, StoreNotice};
pub use rounds::{RoundKey, RoundSummary, SavedRound, Saving};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
pub use statistics::Tally;
pub use voyages::{SavedVoyage, VoyageKey, VoyageSummary};

type Outcome<T> = rusqlite::Result<T>;

/// How long a lock may be waited for at the start and at the end, when no player is kept waiting.
const AT_LEISURE: Duration = Duration::from_secs(2);

pub struct Store {
    /// `None` while the file cannot be opened for a reason that may pass.
    connection: Option<Connection>,
    /// `None` while nothing is being kept on disk.
    folder: Option<PathBuf>,
    /// The file as this program last left it.
    stamp: Option<open::Stamp>,
    patience: Duration,
    backlog: Backlog,
    notices: Vec<StoreNotice>,
    /// So that a full disk is told of once, and a lock waited for once, not at every guess.
    failing: bool,
}

/// `GANGPLANK_HOME`, or the platform's data folder.
pub fn default_folder() -> Option<PathBuf> {
    let named = std::env::var_os("GANGPLANK_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from);
    named.or_else(|| Some(directories::BaseDirs::new()?.data_dir().join("gangplank")))
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
    )
}

fn is_lock(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked)
    )
}

/// Whether the same write may succeed later.
fn may_pass(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
    is_lock(error)
        || matches!(
            error.sqlite_error_code(),
            Some(DiskFull | SystemIoFailure | CannotOpen | ReadOnly)
        )
}

fn transact<T>(
    connection: &mut Connection,
    behavior: TransactionBehavior,
    work: &impl Fn(&Connection) -> Outcome<T>,
) -> Outcome<T> {
    let transaction = connection.transaction_with_behavior(behavior)?;
    let value = work(&transaction)?;
    transaction.commit().map(|()| value)
}

impl Store {
    /// `patience` is how long another program's lock is waited for.
    pub fn open(folder: Option<&Path>, patience: Duration) -> Self {
        let mut store = Self {
            connection: None,
            folder: folder.map(Path::to_owned),
            stamp: None,
            patience,
            backlog: Backlog::default(),
            notices: Vec::new(),
            failing: false,
        };
        if let Err(error) = store.connect(false, patience.max(AT_LEISURE)) {
            store.complain(&error);
        }
        store
    }

    /// Trouble that will not pass leaves a store in memory.
    fn connect(&mut self, suspect: bool, wait: Duration) -> Outcome<()> {
        self.connection = None;
        let opened = match &self.folder {
            Some(folder) => open::on_disk(folder, suspect, wait, &mut self.notices),
            None => Ok(Err(StoreNotice::NoFolder)),
        };
        self.connection = Some(match opened? {
            Ok(connection) => connection,
            Err(notice) => {
                self.notices.push(notice);
                self.folder = None;
                open::in_memory()?
            }
        });
        self.stamp = self.folder().and_then(open::Stamp::of);
        Ok(())
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// What the player should be told, each only once.
    pub fn take_notices(&mut self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.notices)
    }

    fn attempt<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: &impl Fn(&Connection) -> Outcome<T>,
    ) -> Outcome<T> {
        let wait = if self.failing {
            Duration::ZERO
        } else {
            self.patience
        };
        // Another program has written to the file, or put another in its place.
        if self.connection.is_none() || self.stamp != self.folder().and_then(open::Stamp::of) {
            self.connect(false, wait)?;
        }
        let connection = self
            .connection
            .as_mut()
            .ok_or(rusqlite::Error::InvalidQuery)?;
        connection.busy_timeout(wait)?;
        let outcome = match (self.backlog.write_out(connection), behavior) {
            // A write may not overtake those that wait. A read is better than none.
            (Err(error), TransactionBehavior::Immediate) => Err(error),
            _ => transact(connection, behavior, work),
        };
        self.stamp = self.folder().and_then(open::Stamp::of);
        outcome
    }

    fn run<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut outcome = self.attempt(behavior, &work);
        if outcome.as_ref().is_err_and(is_damage) {
            outcome = self
                .connect(true, AT_LEISURE)
                .and_then(|()| self.attempt(behavior, &work));
        }
        match &outcome {
            Ok(_) => self.failing &= !matches!(behavior, TransactionBehavior::Immediate),
            Err(error) => self.complain(error),
        }
        outcome
    }

    fn complain(&mut self, error: &rusqlite::Error) {
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.push(match error.sqlite_error_code() {
                _ if is_lock(error) => StoreNotice::Locked,
                Some(ErrorCode::DiskFull) => StoreNotice::Full,
                _ => StoreNotice::Failing {
                    detail: error.to_string(),
                },
            });
        }
    }

    fn read<T>(&mut self, work: impl Fn(&Connection) -> Outcome<T>) -> Option<T> {
        self.run(TransactionBehavior::Deferred, work).ok()
    }

    /// Takes the write lock first, so that what `work` reads is still true when it writes.
    fn write<T>(&mut self, work: impl Fn(&Connection) -> Outcome<T>) -> Option<T> {
        self.run(TransactionBehavior::Immediate, work).ok()
    }

    /// Writes a value now or, if the store is locked or full, a `copy` of it as soon as it can.
    fn write_surely<V: Send + 'static, T: 'static>(
        &mut self,
        value: &V,
        copy: impl FnOnce(&V) -> Option<V>,
        work: impl Fn(&Connection, &V) -> Outcome<T> + Send + 'static,
    ) -> Option<T> {
        let outcome = self.run(TransactionBehavior::Immediate, |db| work(db, value));
        if let Some(folder) = self
            .folder
            .as_deref()
            .filter(|_| outcome.as_ref().is_err_and(may_pass))
            && let Some(value) = copy(value)
        {
            self.backlog
                .add(folder, Box::new(move |db| work(db, &value).map(drop)));
        }
        outcome.ok()
    }

    /// As [`write_surely`](Self::write_surely), for work that owns what it writes.
    fn write_owned<T: 'static>(
        &mut self,
        work: impl Fn(&Connection) -> Outcome<T> + Send + 'static,
    ) {
        self.write_surely(&(), |()| Some(()), move |db, ()| work(db));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some(folder) = &self.folder {
            self.backlog.finish(folder, AT_LEISURE);
        }
    }
}

/// A stored value that makes no sense, as an error of the database's own kind.
fn nonsense(what: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> rusqlite::Error {
    rusqlite::Error::ToSqlConversionFailure(what.into())
}

/// A name in this column that this release does not know.
fn unknown(column: &str) -> rusqlite::Error {
    rusqlite::Error::InvalidColumnType(0, column.to_owned(), rusqlite::types::Type::Text)
}
