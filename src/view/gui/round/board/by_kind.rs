//! Chooses the board for each kind of guess.
//!
//! A letter game has no board: its style draws the phrase, and asks here only for a lone turn.

use eframe::egui::{Color32, Rect, Ui, Vec2};

use super::{
    pegs::Pegs,
    rows::{self, RowKind},
    tiles::Tiles,
};
use crate::{
    model::{GuessKind, Model, Rules, Turn},
    view::gui::{
        round::{View, spelling},
        widgets,
    },
    wording::clues,
};

/// The size that the board takes of `room`.
pub fn size(model: &dyn Model, room: Vec2) -> Vec2 {
    match model.rules().guess_kind() {
        GuessKind::Words { .. } | GuessKind::Letters { .. } => rows::size::<Tiles>(model, room),
        GuessKind::Code { .. } => rows::size::<Pegs>(model, room),
        GuessKind::Spelling => spelling::size(room),
    }
}

pub fn show(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    match view.model.rules().guess_kind() {
        GuessKind::Words { .. } | GuessKind::Letters { .. } => rows::show::<Tiles>(ui, rect, view),
        GuessKind::Code { .. } => rows::show::<Pegs>(ui, rect, view),
        GuessKind::Spelling => spelling::show(ui, rect, view),
    }
}

/// What the marks or the key pegs mean, on one line.
pub fn legend(ui: &mut Ui, rect: Rect, rules: &Rules, ink: Color32) {
    match rules.guess_kind() {
        GuessKind::Words { .. } | GuessKind::Letters { .. } | GuessKind::Spelling => {
            Tiles::legend(ui, rect, ink);
        }
        GuessKind::Code { .. } => Pegs::legend(ui, rect, ink),
    }
}

/// A turn away from its board, at the left of `room`.
pub fn lone_turn(ui: &mut Ui, room: Rect, rules: &Rules, index: usize, turn: &Turn) {
    match rules.guess_kind() {
        GuessKind::Words { .. } => rows::lone_row::<Tiles>(ui, room, rules, index, turn),
        GuessKind::Code { .. } => rows::lone_row::<Pegs>(ui, room, rules, index, turn),
        GuessKind::Letters { .. } | GuessKind::Spelling => {
            widgets::titled(ui, room, &turn.guess, &clues::turn(rules, turn));
        }
    }
}
