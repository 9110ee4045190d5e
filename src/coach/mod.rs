//! Hints, reviews and whole strategies, computed live from the rules and the list in play.
//!
//! The coach is given a [`Position`](crate::Position) and never the secret. `docs/coach.md`
//! explains the method.

mod advice;
mod board;
mod conflict;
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

pub use advice::{Advice, advise, advise_with};
pub use conflict::{Conflict, conflict};
pub use review::{ReviewedMove, review, review_with};
pub use solve::{Solution, SolveError, solve};

/// How hard to look. It is counted in work, never in time, so every machine gives the same answer.
#[derive(Clone, Copy, Debug)]
struct Effort {
    /// The most guesses tried at the top of the search, and below it.
    root_width: usize,
    width: usize,
    /// When this much work for each secret is spent, only the first-ranked guess is followed.
    work_per_secret: u64,
    /// The most bytes in a table of clues. Past it, secrets are sampled and guesses shortlisted.
    table_bytes: usize,
}

impl Effort {
    const HINT: Self = Self { root_width: 6, width: 3, work_per_secret: 4_000, table_bytes: 5 << 20 };
    const THOROUGH: Self = Self { root_width: 8, width: 8, work_per_secret: 400_000, table_bytes: 48 << 20 };
    const EXACT: Self =
        Self { root_width: usize::MAX, width: usize::MAX, work_per_secret: u64::MAX, table_bytes: 1 << 30 };
}
