//! What a column's cells look like.

use foldhash::HashSet;

use super::{has_digit, has_letter, share, word_count};
use crate::wordlist::grid::Row;

pub struct ColumnStats {
    /// The share of rows that have something in it.
    pub filled: f64,
    /// False for ids, ranks, frequencies and dates.
    pub is_text: bool,
    pub mean_words: f64,
    pub mean_length: f64,
    /// Whether the same few values come round again, as categories do.
    pub repetitive: bool,
    pub capitalised: f64,
}

impl ColumnStats {
    pub fn of(rows: &[Row<'_>], column: usize) -> Self {
        let cells: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let mean = |measure: fn(&str) -> usize| {
            cells
                .iter()
                .map(|cell| measure(cell).min(200))
                .sum::<usize>() as f64
                / cells.len().max(1) as f64
        };
        let is_code = |cell: &&str| {
            !has_letter(cell)
                || has_digit(cell) && word_count(cell) == 1
                || cell.chars().nth(1).is_none()
        };
        Self {
            filled: cells.len() as f64 / rows.len().max(1) as f64,
            is_text: !cells.is_empty() && share(&cells, is_code) < 0.6,
            mean_words: mean(word_count),
            mean_length: mean(|cell| cell.chars().count()),
            repetitive: cells.len() >= 3
                && cells.iter().collect::<HashSet<_>>().len() * 10 <= cells.len() * 7,
            capitalised: share(&cells, |cell| cell.starts_with(char::is_uppercase)),
        }
    }
}
