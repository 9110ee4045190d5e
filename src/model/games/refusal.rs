//! Why a guess cannot be played.

use crate::{model::Symbol, untrusted::excerpt};

/// Why a guess cannot be played. A refused guess costs nothing, and displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's name says what it is")]
pub enum Refusal {
    RoundOver,
    Empty,
    #[non_exhaustive]
    NotALetter {
        what: String,
    },
    #[non_exhaustive]
    NotOnKeyboard {
        letter: String,
    },
    NotForClass,
    OneLetterOnly,
    PhraseTooShort,
    #[non_exhaustive]
    AlreadyTried {
        guess: String,
    },
    #[non_exhaustive]
    WrongLength {
        needed: usize,
        given: usize,
        unit: &'static str,
    },
    #[non_exhaustive]
    UnknownWord {
        word: String,
    },
    #[non_exhaustive]
    UnknownColour {
        text: String,
        colours: u8,
    },
    #[non_exhaustive]
    RepeatedColour {
        name: String,
    },
    #[non_exhaustive]
    MustStay {
        letter: String,
        place: usize,
    },
    #[non_exhaustive]
    MustUse {
        letter: String,
        times: usize,
    },
}

impl Refusal {
    /// Released values of `what`, for the two things that cannot be shown between quotation marks.
    pub(crate) const SPACE: &str = "A space";
    pub(crate) const UNSEEN_KEY: &str = "That key";

    pub(in crate::model) fn not_a_letter(symbol: &Symbol) -> Self {
        let what = match excerpt(symbol.shown.as_str()).trim() {
            "" if symbol.shown.as_str() == " " => Self::SPACE.to_owned(),
            "" => Self::UNSEEN_KEY.to_owned(),
            text => format!("“{text}”"),
        };
        Self::NotALetter { what }
    }
}

impl std::error::Error for Refusal {}
