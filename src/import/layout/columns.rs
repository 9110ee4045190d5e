//! Which of a table's columns holds the words, and which the hints.

use super::{
    measure::{before_bracket, mostly},
    stats::ColumnStats,
};
use crate::import::{
    blocks::{Block, Stated, Structure},
    entry::has_cloze,
    vocabulary::{Heading, heading},
};

/// How many rows are read for pictures, and for a hint that gives its word away.
const ROWS_EXAMINED: usize = 100;

/// The words to a cell that raise no doubt in the earlier of two columns, as entries may be phrases.
const EARLIER_USUAL_WORDS: f64 = 2.6;
/// The same in the later one, which has to be plainly single words.
const LATER_USUAL_WORDS: f64 = 1.0;
/// How much less doubtful a later column must be to hold the words, as they mostly come first.
const LATER_MARGIN: f64 = 0.7;

/// The doubt of an empty column, as every entry needs a word. Fewer gaps raise their share of it.
const EMPTY_DOUBT: f64 = 2.0;
/// The doubt of values that come round again, which are categories. It is well past the margin.
const REPETITIVE_DOUBT: f64 = 2.0;
/// The doubt of pronunciations, which are as short as words. It is well past the margin.
const PHONETIC_DOUBT: f64 = 2.0;
/// The doubt of a column that is named as the hints. It outweighs the other three together.
const NAMED_HINT_DOUBT: f64 = 9.0;

/// A column that is filled less than this, beside the words' own, would leave most words with no hint.
const SPARSE: f64 = 0.4;

pub struct Columns<'a> {
    pub rows: &'a [Block<'a>],
    pub names: &'a [&'a str],
    pub stats: &'a [ColumnStats],
    pub stated: &'a Stated,
}

impl<'a> Columns<'a> {
    /// The column of words, given the column of hints if the player chose one.
    pub fn word(&self, hint: Option<usize>) -> usize {
        if self.stated.structure == Structure::Entries {
            return usize::from(hint == Some(0));
        }

        let free = || (0..self.stats.len()).filter(|&column| Some(column) != hint);
        let least_doubtful = || {
            free()
                .filter(|&column| self.is_textual(column))
                .reduce(|earlier, later| self.likelier_words(earlier, later))
        };
        free()
            .find(|&column| self.has_clozes(column))
            .or_else(|| self.named_as_words(hint))
            .or_else(least_doubtful)
            .unwrap_or(0)
    }

    fn has_clozes(&self, column: usize) -> bool {
        mostly(self.rows, |row| has_cloze(row.cell(column)))
    }

    /// A column called `Word` or the like, or else one of text called `Name` or the like.
    fn named_as_words(&self, hint: Option<usize>) -> Option<usize> {
        let names = self
            .named(Heading::Name)
            .filter(|&column| self.is_textual(column));
        self.named(Heading::Word)
            .chain(names)
            .find(|&column| Some(column) != hint && self.is_used(column))
    }

    /// The earlier column, unless it is plainly sentences, categories or mostly empty.
    fn likelier_words(&self, earlier: usize, later: usize) -> usize {
        let earlier_doubt = self.doubt(earlier, EARLIER_USUAL_WORDS);
        let later_doubt = self.doubt(later, LATER_USUAL_WORDS);
        if later_doubt + LATER_MARGIN < earlier_doubt {
            later
        } else {
            earlier
        }
    }

    /// How unlike a column of words this is, from 0. Up to `usual_words` to a cell raise no doubt.
    fn doubt(&self, column: usize, usual_words: f64) -> f64 {
        let stats = &self.stats[column];
        let length = if stats.mean_words > usual_words {
            stats.mean_words.ln()
        } else {
            0.0
        };
        let gaps = (1.0 - stats.filled) * EMPTY_DOUBT;
        length + gaps + self.doubt_of_content(column)
    }

    fn doubt_of_content(&self, column: usize) -> f64 {
        let stats = &self.stats[column];
        let mut doubt = 0.0;
        if stats.is_repetitive {
            doubt += REPETITIVE_DOUBT;
        }
        if stats.is_phonetic {
            doubt += PHONETIC_DOUBT;
        }
        if self.kind(column) == Some(Heading::Hint) {
            doubt += NAMED_HINT_DOUBT;
        }
        doubt
    }

    /// The first column that is well filled and does not give its word away, or else the least bad.
    pub fn hint(&self, word: usize) -> Option<usize> {
        if self.stated.structure == Structure::Entries {
            return (self.stats.len() > 1).then_some(usize::from(word == 0));
        }

        let named: Vec<usize> = self
            .named(Heading::Hint)
            .filter(|&column| self.is_used(column))
            .collect();
        let could_be_hints = |column: usize| {
            let is_unused = self.stated.unused_columns.contains(&column);
            !is_unused
                && (self.is_textual(column) || named.contains(&column) || self.is_pictures(column))
        };
        (0..self.stats.len())
            .filter(|&column| column != word && could_be_hints(column))
            .min_by_key(|&column| self.faults_as_hints(column, word, named.contains(&column)))
    }

    /// What speaks against a column as the hints. Each fault outweighs all of those after it.
    fn faults_as_hints(&self, column: usize, word: usize, is_named: bool) -> [bool; 6] {
        let stats = &self.stats[column];
        let with_words = self.stats.get(word).map_or(1.0, |words| words.filled);
        let is_sparse = stats.filled < SPARSE * with_words;
        let tells_little = !is_named && (stats.is_phonetic || stats.is_repetitive);
        let gives_word_away = self.spells_word(column, word);
        let another_is_a_translation = self.kind(column) != Some(Heading::Language)
            && self.named(Heading::Language).any(|other| other != word);
        let is_before_word = column < word;

        [
            is_sparse,
            tells_little,
            gives_word_away,
            !is_named,
            another_is_a_translation,
            is_before_word,
        ]
    }

    /// Whether a column holds emoji or the like, under no name that says otherwise.
    fn is_pictures(&self, column: usize) -> bool {
        let is_picture = |cell: &str| !cell.is_ascii() && !cell.contains(char::is_alphanumeric);
        let rows = self.rows_with(column);
        mostly(rows, |row| is_picture(row.cell(column))) && self.kind(column).is_none()
    }

    /// Whether a column's cells hold their words, as an example sentence or a plural does.
    fn spells_word(&self, column: usize, word: usize) -> bool {
        mostly(self.rows_with(column), |row| {
            spells(row.cell(column), row.cell(word))
        })
    }

    /// Those of the first rows that have something in a column.
    fn rows_with(&self, column: usize) -> impl Iterator<Item = Block<'a>> {
        let first = self.rows.iter().copied().take(ROWS_EXAMINED);
        first.filter(move |row| !row.cell(column).is_empty())
    }

    /// What a column's name says that it holds.
    fn kind(&self, column: usize) -> Option<Heading> {
        if self.stated.unused_columns.contains(&column) {
            return None;
        }
        heading(self.names.get(column)?)
    }

    fn is_used(&self, column: usize) -> bool {
        self.stats
            .get(column)
            .is_some_and(|stats| stats.filled > 0.0)
    }

    fn is_textual(&self, column: usize) -> bool {
        let is_other = self.kind(column) == Some(Heading::Other)
            || self.stated.unused_columns.contains(&column);
        self.stats.get(column).is_some_and(|stats| stats.is_text) && !is_other
    }

    /// The columns that have a name of this kind.
    fn named(&self, kind: Heading) -> impl Iterator<Item = usize> {
        (0..self.names.len())
            .filter(move |&column| self.kind(column) == Some(kind))
            .map(|column| self.under_name(column))
    }

    /// The column that a name stands over: of cells that it is merged across, the first with text.
    fn under_name(&self, column: usize) -> usize {
        let is_nameless = |next: usize| self.names.get(next).is_none_or(|name| name.is_empty());
        (column..self.stats.len())
            .take_while(|&next| next == column || is_nameless(next))
            .find(|&next| self.is_textual(next))
            .unwrap_or(column)
    }
}

/// Whether a text holds the longest word of an entry.
fn spells(text: &str, entry: &str) -> bool {
    let entry = before_bracket(entry).to_lowercase();
    let longest = entry.split_whitespace().max_by_key(|word| word.len());
    longest.is_some_and(|word| text.to_lowercase().contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::{fixtures::table, sample::sampled_rows};

    fn ask<T>(names: &[&str], lines: &[&str], question: impl Fn(&Columns<'_>) -> T) -> T {
        let blocks = table(lines);
        let rows = sampled_rows(&blocks);
        let stats = ColumnStats::all(&rows);
        let stated = Stated::default();
        question(&Columns {
            rows: &rows,
            names,
            stats: &stats,
            stated: &stated,
        })
    }

    fn word(names: &[&str], lines: &[&str]) -> usize {
        ask(names, lines, |columns| columns.word(None))
    }

    /// The column of hints for words in the first.
    fn hint(names: &[&str], lines: &[&str]) -> Option<usize> {
        ask(names, lines, |columns| columns.hint(0))
    }

    const TWO_ALIKE: &[&str] = &["cat|dog", "pig|hen"];
    const THREE_ALIKE: &[&str] = &["cat|pet|furry", "dog|pal|loud", "pig|hog|pink"];

    #[test]
    fn among_equals_the_words_come_first_and_the_hints_next() {
        assert_eq!(word(&[], THREE_ALIKE), 0);
        assert_eq!(hint(&[], THREE_ALIKE), Some(1));
    }

    #[test]
    fn short_phrases_may_be_the_words_but_sentences_are_not() {
        assert_eq!(word(&[], &["a big cat|dog", "a pig|hen"]), 0);
        assert_eq!(word(&[], &["a very big cat|dog", "a very big pig|hen"]), 1);
    }

    #[test]
    fn a_later_column_must_be_single_words_to_win() {
        assert_eq!(word(&[], &["a big cat|dog", "a big pig|hen"]), 1);
        assert_eq!(word(&[], &["a big cat|a dog", "a big pig|a hen"]), 0);
    }

    #[test]
    fn a_few_gaps_are_forgiven_but_a_mostly_empty_column_is_not_the_words() {
        assert_eq!(word(&[], &["cat|dog", "cow|hen", "owl|bat", "|pig"]), 0);
        assert_eq!(word(&[], &["cat|dog", "|hen", "|bat", "|pig"]), 1);
    }

    #[test]
    fn categories_are_not_the_words() {
        assert_eq!(word(&[], &["pet|cat", "pet|dog", "pet|hen"]), 1);
    }

    #[test]
    fn pronunciations_are_not_the_words() {
        assert_eq!(word(&[], &["/cat/|dog", "/pig/|hen"]), 1);
    }

    #[test]
    fn numbers_are_not_the_words() {
        assert_eq!(word(&[], &["1|dog", "2|hen"]), 1);
    }

    #[test]
    fn a_column_named_as_something_else_is_not_the_words() {
        assert_eq!(word(&["pet", "pal"], TWO_ALIKE), 0);
        assert_eq!(word(&["hint", "pal"], TWO_ALIKE), 1);
        assert_eq!(word(&["level", "pal"], TWO_ALIKE), 1);
    }

    #[test]
    fn word_is_a_better_name_than_name_and_that_than_any_other() {
        assert_eq!(word(&["pet", "name"], TWO_ALIKE), 1);
        assert_eq!(word(&["name", "word"], TWO_ALIKE), 1);
    }

    #[test]
    fn clozes_outweigh_a_name() {
        assert_eq!(word(&["word", "pal"], &["cat|the dog barks"]), 0);
        assert_eq!(word(&["word", "pal"], &["cat|the {{c1::dog}} barks"]), 1);
    }

    #[test]
    fn a_merged_name_stands_over_its_first_column_of_text() {
        assert_eq!(word(&["word", ""], &["1|cat", "2|dog"]), 1);
        assert_eq!(word(&["word", "pal"], &["1|cat", "2|dog"]), 0);
    }

    #[test]
    fn a_sparse_column_is_not_the_hints() {
        assert_eq!(
            hint(&[], &["cat|pet|furry", "dog||loud", "pig||pink"]),
            Some(2)
        );
    }

    #[test]
    fn categories_are_the_hints_only_by_name() {
        let lines = ["cat|pet|furry", "dog|pet|loud", "pig|pet|pink"];
        assert_eq!(hint(&[], &lines), Some(2));
        assert_eq!(hint(&["word", "hint", "look"], &lines), Some(1));
    }

    #[test]
    fn pronunciations_are_not_the_hints() {
        assert_eq!(hint(&[], &["cat|/kat/|furry", "dog|/dok/|loud"]), Some(2));
    }

    #[test]
    fn a_column_that_spells_the_word_is_not_the_hints() {
        assert_eq!(hint(&[], &["cat|cats|furry", "dog|dogs|loud"]), Some(2));
    }

    #[test]
    fn a_column_named_as_hints_or_as_a_language_is_preferred() {
        assert_eq!(hint(&["word", "pal", "look"], THREE_ALIKE), Some(1));
        assert_eq!(hint(&["word", "pal", "hint"], THREE_ALIKE), Some(2));
        assert_eq!(hint(&["word", "pal", "french"], THREE_ALIKE), Some(2));
    }

    #[test]
    fn hints_come_after_their_words() {
        assert_eq!(ask(&[], THREE_ALIKE, |columns| columns.hint(1)), Some(2));
    }

    #[test]
    fn pictures_are_hints_and_numbers_are_not() {
        assert_eq!(hint(&[], &["cat|🐈", "dog|🐕"]), Some(1));
        assert_eq!(hint(&[], &["cat|1", "dog|2"]), None);
    }
}
