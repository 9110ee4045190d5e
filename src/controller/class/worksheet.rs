//! A sheet to print, before it is laid out.

use crate::model::{Language, voyage::VoyageWord, words::word_search::WordSearch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    LookCoverWrite,
    Test,
    WordSearch,
    Clues,
}

#[derive(Clone, Debug)]
pub struct Worksheet {
    pub kind: SheetKind,
    pub title: String,
    pub language: Language,
    /// The words as their author spelled them. A hint does not spell its word, except on a test's key.
    pub words: Vec<VoyageWord>,
    pub search: Option<WordSearch>,
    /// Whether it is for young readers, and so in small letters.
    pub is_young: bool,
}

impl SheetKind {
    pub const ALL: [Self; 4] = [
        Self::LookCoverWrite,
        Self::Test,
        Self::WordSearch,
        Self::Clues,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::LookCoverWrite => "look-cover-write",
            Self::Test => "test",
            Self::WordSearch => "word-search",
            Self::Clues => "clues",
        }
    }
}
