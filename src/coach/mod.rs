//! Hints, reviews and whole strategies, computed live from the rules and the list in play.
//!
//! The coach is given a [`Position`](crate::Position) and never the secret. `docs/coach.md`
//! explains the method.

mod advice;
mod board;
mod conflict;
mod effort;
mod hard_mode;
mod kernel;
mod letter_board;
mod review;
mod root;
mod row_board;
mod search;
mod solve;
mod stock;
mod symmetry;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Nudge, Reason, Taste, advise, advise_with};
pub use conflict::{Conflict, conflict};
use effort::Effort;
pub use review::{Merit, Outcome, Scores, Verdict, review};
pub use solve::{Solution, SolveError, solve};
