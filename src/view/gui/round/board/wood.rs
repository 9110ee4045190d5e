//! The wooden panel behind a board or a slate.

use eframe::{
    egui::{Rect, StrokeKind, Ui, Vec2, vec2},
    epaint::RectShape,
};

use crate::view::gui::art::{picture, theme};

const NATURAL_SIZE: Vec2 = vec2(400.0, 600.0);

pub fn wood(ui: &Ui, rect: Rect) {
    let painter = ui.painter();
    let face = RectShape::filled(rect, theme::PANEL_RADIUS, theme::WOOD_TINT);
    picture!("classic/wood").cover(painter, face, NATURAL_SIZE, Vec2::splat(0.5));

    let outline = (theme::LIP, theme::OUTLINE);
    painter.rect_stroke(rect, theme::PANEL_RADIUS, outline, StrokeKind::Inside);
}
