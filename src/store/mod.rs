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
pub use connection::{
    backup::{BackupError, Earlier},
    notice::{Loss, StoreNotice},
    state::{Fate, Revision},
};
pub use facade::Store;
pub use tables::{
    db::Db,
    errors::Outcome,
    holdings::Holding,
    homework::HomeworkSummary,
    keys::{RoundKey, VoyageKey},
    lists::{Member, StoredList},
    practice::{PRACTICE, PractisedWord},
    rounds::{RoundSummary, SavedRound},
    sets::SetList,
    totals::{Scope, Totals},
    voyages::{SavedVoyage, VoyageSummary},
};
