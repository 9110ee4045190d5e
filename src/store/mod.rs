//! Everything that is remembered, in one SQLite file shared by both programs.
//!
//! [`Store::read`] lends the tables to a query, and [`Store::change`] takes each write as a value, so
//! that one which is held up can wait in a file. No failure here stops a game: each becomes a notice
//! for the player. `docs/data.md` gives the format.

mod change;
mod connection;
mod facade;
mod migrations;
mod tables;

pub use change::Change;
pub use connection::backup::{BackupError, Earlier};
pub use connection::notice::{Loss, StoreNotice};
pub use connection::state::{Fate, Revision};
pub use facade::Store;
pub use tables::db::Db;
pub use tables::errors::Outcome;
pub use tables::holdings::Holding;
pub use tables::homework::HomeworkSummary;
pub use tables::keys::{RoundKey, VoyageKey};
pub use tables::lists::{Member, StoredList};
pub use tables::practice::{PRACTICE, PractisedWord};
pub use tables::rounds::{RoundSummary, SavedRound};
pub use tables::sets::SetList;
pub use tables::totals::{Scope, Totals};
pub use tables::voyages::{SavedVoyage, VoyageSummary};
