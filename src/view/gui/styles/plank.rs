//! The plank style: the pirate scene, with the phrase on the sea or a board beside the ship.

use eframe::egui::{Align, Align2, Pos2, Rect, Shape, StrokeKind, Ui, pos2, vec2};

use super::scene;
use crate::view::gui::{
    round::{View, board, phrase, picture, status},
    theme, widgets,
};

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let (body, model) = (ui.max_rect(), view.model);
    let room = body.shrink(theme::GAP);
    let (focus, beak) = if model.rules().has_whole_guesses() {
        let size = board::size(model, room.size() * vec2(0.55, 1.0));
        let (focus, side) = body.split_left_right_at_x(
            room.right() - size.x - (body.width() - size.x - 640.0).clamp(0.0, theme::BAR),
        );
        let beak = scene::show(ui, focus.with_max_y(body.bottom() - theme::BAR * 0.6), view);
        board::show(
            ui,
            Rect::from_min_size(pos2(side.left(), side.center().y - size.y / 2.0), size),
            view,
        );
        (focus, beak)
    } else {
        let slots = model.slots();
        let sea = room
            .with_min_y(room.bottom() - body.height() * if slots.len() > 24 { 0.28 } else { 0.15 });
        let sea = sea.translate(vec2(0.0, theme::GAP / 2.0));
        let beak = scene::show(ui, body.with_max_y(sea.top()), view);
        phrase::show(ui, sea, view, theme::SEA.ink, |ui, letter| {
            let (text, swatch) = match letter.text {
                text if text.is_empty() || letter.arrived < 0.5 => ("", theme::HIDDEN_TILE),
                text => (
                    text,
                    if letter.missed {
                        theme::CORAL
                    } else {
                        theme::PARCHMENT
                    },
                ),
            };
            let sign = (letter.missed && !text.is_empty()).then_some(crate::model::Mark::Absent);
            widgets::tile(
                ui.painter(),
                letter.rect,
                text,
                swatch,
                sign,
                (1.0 - 2.0 * letter.arrived).abs(),
            );
        });
        (body, beak)
    };
    let sky = focus.shrink(theme::GAP);
    let size = vec2(status::ALLOWANCE_WIDTH, status::HEIGHT);
    // Where the sky is narrow the bubble needs all of it, and the allowance floats on the sea.
    let is_narrow = sky.width() < 560.0;
    let corner = if is_narrow {
        sky.left_bottom() - vec2(0.0, size.y)
    } else {
        sky.right_top() - vec2(size.x, 0.0)
    };
    status::allowance(ui, Rect::from_min_size(corner, size), view);
    if !model.rules().is_spelling() {
        let top = if is_narrow {
            sky.center().y
        } else {
            corner.y + size.y + theme::GAP
        };
        let room = sky.with_min_y(top).with_max_y(top + sky.height() * 0.42);
        picture::show(ui, room, Align2::RIGHT_TOP, view);
    }
    bubble(
        ui,
        if is_narrow {
            sky
        } else {
            sky.with_max_x(corner.x - theme::GAP)
        },
        beak,
        view,
    );
}

/// The parrot's words, in the sky above the dog's hat.
fn bubble(ui: &mut Ui, sky: Rect, beak: scene::Beak, view: &View<'_>) {
    let padding = vec2(theme::SMALL, theme::GAP);
    let left = beak.tip.x.min(sky.right() - 380.0).max(sky.left());
    let room = vec2(
        (sky.right() - left).min(620.0),
        (beak.headroom - sky.top()).max(status::HEIGHT + theme::GAP),
    );
    let sentence = status::sentence(view);
    let galley = widgets::fitted(
        ui.painter(),
        &sentence,
        theme::bold(theme::BODY + 1.0),
        room - 2.0 * padding,
        Align::Min,
    );
    let size = (galley.size() + 2.0 * padding).max(vec2(theme::BAR * 2.0, 0.0));
    let left = left.max((beak.tip.x + theme::BAR - size.x).min(sky.right() - size.x));
    let rect = Rect::from_min_size(pos2(left, (beak.headroom - size.y).max(sky.top())), size);

    let (painter, stroke) = (ui.painter(), (theme::LINE, theme::OUTLINE));
    painter.rect(
        rect,
        theme::PANEL_RADIUS,
        theme::PARCHMENT.fill,
        stroke,
        StrokeKind::Middle,
    );
    let root = (beak.tip.x + theme::PAD)
        .min(rect.right() - theme::BAR)
        .max(rect.left() + theme::PAD);
    let tail: Vec<Pos2> = vec![
        pos2(root + theme::PAD, rect.bottom()),
        beak.tip,
        pos2(root, rect.bottom()),
    ];
    painter.add(Shape::convex_polygon(
        tail.clone(),
        theme::PARCHMENT.fill,
        eframe::egui::Stroke::NONE,
    ));
    painter.hline(
        root..=root + theme::PAD,
        rect.bottom(),
        (theme::LINE * 2.0, theme::PARCHMENT.fill),
    );
    tail.windows(2)
        .for_each(|ends| _ = painter.line_segment([ends[0], ends[1]], stroke));
    painter.galley(rect.min + padding, galley, status::ink(view));
    status::describe(ui, rect, view);
}
