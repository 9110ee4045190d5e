//! The lines round and between a list's entries: titles, instructions and the names of sections.

use foldhash::HashMap;

use super::measure::{has_digit, has_letter, is_capitalised, share, word_count};
use crate::wordlist::{
    blocks::Block,
    vocabulary::{is_form_field, names_a_section},
};

/// What most of a list's rows are like, so that the others stand out.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct RowProfile {
    is_single_words: bool,
    is_short: bool,
    has_pairs: bool,
    has_some_pairs: bool,
    /// Many rows have three cells or more.
    is_wide: bool,
    is_lower_case: bool,
    is_plain: bool,
    /// Pairs were typed with a mark between them, where a table would have a column.
    is_typed: bool,
    /// Such as `ex`, where many lines start `ex:`.
    label: Option<String>,
}

/// `Animals:` or `[Animals]`.
fn is_label(text: &str) -> bool {
    text.ends_with(':') && !text.ends_with("):") || text.starts_with('[') && text.ends_with(']')
}

/// `Week 3` or `Spelling list`.
pub fn is_section(text: &str) -> bool {
    word_count(text) > 1 && names_a_section(text)
}

fn is_sentence(text: &str) -> bool {
    let words = word_count(text);
    words >= 8 || words >= 4 && text.ends_with(['.', '!', '?'])
}

fn is_dated(text: &str) -> bool {
    let has_year = text
        .split(' ')
        .any(|word| word.len() == 4 && word.starts_with("20") && word.parse::<u16>().is_ok());
    has_digit(text)
        && (has_year || text.contains(':') || text.matches(['-', '/', '.']).count() >= 2)
}

/// `Week 1`, `Week 2` and so on, over columns of words.
fn is_series(row: Block<'_>) -> bool {
    fn stem(cell: &str) -> Option<&str> {
        Some(cell.trim_end_matches(|c: char| c.is_ascii_digit()))
            .filter(|stem| stem.len() < cell.len() && stem.ends_with(' '))
    }
    let first = stem(first_cell(row));
    first.is_some() && row.lone().is_none() && row.filled().all(|cell| stem(cell) == first)
}

fn first_cell(row: Block<'_>) -> &str {
    row.filled().next().unwrap_or_default()
}

impl RowProfile {
    pub fn of(rows: &[Block<'_>], is_typed: bool) -> Self {
        let words =
            |row: &Block<'_>| word_count(first_cell(*row).split('(').next().unwrap_or_default());
        let mut starts: HashMap<&str, usize> = HashMap::default();
        rows.iter()
            .filter(|row| is_typed && row.width() > 1)
            .for_each(|&row| *starts.entry(first_cell(row)).or_default() += 1);
        let label = starts
            .into_iter()
            .filter(|&(_, times)| times >= 5 && times * 10 >= rows.len())
            .max_by_key(|&(text, times)| (times, text));
        let later = &rows[rows.len().min(3).min(rows.len() / 3)..];
        Self {
            is_single_words: share(later, |row| words(row) == 1) >= 0.7,
            is_short: share(later, |row| words(row) <= 2) >= 0.6,
            has_pairs: share(later, |row| row.lone().is_none()) >= 0.75,
            has_some_pairs: share(later, |row| row.lone().is_none()) >= 0.4,
            is_wide: later.len() >= 20 && share(later, |row| row.filled().count() > 2) >= 0.8,
            is_lower_case: share(later, |&row| is_capitalised(first_cell(row))) <= 0.1,
            is_plain: share(later, |row| row.tag.is_strong) <= 0.3,
            is_typed,
            label: label.map(|(text, _)| text.to_owned()),
        }
    }

    /// How many of the first rows stand alone and look unlike what follows.
    pub fn count_titles(&self, rows: &[Block<'_>]) -> usize {
        let could_be_one = |row: &Block<'_>| {
            is_series(*row)
                || row.lone().is_some_and(|text| {
                    word_count(text) > 1 || is_label(text) || names_a_section(text)
                })
        };
        let is_last = |&index: &usize| {
            self.is_title(rows[index], &rows[index + 1..]) && rows[..index].iter().all(could_be_one)
        };
        (0..rows.len().saturating_sub(1).min(8))
            .rfind(is_last)
            .map_or(0, |last| last + 1)
    }

    fn is_title(&self, row: Block<'_>, rest: &[Block<'_>]) -> bool {
        let text = row.joined(0, " ");
        let text = text.trim();
        let is_gap = |above: &Block<'_>, below: &Block<'_>| below.tag.line > above.tag.line + 1;
        let has_gap_after = is_gap(&row, &rest[0])
            && share(rest.windows(2), |pair| is_gap(&pair[0], &pair[1])) < 0.5;
        let is_named = is_section(text) && word_count(row.cell(0)) > 1 && word_count(text) <= 8;
        if row.lone().is_none() {
            return is_named && has_gap_after || is_series(row);
        }
        let has_several_words = word_count(text) > 1;
        let is_set_apart =
            has_gap_after && (self.has_pairs || self.is_single_words && has_several_words);
        let is_capitalised_alone = is_capitalised(text)
            && !text.ends_with("):")
            && self.is_lower_case
            && (self.has_pairs || self.is_single_words && word_count(text) > 2);
        let heads_pairs = self.has_pairs
            && !text.ends_with("):")
            && (names_a_section(text) || self.is_typed && has_several_words);
        let heads_words = is_named && (has_digit(text) || has_gap_after || self.is_single_words);
        has_letter(text)
            && (is_dated(text)
                || is_set_apart
                || is_capitalised_alone
                || heads_pairs
                || heads_words
                || self.is_aside(row, text))
    }

    fn is_aside(&self, row: Block<'_>, text: &str) -> bool {
        is_label(text)
            || is_form_field(text)
            || row.tag.is_strong && self.is_plain
            || (self.is_short || self.has_pairs) && is_sentence(text)
    }

    /// Whether a row among the entries is none of them. `is_apart` is true after a blank line, and
    /// for the last row.
    pub fn stands_out(&self, row: Block<'_>, is_apart: bool) -> bool {
        let Some(text) = row.lone() else {
            return is_series(row)
                || self.label.as_deref() == Some(row.cell(0))
                || is_form_field(row.cell(0));
        };
        if self.is_wide && is_capitalised(text) {
            return true;
        }
        if !text.contains([' ', ':', '[', '_']) {
            return self.has_pairs && row.tag.is_strong && self.is_plain;
        }
        let is_numbered = has_digit(text)
            && (self.is_single_words && is_apart || self.has_pairs || is_section(text));
        let lacks_its_pair =
            self.has_some_pairs && self.is_typed && self.is_short && word_count(text) >= 3;
        let is_prose = self.is_aside(row, text)
            && (is_apart || self.has_pairs || !is_sentence(text) || self.is_single_words);
        is_numbered || lacks_its_pair || is_prose
    }
}
