//! A chart of upright bars.

use eframe::egui::{Align2, Color32, Rect, Ui, accesskit::Role, vec2};

use super::{
    access::{describe, readable},
    page::side_by_side,
    text::write,
};
use crate::view::gui::art::theme;

/// The height of the label under a bar, and of the figure above it.
const CAPTION: f32 = 19.0;
const WIDEST_BAR: f32 = 72.0;

pub struct Bar {
    pub label: String,
    /// What stands above it. `None` for a bar that has nothing in it.
    pub figure: Option<String>,
    /// From 0 to 1.
    pub height: f32,
    /// All of that in words.
    pub name: String,
}

pub fn chart(ui: &mut Ui, rect: Rect, bars: &[Bar]) {
    let gap = (rect.width() / bars.len() as f32 * 0.15).min(theme::GAP);
    for (bar, column) in bars.iter().zip(side_by_side(rect, bars.len(), gap)) {
        paint_bar(ui, column, bar);
        describe(ui, column, Role::Image, &bar.name).on_hover_text(&bar.name);
    }

    let names: Vec<&str> = bars
        .iter()
        .filter(|bar| bar.figure.is_some())
        .map(|bar| bar.name.as_str())
        .collect();
    readable(ui, rect, &names.join("; "));
}

fn paint_bar(ui: &Ui, column: Rect, bar: &Bar) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let (above, label) = column.split_top_bottom_at_y(column.bottom() - CAPTION);

    let height = ((above.height() - CAPTION) * bar.height).max(theme::LINE);
    let full_width = above.with_min_y(above.bottom() - height);
    let size = full_width.size().min(vec2(WIDEST_BAR, f32::INFINITY));
    let filled = Rect::from_center_size(full_width.center(), size);
    let fill = if bar.figure.is_some() {
        palette.chosen.fill
    } else {
        palette.edge
    };
    painter.rect_filled(filled, theme::LIP + 1.0, fill);

    let caption = |rect: Rect, text: &str, ink: Color32| {
        let font = theme::bold(theme::SMALL - 1.0);
        write(painter, rect, Align2::CENTER_CENTER, text, font, ink);
    };
    caption(label, &bar.label, palette.soft_ink);
    if let Some(text) = &bar.figure {
        let figure = above
            .with_min_y(filled.top() - CAPTION)
            .with_max_y(filled.top());
        caption(figure, text, palette.ink);
    }
}
