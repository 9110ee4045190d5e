//! Lays out a board's legend: each sign with its meaning, on one line.

use eframe::egui::{Color32, Galley, Painter, Rect, Ui, Vec2, accesskit::Role, pos2};
use std::sync::Arc;

use crate::{
    model::Mark,
    view::gui::{art::theme, widgets},
    wording::say,
};

/// The side of the square that a sign is painted in.
pub const SIGN: f32 = theme::BODY + 2.0;

/// Paints the entries in the middle of `rect`, and names them for screen readers.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    entries: &[(Mark, String)],
    ink: Color32,
    paint_sign: impl Fn(&Painter, Rect, Mark),
) {
    let painter = ui.painter();
    let at_size = |size: f32| -> Vec<_> {
        let galley = |(_, text): &(Mark, String)| {
            painter.layout_no_wrap(text.clone(), theme::text(size), ink)
        };
        entries.iter().map(galley).collect()
    };
    let width_of = |galleys: &[Arc<Galley>]| -> f32 {
        galleys
            .iter()
            .map(|galley| entry_width(galley.size()))
            .sum()
    };

    let mut galleys = at_size(theme::SMALL);
    if width_of(&galleys) > rect.width() + theme::SMALL {
        galleys = at_size(theme::SMALL - 3.0);
    }
    let width = width_of(&galleys);

    let middle = rect.center().y;
    let mut left = rect.center().x - (width - theme::SMALL) / 2.0;
    for (&(mark, _), galley) in entries.iter().zip(galleys) {
        let sign = Rect::from_min_size(pos2(left, middle - SIGN / 2.0), Vec2::splat(SIGN));
        paint_sign(painter, sign, mark);

        let text_size = galley.size();
        let corner = pos2(sign.right() + theme::GAP / 2.0, middle - text_size.y / 2.0);
        painter.galley(corner, galley, ink);
        left += entry_width(text_size);
    }

    let meanings: Vec<&str> = entries.iter().map(|(_, text)| text.as_str()).collect();
    let name = say!("legend", meanings = meanings.join(", "));
    widgets::describe(ui, rect, Role::Label, &name);
}

fn entry_width(text_size: Vec2) -> f32 {
    text_size.x + SIGN + theme::PAD
}
