//! All the guessing about layout, as general evidence.
//!
//! `propose` lists the ways in which a part's blocks might be a list. For each, `divide` cuts a
//! sample into rows of cells, and `plan` finds their titles, header and columns. `prior` weighs how
//! likely that shape is, and `score` the entries that would come of it. `reading` picks the best,
//! which is then applied to the whole.

mod columns;
mod divide;
#[cfg(test)]
mod fixtures;
mod header;
mod lines;
mod many_words;
mod marker;
mod measure;
mod plan;
mod prior;
mod proposal;
mod propose;
mod quotes;
mod reading;
mod regroup;
mod sample;
mod score;
mod separators;
mod split;
mod stats;
mod tables;
mod titles;
mod word_grid;

pub use marker::after_marker;
pub use plan::{Cells, Role, RowPlan};
pub use reading::{ScoredLayout, rank};
