//! A player's corrections to how a file is read.

use serde::{Deserialize, Serialize};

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
