//! Hints, reviews and whole strategies, computed live from the rules and the list in play.
//!
//! The coach is given a [`Position`](crate::Position) and never the secret. `docs/coach.md`
//! explains the method.

mod advice;
mod boards;
mod conflict;
mod familiar;
mod problem;
mod review;
mod sampling;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use advice::{Advice, Nudge, Reason, Taste, advise, advise_with};
pub use conflict::{Conflict, conflict};
pub use review::{Merit, Outcome, Scores, Verdict, review};
pub use solve::{Solution, SolveError, solve};
