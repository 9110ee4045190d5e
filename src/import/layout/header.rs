//! Which row, if any, names a table's columns.

use super::{
    measure::{HALF, has_digit, has_letter, is_capitalised, mostly, share, word_count},
    stats::{ColumnStats, MOST_COLUMNS},
    titles::is_section,
};
use crate::import::{
    blocks::Block,
    vocabulary::{Heading, heading, is_plain_header},
};

/// A plain header is looked for in at least so many rows, as titles may stand above it.
const FEWEST_ROWS_SEARCHED: usize = 10;
/// In a long table one row in so many is searched, as it may come after a page of contents.
const ROWS_PER_ROW_SEARCHED: usize = 5;
/// However long the table is, its contents are taken to end within so many rows.
const MOST_ROWS_SEARCHED: usize = 60;
/// A row above a header has at most a label and its value.
const MOST_CELLS_ABOVE: usize = 2;
/// How many such rows may stand between the titles and the header. More would be entries.
const MOST_ROWS_AFTER_TITLES: usize = 3;

/// Names for a column of words that are too likely to be words of the list themselves.
const ORDINARY_WORDS: [&str; 6] = [
    "answer",
    "secret",
    "front",
    "solution",
    "entry",
    "expression",
];

/// The most words in a column's name. A longer cell is a hint.
const LONGEST_NAME: usize = 3;
/// A bold row stands out if less than this share of the others are bold.
const BOLD_SHARE: f64 = 0.3;
/// A header needs a sign for every so many columns, as a wide row has more chances of a stray one.
const COLUMNS_PER_SIGN: usize = 2;
/// One sign alone may be chance.
const FEWEST_SIGNS_NEEDED: usize = 2;
/// So many signs are enough for a table of any width.
const MOST_SIGNS_NEEDED: usize = 3;

/// A name over numbers counts for so many signs, which is enough by itself in a narrow table.
const SIGNS_OVER_NUMBERS: usize = 2;
/// A column of numbers is filled more than this. An empty column is no text either.
const FULL: f64 = 0.8;
/// A column that is filled less than this was named, and then hardly used.
const EMPTY: f64 = 0.1;
/// Fewer rows than this may leave a column empty by chance.
const FEWEST_EMPTY_ROWS: usize = 3;
/// From so many words to a cell, a single word is out of place in a column.
const SENTENCE_WORDS: f64 = 3.0;
/// One sentence does not show what a column is like.
const FEWEST_SENTENCES: usize = 2;
/// A capital is out of place in a column where less than this share of the cells have one.
const CAPITALISED_SHARE: f64 = 0.05;

/// The header's index among the rows, of which so many are titles.
pub fn find(rows: &[Block<'_>], titles: usize) -> Option<usize> {
    let plain = first_plain_header(rows).filter(|&index| is_near_top(rows, index, titles));
    plain.or_else(|| starts_with_header(&rows[titles..]).then_some(titles))
}

/// The first row whose names leave no doubt, and which has no fuller row above it.
fn first_plain_header(rows: &[Block<'_>]) -> Option<usize> {
    let searched = (rows.len() / ROWS_PER_ROW_SEARCHED)
        .clamp(FEWEST_ROWS_SEARCHED, MOST_ROWS_SEARCHED)
        .min(rows.len());
    let has_less_above = |index: usize| {
        let most = rows[index].filled().count().min(MOST_CELLS_ABOVE);
        rows[..index].iter().all(|row| row.filled().count() <= most)
    };
    (0..searched).find(|&index| is_plain_header(rows[index].filled()) && has_less_above(index))
}

fn is_near_top(rows: &[Block<'_>], index: usize, titles: usize) -> bool {
    index <= titles + MOST_ROWS_AFTER_TITLES || rows[..index].iter().all(|row| row.width() == 1)
}

/// Whether the first row is a header, by how it differs from the others.
fn starts_with_header(rows: &[Block<'_>]) -> bool {
    let Some((&first, rest)) = rows.split_first() else {
        return false;
    };
    if rest.is_empty() {
        return false;
    }

    match first.lone() {
        Some(name) => is_lone_header(first, name, rest),
        None => is_unlike_its_columns(first, rest),
    }
}

/// Whether this could name a column of words, as `Word` could and `answer` is too likely a word to.
pub fn names_the_words(text: &str) -> bool {
    let is_ordinary = ORDINARY_WORDS.contains(&text.to_lowercase().as_str());
    heading(text) == Some(Heading::Word) && !is_ordinary
}

/// Whether a row of one cell is a header. `word` is a word like any other, unless it is set apart.
fn is_lone_header(row: Block<'_>, name: &str, rest: &[Block<'_>]) -> bool {
    let has_own_style = row.tag.is_strong && !rest[0].tag.is_strong;
    let heads_a_table = mostly(rest, |other| other.lone().is_none());
    let is_set_apart = has_own_case(name, rest) || has_own_style || heads_a_table;

    names_the_words(name)
        && (name.contains('(') || is_section(name) || word_count(name) == 1 && is_set_apart)
}

fn has_own_case(name: &str, rest: &[Block<'_>]) -> bool {
    let case = |text: &str| (is_capitalised(text), text.contains(char::is_lowercase));
    let same_case = share(rest, |other| {
        other
            .filled()
            .next()
            .is_some_and(|text| case(text) == case(name))
    });
    same_case < HALF
}

fn is_unlike_its_columns(first: Block<'_>, rest: &[Block<'_>]) -> bool {
    let spans_the_table = share(rest, |row| row.width() <= first.width()) >= HALF;
    let has_own_style = first.tag.is_strong && share(rest, |row| row.tag.is_strong) < BOLD_SHARE;
    let is_short = first.filled().all(|cell| word_count(cell) <= LONGEST_NAME);

    spans_the_table
        && (has_own_style || names_languages(first) || is_short && has_enough_signs(first, rest))
}

/// Whether the row starts with one language and has another, whatever else it names.
fn names_languages(row: Block<'_>) -> bool {
    let is_language = |cell: &str| heading(cell) == Some(Heading::Language);
    let mut cells = row.filled();
    cells.next().is_some_and(is_language) && cells.any(is_language)
}

fn has_enough_signs(first: Block<'_>, rest: &[Block<'_>]) -> bool {
    let columns = first.width().min(MOST_COLUMNS);
    let needed = (columns / COLUMNS_PER_SIGN).clamp(FEWEST_SIGNS_NEEDED, MOST_SIGNS_NEEDED);
    let signs: usize = (0..columns)
        .map(|column| signs_of_a_name(first.cell(column), rest, column))
        .sum();
    signs >= needed
}

/// How many signs there are that a cell names the column under it.
fn signs_of_a_name(cell: &str, rest: &[Block<'_>], column: usize) -> usize {
    let stats = ColumnStats::of(rest, column);
    let others = [
        is_over_nothing(cell, &stats, rest.len()),
        is_over_sentences(cell, &stats, rest, column),
        column == 0 && is_over_lower_case(cell, &stats),
        is_known_name(cell, &stats),
    ];
    let other_signs = others.into_iter().filter(|&sign| sign).count();
    usize::from(is_over_numbers(cell, &stats)) * SIGNS_OVER_NUMBERS + other_signs
}

fn could_be_name(cell: &str) -> bool {
    has_letter(cell) && !has_digit(cell) && cell.chars().count() > 1
}

fn is_over_numbers(cell: &str, below: &ColumnStats) -> bool {
    could_be_name(cell) && !below.is_text && below.filled > FULL
}

fn is_over_nothing(cell: &str, below: &ColumnStats, rows: usize) -> bool {
    could_be_name(cell) && below.filled < EMPTY && rows >= FEWEST_EMPTY_ROWS
}

fn is_over_sentences(cell: &str, below: &ColumnStats, rest: &[Block<'_>], column: usize) -> bool {
    below.mean_words >= SENTENCE_WORDS
        && word_count(cell) == 1
        && rest.len() >= FEWEST_SENTENCES
        && rest.iter().all(|row| word_count(row.cell(column)) != 1)
}

fn is_over_lower_case(cell: &str, below: &ColumnStats) -> bool {
    below.is_text && below.capitalised < CAPITALISED_SHARE && is_capitalised(cell)
}

/// Whether people call a column this. A name such as `rank` counts only where no text is under it.
fn is_known_name(cell: &str, below: &ColumnStats) -> bool {
    heading(cell).is_some_and(|kind| kind != Heading::Other || !below.is_text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::{fixtures::table, sample::sampled_rows};

    fn header(lines: &[&str]) -> Option<usize> {
        find(&sampled_rows(&table(lines)), 0)
    }

    /// The signs that the first cell names the first column.
    fn signs(lines: &[&str]) -> usize {
        let blocks = table(lines);
        let rows = sampled_rows(&blocks);
        signs_of_a_name(rows[0].cell(0), &rows[1..], 0)
    }

    #[test]
    fn a_plain_header_has_no_full_row_above_it() {
        assert_eq!(header(&["dog|pig", "Word|Hint", "cat|pet"]), Some(1));
        assert_eq!(header(&["dog|pig|hen", "Word|Hint", "cat|pet"]), None);
    }

    #[test]
    fn a_plain_header_far_down_has_only_lone_cells_above_it() {
        let under = |line: &str| header(&[line, line, line, line, "Word|Hint", "cat|pet"]);
        assert_eq!(under("dog"), Some(4));
        assert_eq!(under("dog|pig"), None);
    }

    #[test]
    fn a_name_over_numbers_is_enough() {
        assert_eq!(header(&["cat|results", "dog|4", "hen|2"]), Some(0));
        assert_eq!(header(&["cat|4", "dog|4", "hen|2"]), None);
    }

    #[test]
    fn a_long_cell_is_no_name() {
        assert_eq!(
            header(&["cat|how many results it has", "dog|4", "hen|2"]),
            None
        );
    }

    #[test]
    fn two_languages_make_a_header_whatever_stands_between() {
        let under =
            |first: &str| header(&[first, "cat|puss|pet|tame|chat", "dog|cur|pal|loud|chien"]);
        assert_eq!(
            under("English|other ways to say it|kin|ways|French"),
            Some(0)
        );
        assert_eq!(
            under("English|other ways to say it|kin|ways|anglaise"),
            None
        );
    }

    #[test]
    fn one_other_sign_is_not_enough() {
        assert_eq!(header(&["Cat|pet", "dog|pal", "pig|hog"]), None);
        assert_eq!(header(&["Cat|clue", "dog|pal", "pig|hog"]), Some(0));
    }

    #[test]
    fn a_name_over_enough_empty_cells_is_a_sign() {
        assert!(signs(&["cat", "|dog", "|pig", "|hen"]) > signs(&["cat", "|dog", "|pig"]));
    }

    #[test]
    fn one_word_over_sentences_is_a_sign() {
        let over_sentences = |cell: &str| signs(&[cell, "it is furry", "it is loud"]);
        assert!(over_sentences("cat") > over_sentences("a cat"));
    }

    #[test]
    fn a_capital_over_lower_case_is_a_sign() {
        assert!(signs(&["Cat", "dog", "pig"]) > signs(&["Cat", "Dog", "Pig"]));
    }

    #[test]
    fn a_known_name_is_a_sign_unless_it_is_for_numbers_and_stands_over_text() {
        assert!(signs(&["clue", "dog"]) > signs(&["cat", "dog"]));
        assert!(signs(&["clue", "dog"]) > signs(&["rank", "dog"]));
    }

    #[test]
    fn a_bold_row_is_a_header_among_plain_ones() {
        assert_eq!(header(&["*cat|pet", "dog|pal"]), Some(0));
        assert_eq!(header(&["*cat|pet", "*dog|pal"]), None);
    }

    #[test]
    fn a_header_is_as_wide_as_its_table() {
        assert_eq!(header(&["*cat|pet", "dog|pal|loud"]), None);
    }

    #[test]
    fn a_lone_name_must_be_set_apart() {
        assert_eq!(header(&["word", "cat", "dog"]), None);
        for name in ["Word", "*word", "word (en)", "spelling list"] {
            assert_eq!(header(&[name, "cat", "dog"]), Some(0), "{name}");
        }
        assert_eq!(header(&["word", "cat|pet", "dog|pal"]), Some(0));
    }

    #[test]
    fn an_ordinary_word_is_no_lone_name() {
        assert_eq!(header(&["Answer", "cat", "dog"]), None);
    }
}
