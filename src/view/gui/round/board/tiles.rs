//! The board for words: a tile for each letter, which turns over to show its mark.

use eframe::egui::{Color32, Painter, Rect, StrokeKind, Ui, accesskit::Role};

use super::{
    legend_line,
    rows::{self, Row, RowKind},
};
use crate::{
    model::{Clue, Mark, Turn, graphemes, is_capital},
    view::gui::{
        art::theme,
        round::{View, press::Press},
        widgets,
        widgets::Lettering,
    },
    wording::{self, clues},
};
use eframe::egui::Sense;

pub struct Tiles;

impl RowKind for Tiles {
    fn columns(places: usize) -> f32 {
        places as f32
    }

    fn background(ui: &Ui, rect: Rect) -> Color32 {
        widgets::card(ui, rect);
        theme::palette(ui).ink
    }

    fn legend(ui: &mut Ui, rect: Rect, ink: Color32) {
        let entries = Mark::BEST_FIRST.map(|mark| (mark, wording::rules::mark(mark)));
        legend_line::show(ui, rect, &entries, ink, legend_sign);
    }

    fn empty(ui: &Ui, row: &Row<'_>) {
        empty_cells(ui, row);
    }

    fn played(ui: &mut Ui, row: &Row<'_>, turn: &Turn, arrived: &dyn Fn(usize) -> f32) {
        let Clue::Marks(marks) = &turn.clue else {
            return;
        };

        for (place, letter) in graphemes(&turn.guess).enumerate() {
            let cell = cell_of(row, place);
            let mark = marks[place];
            let has_capital = graphemes(row.found).nth(place).is_some_and(is_capital);
            turning_tile(
                ui,
                cell,
                Lettering::of(ui, letter, has_capital),
                mark,
                arrived(place),
            );

            let name = format!(
                "{}, {}",
                row.name(place, Some(letter)),
                wording::rules::mark(mark)
            );
            let why = || clues::mark(row.rules, turn, place).unwrap_or_default();
            widgets::explained(ui, cell, &name, why);
        }
    }

    fn draft(ui: &mut Ui, row: &Row<'_>, view: &View<'_>) {
        let next = view.state.next_tile(row.places);
        empty_cells(ui, row);

        for place in 0..row.places {
            let cell = cell_of(row, place);
            let letter = view.state.letter_at(place);
            if let Some(letter) = letter {
                typed_tile(
                    ui,
                    cell,
                    letter,
                    rows::settled(view, place == view.state.last_changed_hole),
                );
            }
            if letter.is_none() || next == Some(place) {
                outline(ui, row, cell, next == Some(place));
            }

            // It takes no focus, so that Enter still sends the row.
            let response = widgets::spot(ui, cell, Sense::CLICK);
            widgets::present(ui, &response, Role::Image, &row.name(place, letter), None);
            if response.clicked() {
                view.pressed.set(Some(Press::Hole(place)));
            }
        }
    }
}

fn cell_of(row: &Row<'_>, place: usize) -> Rect {
    row.cell_at(place as f32)
}

fn corner_radius(row: &Row<'_>) -> f32 {
    theme::RADIUS.min(row.pitch() / 4.5)
}

fn legend_sign(painter: &Painter, sign: Rect, mark: Mark) {
    let side = legend_line::SIGN;
    let swatch = theme::mark(mark);
    painter.rect_filled(sign, side / 4.0, swatch.fill);
    widgets::mark_symbol(mark).stamp(painter, sign.center(), side * 0.75, swatch.ink);
}

fn empty_cells(ui: &Ui, row: &Row<'_>) {
    if !ui.is_rect_visible(row.rect) {
        return;
    }

    let palette = theme::palette(ui);
    for place in 0..row.places {
        ui.painter().rect(
            cell_of(row, place),
            corner_radius(row),
            palette.well,
            (1.0, palette.edge),
            StrokeKind::Inside,
        );
    }
}

/// A tile that turns over as `arrived` runs from 0 to 1. Its mark shows from halfway.
fn turning_tile(ui: &Ui, cell: Rect, letter: Lettering<'_>, mark: Mark, arrived: f32) {
    if !ui.is_rect_visible(cell) {
        return;
    }

    let (swatch, sign) = if arrived < 0.5 {
        (theme::palette(ui).button, None)
    } else {
        (theme::mark(mark), Some(mark))
    };
    let open = (1.0 - 2.0 * arrived).abs();
    widgets::tile(ui.painter(), cell, letter, swatch, sign, open);
}

/// A letter of the draft, which starts a little too large and shrinks as it settles.
fn typed_tile(ui: &Ui, cell: Rect, letter: &str, settled: f32) {
    let rect = cell.expand((1.0 - settled) * theme::LIP);
    let swatch = theme::palette(ui).button;
    widgets::tile(ui.painter(), rect, letter, swatch, None, 1.0);
}

/// The edge of an empty place of the draft, which is bolder where the next letter goes.
fn outline(ui: &Ui, row: &Row<'_>, cell: Rect, is_next: bool) {
    let palette = theme::palette(ui);
    let stroke = if is_next {
        (theme::LIP, palette.chosen.fill)
    } else {
        (theme::LINE, palette.edge)
    };
    ui.painter()
        .rect_stroke(cell, corner_radius(row), stroke, StrokeKind::Inside);
}
