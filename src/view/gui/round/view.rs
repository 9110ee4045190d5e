//! What a view style is given to draw.

use std::cell::Cell;

use super::{press::Press, state::RoundState};
use crate::{
    controller::CurrentRound,
    model::{Model, graphemes, is_capital},
    view::gui::art::motion::Clock,
};

/// One frame's round and state, with a slot for the press that the board takes.
pub struct View<'a> {
    pub current: &'a CurrentRound,
    pub model: &'a dyn Model,
    pub state: &'a RoundState,
    pub clock: &'a Clock,
    pub is_classroom: bool,
    /// What the player has done on the board itself.
    pub pressed: Cell<Option<Press>>,
}

impl View<'_> {
    /// Whether a capital belongs to the secret at this place.
    pub fn has_capital_at(&self, place: usize) -> bool {
        graphemes(&self.current.in_small_letters)
            .nth(place)
            .is_some_and(is_capital)
    }
}
