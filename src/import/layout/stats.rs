//! What a column's cells look like.

use foldhash::HashSet;

use super::{
    marker::after_marker,
    measure::{before_bracket, has_digit, has_letter, is_capitalised, share, word_count},
};
use crate::{builtin::dictionary::is_english, import::blocks::Block};

/// Columns past this one are not weighed, though the player can still choose them.
pub const MOST_COLUMNS: usize = 64;
/// How many cells have their words examined, which bounds the work on each column.
const CELLS_EXAMINED: usize = 200;
/// How many cells are looked up in the dictionary, which costs more.
const CELLS_LOOKED_UP: usize = 40;

/// The share of codes that makes a column no text. A list of words may have a few.
const CODE_SHARE: f64 = 0.6;
/// The share of transcriptions that makes a column phonetic. Some are in plain letters.
const PHONETIC_SHARE: f64 = 0.6;

/// Fewer cells than this cannot show that values come round again.
const FEWEST_TO_REPEAT: usize = 3;
/// Up to so many cells, a column is short, and its categories have had little room to repeat.
const SHORT_COLUMN: usize = 20;
/// The most distinct values that a repetitive column has, in a hundred cells.
const DISTINCT_PERCENT_IF_SHORT: usize = 70;
const DISTINCT_PERCENT_IF_LONG: usize = 50;

pub struct ColumnStats {
    /// The share of rows that have something in it.
    pub filled: f64,
    /// Whether it holds words, rather than ids, ranks, frequencies or dates.
    pub is_text: bool,
    pub mean_words: f64,
    /// Whether the same few values come round again, as categories and articles do.
    pub is_repetitive: bool,
    pub is_phonetic: bool,
    /// The share of its cells that start with a capital.
    pub capitalised: f64,
    /// The share of its cells that end in an English word.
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
        let texts: Vec<&str> = cells
            .iter()
            .copied()
            .take(CELLS_EXAMINED)
            .map(bare)
            .collect();
        let words: usize = texts.iter().copied().map(word_count).sum();

        Self {
            filled: cells.len() as f64 / rows.len().max(1) as f64,
            is_text: !cells.is_empty() && share(texts.iter().copied(), is_code) < CODE_SHARE,
            mean_words: words as f64 / texts.len().max(1) as f64,
            is_repetitive: are_repetitive(&cells),
            is_phonetic: share(cells.iter().copied(), is_transcription) >= PHONETIC_SHARE,
            capitalised: share(cells.iter().copied(), is_capitalised),
            english: share(texts.iter().copied().take(CELLS_LOOKED_UP), ends_in_english),
        }
    }
}

/// A cell without its marker or its note.
fn bare(cell: &str) -> &str {
    before_bracket(after_marker(cell).unwrap_or(cell)).trim()
}

/// Whether it is such as `12`, `A7` or `m`.
fn is_code(text: &str) -> bool {
    !has_letter(text) || has_digit(text) && word_count(text) == 1 || text.len() == 1
}

/// Whether it opens as a pronunciation does, or has a letter of the phonetic alphabet.
fn is_transcription(cell: &str) -> bool {
    cell.starts_with(['/', '['])
        || cell.contains(|c| matches!(c, '\u{250}'..='\u{2AF}' | 'ˈ' | 'ː'))
}

fn ends_in_english(text: &str) -> bool {
    let last = text.split_whitespace().next_back();
    last.is_some_and(|word| is_english(&word.to_lowercase()))
}

pub fn are_repetitive(cells: &[&str]) -> bool {
    if cells.len() < FEWEST_TO_REPEAT {
        return false;
    }

    let distinct = cells.iter().collect::<HashSet<_>>().len();
    let percent = if cells.len() > SHORT_COLUMN {
        DISTINCT_PERCENT_IF_LONG
    } else {
        DISTINCT_PERCENT_IF_SHORT
    };
    distinct * 100 <= cells.len() * percent
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::{fixtures::table, sample::sampled_rows};

    fn stats(cells: &[&str]) -> ColumnStats {
        ColumnStats::of(&sampled_rows(&table(cells)), 0)
    }

    #[test]
    fn numbers_ids_and_single_letters_are_no_text() {
        assert!(stats(&["cat", "dog"]).is_text);
        for codes in [["12", "34"], ["A7", "B8"], ["m", "f"]] {
            assert!(!stats(&codes).is_text, "{codes:?}");
        }
    }

    #[test]
    fn a_marker_and_a_note_are_no_words() {
        assert!(stats(&["1. cat (a pet)"]).mean_words < stats(&["big cat"]).mean_words);
    }

    #[test]
    fn repeats_show_from_three_cells() {
        assert!(stats(&["pet", "pet", "pet"]).is_repetitive);
        assert!(!stats(&["pet", "pet"]).is_repetitive);
    }

    #[test]
    fn a_long_column_must_repeat_more() {
        let are_repeats = |cells: usize, distinct: usize| {
            let texts: Vec<String> = (0..cells)
                .map(|cell| (cell % distinct).to_string())
                .collect();
            let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
            are_repetitive(&texts)
        };
        assert!(are_repeats(10, 6));
        assert!(!are_repeats(30, 18));
    }

    #[test]
    fn slashes_or_phonetic_letters_make_a_column_phonetic() {
        assert!(stats(&["/kat/"]).is_phonetic);
        assert!(stats(&["ʃip"]).is_phonetic);
        assert!(!stats(&["ship"]).is_phonetic);
    }

    #[test]
    fn the_last_word_tells_the_language() {
        assert!(stats(&["hund dog"]).english > stats(&["dog hund"]).english);
    }
}
