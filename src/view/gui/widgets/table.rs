//! A table that scrolls both ways, under a head and beside a first column that stay in view.

use eframe::egui::{Align, Color32, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use super::{card, scroll_by_keys, within};
use crate::view::gui::art::theme;

const ROW: f32 = 28.0;

pub struct Table {
    pub name: &'static str,
    /// The width of the first column, and then those of the others.
    pub side: f32,
    pub columns: Vec<f32>,
    /// The head's height.
    pub head: f32,
    pub rows: usize,
    /// Whether the last columns are in view at first.
    pub starts_at_end: bool,
}

/// A row, or the head. Its cells are drawn first, as they slide under its side.
pub struct TableLine<'a> {
    /// `None` for the head.
    pub row: Option<usize>,
    table: &'a Table,
    rect: Rect,
    /// The part of the table that is in view.
    seen: Rect,
    fill: Color32,
}

impl TableLine<'_> {
    /// The cells in view, each with the index of its column.
    pub fn cells(&self) -> Vec<(usize, Rect)> {
        let mut left = self.rect.left() + self.table.side;
        let cells = self.table.columns.iter().map(|width| {
            left += width;
            self.rect.with_min_x(left - width).with_max_x(left)
        });
        cells
            .enumerate()
            .filter(|(_, cell)| {
                cell.right() > self.seen.left() + self.table.side && cell.left() < self.seen.right()
            })
            .collect()
    }

    /// Clears the first column, and returns it.
    pub fn side(&self, ui: &Ui) -> Rect {
        let side = self
            .rect
            .with_min_x(self.seen.left())
            .with_max_x(self.seen.left() + self.table.side);
        ui.painter().rect_filled(side, 0.0, self.fill);
        side
    }
}

impl Table {
    pub fn show(&self, ui: &mut Ui, room: Rect, mut line: impl FnMut(&mut Ui, &TableLine<'_>)) {
        card(ui, room);
        let area = ScrollArea::both()
            .id_salt(self.name)
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .stick_to_right(self.starts_at_end);
        within(
            ui,
            room.shrink(theme::GAP),
            Layout::top_down(Align::Min),
            |ui| {
                area.show_viewport(ui, |ui, viewport| {
                    scroll_by_keys(ui);
                    self.lines(ui, viewport, &mut line);
                });
            },
        );
    }

    fn lines(&self, ui: &mut Ui, viewport: Rect, line: &mut impl FnMut(&mut Ui, &TableLine<'_>)) {
        let palette = theme::palette(ui);
        let width = (self.side + self.columns.iter().sum::<f32>()).max(viewport.width());
        let (_, whole) = ui.allocate_space(vec2(width, self.head + ROW * self.rows as f32));
        let seen = viewport.translate(whole.min.to_vec2());

        let mut show = |row: Option<usize>, rect: Rect, fill: Color32| {
            let ui = &mut ui.new_child(
                UiBuilder::new()
                    .scope_id(Id::unique((self.name, row)))
                    .max_rect(rect),
            );
            // A row that has slid under the head cannot be clicked there.
            ui.shrink_clip_rect(if row.is_some() {
                seen.with_min_y(seen.top() + self.head)
            } else {
                seen
            });
            ui.painter().rect_filled(rect, 0.0, fill);
            line(
                ui,
                &TableLine {
                    row,
                    table: self,
                    rect,
                    seen,
                    fill,
                },
            );
        };
        show(
            None,
            Rect::from_min_size(pos2(whole.left(), seen.top()), vec2(width, self.head)),
            palette.card,
        );

        // One more than is in view at each end lets Tab go on to it.
        let first = ((viewport.top() / ROW) as usize).saturating_sub(1);
        let last = ((viewport.bottom() / ROW) as usize + 2).min(self.rows);
        for row in first..last {
            let rect = Rect::from_min_size(
                whole.min + vec2(0.0, self.head + ROW * row as f32),
                vec2(width, ROW),
            );
            show(
                Some(row),
                rect,
                if row.is_multiple_of(2) {
                    palette.well
                } else {
                    palette.card
                },
            );
        }
    }
}
