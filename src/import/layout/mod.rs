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
pub mod labels;
mod lines;
mod many_words;
mod marker;
mod measure;
mod outline;
mod plan;
mod prior;
mod proposal;
mod propose;
mod quotes;
mod reading;
mod regroup;
mod sample;
mod score;
mod section_columns;
mod separators;
mod split;
mod stats;
mod tables;
mod titles;
mod word_grid;

pub use marker::after_marker;
pub use outline::{MOST_SECTIONS, Outline};
pub use plan::{Cells, Role, RowPlan};
pub use reading::{ScoredLayout, rank};
pub use score::is_unlike_a_word;
pub use separators::word_and_hint;
pub use titles::is_sentence;
