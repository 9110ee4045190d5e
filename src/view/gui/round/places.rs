//! A draft whose places can be filled in any order: a row of letters, or the blanks of a phrase.

use super::{RoundState, holes::EMPTY};
use crate::model::{Model, Slot, graphemes};

impl RoundState {
    /// The letter in a place of the draft.
    pub(super) fn letter_at(&self, place: usize) -> Option<&str> {
        graphemes(&self.draft)
            .nth(place)
            .filter(|&letter| letter != EMPTY)
    }

    pub(super) fn set_letter(&mut self, place: usize, letter: Option<&str>) {
        let mut letters: Vec<&str> = graphemes(&self.draft).collect();
        letters.resize(letters.len().max(place + 1), EMPTY);
        letters[place] = letter.unwrap_or(EMPTY);
        self.draft = letters.concat();
        self.last_changed_hole = place;
    }

    /// Where the next letter of a row goes: the tile that was picked, or else the first after the draft, or else its first gap.
    pub(super) fn next_tile(&self, width: usize) -> Option<usize> {
        let end = graphemes(&self.draft).count();
        self.hole
            .or((end < width).then_some(end))
            .or_else(|| (0..width).find(|&place| self.letter_at(place).is_none()))
    }

    /// Starts a phrase as the board shows it, with a blank for each hidden letter.
    pub(super) fn start_phrase(&mut self, model: &dyn Model) {
        self.draft = model
            .slots()
            .iter()
            .map(|slot| slot.text().unwrap_or(EMPTY))
            .collect();
    }

    /// The places of the phrase's hidden letters: those that have been filled, and those that have not.
    pub(super) fn blanks(&self, model: &dyn Model) -> (Vec<usize>, Vec<usize>) {
        let slots = model.slots();
        (0..slots.len())
            .filter(|&place| slots[place] == Slot::Hidden)
            .partition(|&place| self.letter_at(place).is_some())
    }
}

/// Whether a phrase is filled in place. A Hindi syllable is typed in parts, so there it is spelled whole.
pub fn fills_in_place(model: &dyn Model) -> bool {
    model.rules().language().signs().is_empty()
}
