//! The board for codes. Each row has its number, a hole for each peg, and the key pegs.

use eframe::egui::{
    Align2, Color32, Painter, Rect, StrokeKind, Ui, accesskit::Role, emath::easing, vec2,
};

use super::{
    legend_line,
    rows::{self, Row, RowKind},
    wood::wood,
};
use crate::{
    model::{Clue, Colour, Mark, Turn, graphemes},
    view::gui::{
        art::{symbol, theme},
        round::{View, holes},
        widgets,
    },
    wording::{clues, say},
};

/// The room for a row's number, before its first hole, in cells.
const NUMBER_COLUMNS: f32 = 0.6;
/// The room for the number and the space round the key pegs, in cells.
const SPARE_COLUMNS: f32 = 0.8;
/// A peg's radius, as a share of its cell's width.
const PEG_RADIUS: f32 = 0.45;

pub struct Pegs;

impl RowKind for Pegs {
    fn columns(places: usize) -> f32 {
        // Key pegs stand two high, and are half a cell wide.
        let key_columns = places.div_ceil(2) as f32 * 0.5;
        places as f32 + (SPARE_COLUMNS + key_columns)
    }

    fn background(ui: &Ui, rect: Rect) -> Color32 {
        wood(ui, rect);
        theme::TIMBER.ink
    }

    fn legend(ui: &mut Ui, rect: Rect, ink: Color32) {
        let entries = [
            (Mark::Exact, say!("legend-black")),
            (Mark::Elsewhere, say!("legend-white")),
        ];
        legend_line::show(ui, rect, &entries, ink, legend_sign);
    }

    fn empty(ui: &Ui, row: &Row<'_>) {
        if ui.is_rect_visible(row.rect) {
            backing(ui.painter(), row);
            empty_holes(ui.painter(), row);
        }
    }

    fn played(ui: &mut Ui, row: &Row<'_>, turn: &Turn, arrived: &dyn Fn(usize) -> f32) {
        if ui.is_rect_visible(row.rect) {
            backing(ui.painter(), row);
        }

        for (place, initial) in graphemes(&turn.guess).enumerate() {
            let Some(colour) = Colour::from_initial(initial) else {
                continue;
            };
            let cell = cell_of(row, place);
            widgets::peg(
                ui.painter(),
                cell.center(),
                cell.width() * PEG_RADIUS,
                colour,
            );

            let name = row.name(place, Some(initial));
            widgets::describe(ui, cell, Role::Image, &name).on_hover_text(colour.to_string());
        }

        played_keys(ui, row, turn, arrived);
    }

    fn offer(ui: &mut Ui, row: &Row<'_>, turn: &Turn, view: &View<'_>) {
        holes::copier(
            ui,
            row.rect.with_max_x(keys_of(row).left()),
            row.index,
            &turn.guess,
            view,
        );
    }

    fn draft(ui: &mut Ui, row: &Row<'_>, view: &View<'_>) {
        Self::empty(ui, row);
        let highlight = (theme::LINE, theme::GOLD.fill);
        ui.painter()
            .rect_stroke(row.rect, corner_radius(row), highlight, StrokeKind::Inside);

        let typed: Vec<&str> = graphemes(&view.state.draft).collect();
        let next_hole = view.state.next_hole(row.places);
        for place in 0..row.places {
            let cell = cell_of(row, place);
            let initial = typed
                .get(place)
                .copied()
                .filter(|&initial| initial != holes::EMPTY);
            let settled = rows::settled(view, place == view.state.last_changed_hole);

            if let Some(colour) = initial.and_then(Colour::from_initial) {
                dropping_peg(ui.painter(), cell, colour, settled);
            } else if next_hole == Some(place) {
                let side = cell.width() * 0.34;
                symbol::PLUS.stamp(ui.painter(), cell.center(), side, theme::GOLD.fill);
            }
            holes::hole(ui, cell, place, &row.name(place, initial), view);
        }
    }
}

/// A code's pegs alone, at the left of `room`.
pub fn lone_code(ui: &mut Ui, room: Rect, code: &str) {
    let pitch = room.height().min(room.width() / code.len() as f32);
    for (place, colour) in graphemes(code).filter_map(Colour::from_initial).enumerate() {
        let centre = room.left_center() + vec2((place as f32 + 0.45) * pitch, 0.0);
        widgets::peg(ui.painter(), centre, pitch * 0.42, colour);
    }
}

fn cell_of(row: &Row<'_>, place: usize) -> Rect {
    row.cell_at(place as f32 + NUMBER_COLUMNS)
}

/// Where the key pegs go, after the last hole.
fn keys_of(row: &Row<'_>) -> Rect {
    let left = cell_of(row, row.places).left() + row.pitch() * 0.15;
    row.rect
        .with_min_x(left)
        .shrink2(vec2(0.0, row.pitch() * 0.06))
}

fn corner_radius(row: &Row<'_>) -> f32 {
    row.pitch() / 4.0
}

fn legend_sign(painter: &Painter, sign: Rect, mark: Mark) {
    widgets::key_peg(painter, sign.center(), legend_line::SIGN + 2.0, mark);
}

/// What every row has: its strip of timber, its number, and the holes for its key pegs.
fn backing(painter: &Painter, row: &Row<'_>) {
    let strip = row.rect.shrink2(vec2(0.0, 1.0));
    painter.rect_filled(strip, corner_radius(row), theme::TIMBER.fill);

    let centre = row.rect.left_center() + vec2(row.pitch() * 0.35, 0.0);
    let font = theme::bold((row.pitch() * 0.32).max(11.0));
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        row.index + 1,
        font,
        theme::TIMBER.ink,
    );

    widgets::key_pegs(painter, keys_of(row), row.places, (0, 0));
}

fn empty_holes(painter: &Painter, row: &Row<'_>) {
    let radius = row.pitch() * 0.2;
    let glint_offset = vec2(0.0, row.pitch() * 0.025);
    for place in 0..row.places {
        let centre = cell_of(row, place).center();
        painter.circle_filled(centre + glint_offset, radius, theme::GLINT);
        painter.circle_filled(centre, radius, theme::HOLE);
    }
}

/// The key pegs of a turn, which come in one at a time, the black ones first.
fn played_keys(ui: &mut Ui, row: &Row<'_>, turn: &Turn, arrived: &dyn Fn(usize) -> f32) {
    let Clue::Counts { black, white } = turn.clue else {
        return;
    };

    let keys = keys_of(row);
    let landed = (0..row.places)
        .filter(|&place| arrived(place) > 0.5)
        .count() as u8;
    let shown = (black.min(landed), white.min(landed.saturating_sub(black)));
    widgets::key_pegs(ui.painter(), keys, row.places, shown);

    let name = say!("board-keys", row = row.index + 1, black, white);
    widgets::explained(ui, keys, &name, || clues::turn(row.rules, turn));
}

/// A peg of the draft, which bounces into its hole as `settled` runs from 0 to 1.
fn dropping_peg(painter: &Painter, cell: Rect, colour: Colour, settled: f32) {
    let offset = vec2(
        0.0,
        (easing::bounce_out(settled) - 1.0) * cell.height() * 0.7,
    );
    widgets::peg(
        painter,
        cell.center() + offset,
        cell.width() * PEG_RADIUS,
        colour,
    );
}
