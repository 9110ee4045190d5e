//! Whether rows of cells are just many words, and no table.

use super::{
    measure::{share, word_count},
    stats::ColumnStats,
};
use crate::import::blocks::Block;

/// Two columns are more likely words and their hints.
const FEWEST_COLUMNS: usize = 3;
/// Fewer rows than this say nothing of what a column is like.
const FEWEST_ROWS_TO_COMPARE: usize = 3;
/// A column that is filled less than this holds only the ends of a few long rows.
const WELL_FILLED: f64 = 0.3;

/// The most words in a short cell, which may be a word with its article.
const SHORT_CELL: usize = 2;
/// The share of cells that must be short, which leaves room for the odd phrase.
const SHORT_SHARE: f64 = 0.9;
/// From so many words to a cell, a column is phrases throughout, as hints are.
const PHRASE_WORDS: f64 = 1.8;
/// Columns whose shares of English are so far apart are in different languages.
const LANGUAGE_GAP: f64 = 0.7;

/// Whether these are short cells side by side, with no column that behaves like a table's.
pub fn are_many_words(rows: &[Block<'_>], has_commas: bool) -> bool {
    let mut columns = ColumnStats::all(rows);
    columns.retain(|column| column.filled > 0.0);
    if columns.len() <= 1 || !columns[0].is_text {
        return false;
    }

    let are_short = have_short_cells(rows);
    let is_one_line_of_words =
        rows.len() == 1 && (columns.len() >= FEWEST_COLUMNS || are_short && has_commas);
    if is_one_line_of_words {
        return true;
    }

    columns.retain(|column| column.filled >= WELL_FILLED);
    let are_alike = rows.len() < FEWEST_ROWS_TO_COMPARE
        || columns.iter().all(holds_words) && are_one_language(&columns);
    are_short && are_alike && columns.len() >= FEWEST_COLUMNS
}

/// Whether nothing but their number speaks against the columns being all words.
pub fn could_be_many_words(rows: &[Block<'_>]) -> bool {
    let mut columns = ColumnStats::all(rows);
    columns.retain(|column| column.filled >= WELL_FILLED);
    have_short_cells(rows) && columns.iter().all(holds_words) && are_one_language(&columns)
}

fn have_short_cells(rows: &[Block<'_>]) -> bool {
    let cells = rows.iter().flat_map(|row| row.filled());
    share(cells, |cell| word_count(cell) <= SHORT_CELL) >= SHORT_SHARE
}

fn holds_words(column: &ColumnStats) -> bool {
    column.is_text && !column.is_repetitive && column.mean_words < PHRASE_WORDS
}

/// Whether the columns are about equally English. A language to each column makes a table, however
/// short its cells are.
fn are_one_language(columns: &[ColumnStats]) -> bool {
    let english = || columns.iter().map(|column| column.english);
    let most = english().fold(0.0, f64::max);
    let least = english().fold(1.0, f64::min);
    most - least < LANGUAGE_GAP
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::{fixtures::table, sample::sampled_rows};

    fn are_words(lines: &[&str], has_commas: bool) -> bool {
        are_many_words(&sampled_rows(&table(lines)), has_commas)
    }

    /// Whether two columns of plain words and this third one are many words.
    fn with_column(cells: [&str; 3]) -> bool {
        let first = format!("cat|dog|{}", cells[0]);
        let second = format!("hen|cow|{}", cells[1]);
        let third = format!("ship|sail|{}", cells[2]);
        are_words(&[first.as_str(), second.as_str(), third.as_str()], false)
    }

    #[test]
    fn it_takes_three_columns() {
        assert!(with_column(["pig", "bird", "rope"]));
        assert!(!with_column(["", "", ""]));
    }

    #[test]
    fn a_long_cell_makes_a_table() {
        assert!(with_column(["pink pig", "bird", "rope"]));
        assert!(!with_column(["a pink pig", "bird", "rope"]));
    }

    #[test]
    fn a_column_of_phrases_makes_a_table() {
        assert!(with_column(["a pig", "a bird", "rope"]));
        assert!(!with_column(["a pig", "a bird", "a rope"]));
    }

    #[test]
    fn a_column_of_categories_makes_a_table() {
        assert!(!with_column(["pig", "pig", "pig"]));
    }

    #[test]
    fn a_column_in_another_language_makes_a_table() {
        assert!(!with_column(["hund", "katze", "pferd"]));
    }

    #[test]
    fn one_row_of_two_words_needs_commas() {
        assert!(are_words(&["cat|dog"], true));
        assert!(!are_words(&["cat|dog"], false));
    }

    #[test]
    fn a_row_that_starts_with_a_number_is_a_record() {
        assert!(are_words(&["pig|cat|dog"], false));
        assert!(!are_words(&["12|cat|dog"], false));
    }
}
