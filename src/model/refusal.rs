//! Why a guess cannot be played.

use super::{Colour, Symbol};
use crate::prose::{excerpt, series};

/// Why a guess cannot be played. A refused guess costs nothing, and displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum Refusal {
    #[error("The round is over.")]
    RoundOver,
    #[error("That guess is empty.")]
    Empty,
    #[error("{what} is not a letter.")]
    #[non_exhaustive]
    NotALetter { what: String },
    #[error("Guess one letter at a time.")]
    OneLetterOnly,
    #[error("A whole phrase has at least two letters.")]
    PhraseTooShort,
    #[error("You have tried {guess} already.")]
    #[non_exhaustive]
    AlreadyTried { guess: String },
    #[error("Too {}: a guess has {needed} {unit}, not {given}.", if given < needed { "short" } else { "long" })]
    #[non_exhaustive]
    WrongLength {
        needed: usize,
        given: usize,
        unit: &'static str,
    },
    #[error("{word} is not in the dictionary.")]
    #[non_exhaustive]
    UnknownWord { word: String },
    #[error("“{text}” is not made of this round's colours: {}.", series(Colour::first(*colours).map(Colour::name), "and"))]
    #[non_exhaustive]
    UnknownColour { text: String, colours: u8 },
    #[error("{name} is there twice, and this round has no repeats.")]
    #[non_exhaustive]
    RepeatedColour { name: String },
    #[error("Hard mode: letter {place} must stay {letter}.")]
    #[non_exhaustive]
    MustStay { letter: String, place: usize },
    #[error("Hard mode: the guess must use {letter}{}.", match times { 1 => String::new(), 2 => " twice".into(), n => format!(" {n} times") })]
    #[non_exhaustive]
    MustUse { letter: String, times: usize },
}

impl Refusal {
    pub(super) fn not_a_letter(symbol: &Symbol) -> Self {
        let what = match excerpt(symbol.shown.as_str()).trim() {
            "" if symbol.shown.as_str() == " " => "A space".to_owned(),
            "" => "That key".to_owned(),
            text => format!("“{text}”"),
        };
        Self::NotALetter { what }
    }
}
