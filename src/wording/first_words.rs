//! What the parrot says to a child who cannot read. It speaks the language of the words.

use crate::{
    model::{Language, graphemes},
    platform::Utterance,
    wording::{in_locale, say},
};

/// How many kinds of praise the catalogue has.
const PRAISES: usize = 3;

pub enum Line<'a> {
    /// What to do. Only the first word of a voyage has all of that.
    Task {
        word: &'a str,
        is_first: bool,
    },
    Word(&'a str),
    Letter(&'a str),
    /// `number` varies the praise.
    Praise {
        word: &'a str,
        number: usize,
    },
    SpelledOut(&'a str),
    /// The letter that the copy needs next.
    Find(&'a str),
    Copied(&'a str),
    SailOn,
    Treasure,
}

impl Line<'_> {
    pub fn utterance(&self, language: Language) -> Utterance {
        Utterance::new(in_locale(language, || self.text(language)), language)
    }

    fn text(&self, language: Language) -> String {
        // Alone, and as a capital with a stop, a voice says a letter's name and not a word such as "a".
        let named = |letter: &str| language.capitals(letter) + ".";
        match *self {
            Self::Task {
                word,
                is_first: true,
            } => say!("first-task", word),
            Self::Task { word, .. } | Self::Word(word) => word.to_owned(),
            Self::Letter(letter) => named(letter),
            Self::Praise { word, number } => say!("first-praise", word, number = number % PRAISES),
            Self::SpelledOut(word) => {
                let letters = graphemes(word).map(named).collect::<Vec<_>>().join(" ");
                say!("first-spelled-out", word, letters)
            }
            Self::Find(letter) => say!("first-find", letter = named(letter)),
            Self::Copied(word) => say!("first-copied", word),
            Self::SailOn => say!("first-sail-on"),
            Self::Treasure => say!("first-treasure"),
        }
    }
}
