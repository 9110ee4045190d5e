//! Whether rows of cells are just many words, and no table.

use super::{
    measure::{share, word_count},
    stats::ColumnStats,
};
use crate::wordlist::blocks::Block;

/// Short cells side by side, with no column that behaves like a table's.
pub fn are_many_words(rows: &[Block<'_>], has_commas: bool) -> bool {
    let stats = ColumnStats::all(rows);
    let used: Vec<&ColumnStats> = stats.iter().filter(|column| column.filled > 0.0).collect();
    let are_short = share(rows.iter().flat_map(|row| row.filled()), |cell| {
        word_count(cell) <= 2
    }) >= 0.9;
    let is_one_row = rows.len() == 1 && (used.len() > 2 || are_short && has_commas);
    let is_wordy =
        |column: &&ColumnStats| column.is_text && !column.is_repetitive && column.mean_words < 1.8;
    let are_alike = rows.len() < 3
        || used
            .iter()
            .all(|column| column.filled < 0.3 || is_wordy(column));
    // A language to each column makes a table, however short its cells are.
    let english = || {
        used.iter()
            .filter(|column| column.filled >= 0.3)
            .map(|column| column.english)
    };
    let spread = english().fold(0.0, f64::max) - english().fold(1.0, f64::min);
    let is_one_language = rows.len() < 3 || spread < 0.7;
    used.len() > 1
        && used[0].is_text
        && (is_one_row || are_short && are_alike && is_one_language && english().count() > 2)
}
