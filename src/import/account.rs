//! How a file was read, and what its owner should check.

use crate::{
    model::{Fault, SetupError},
    untrusted::excerpt,
};

/// The kind of file that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Text,
    Json,
    Kvtml,
    Rtf,
    Word,
    Excel,
    OpenSheet,
    OpenText,
    Html,
    Anki,
    Pdf,
    Slides,
    /// A zip file too damaged to tell which of those it is.
    Office,
}

/// A convention that a text keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    Typed,
    AnkiExport,
    Marked,
    Hunspell,
    CountFirst,
    SideBySide,
    Alternating,
}

/// How the entries were found to be set out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub format: Format,
    pub convention: Option<Convention>,
    pub separator: String,
    pub has_header: bool,
    pub arrangement: Arrangement,
}

/// Where the words stand in a line or a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    OneALine,
    ManyALine,
    /// A table, with its columns counted from 1.
    Columns {
        word: usize,
        hint: Option<usize>,
    },
}

/// Something that was left out of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: u32,
    pub text: String,
    pub reason: Reason,
}

impl Skipped {
    pub(super) fn new(line: u32, text: &str, reason: Reason) -> Self {
        Self {
            line,
            text: excerpt(text.trim()),
            reason,
        }
    }
}

/// Why something was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Entry(Fault),
    Title,
    Prose,
    NoWord,
    Garbled,
    /// It says something of the word above it.
    Detail,
    /// The player has said that it is a heading.
    Heading,
    /// The player has left it out.
    Pointed,
}

impl Reason {
    /// Whether the line would give an entry, if the player said that it was a word.
    pub fn can_be_overruled(self) -> bool {
        !matches!(self, Self::Entry(_) | Self::NoWord | Self::Garbled)
    }
}

/// Something about a reading that the list's owner should check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    CodePage(&'static str),
    /// Another reading that is nearly as good.
    Rival(Layout),
    Header {
        line: u32,
        text: String,
    },
    NotHeader {
        line: u32,
        text: String,
    },
    Ranks,
    /// A spreadsheet had words in rows or columns that it hides.
    Hidden,
    OtherParts(Vec<PartInfo>),
    WrongCount {
        stated: usize,
        found: usize,
    },
    Repeats(usize),
    HintsCut(usize),
    Unreadable {
        words: usize,
        line: u32,
    },
    /// The cells of the row on this line pair up line by line, but one has more lines than another.
    UnevenCells(u32),
    MostLeftOut {
        left_out: usize,
        kept: usize,
    },
    UnlikeWords,
    StraySentence(String),
    /// One of several entries that differ from most in length or in script.
    UnlikeTheRest(String),
    RightToLeft,
    Script(SetupError),
}

/// A sheet or a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartInfo {
    pub name: String,
    pub is_read: bool,
}

#[derive(Clone, Debug)]
pub struct ColumnInfo {
    /// Its header, or else its first cell.
    pub name: String,
    pub used_as: ColumnUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnUse {
    Words,
    Hints,
    Sections,
    Ignored,
}
