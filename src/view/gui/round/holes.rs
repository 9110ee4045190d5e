//! Code Maker's row in play: a peg goes into the hole that the player chooses, by click or drag.

use eframe::egui::{DragAndDrop, Id, LayerId, Order, Rect, Response, Sense, Ui, accesskit::Role};

use super::{
    RoundState, View,
    press::{Held, Press},
};
use crate::{
    model::Colour,
    view::gui::{
        art::{symbol, theme},
        widgets,
    },
    wording::{self, say},
};

/// What stands in the draft for a hole that is empty, before one that is not.
pub const EMPTY: &str = "_";

impl RoundState {
    pub(super) fn peg_at(&self, place: usize) -> Option<Colour> {
        self.draft.get(place..=place).and_then(Colour::from_initial)
    }

    /// The hole that the next colour goes into: the chosen one, or else the first that is empty.
    pub(super) fn next_hole(&self, holes: usize) -> Option<usize> {
        self.hole
            .or_else(|| (0..holes).find(|&place| self.peg_at(place).is_none()))
    }

    pub(super) fn set_peg(&mut self, place: usize, colour: Option<Colour>) {
        let mut draft = self.draft.clone() + &EMPTY.repeat(place + 1);
        draft.replace_range(place..=place, colour.map_or(EMPTY, Colour::initial));
        draft.trim_end_matches(EMPTY).clone_into(&mut self.draft);

        self.hole = None;
        self.held &= !(1 << place);
        self.last_changed_hole = place;
    }

    fn is_held(&self, place: usize) -> bool {
        self.held >> place & 1 == 1
    }

    /// Starts the next row with the pegs of this code that are held.
    pub(super) fn keep_held(&mut self, code: &str) {
        if self.held != 0 {
            let pegs = crate::model::graphemes(code)
                .enumerate()
                .map(|(place, peg)| if self.is_held(place) { peg } else { EMPTY });
            pegs.collect::<String>()
                .trim_end_matches(EMPTY)
                .clone_into(&mut self.draft);
        }
    }

    /// Puts a held peg into a hole. One from another hole changes places with the one that is here.
    pub(super) fn drop_peg(&mut self, held: Held, place: usize) {
        if let Some(from) = held.from {
            self.set_peg(from, self.peg_at(place));
        }
        self.set_peg(place, Some(held.colour));
    }
}

/// Lets a peg be dragged from this control.
pub fn offer(response: &Response, colour: Colour, from: Option<usize>) {
    response.dnd_set_drag_payload(Held { colour, from });
}

/// A hole of the row in play, which can be chosen, dragged from and dropped on.
pub fn hole(ui: &mut Ui, cell: Rect, place: usize, name: &str, view: &View<'_>) {
    let response = widgets::spot(ui, cell, Sense::click_and_drag());
    if let Some(colour) = view.state.peg_at(place) {
        offer(&response, colour, Some(place));
    }

    let is_chosen = view.state.hole == Some(place);
    if is_chosen || response.dnd_hover_payload::<Held>().is_some() {
        let ring = (theme::LIP, theme::GOLD.fill);
        ui.painter()
            .circle_stroke(cell.center(), cell.width() * 0.5, ring);
    }

    let dropped = response.dnd_release_payload::<Held>();
    if let Some(held) = dropped {
        view.pressed.set(Some(Press::Drop(*held, place)));
    } else if response.clicked() {
        view.pressed.set(Some(Press::Hole(place)));
    }

    let is_next = view.state.next_hole(view.model.slots().len()) == Some(place);
    let is_held = view.state.is_held(place);
    if is_held {
        let badge = cell.right_top() + cell.size() * eframe::egui::vec2(-0.18, 0.18);
        ui.painter()
            .circle_filled(badge, cell.width() * 0.2, theme::GOLD.fill);
        symbol::LOCK.stamp(ui.painter(), badge, cell.width() * 0.28, theme::GOLD.ink);
    }
    let name = wording::facts([Some(name.to_owned()), is_held.then(|| say!("peg-held"))]);
    widgets::present(ui, &response, Role::RadioButton, &name, Some(is_next));
}

/// Paints the peg that is being dragged, above everything else.
pub fn dragged_peg(ui: &Ui) {
    if let Some(held) = DragAndDrop::payload::<Held>(ui)
        && let Some(pointer) = ui.pointer_interact_pos()
    {
        let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("held-peg")));
        widgets::peg(&painter, pointer, theme::LARGE, held.colour);
    }
}

/// A played row, which a press copies into the row in play.
pub fn copier(ui: &mut Ui, pegs: Rect, index: usize, code: &str, view: &View<'_>) {
    if !ui.clip_rect().contains_rect(pegs) {
        return;
    }
    let response = widgets::spot(ui, pegs, Sense::CLICK);
    widgets::present(
        ui,
        &response,
        Role::Button,
        &say!("peg-copy-row", row = index + 1),
        None,
    );
    if response.clicked() {
        view.pressed.set(Some(Press::CopyRow(code.to_owned())));
    }
}
