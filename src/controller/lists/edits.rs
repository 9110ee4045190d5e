//! The rows that a player has unticked or retyped in a preview.

use std::collections::{BTreeMap, HashMap};

use crate::{
    controller::Failure,
    import::LONGEST_HINT,
    model::{Fault, LONGEST_ENTRY, ListBuilder, WordList},
    untrusted::excerpt,
};

/// The characters that may be typed for each letter of a word, which leaves room for its accents.
const CHARS_PER_LETTER: usize = 4;

#[derive(Clone, Default)]
struct RowEdit {
    is_left_out: bool,
    word: Option<String>,
    hint: Option<String>,
}

impl RowEdit {
    /// The same edit, for a row whose word and hint have changed places.
    fn swapped(&self) -> Self {
        Self {
            is_left_out: self.is_left_out,
            word: self.hint.clone(),
            hint: self.word.clone(),
        }
    }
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
        let entry = self.list.entry(row);
        let edit = self.rows.get(&row);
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
            match field {
                Field::Word => edit.word = Some(text),
                Field::Hint => edit.hint = Some(text),
            }
        }
    }

    /// Moves each change to the same row of another reading, even one with words and hints swapped.
    pub(in crate::controller) fn follow(&mut self, list: WordList) {
        if !self.rows.is_empty() {
            self.rows = self.rows_in(&list);
        }
        self.list = list;
    }

    /// The changes, by the rows that their words have in another list.
    fn rows_in(&self, list: &WordList) -> BTreeMap<usize, RowEdit> {
        let by_word: HashMap<&str, &RowEdit> = self
            .rows
            .iter()
            .map(|(&row, edit)| (self.list.entry(row).text, edit))
            .collect();

        let mut rows = BTreeMap::new();
        for (row, entry) in list.entries().enumerate() {
            if let Some(&edit) = by_word.get(entry.text) {
                rows.insert(row, edit.clone());
            } else if let Some(hint) = entry.hint
                && let Some(&edit) = by_word.get(hint)
            {
                rows.insert(row, edit.swapped());
            }
        }
        rows
    }

    /// Another list from the same file, with the same changes made.
    pub(in crate::controller) fn applied_to(&self, list: &WordList) -> Result<WordList, Failure> {
        Self {
            rows: if self.rows.is_empty() {
                BTreeMap::new()
            } else {
                self.rows_in(list)
            },
            list: list.clone(),
        }
        .list()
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

        let list = builder.finish();
        if list.is_empty() {
            return Err(Failure::NothingTicked);
        }
        Ok(list)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Word,
    Hint,
}

impl Field {
    /// The most characters that may be typed in it.
    pub fn longest(self) -> usize {
        match self {
            Self::Word => CHARS_PER_LETTER * LONGEST_ENTRY,
            Self::Hint => LONGEST_HINT,
        }
    }
}
