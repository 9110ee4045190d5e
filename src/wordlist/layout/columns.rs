//! Which of a table's columns holds the words, and which the hints.

use super::{measure::share, stats::ColumnStats};
use crate::wordlist::{
    blocks::{Block, Stated, Structure},
    entry::has_cloze,
    vocabulary::{Heading, heading},
};

pub struct Columns<'a> {
    pub rows: &'a [Block<'a>],
    pub names: &'a [&'a str],
    pub stats: &'a [ColumnStats],
    pub stated: &'a Stated,
}

impl Columns<'_> {
    fn kind(&self, column: usize) -> Option<Heading> {
        heading(self.names.get(column)?).filter(|_| !self.stated.unused_columns.contains(&column))
    }

    fn is_textual(&self, column: usize) -> bool {
        let is_other = self.kind(column) == Some(Heading::Other)
            || self.stated.unused_columns.contains(&column);
        self.stats.get(column).is_some_and(|stats| stats.is_text) && !is_other
    }

    /// A name that is merged across several cells stands over the first of them that has text.
    fn named(&self, kind: Heading) -> impl Iterator<Item = usize> {
        let named = (0..self.names.len()).filter(move |&column| self.kind(column) == Some(kind));
        named.map(|column| {
            let mut spanned = (column..self.stats.len()).take_while(|&next| {
                next == column || self.names.get(next).is_none_or(|name| name.is_empty())
            });
            spanned
                .find(|&next| self.is_textual(next))
                .unwrap_or(column)
        })
    }

    pub fn word(&self, hint: Option<usize>) -> usize {
        if self.stated.structure == Structure::Entries {
            return usize::from(hint == Some(0));
        }
        let free = || (0..self.stats.len()).filter(|&column| Some(column) != hint);
        let cloze =
            free().find(|&column| share(self.rows, |row| has_cloze(row.cell(column))) > 0.5);
        let names = self
            .named(Heading::Name)
            .filter(|&column| self.is_textual(column));
        let named = self
            .named(Heading::Word)
            .chain(names)
            .find(|&column| Some(column) != hint);
        // Words come first, unless that column is plainly sentences, categories or mostly empty.
        let clearer = |best: usize, column: usize| {
            if self.doubt(column, 1.0) + 0.7 < self.doubt(best, 2.6) {
                column
            } else {
                best
            }
        };
        cloze
            .or(named)
            .or_else(|| {
                free()
                    .filter(|&column| self.is_textual(column))
                    .reduce(clearer)
            })
            .unwrap_or(0)
    }

    /// Up to `usual_words` to a cell raise none.
    fn doubt(&self, column: usize, usual_words: f64) -> f64 {
        let stats = &self.stats[column];
        let length = if stats.mean_words > usual_words {
            stats.mean_words.ln()
        } else {
            0.0
        };
        let flags = [
            (stats.is_repetitive, 2.0),
            (stats.is_phonetic, 2.0),
            (self.kind(column) == Some(Heading::Hint), 9.0),
        ];
        length
            + (1.0 - stats.filled) * 2.0
            + flags
                .iter()
                .filter(|(is_so, _)| *is_so)
                .map(|(_, doubt)| doubt)
                .sum::<f64>()
    }

    /// The first column that is well filled and does not give its word away, or else the least bad.
    pub fn hint(&self, word: usize) -> Option<usize> {
        if self.stated.structure == Structure::Entries {
            return (self.stats.len() > 1).then_some(usize::from(word == 0));
        }
        let is_pictures = |column: usize| {
            share(self.cells(column), |cell| {
                !cell.is_ascii() && !cell.contains(char::is_alphanumeric)
            }) > 0.5
        };
        let named: Vec<usize> = self
            .named(Heading::Hint)
            .filter(|&column| {
                self.stats
                    .get(column)
                    .is_some_and(|stats| stats.filled > 0.0)
            })
            .collect();
        let could_be = |&column: &usize| {
            column != word
                && (self.is_textual(column)
                    || named.contains(&column)
                    || is_pictures(column) && self.kind(column).is_none())
        };
        let faults = |&column: &usize| {
            let stats = &self.stats[column];
            let is_unnamed = self.kind(column) != Some(Heading::Language)
                && self.named(Heading::Language).any(|other| other != word);
            let is_weak = !named.contains(&column) && (stats.is_phonetic || stats.is_repetitive);
            (
                stats.filled < 0.4,
                is_weak,
                self.spells_word(column, word),
                !named.contains(&column),
                is_unnamed,
                column < word,
            )
        };
        (0..self.stats.len()).filter(could_be).min_by_key(faults)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .take(100)
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    /// As an example sentence or a plural does.
    fn spells_word(&self, column: usize, word: usize) -> bool {
        let spells = |row: &Block<'_>| {
            let word = row
                .cell(word)
                .split('(')
                .next()
                .unwrap_or_default()
                .to_lowercase();
            word.split_whitespace()
                .max_by_key(|part| part.len())
                .is_some_and(|main| row.cell(column).to_lowercase().contains(main))
        };
        share(
            self.rows
                .iter()
                .take(100)
                .filter(|row| !row.cell(column).is_empty()),
            spells,
        ) > 0.5
    }
}
