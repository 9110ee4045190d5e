//! The columns of a table that say which week or group each row belongs to.

use super::stats::MOST_COLUMNS;
use crate::import::{blocks::Block, vocabulary::grouping_in};

/// A value that divides a list holds for at least so many rows, on average.
const SHORTEST_RUN: usize = 3;
/// An unnamed column must show two such runs.
const FEWEST_ROWS: usize = 2 * SHORTEST_RUN;
/// Three columns are enough for a term, its weeks and their groups.
const MOST: usize = 3;

/// The columns that are called `Week`, `Group` or the like, and have more than one row to a value.
pub fn named(names: &[&str], rows: &[Block<'_>]) -> Vec<usize> {
    let is_named = |column: &usize| {
        grouping_in(names[*column]).is_some() && !names[*column].contains(' ')
            || is_number_of(names[*column])
    };
    let repeats = |&column: &usize| {
        let mut values: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        values.sort_unstable();
        values.dedup();
        values.len() * 2 <= rows.len()
    };
    (0..names.len().min(MOST_COLUMNS))
        .filter(is_named)
        .filter(repeats)
        .take(MOST)
        .collect()
}

/// Whether it is such as `Week no.`, where `Word list` and `Week 3` head words.
fn is_number_of(name: &str) -> bool {
    grouping_in(name).is_some()
        && ["no", "no.", "nr", "number", "#"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end))
}

/// The first column whose values come in runs. A value may be written only at the start of its run.
pub fn in_runs(rows: &[Block<'_>], columns: usize, word: usize) -> Option<usize> {
    let has_runs = |&column: &usize| {
        let mut values: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let filled = values.len();
        values.dedup();
        let runs = values.len();
        values.sort_unstable();
        values.dedup();

        // After the words, a column that is filled here and there holds notes.
        let is_whole = filled == rows.len() || column < word && !rows[0].cell(column).is_empty();
        is_whole && runs > 1 && runs * SHORTEST_RUN <= rows.len() && runs == values.len()
    };
    if rows.len() < FEWEST_ROWS {
        return None;
    }
    (0..columns.min(MOST_COLUMNS))
        .filter(|&column| column != word)
        .find(has_runs)
}
