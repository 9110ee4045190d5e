//! The raised block that buttons, keys and tiles are painted as.

use eframe::egui::{CornerRadius, CursorIcon, Painter, Rect, Response, Ui, vec2};

use crate::view::gui::theme::{self, Swatch};

/// A block with a lip under it. Returns its face.
pub fn slab(painter: &Painter, rect: Rect, swatch: Swatch, pressed: bool) -> Rect {
    // Corners are the dearest part of a board of many small tiles: a tight one takes fewer points.
    let side = rect.size().min_elem();
    let radius = (side / 4.0).min(if side < theme::CONTROL - theme::LIP {
        theme::RADIUS / 2.0
    } else {
        theme::RADIUS
    });
    let lip = theme::LIP.min(rect.height() / 8.0);
    let face = rect
        .with_max_y(rect.bottom() - lip)
        .translate(vec2(0.0, if pressed { lip } else { 0.0 }));
    painter.rect_filled(
        rect.with_min_y(rect.top() + lip + radius),
        CornerRadius {
            nw: 0,
            ne: 0,
            ..radius.into()
        },
        swatch.lip(),
    );
    painter.rect_filled(face, radius, swatch.fill);
    face
}

/// A slab that answers to the pointer. Returns its face.
pub fn pressable(ui: &Ui, response: &Response, swatch: Swatch) -> Rect {
    if !response.enabled() {
        let face = response
            .rect
            .with_max_y(response.rect.bottom() - theme::LIP);
        ui.painter().rect_filled(face, theme::RADIUS, swatch.fill);
        return face;
    }
    if response.hovered() {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    let swatch = if response.hovered() {
        swatch.hovered()
    } else {
        swatch
    };
    slab(
        ui.painter(),
        response.rect,
        swatch,
        response.is_pointer_button_down_on(),
    )
}
