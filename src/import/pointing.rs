//! What a player has said of lines in the preview. A line is known by its text and its look, never by
//! its number, so that a correction outlasts changes to the file.

use serde::{Deserialize, Serialize};

use super::{
    account::Skipped,
    blocks::{Block, Kind},
    layout::labels,
};
use crate::untrusted::excerpt;

/// The most words in a phrase. More are a sentence.
const LONGEST_PHRASE: usize = 6;

/// A line of a file, as it can be pointed at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceLine {
    pub text: String,
    look: Look,
}

/// A line that gave no entry, in its place among those that did.
#[derive(Clone, Debug)]
pub struct LeftOut {
    pub entries_before: usize,
    pub skipped: Skipped,
    pub line: SourceLine,
}

/// What a line has in common with "all like it".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Look {
    /// The `Plural` of `Plural: mice`.
    Label(String),
    /// The `Lesson` of `Lesson 3`.
    Series(String),
    Heading(u8),
    Style {
        is_marked: bool,
        is_strong: bool,
        has_capital: bool,
        /// The column of its text, if only one has any.
        column: Option<usize>,
        length: Length,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Length {
    Word,
    Phrase,
    Sentence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineUse {
    Word,
    Heading,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub line: SourceLine,
    pub is: LineUse,
    pub with_all_like_it: bool,
}

impl SourceLine {
    /// `labels` are the texts that start several rows, which a cut at the colon has left in a cell of their own.
    pub(super) fn of(row: Block<'_>, labels: &[&str]) -> Self {
        let text = excerpt(row.joined(0, " ").trim());
        let first = row.filled().next().unwrap_or_default();
        let look = Look::of(row, first, labels.contains(&first));
        Self { text, look }
    }
}

impl Look {
    fn of(row: Block<'_>, first: &str, is_label: bool) -> Self {
        if matches!(row.tag.kind, Kind::Heading | Kind::Remark) {
            return Self::Heading(row.tag.level);
        }
        if let Some(label) = labels::split(first)
            .map(|(label, _)| label)
            .or(is_label.then_some(first))
            && !label.contains(char::is_numeric)
        {
            return Self::Label(excerpt(label));
        }
        if let Some((stem, _)) = first.split_once(char::is_numeric)
            && stem.contains(char::is_alphabetic)
        {
            return Self::Series(excerpt(stem.trim()));
        }

        let length = match first.split_whitespace().take(LONGEST_PHRASE + 1).count() {
            0 | 1 => Length::Word,
            2..=LONGEST_PHRASE => Length::Phrase,
            _ => Length::Sentence,
        };
        Self::Style {
            is_marked: row.tag.is_marked,
            is_strong: row.tag.is_strong,
            has_capital: first.starts_with(char::is_uppercase),
            column: row
                .lone()
                .and_then(|_| row.cells().position(|cell| !cell.is_empty())),
            length,
        }
    }
}

/// What the player has said of a line. What was said of it alone outranks what was said of its like.
pub(super) fn corrected_use(line: &SourceLine, corrections: &[Correction]) -> Option<LineUse> {
    let own = corrections
        .iter()
        .rfind(|correction| correction.line.text == line.text);
    let of_its_like = || {
        corrections
            .iter()
            .rfind(|correction| correction.with_all_like_it && correction.line.look == line.look)
    };

    Some(own.or_else(of_its_like)?.is)
}
