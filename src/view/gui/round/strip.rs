//! A slim strip of the chart, above a voyage's round: whose turn it is, how far it is, and the scores.

use eframe::egui::{Align2, Pos2, Rect, Sense, Ui, Vec2, accesskit::Role, pos2, vec2};

use crate::{
    controller::VoyageCommand,
    model::{Mark, voyage::Voyage},
    view::gui::{
        action::Link,
        art::{picture, symbol},
        theme::{self, Swatch},
        widgets,
    },
    wording::{self, say},
};

/// Crews are read from the back of a room.
pub fn height(voyage: &Voyage, room: Vec2) -> f32 {
    (room.y
        * if voyage.plan.crews.is_empty() {
            0.07
        } else {
            0.095
        })
    .clamp(34.0, 64.0)
    .round()
}

pub fn show(ui: &mut Ui, rect: Rect, link: &mut Link<'_>, voyage: &Voyage, stop: usize) {
    ui.painter().rect_filled(rect, 0.0, theme::CHART_BAND);
    let mut room = rect.shrink2(vec2(theme::GAP, theme::LIP));
    let (side, crews) = (room.height(), voyage.plan.crews.len());
    if let Some(turn) = wording::voyage::turn(voyage, stop) {
        let (chip, rest) = room.split_left_right_at_fraction(0.3);
        let swatch = theme::crew(voyage.plan.crew_at(stop));
        ui.painter().rect_filled(chip, theme::RADIUS, swatch.fill);
        widgets::announce(&widgets::label_at(
            ui,
            chip.shrink2(vec2(theme::GAP, 0.0)),
            Align2::CENTER_CENTER,
            &turn,
            theme::bold(side * 0.55),
            swatch.ink,
        ));
        room = rest;
    }
    if voyage.shows_marks() {
        let width = (side * if crews == 0 { 2.6 } else { 2.0 } * crews.max(1) as f32)
            .min(room.width() * 0.62);
        let (rest, scores) = room.split_left_right_at_x(room.right() - width);
        for (crew, chip) in widgets::side_by_side(scores, crews.max(1), theme::LIP).enumerate() {
            score(
                ui,
                chip,
                voyage,
                crew,
                if crews == 0 {
                    theme::NAVY
                } else {
                    theme::crew(crew)
                },
            );
        }
        room = rest;
    }
    let response = widgets::spot(ui, room, Sense::click());
    route(ui, room.shrink2(vec2(side * 0.8, 0.0)), voyage, stop);
    let name = say!("strip", stop = wording::voyage::stop(voyage, stop));
    widgets::present(ui, &response, Role::Button, &name, None);
    link.ask_if(
        widgets::tip(response, &name).clicked(),
        VoyageCommand::ShowChart,
    );
}

fn score(ui: &mut Ui, chip: Rect, voyage: &Voyage, crew: usize, swatch: Swatch) {
    ui.painter().rect_filled(chip, theme::RADIUS, swatch.fill);
    let inner = chip.shrink2(vec2(theme::LIP, 0.0));
    let figure = if let Some(name) = voyage.plan.crews.get(crew) {
        let (top, figure) = inner.split_top_bottom_at_fraction(0.4);
        widgets::write(
            ui.painter(),
            top,
            Align2::CENTER_CENTER,
            name,
            theme::bold(top.height() * 0.7),
            swatch.ink,
        );
        figure
    } else {
        let (coin, figure) = inner.split_left_right_at_x(inner.left() + inner.height());
        symbol::COIN.stamp(
            ui.painter(),
            coin.center(),
            coin.height() * 0.75,
            theme::GOLD.fill,
        );
        figure
    };
    widgets::write(
        ui.painter(),
        figure,
        Align2::CENTER_CENTER,
        &voyage.coins(crew).to_string(),
        theme::bold(figure.height() * 0.75),
        swatch.ink,
    );
    widgets::describe(ui, chip, Role::Label, &wording::voyage::score(voyage, crew));
}

fn route(ui: &Ui, line: Rect, voyage: &Voyage, stop: usize) {
    let (painter, stops, side) = (ui.painter(), voyage.plan.stops.len(), line.height());
    let pitch = line.width() / stops as f32;
    let place = |stop: usize| -> Pos2 { pos2(line.left() + pitch * stop as f32, line.center().y) };
    painter.extend(eframe::egui::Shape::dotted_line(
        &[place(0), place(stops)],
        theme::ROUTE,
        7.0,
        1.2,
    ));
    let radius = (pitch * 0.42).min(side * 0.26);
    for island in 0..stops {
        let mark = voyage
            .legs
            .get(island)
            .filter(|_| voyage.shows_marks())
            .map(|leg| if leg.won { Mark::Exact } else { Mark::Absent });
        let swatch = mark.map_or(
            if island < voyage.legs.len() {
                theme::TIMBER
            } else {
                theme::PARCHMENT
            },
            theme::mark,
        );
        painter.circle(place(island), radius, swatch.fill, (1.0, theme::OUTLINE));
        if let Some(mark) = mark.filter(|_| radius > 5.0) {
            widgets::mark_symbol(mark).stamp(painter, place(island), radius * 1.4, swatch.ink);
        }
    }
    picture!("chart/treasure-shut").paint(
        painter,
        Rect::from_center_size(place(stops) - Vec2::Y * side * 0.08, vec2(1.4, 1.2) * side),
        theme::UNTINTED,
    );
    picture!("chart/ship").stamp(painter, place(stop), side * 1.15, theme::UNTINTED);
}
