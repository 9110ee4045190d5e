//! The picture that is a word's hint. It shows all through the round, for a child who cannot read.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, Vec2, accesskit::Role};

use super::View;
use crate::{
    controller::CurrentRound,
    model::is_picture,
    view::gui::{
        art::{Picture, theme},
        widgets,
    },
    wording::say,
};

const LARGEST: f32 = 170.0;

/// The round's hint, if that is a picture.
pub fn of(current: &CurrentRound) -> Option<&str> {
    current
        .round()
        .setup()
        .hint
        .as_deref()
        .filter(|hint| is_picture(hint))
}

/// The round's picture if it has one, as large as it may be in this corner of `room`.
pub fn show(ui: &mut Ui, room: Rect, corner: Align2, view: &View<'_>) {
    let Some(hint) = of(view.current) else {
        return;
    };

    let painter = ui.painter();
    let card_side = room.size().min_elem().clamp(theme::KEY, LARGEST);
    let card = corner.align_size_within_rect(Vec2::splat(card_side), room);
    painter.rect(
        card,
        theme::PANEL_RADIUS,
        theme::PARCHMENT.fill,
        (theme::LINE, theme::OUTLINE),
        StrokeKind::Inside,
    );

    let side = card.width() * 0.76;
    if let Some(picture) = Picture::of_hint(hint) {
        picture.stamp(painter, card.center(), side, theme::UNTINTED);
    } else {
        let font = theme::text(side * 0.85);
        let ink = theme::PARCHMENT.ink;
        painter.text(card.center(), Align2::CENTER_CENTER, hint, font, ink);
    }

    widgets::describe(ui, card, Role::Image, &say!("round-hint", hint));
}
