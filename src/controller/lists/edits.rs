//! The rows that a player has unticked or retyped in a preview.

use std::collections::{BTreeMap, HashMap};

use crate::{
    controller::Failure,
    model::{Fault, ListBuilder, WordList},
    untrusted::excerpt,
};

#[derive(Clone, Default)]
struct RowEdit {
    is_left_out: bool,
    word: Option<String>,
    hint: Option<String>,
}

/// A list as it was read, and the changes to its rows.
#[derive(Default)]
pub struct RowEdits {
    list: WordList,
    rows: BTreeMap<usize, RowEdit>,
}

impl RowEdits {
    pub fn is_ticked(&self, row: usize) -> bool {
        self.rows.get(&row).is_none_or(|edit| !edit.is_left_out)
    }

    pub fn ticked(&self) -> usize {
        self.list.len() - self.rows.values().filter(|edit| edit.is_left_out).count()
    }

    pub fn text(&self, row: usize, field: Field) -> &str {
        let (entry, edit) = (self.list.entry(row), self.rows.get(&row));
        match field {
            Field::Word => edit
                .and_then(|edit| edit.word.as_deref())
                .unwrap_or(entry.text),
            Field::Hint => edit
                .and_then(|edit| edit.hint.as_deref())
                .or(entry.hint)
                .unwrap_or_default(),
        }
    }

    pub(in crate::controller) fn tick(&mut self, row: usize, is_ticked: bool) {
        if row < self.list.len() {
            self.rows.entry(row).or_default().is_left_out = !is_ticked;
        }
    }

    pub(in crate::controller) fn set(&mut self, row: usize, field: Field, text: String) {
        if row < self.list.len() {
            let edit = self.rows.entry(row).or_default();
            *match field {
                Field::Word => &mut edit.word,
                Field::Hint => &mut edit.hint,
            } = Some(text);
        }
    }

    /// Moves each change to the same row of another reading, even one with words and hints swapped.
    pub(in crate::controller) fn follow(&mut self, list: WordList) {
        let by_word: HashMap<&str, &RowEdit> = self
            .rows
            .iter()
            .map(|(&row, edit)| (self.list.entry(row).text, edit))
            .collect();
        let rows = list
            .entries()
            .take(if by_word.is_empty() { 0 } else { usize::MAX })
            .enumerate()
            .filter_map(|(row, entry)| {
                let swapped = || {
                    let RowEdit {
                        is_left_out,
                        word,
                        hint,
                    } = (*by_word.get(entry.hint?)?).clone();
                    Some(RowEdit {
                        is_left_out,
                        word: hint,
                        hint: word,
                    })
                };
                Some((
                    row,
                    by_word
                        .get(entry.text)
                        .map(|&edit| edit.clone())
                        .or_else(swapped)?,
                ))
            });
        *self = Self {
            rows: rows.collect(),
            list,
        };
    }

    /// The list with its changes made.
    pub(in crate::controller) fn list(&self) -> Result<WordList, Failure> {
        if self.rows.is_empty() {
            return Ok(self.list.clone());
        }
        let mut builder = ListBuilder::new(self.list.language());
        for row in (0..self.list.len()).filter(|&row| self.is_ticked(row)) {
            let word = self.text(row, Field::Word);
            match builder.push(word, self.text(row, Field::Hint)) {
                Ok(()) | Err(Fault::Repeated) => {}
                Err(fault) => {
                    return Err(Failure::BadRow {
                        number: row + 1,
                        text: excerpt(word),
                        fault,
                    });
                }
            }
        }
        Some(builder.finish())
            .filter(|list| !list.is_empty())
            .ok_or(Failure::NothingTicked)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Word,
    Hint,
}

impl Field {
    /// The most characters that may be typed in it. A word has room for the accents on its letters.
    pub fn longest(self) -> usize {
        match self {
            Self::Word => 4 * crate::model::LONGEST_ENTRY,
            Self::Hint => crate::import::LONGEST_HINT,
        }
    }
}
