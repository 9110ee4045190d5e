//! The pupils down the side of a table of marks: their order, and how each is labelled.

use eframe::egui::{Align2, Rect, Ui};

use crate::{
    model::class::{Score, name_key},
    view::gui::{art::theme, widgets},
    wording::say,
};

/// What pupils are sorted by.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Name,
    Group,
    Score,
}

impl Order {
    pub fn menu(&mut self, ui: &mut Ui) {
        let orders = vec![
            (Self::Name, say!("order-name")),
            (Self::Group, say!("order-group")),
            (Self::Score, say!("order-score")),
        ];
        widgets::drop_down(ui, &say!("order"), self, orders, 140.0);
    }

    /// The lowest scores come first, as those children need the teacher most.
    pub fn key(self, name: &str, group: &str, score: Option<Score>) -> (i32, String, String) {
        let percent = score.map_or(i32::MAX, Score::percent);
        match self {
            Self::Name => (0, String::new(), name_key(name)),
            Self::Group => (0, name_key(group), name_key(name)),
            Self::Score => (percent, String::new(), name_key(name)),
        }
    }
}

/// A name, with something small at the right of it.
pub fn name_and_note(ui: &Ui, rect: Rect, name: &str, note: &str) {
    let palette = theme::palette(ui);
    let note_room = rect.with_min_x(rect.right() - rect.width() * 0.42);
    let taken = widgets::write(
        ui.painter(),
        note_room,
        Align2::RIGHT_CENTER,
        note,
        theme::text(theme::SMALL - 2.0),
        palette.soft_ink,
    );
    widgets::write(
        ui.painter(),
        rect.with_max_x(taken.left() - theme::LIP),
        Align2::LEFT_CENTER,
        name,
        theme::bold(theme::BODY - 1.0),
        palette.ink,
    );
}
