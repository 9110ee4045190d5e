//! A chart of upright bars.

use eframe::egui::{Align2, Rect, Ui, accesskit::Role};

use super::{
    access::{describe, readable},
    page::side_by_side,
    text::write,
};
use crate::{view::gui::theme, wording::grouped};

pub struct Bar {
    pub label: String,
    pub value: usize,
    /// From 0 to 1.
    pub height: f32,
    /// All of that in words.
    pub name: String,
}

pub fn chart(ui: &mut Ui, rect: Rect, bars: &[Bar]) {
    const CAPTION: f32 = 19.0;
    let (palette, font) = (theme::palette(ui), theme::bold(theme::SMALL - 1.0));
    let gap = (rect.width() / bars.len() as f32 * 0.15).min(theme::GAP);
    for (bar, column) in bars.iter().zip(side_by_side(rect, bars.len(), gap)) {
        let (above, label) = column.split_top_bottom_at_y(column.bottom() - CAPTION);
        let filled = above.with_min_y(
            above.bottom() - ((above.height() - CAPTION) * bar.height).max(theme::LINE),
        );
        let filled = Rect::from_center_size(
            filled.center(),
            filled.size().min(eframe::egui::vec2(72.0, f32::INFINITY)),
        );
        ui.painter().rect_filled(
            filled,
            theme::LIP + 1.0,
            if bar.value > 0 {
                palette.chosen.fill
            } else {
                palette.edge
            },
        );
        write(
            ui.painter(),
            label,
            Align2::CENTER_CENTER,
            &bar.label,
            font.clone(),
            palette.soft_ink,
        );
        if bar.value > 0 {
            let figure = above
                .with_min_y(filled.top() - CAPTION)
                .with_max_y(filled.top());
            write(
                ui.painter(),
                figure,
                Align2::CENTER_CENTER,
                &grouped(bar.value),
                font.clone(),
                palette.ink,
            );
        }
        describe(ui, column, Role::Image, &bar.name).on_hover_text(&bar.name);
    }
    let told = bars
        .iter()
        .filter(|bar| bar.value > 0)
        .map(|bar| bar.name.as_str());
    readable(ui, rect, &told.collect::<Vec<_>>().join("; "));
}
