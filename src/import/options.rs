//! A player's corrections to how a file is read.

use serde::{Deserialize, Serialize};

use super::{
    account::{ColumnInfo, ColumnUse},
    pointing::Correction,
};
use crate::untrusted::excerpt;

/// How to read a file. Whatever is `None` is guessed. Stored with an imported list, as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// A language code.
    pub language: Option<String>,
    pub encoding: Option<String>,
    /// The text itself, or `tab`, `space` or `none`.
    pub separator: Option<String>,
    pub word_column: Option<Column>,
    pub hint_column: Option<Column>,
    /// Names or numbers of sheets or sections, or `all`.
    pub sheets: Vec<String>,
    /// The hints become the words, and the words their hints.
    pub swap: bool,
    /// Takes the second-best reading, where one is close.
    pub rival: bool,
    /// The numbers of the columns that hold weeks or groups, counting from 1.
    pub section_columns: Option<Vec<usize>>,
    pub ignored_columns: Vec<usize>,
    /// What the player has said of single lines, earliest first.
    pub corrections: Vec<Correction>,
}

/// The column that holds the words, or the hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Column {
    /// A column's number, counting from 1.
    Number(usize),
    /// Every cell is a word.
    All,
    /// There are no hints.
    None,
}

impl ReadOptions {
    /// Adds what the player says of a line, in place of anything said of it before.
    pub fn correct(&mut self, correction: Correction) {
        self.corrections
            .retain(|earlier| earlier.line.text != correction.line.text);
        self.corrections.push(correction);
    }

    /// Gives the column at this index a use, and keeps the others as they were read.
    pub fn use_column(&mut self, index: usize, wanted: ColumnUse, columns: &[ColumnInfo]) {
        let number = index + 1;
        let others = |used_as: ColumnUse| -> Vec<usize> {
            let numbered = (1..).zip(columns);
            numbered
                .filter(|&(other, column)| other != number && column.used_as == used_as)
                .map(|(other, _)| other)
                .collect()
        };
        let had = columns.get(index).map(|column| column.used_as);
        let words = others(ColumnUse::Words);
        let is_grid = words.len() > 1 || had == Some(ColumnUse::Words) && !words.is_empty();
        let mut word = words.first().copied();
        let mut hint = others(ColumnUse::Hints).first().copied();
        let mut sections = others(ColumnUse::Sections);

        // The words and the hints change places, rather than one being lost.
        match wanted {
            ColumnUse::Words if had == Some(ColumnUse::Hints) => hint = word.replace(number),
            ColumnUse::Words => word = Some(number),
            ColumnUse::Hints if had == Some(ColumnUse::Words) && !is_grid => {
                word = hint.replace(number);
            }
            ColumnUse::Hints => hint = Some(number),
            ColumnUse::Sections => sections.push(number),
            ColumnUse::Ignored => {}
        }

        self.ignored_columns.retain(|&ignored| ignored != number);
        self.ignored_columns
            .extend((wanted == ColumnUse::Ignored).then_some(number));
        sections.sort_unstable();
        self.section_columns = Some(sections);
        self.hint_column = Some(hint.map_or(Column::None, Column::Number));
        self.word_column = if is_grid && hint.is_none() {
            Some(Column::All)
        } else {
            word.map(Column::Number)
        };
    }

    /// Whether no particular sheet or section was asked for.
    pub(super) fn reads_all(&self) -> bool {
        self.sheets
            .iter()
            .all(|wanted| wanted.eq_ignore_ascii_case("all"))
    }

    /// Whether the part with this name and number was asked for.
    pub(super) fn names(&self, name: &str, number: usize) -> bool {
        let name = excerpt(name).to_lowercase();
        self.sheets.iter().any(|wanted| {
            let wanted = wanted.trim();
            excerpt(wanted).to_lowercase() == name.trim() || wanted == number.to_string()
        })
    }

    /// The separator's text. It is empty where each line is one entry.
    pub(super) fn separator(&self) -> Option<&str> {
        self.separator.as_deref().map(separator_named)
    }
}

/// The separator that a name stands for, or else the name itself. Anki's `#separator:` header has
/// the same names.
pub(super) fn separator_named(name: &str) -> &str {
    match name.to_ascii_lowercase().as_str() {
        "tab" | "\\t" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "space" => " ",
        "pipe" => "|",
        "colon" => ":",
        "none" => "",
        _ => name,
    }
}
