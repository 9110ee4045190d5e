//! The lines round and between a list's entries: titles, instructions and the names of sections.

use foldhash::HashMap;

use super::measure::{
    HALF, before_bracket, has_digit, has_letter, is_capitalised, share, word_count,
};
use crate::import::{
    blocks::Block,
    vocabulary::{
        Heading, grouping_in, heading, is_form_field, names_a_section, names_extra_words,
    },
};

/// So many of the first rows are left out of a profile, as they may be titles.
const MOST_ROWS_LEFT_OUT: usize = 3;
/// At most one row in so many is left out, so that a short list keeps enough to go by.
const ROWS_PER_ROW_LEFT_OUT: usize = 3;

/// The share of single words that makes a list of them, in which a phrase is the exception.
const SINGLE_WORDS_SHARE: f64 = 0.7;
/// The most words in a short entry, which may be a word with its article.
const SHORT_ENTRY: usize = 2;
/// The share of short entries among which a sentence is out of place.
const SHORT_SHARE: f64 = 0.6;
/// The share of pairs among which a lone cell is out of place.
const PAIRS_SHARE: f64 = 0.75;
/// The share of pairs that shows hints to be usual, though many words have none.
const SOME_PAIRS_SHARE: f64 = 0.4;
/// A wide row has more than a word and its hint.
const WIDE_ROW: usize = 3;
/// The share of wide rows, and the fewest rows, among which a capital alone marks a section.
const WIDE_SHARE: f64 = 0.8;
const FEWEST_WIDE_ROWS: usize = 20;
/// The greatest share of capitals in a list in lower case, which may still have a few names.
const CAPITALISED_SHARE: f64 = 0.1;
/// The greatest share of bold rows among which a bold one stands out.
const BOLD_SHARE: f64 = 0.3;
/// How often, and in how many rows of a hundred, a label starts a row. A word may repeat less.
const FEWEST_LABELS: usize = 5;
const LABEL_PERCENT: usize = 10;

/// The most rows that are taken for titles, which bounds what a wrong guess can lose.
const MOST_TITLES: usize = 8;
/// The most words in a section's name. A longer text only happens to have `week` or `list` in it.
const LONGEST_SECTION_NAME: usize = 8;
/// So many words are a sentence, however they end.
const SENTENCE_WORDS: usize = 8;
/// So many words are a sentence if they end as one does.
const PUNCTUATED_SENTENCE_WORDS: usize = 4;
/// The marks between a day, a month and a year.
const DATE_MARKS: usize = 2;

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
    /// A short lesson has more capitals, in its headings.
    is_mostly_lower_case: bool,
    is_plain: bool,
    /// Pairs were typed with a mark between them, where a table would have a column.
    is_typed: bool,
    /// What many lines start with, such as the `ex` of `ex:`.
    label: Option<String>,
}

impl RowProfile {
    pub fn of(rows: &[Block<'_>], is_typed: bool) -> Self {
        let left_out = (rows.len() / ROWS_PER_ROW_LEFT_OUT).min(MOST_ROWS_LEFT_OUT);
        let later = &rows[left_out..];

        let words = |row: &Block<'_>| word_count(before_bracket(first_cell(*row)));
        let pairs = share(later, |row| row.lone().is_none());
        // Among pairs, a lone cell may be a topic, which says nothing of how the entries are written.
        let typical = later
            .iter()
            .filter(|row| pairs < SOME_PAIRS_SHARE || row.lone().is_none());
        let capitalised = share(typical, |&row| is_capitalised(first_cell(row)));
        let is_wide = later.len() >= FEWEST_WIDE_ROWS
            && share(later, |row| row.filled().count() >= WIDE_ROW) >= WIDE_SHARE;

        Self {
            is_single_words: share(later, |row| words(row) == 1) >= SINGLE_WORDS_SHARE,
            is_short: share(later, |row| words(row) <= SHORT_ENTRY) >= SHORT_SHARE,
            has_pairs: pairs >= PAIRS_SHARE,
            has_some_pairs: pairs >= SOME_PAIRS_SHARE,
            is_wide,
            is_lower_case: capitalised <= CAPITALISED_SHARE,
            is_mostly_lower_case: capitalised < 0.5,
            is_plain: share(later, |row| row.tag.is_strong) <= BOLD_SHARE,
            is_typed,
            label: if is_typed { common_label(rows) } else { None },
        }
    }

    /// How many of the first rows stand alone and look unlike what follows.
    pub fn count_titles(&self, rows: &[Block<'_>]) -> usize {
        let is_last_title = |&index: &usize| {
            self.is_title(rows[index], &rows[index + 1..])
                && rows[..index].iter().all(|&row| could_be_title(row))
        };
        let most = rows.len().saturating_sub(1).min(MOST_TITLES);
        (0..most).rfind(is_last_title).map_or(0, |last| last + 1)
    }

    fn is_title(&self, row: Block<'_>, rest: &[Block<'_>]) -> bool {
        let text = row.joined(0, " ");
        let text = text.trim();
        let has_gap_after = has_own_gap(row, rest);
        let is_named = is_section(text)
            && word_count(row.cell(0)) > 1
            && word_count(text) <= LONGEST_SECTION_NAME;
        if row.lone().is_none() {
            return is_named && has_gap_after || is_series(row);
        }

        let is_set_apart = has_gap_after && self.is_unlike_entries(text, 1);
        let heads_words = is_named && (has_digit(text) || has_gap_after || self.is_single_words);
        has_letter(text)
            && (is_dated(text)
                || is_set_apart
                || self.is_capitalised_alone(text)
                || self.is_topic(text)
                || self.heads_pairs(text)
                || heads_words
                || self.is_aside(row, text))
    }

    /// Whether a lone text stands among pairs, or has more than `most_words` among single words.
    fn is_unlike_entries(&self, text: &str, most_words: usize) -> bool {
        self.has_pairs || self.is_single_words && word_count(text) > most_words
    }

    fn is_capitalised_alone(&self, text: &str) -> bool {
        is_capitalised(text)
            && !is_word_with_note(text)
            && self.is_lower_case
            && self.is_unlike_entries(text, SHORT_ENTRY)
    }

    /// Whether a lone phrase has a capital, among pairs that have none.
    fn is_topic(&self, text: &str) -> bool {
        self.has_some_pairs
            && self.is_lower_case
            && is_capitalised(text)
            && word_count(text) > 1
            && !text.ends_with([')', ':'])
    }

    fn heads_pairs(&self, text: &str) -> bool {
        self.has_pairs
            && !is_word_with_note(text)
            && (names_a_section(text) || self.is_typed && word_count(text) > 1)
    }

    /// Whether a lone text speaks to the reader: a label, a field to fill in or an instruction.
    fn is_aside(&self, row: Block<'_>, text: &str) -> bool {
        is_label(text)
            || is_form_field(text)
            || self.is_bold_alone(row)
            || (self.is_short || self.has_pairs) && is_sentence(text)
    }

    fn is_bold_alone(&self, row: Block<'_>) -> bool {
        row.tag.is_strong && self.is_plain
    }

    /// Whether a row among the entries is none of them. `is_apart` is true after a blank line, and
    /// for the last row.
    pub fn stands_out(&self, row: Block<'_>, is_apart: bool) -> bool {
        let Some(text) = row.lone() else {
            let is_labelled = self.label.as_deref() == Some(row.cell(0));
            return is_series(row) || is_labelled || is_form_field(row.cell(0));
        };
        if self.is_wide && is_capitalised(text) {
            return true;
        }

        let is_bare_word = !text
            .bytes()
            .any(|byte| matches!(byte, b' ' | b':' | b'[' | b'_'));
        if is_bare_word {
            let heads_extra_words =
                is_apart && self.is_lower_case && is_capitalised(text) && names_extra_words(text);
            return heads_extra_words || self.has_pairs && self.is_bold_alone(row);
        }

        self.is_numbered_section(text, is_apart)
            || self.is_topic(text)
            || is_apart && self.lacks_its_pair(text)
            || self.is_prose(row, text, is_apart)
    }

    /// Whether a row is such as `Long vowels`, under `Lesson 3`. A name such as `New York` is an entry.
    pub fn is_subtitle(&self, row: Block<'_>, above: Block<'_>) -> bool {
        let is_heading = |text| has_digit(text) && is_section(text);
        let is_topic = |text: &str| {
            is_capitalised(text)
                && !is_word_with_note(text)
                && text
                    .split(' ')
                    .any(|word| word.starts_with(char::is_lowercase))
        };
        self.is_mostly_lower_case
            && row.lone().is_some_and(is_topic)
            && above.lone().is_some_and(is_heading)
    }

    fn is_numbered_section(&self, text: &str, is_apart: bool) -> bool {
        has_digit(text) && (self.is_single_words && is_apart || self.has_pairs || is_section(text))
    }

    fn lacks_its_pair(&self, text: &str) -> bool {
        self.has_some_pairs && self.is_typed && self.is_short && word_count(text) > SHORT_ENTRY
    }

    /// Whether it is an aside. A sentence in the midst of phrases may be just a longer one.
    fn is_prose(&self, row: Block<'_>, text: &str, is_apart: bool) -> bool {
        self.is_aside(row, text)
            && (is_apart || self.has_pairs || !is_sentence(text) || self.is_single_words)
    }
}

/// The first cell that comes most often, if it comes too often to be a word.
fn common_label(rows: &[Block<'_>]) -> Option<String> {
    let mut starts: HashMap<&str, usize> = HashMap::default();
    for &row in rows.iter().filter(|row| row.width() > 1) {
        *starts.entry(first_cell(row)).or_default() += 1;
    }

    let (label, times) = starts
        .into_iter()
        .max_by_key(|&(text, times)| (times, text))?;
    let is_common = times >= FEWEST_LABELS && times * 100 >= rows.len() * LABEL_PERCENT;
    is_common.then(|| label.to_owned())
}

/// Whether a row may stand above a title.
fn could_be_title(row: Block<'_>) -> bool {
    let is_no_word = |text: &str| word_count(text) > 1 || is_label(text) || names_a_section(text);
    is_series(row) || row.lone().is_some_and(is_no_word)
}

/// Whether a blank line follows the row, as it does few of the rest.
fn has_own_gap(row: Block<'_>, rest: &[Block<'_>]) -> bool {
    is_gap(row, rest[0]) && share(rest.windows(2), |pair| is_gap(pair[0], pair[1])) < HALF
}

/// Whether a blank line stands between two blocks.
pub fn is_gap(above: Block<'_>, below: Block<'_>) -> bool {
    below.tag.line > above.tag.line + 1
}

/// Whether it is such as `paddle (verb):`, a word whose hint is still to come.
fn is_word_with_note(text: &str) -> bool {
    text.ends_with("):")
}

/// Whether it is such as `Animals:` or `[Animals]`.
fn is_label(text: &str) -> bool {
    text.ends_with(':') && !is_word_with_note(text) || text.starts_with('[') && text.ends_with(']')
}

/// Whether it is such as `Week 3` or `Spelling list`.
pub fn is_section(text: &str) -> bool {
    word_count(text) > 1 && names_a_section(text)
}

pub fn is_sentence(text: &str) -> bool {
    let words = word_count(text);
    words >= SENTENCE_WORDS || words >= PUNCTUATED_SENTENCE_WORDS && text.ends_with(['.', '!', '?'])
}

/// Whether it has a year, a time or a date in figures.
fn is_dated(text: &str) -> bool {
    let has_year = text.split(' ').any(is_year);
    let has_date_marks = text.matches(['-', '/', '.']).count() >= DATE_MARKS;
    has_digit(text) && (has_year || text.contains(':') || has_date_marks)
}

/// Whether it is a year from 2000 to 2099.
fn is_year(word: &str) -> bool {
    matches!(word.as_bytes(), [b'2', b'0', b'0'..=b'9', b'0'..=b'9'])
}

/// Whether it is `Week 1`, `Week 2` and so on, or `Red group` and `Blue group`, over columns of words.
pub fn is_series(row: Block<'_>) -> bool {
    let stem = |cell: &str| match before_number(cell) {
        Some(stem) => Some(stem.to_lowercase()),
        None if cell.contains(' ') => grouping_in(cell),
        None => None,
    };
    let Some(last) = stem(row.cell(row.width().saturating_sub(1))) else {
        return false;
    };

    // A column of numbers may come first, under a name of its own.
    let mut names = row.filled().peekable();
    names.next_if(|&first| stem(first).is_none() && heading(first) == Some(Heading::Other));
    names.clone().count() > 1 && names.all(|name| stem(name).as_ref() == Some(&last))
}

/// `Week `, of `Week 1`.
fn before_number(cell: &str) -> Option<&str> {
    let stem = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem.len() < cell.len() && stem.ends_with(' ')).then_some(stem)
}

fn first_cell(row: Block<'_>) -> &str {
    row.filled().next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::{fixtures::table, sample::sampled_rows};

    const WORDS: &[&str] = &["cat", "dog", "pig", "hen", "cow", "owl"];
    const PHRASES: &[&str] = &["a cat", "a dog", "a pig", "a hen", "a cow", "an owl"];
    const PAIRS: &[&str] = &[
        "cat|pet", "dog|pal", "pig|hog", "hen|bird", "cow|ox", "owl|bird",
    ];

    fn profile(list: &[&str], is_typed: bool) -> RowProfile {
        RowProfile::of(&sampled_rows(&table(list)), is_typed)
    }

    /// How many titles are found when these lines stand above a list.
    fn titles(top: &[&str], list: &[&str]) -> usize {
        let lines: Vec<&str> = top.iter().chain(list).copied().collect();
        profile(&lines, false).count_titles(&sampled_rows(&table(&lines)))
    }

    fn stands_out(line: &str, profile: &RowProfile, is_apart: bool) -> bool {
        profile.stands_out(table(&[line]).get(0), is_apart)
    }

    #[test]
    fn a_date_makes_a_title() {
        assert_eq!(titles(&["due 3"], WORDS), 0);
        for dated in ["due 3/5/24", "due 2024", "due 9:30"] {
            assert_eq!(titles(&[dated], WORDS), 1, "{dated}");
        }
    }

    #[test]
    fn a_blank_line_sets_a_phrase_apart_from_words() {
        assert_eq!(titles(&["sea life", ""], WORDS), 1);
        assert_eq!(titles(&["sea life"], WORDS), 0);
        assert_eq!(titles(&["sea life", ""], PHRASES), 0);
    }

    #[test]
    fn a_blank_line_means_nothing_in_a_list_of_them() {
        assert_eq!(titles(&["sea life", ""], &["cat", "", "dog", "", "pig"]), 0);
    }

    #[test]
    fn a_capital_sets_a_long_phrase_apart() {
        assert_eq!(titles(&["My sea life"], WORDS), 1);
        assert_eq!(titles(&["my sea life"], WORDS), 0);
        assert_eq!(titles(&["Sea life"], WORDS), 0);
    }

    #[test]
    fn a_word_for_a_section_makes_a_title() {
        assert_eq!(titles(&["sea list"], WORDS), 1);
        assert_eq!(titles(&["vocabulary"], PAIRS), 1);
        assert_eq!(titles(&["animals"], PAIRS), 0);
    }

    #[test]
    fn a_label_or_a_bold_line_is_a_title() {
        assert_eq!(titles(&["animals"], WORDS), 0);
        for title in ["animals:", "[animals]", "*animals"] {
            assert_eq!(titles(&[title], WORDS), 1, "{title}");
        }
    }

    #[test]
    fn a_word_with_a_note_is_no_label() {
        assert_eq!(titles(&["paddle (verb):"], WORDS), 0);
    }

    #[test]
    fn a_field_to_fill_in_is_a_title() {
        assert_eq!(titles(&["name ____"], WORDS), 1);
        assert_eq!(titles(&["mast ____"], WORDS), 0);
    }

    #[test]
    fn a_sentence_above_short_entries_is_a_title() {
        assert_eq!(titles(&["learn these by heart."], WORDS), 1);
        assert_eq!(titles(&["learn these by heart"], WORDS), 0);
    }

    #[test]
    fn a_numbered_series_is_a_title() {
        assert_eq!(titles(&["set 1|set 2"], PAIRS), 1);
        assert_eq!(titles(&["set 1|box 2"], PAIRS), 0);
    }

    #[test]
    fn titles_have_no_plain_word_above_them() {
        assert_eq!(titles(&["sea life", "animals:"], WORDS), 2);
        assert_eq!(titles(&["fish", "animals:"], WORDS), 0);
    }

    #[test]
    fn a_number_among_words_needs_a_gap_or_a_word_for_a_section() {
        let words = profile(WORDS, false);
        assert!(!stands_out("set 2", &words, false));
        assert!(stands_out("set 2", &words, true));
        assert!(stands_out("week 2", &words, false));
    }

    #[test]
    fn a_long_line_with_no_pair_stands_out_of_typed_pairs_where_it_is_set_apart() {
        assert!(stands_out("now the birds", &profile(PAIRS, true), true));
        assert!(!stands_out("now the birds", &profile(PAIRS, true), false));
        assert!(!stands_out("now the birds", &profile(PAIRS, false), true));
    }

    #[test]
    fn a_bold_word_stands_out_of_pairs_only() {
        assert!(stands_out("*birds", &profile(PAIRS, false), false));
        assert!(!stands_out("birds", &profile(PAIRS, false), false));
        assert!(!stands_out("*birds", &profile(WORDS, false), false));
    }

    #[test]
    fn a_capital_stands_out_of_a_long_wide_table() {
        let wide = |rows: usize| profile(&vec!["cat|pet|furry"; rows], false);
        assert!(stands_out("Birds", &wide(24), false));
        assert!(!stands_out("birds", &wide(24), false));
        assert!(!stands_out("Birds", &wide(12), false));
    }

    #[test]
    fn a_start_that_many_typed_lines_share_is_a_label() {
        let examples = |rows: usize| profile(&vec!["ex|a cat naps"; rows], true);
        assert!(stands_out("ex|a dog barks", &examples(5), false));
        assert!(!stands_out("ex|a dog barks", &examples(4), false));
    }

    #[test]
    fn a_sentence_among_phrases_needs_a_gap() {
        let phrases = profile(PHRASES, false);
        assert!(stands_out("learn these by heart.", &phrases, true));
        assert!(!stands_out("learn these by heart.", &phrases, false));
    }
}
