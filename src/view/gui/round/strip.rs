//! A slim strip of the chart, above a voyage's round: whose turn it is, how far it is, and the scores.

use eframe::egui::{
    Align2, Painter, Pos2, Rect, Sense, Shape, Ui, Vec2, accesskit::Role, pos2, vec2,
};

use crate::{
    controller::VoyageCommand,
    model::{Mark, voyage::Voyage},
    view::gui::{
        art::{
            picture, symbol,
            theme::{self, Swatch},
        },
        shell::context::Shell,
        widgets,
    },
    wording::{self, say},
};

const LEAST_HEIGHT: f32 = if cfg!(target_family = "wasm") {
    theme::CONTROL
} else {
    34.0
};
const MOST_HEIGHT: f32 = 64.0;
/// The most of the width left to them that the scores take from the route.
const SCORES_SHARE: f32 = 0.62;
/// An island is too small for its mark's shape unless its radius is over this.
const LEAST_MARKED_RADIUS: f32 = 5.0;

/// The strip's height. It is taller with crews, which are read from the back of a room.
pub fn height(voyage: &Voyage, room: Vec2) -> f32 {
    let share = if voyage.plan.crews.is_empty() {
        0.07
    } else {
        0.095
    };
    (room.y * share).clamp(LEAST_HEIGHT, MOST_HEIGHT).round()
}

pub fn show(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, voyage: &Voyage, index: usize) {
    ui.painter().rect_filled(rect, 0.0, theme::CHART_BAND);
    let mut room = rect.shrink2(vec2(theme::GAP, theme::LIP));
    let side = room.height();

    if let Some(turn) = wording::voyage::turn(voyage, index) {
        let (chip, rest) = room.split_left_right_at_fraction(0.3);
        whose_turn(ui, chip, &turn, theme::crew(voyage.plan.crew_at(index)));
        room = rest;
    }
    if voyage.shows_marks() {
        room = scores(ui, room, voyage);
    }

    let response = widgets::spot(ui, room.expand2(vec2(0.0, theme::LIP)), Sense::click());
    route(ui, room.shrink2(vec2(side * 0.8, 0.0)), voyage, index);

    let name = say!("strip", stop = wording::voyage::word_number(voyage, index));
    widgets::present(ui, &response, Role::Button, &name, None);
    let response = widgets::tip(response, &name);
    shell.ask_if(response.clicked(), VoyageCommand::ShowChart);
}

fn whose_turn(ui: &mut Ui, chip: Rect, text: &str, swatch: Swatch) {
    ui.painter().rect_filled(chip, theme::RADIUS, swatch.fill);

    let inner = chip.shrink2(vec2(theme::GAP, 0.0));
    let font = theme::bold(chip.height() * 0.55);
    let label = widgets::label_at(ui, inner, Align2::CENTER_CENTER, text, font, swatch.ink);
    widgets::announce(&label);
}

/// Paints each crew's score, or the player's, at the right of `room`. Returns the room that is left.
fn scores(ui: &mut Ui, room: Rect, voyage: &Voyage) -> Rect {
    let is_alone = voyage.plan.crews.is_empty();
    let count = voyage.plan.crews.len().max(1);
    let aspect = if is_alone { 2.6 } else { 2.0 };
    let width = (room.height() * aspect * count as f32).min(room.width() * SCORES_SHARE);
    let (rest, chips) = room.split_left_right_at_x(room.right() - width);

    for (crew, chip) in widgets::side_by_side(chips, count, theme::LIP).enumerate() {
        let swatch = if is_alone {
            theme::NAVY
        } else {
            theme::crew(crew)
        };
        score(ui, chip, voyage, crew, swatch);
    }
    rest
}

/// A number of coins, under the crew's name or beside a coin.
fn score(ui: &mut Ui, chip: Rect, voyage: &Voyage, crew: usize, swatch: Swatch) {
    let painter = ui.painter();
    painter.rect_filled(chip, theme::RADIUS, swatch.fill);

    let inner = chip.shrink2(vec2(theme::LIP, 0.0));
    let figure = if let Some(name) = voyage.plan.crews.get(crew) {
        let (top, figure) = inner.split_top_bottom_at_fraction(0.4);
        let font = theme::bold(top.height() * 0.7);
        widgets::write(painter, top, Align2::CENTER_CENTER, name, font, swatch.ink);
        figure
    } else {
        let (coin, figure) = inner.split_left_right_at_x(inner.left() + inner.height());
        let side = coin.height() * 0.75;
        symbol::COIN.stamp(painter, coin.center(), side, theme::GOLD.fill);
        figure
    };

    let coins = voyage.coins(crew).to_string();
    let font = theme::bold(figure.height() * 0.75);
    widgets::write(
        painter,
        figure,
        Align2::CENTER_CENTER,
        &coins,
        font,
        swatch.ink,
    );
    widgets::describe(ui, chip, Role::Label, &wording::voyage::score(voyage, crew));
}

/// The islands on a dotted line, with the treasure at its end and the ship at `current`.
fn route(ui: &Ui, line: Rect, voyage: &Voyage, current: usize) {
    let painter = ui.painter();
    let rounds = voyage.plan.words.len();
    let side = line.height();
    let pitch = line.width() / rounds as f32;
    let place =
        |index: usize| -> Pos2 { pos2(line.left() + pitch * index as f32, line.center().y) };

    let ends = [place(0), place(rounds)];
    painter.extend(Shape::dotted_line(&ends, theme::ROUTE, 7.0, 1.2));

    let radius = (pitch * 0.42).min(side * 0.26);
    for index in 0..rounds {
        island(painter, place(index), radius, voyage, index);
    }

    let chest =
        Rect::from_center_size(place(rounds) - Vec2::Y * side * 0.08, vec2(1.4, 1.2) * side);
    picture!("chart/treasure-shut").paint(painter, chest, theme::UNTINTED);
    picture!("chart/ship").stamp(painter, place(current), side * 1.15, theme::UNTINTED);
}

fn island(painter: &Painter, centre: Pos2, radius: f32, voyage: &Voyage, index: usize) {
    let disc = |swatch: Swatch| {
        painter.circle(centre, radius, swatch.fill, (1.0, theme::OUTLINE));
    };

    match voyage.results.get(index) {
        Some(result) if voyage.shows_marks() => {
            let mark = if result.won {
                Mark::Exact
            } else {
                Mark::Absent
            };
            let swatch = theme::mark(mark);
            disc(swatch);
            if radius > LEAST_MARKED_RADIUS {
                widgets::mark_symbol(mark).stamp(painter, centre, radius * 1.4, swatch.ink);
            }
        }
        Some(_) => disc(theme::TIMBER),
        None => disc(theme::PARCHMENT),
    }
}
