//! Why a round cannot start.

use crate::model::{Game, Refusal};

/// Why a round cannot start. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(pub(crate) Obstacle);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OutOfRange {
        quantity: Quantity,
        least: u8,
        most: u8,
        value: u8,
    },
    NoHardMode(Game),
    NoPegs(Game),
    TooFewColours {
        pegs: u8,
        colours: u8,
    },
    BadCode(Refusal),
    RightToLeft,
    SecretTooLong {
        most: usize,
    },
    SecretDoesNotFit(Need),
    TooManyLetters {
        letters: usize,
        most: usize,
    },
    /// A refused guess, with its number counting from 1.
    BadGuess {
        number: usize,
        refusal: Refusal,
    },
    MistypedChallenge,
    NewerChallenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Attempts,
    Pegs,
    Colours,
}

/// What a game asks of a word before it can be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub game: Game,
    pub single_word: bool,
    /// The fewest letters.
    pub least: usize,
    pub most: usize,
}

impl From<Obstacle> for SetupError {
    fn from(obstacle: Obstacle) -> Self {
        Self(obstacle)
    }
}

impl std::error::Error for SetupError {}
