//! Everything that is remembered, in one SQLite file shared by both programs.
//!
//! [`Store::read`] lends the tables to a query, and [`Store::change`] takes each write as a value, so
//! that one which is held up can wait in a file. No failure here stops a game: each becomes a notice
//! for the player. `docs/data.md` gives the format.

mod backlog;
mod backup;
mod change;
mod connection;
mod db;
mod disk;
mod errors;
mod homework;
mod keys;
mod lists;
mod memories;
mod notice;
mod open;
mod players;
mod removal;
mod results;
mod rounds;
mod salvage;
mod saving;
mod schema;
mod settings;
mod texts;
mod totals;
mod voyages;

pub use backup::BackupError;
pub use change::Change;
pub use connection::{Fate, Store};
pub use db::Db;
pub use errors::Outcome;
pub use homework::HomeworkSummary;
pub use keys::{RoundKey, VoyageKey};
pub use lists::StoredList;
pub use memories::PRACTICE;
pub use notice::{Loss, StoreNotice};
pub use results::KeptAttempt;
pub use rounds::{RoundSummary, SavedRound};
pub use totals::{Scope, Totals};
pub use voyages::{SavedVoyage, VoyageSummary};
