//! A QR code.

use eframe::egui::{Color32, Mesh, Rect, Ui, Vec2, accesskit::Role, emath::GuiRounding, vec2};

use super::access::describe;
use crate::{view::shared::qr::QrCode, wording::say};

/// Paints it as large as fits in the middle of `room`. Its squares are whole pixels, as a camera needs them sharp.
pub fn qr_code(ui: &mut Ui, room: Rect, code: &QrCode) {
    let scale = ui.pixels_per_point();
    let square = (room.size().min_elem() * scale / code.side as f32)
        .floor()
        .max(1.0)
        / scale;
    let size = Vec2::splat(square * code.side as f32);
    let rect = Rect::from_min_size((room.center() - size / 2.0).round_to_pixels(scale), size);

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    for &[row, column, length] in &code.runs {
        let corner = rect.min + vec2(column as f32, row as f32) * square;
        mesh.add_colored_rect(
            Rect::from_min_size(corner, vec2(length as f32, 1.0) * square),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    describe(ui, rect, Role::Image, &say!("qr-code"));
}
