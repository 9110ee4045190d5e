//! The raised block that buttons, keys and tiles are painted as.

use eframe::egui::{CornerRadius, CursorIcon, Painter, Rect, Response, Ui, vec2};

use crate::view::gui::art::theme::{self, Swatch};

/// A block with a lip under it. Returns its face.
pub fn slab(painter: &Painter, rect: Rect, swatch: Swatch, pressed: bool) -> Rect {
    let radius = corner_radius(rect);
    let lip = theme::LIP.min(rect.height() / 8.0);

    let base = rect.with_min_y(rect.top() + lip + radius);
    let lower_corners = CornerRadius {
        nw: 0,
        ne: 0,
        ..radius.into()
    };
    painter.rect_filled(base, lower_corners, swatch.lip());

    let sunk = if pressed { lip } else { 0.0 };
    let face = rect
        .with_max_y(rect.bottom() - lip)
        .translate(vec2(0.0, sunk));
    painter.rect_filled(face, radius, swatch.fill);
    face
}

fn corner_radius(rect: Rect) -> f32 {
    // Corners are the dearest part of a board of many small tiles: a tight one takes fewer points.
    let side = rect.size().min_elem();
    let is_small = side < theme::CONTROL - theme::LIP;
    let most = if is_small {
        theme::RADIUS / 2.0
    } else {
        theme::RADIUS
    };
    (side / 4.0).min(most)
}

/// A slab that answers to the pointer. Returns its face.
pub fn pressable(ui: &Ui, response: &Response, mut swatch: Swatch) -> Rect {
    let rect = response.rect;
    if !response.enabled() {
        let face = rect.with_max_y(rect.bottom() - theme::LIP);
        ui.painter().rect_filled(face, theme::RADIUS, swatch.fill);
        return face;
    }

    if response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
        swatch = swatch.hovered();
    }
    slab(
        ui.painter(),
        rect,
        swatch,
        response.is_pointer_button_down_on(),
    )
}
