//! What a player does to a round, by any key, click or drag.

use crate::model::Colour;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// One grapheme.
    Text(String),
    Backspace,
    Shift,
    Enter,
    /// Starts or stops spelling the whole phrase.
    Phrase,
    Say {
        is_slow: bool,
    },
    Look,
    Hole(usize),
    Drop(Held, usize),
    /// Takes an earlier row's code as the draft.
    CopyRow(String),
}

/// A peg in the hand, with the hole that it was taken from, if it was not the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub colour: Colour,
    pub from: Option<usize>,
}

/// The number key that types a colour: its place in the tray, with 0 for the tenth.
pub fn digit_of(colour: Colour) -> String {
    ((colour.index() + 1) % 10).to_string()
}
