//! What a column's cells look like.

use foldhash::HashSet;

use super::{
    marker::after_marker,
    measure::{has_digit, has_letter, is_capitalised, share, word_count},
};
use crate::wordlist::{blocks::Block, dictionary::is_english};

/// Columns past this one are not weighed, though the player can still choose them.
const MOST_COLUMNS: usize = 64;

pub struct ColumnStats {
    /// The share of rows that have something in it.
    pub filled: f64,
    /// False for ids, ranks, frequencies and dates.
    pub is_text: bool,
    pub mean_words: f64,
    /// Whether the same few values come round again, as categories and articles do.
    pub is_repetitive: bool,
    pub is_phonetic: bool,
    /// The share of its cells that start with a capital, and that end in an English word.
    pub capitalised: f64,
    pub english: f64,
}

impl ColumnStats {
    pub fn all(rows: &[Block<'_>]) -> Vec<Self> {
        let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
        (0..width.min(MOST_COLUMNS))
            .map(|column| Self::of(rows, column))
            .collect()
    }

    pub fn of(rows: &[Block<'_>], column: usize) -> Self {
        let cells: Vec<&str> = rows
            .iter()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let bare = |cell: &&'_ str| {
            after_marker(cell)
                .unwrap_or(cell)
                .split('(')
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned()
        };
        let is_code = |cell: &String| {
            !has_letter(cell) || has_digit(cell) && word_count(cell) == 1 || cell.len() == 1
        };
        let is_phonetic = |cell: &&str| {
            cell.starts_with(['/', '['])
                || cell.contains(|c| matches!(c, '\u{250}'..='\u{2AF}' | 'ˈ' | 'ː'))
        };
        let ends_in_english = |cell: &String| {
            cell.split_whitespace()
                .next_back()
                .is_some_and(|word| is_english(&word.to_lowercase()))
        };
        let texts: Vec<String> = cells.iter().take(200).map(bare).collect();
        Self {
            filled: cells.len() as f64 / rows.len().max(1) as f64,
            is_text: !cells.is_empty() && share(&texts, is_code) < 0.6,
            mean_words: texts.iter().map(|cell| word_count(cell)).sum::<usize>() as f64
                / texts.len().max(1) as f64,
            is_repetitive: cells.len() >= 3
                && cells.iter().collect::<HashSet<_>>().len() * 10
                    <= cells.len() * if cells.len() > 20 { 5 } else { 7 },
            is_phonetic: share(&cells, is_phonetic) >= 0.6,
            capitalised: share(&cells, |cell| is_capitalised(cell)),
            english: share(texts.iter().take(40), ends_in_english),
        }
    }
}
