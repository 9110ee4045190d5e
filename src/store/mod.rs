//! Everything that is remembered, in one SQLite file shared by both programs.
//!
//! No failure here stops a game. Each becomes a notice for the player, and the caller gets `None`.
//! `docs/data.md` gives the format.

mod figures;
mod homework;
mod lists;
mod memories;
mod notice;
mod open;
mod removal;
mod rounds;
mod settings;
mod statistics;
mod voyages;

use std::path::{Path, PathBuf};

pub use figures::Figures;
pub use lists::StoredList;
pub use memories::PRACTICE;
pub use notice::StoreNotice;
pub use rounds::{RoundKey, RoundSummary, SavedRound, Saving};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
pub use statistics::Tally;
pub use voyages::{SavedVoyage, VoyageKey, VoyageSummary};

type Outcome<T> = rusqlite::Result<T>;

pub struct Store {
    /// `None` only if not even a store in memory could be made.
    connection: Option<Connection>,
    /// `None` while nothing is being kept on disk.
    folder: Option<PathBuf>,
    notices: Vec<StoreNotice>,
    /// So that a full disk is told of once, not at every guess.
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

impl Store {
    pub fn open(folder: Option<&Path>) -> Self {
        let mut store = Self {
            connection: None,
            folder: folder.map(Path::to_owned),
            notices: Vec::new(),
            failing: false,
        };
        store.connect(false);
        store
    }

    fn connect(&mut self, suspect: bool) {
        self.connection = None;
        let opened = match &self.folder {
            Some(folder) => open::on_disk(folder, suspect, &mut self.notices),
            None => Err(StoreNotice::NoFolder),
        };
        self.connection = opened.map_or_else(
            |notice| {
                self.notices.push(notice);
                self.folder = None;
                open::in_memory().ok()
            },
            Some,
        );
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// What the player should be told, each only once.
    pub fn take_notices(&mut self) -> Vec<StoreNotice> {
        std::mem::take(&mut self.notices)
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: &impl Fn(&Connection) -> Outcome<T>,
    ) -> Option<Outcome<T>> {
        let connection = self.connection.as_mut()?;
        Some(
            connection
                .transaction_with_behavior(behavior)
                .and_then(|transaction| {
                    let value = work(&transaction)?;
                    transaction.commit().map(|()| value)
                }),
        )
    }

    fn run<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> Outcome<T>,
    ) -> Option<T> {
        let mut outcome = self.transact(behavior, &work)?;
        if outcome.as_ref().is_err_and(is_damage) {
            self.connect(true);
            outcome = self.transact(behavior, &work)?;
        }
        match &outcome {
            Ok(_) => self.failing &= !matches!(behavior, TransactionBehavior::Immediate),
            Err(error) if !self.failing => {
                self.failing = true;
                self.notices.push(StoreNotice::Failing {
                    detail: error.to_string(),
                });
            }
            Err(_) => {}
        }
        outcome.ok()
    }

    fn read<T>(&mut self, work: impl Fn(&Connection) -> Outcome<T>) -> Option<T> {
        self.run(TransactionBehavior::Deferred, work)
    }

    /// Takes the write lock first, so that what `work` reads is still true when it writes.
    fn write<T>(&mut self, work: impl Fn(&Connection) -> Outcome<T>) -> Option<T> {
        self.run(TransactionBehavior::Immediate, work)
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
