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

pub use advice::{Advice, Nudge, Reason, advise};
pub use conflict::{Conflict, conflict};
pub use review::{Merit, Outcome, Verdict, review};
pub use solve::{Solution, SolveError, solve};

use crate::model::Rules;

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
    const ADVICE: Self = Self {
        root_width: 3,
        width: 3,
        work_per_secret: 1_500,
        table_bytes: 3 << 20,
    };
    const EXACT: Self = Self {
        root_width: usize::MAX,
        width: usize::MAX,
        work_per_secret: u64::MAX,
        table_bytes: 1 << 30,
    };

    /// For a review or a whole strategy. The work is shared out, so that more secrets take little longer.
    fn thorough(rules: &Rules, secrets: usize) -> Self {
        const ALL_WORK: u64 = 1_000_000_000;
        // Bounds prune nearly every row, but few letters, so only rows can afford a wide search.
        let (root_width, width, most_work) = if rules.has_rows() {
            (8, 128, 400_000)
        } else {
            (5, 5, 30_000)
        };
        Self {
            root_width,
            width,
            work_per_secret: (ALL_WORK / secrets.max(1) as u64).min(most_work),
            table_bytes: 48 << 20,
        }
    }
}
