//! The top of a review: the scores, and the player's game beside the coach's.

use crate::{
    controller::Findings,
    model::{Model, Rules, Status, Turn},
    view::gui::{
        round::board,
        theme,
        widgets::{self},
    },
    wording,
    wording::{rules::spoken, say},
};
use eframe::egui::{Align2, Rect, Ui, vec2};

pub fn summary(ui: &mut Ui, model: &dyn Model, findings: &Findings) {
    const ROW: f32 = 32.0;
    let rules = model.rules();
    let games = [
        (say!("review-you"), model.turns(), model.status()),
        (
            say!("review-coach"),
            &findings.rematch[..],
            findings.rematch_status,
        ),
    ];
    let rows = if rules.has_rows() {
        model.turns().len().max(findings.rematch.len()).max(3)
    } else {
        3
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), (rows as f32 + 2.4) * ROW));
    let mut cards = widgets::side_by_side(rect, 3, theme::GAP)
        .inspect(|&card| widgets::card(ui, card))
        .map(|card| card.shrink(theme::SMALL))
        .collect::<Vec<_>>();
    for (card, (title, turns, status)) in cards.drain(1..).zip(games) {
        let (top, below) = card.split_top_bottom_at_y(card.top() + 1.4 * ROW);
        let result = wording::facts([
            (status != Status::Playing).then(|| wording::round::status(Some(status))),
            Some(effort(rules, turns)),
        ]);
        widgets::titled(ui, top.translate(vec2(0.0, -theme::LIP)), &title, &result);
        let guesses = wording::facts(
            turns
                .iter()
                .map(|turn| Some(spoken(rules.game(), &turn.guess))),
        );
        widgets::readable(ui, card, &say!("labelled", label = title, text = guesses));
        if !rules.has_rows() {
            letters(ui, below, turns);
            continue;
        }
        for (index, turn) in turns.iter().enumerate() {
            let row = Rect::from_min_size(
                below.min + vec2(0.0, index as f32 * ROW),
                vec2(below.width(), ROW),
            );
            board::lone_turn(ui, row, rules, index, turn);
        }
    }
    let scores = findings.scores.iter().flat_map(|scores| {
        [
            (say!("review-skill"), Some(scores.skill)),
            (say!("review-luck"), scores.luck),
        ]
    });
    let scores: Vec<_> = scores
        .filter_map(|(name, score)| Some((name, score?)))
        .collect();
    for ((name, score), rect) in
        scores
            .iter()
            .zip(widgets::side_by_side(cards[0], scores.len(), theme::GAP))
    {
        dial(ui, rect, name, *score);
    }
}

fn effort(rules: &Rules, turns: &[Turn]) -> String {
    if rules.has_rows() {
        say!("tries", tries = turns.len())
    } else {
        say!(
            "misses",
            misses = rules.allowance() - rules.left_after(turns)
        )
    }
}

/// A letter game's guesses, as small tiles that wrap.
fn letters(ui: &mut Ui, room: Rect, turns: &[Turn]) {
    let pitch = (room.area() / turns.len().max(1) as f32 * 0.7)
        .sqrt()
        .min(32.0);
    let across = ((room.width() / pitch) as usize).max(1);

    for (index, turn) in turns.iter().enumerate() {
        let corner = room.min + vec2((index % across) as f32, (index / across) as f32) * pitch;
        let mark = if turn.cost == 0 {
            crate::model::Mark::Exact
        } else {
            crate::model::Mark::Absent
        };
        let letter = if matches!(turn.clue, crate::model::Clue::Phrase(_)) {
            "…"
        } else {
            &turn.guess
        };
        widgets::tile(
            ui.painter(),
            Rect::from_min_size(corner, vec2(pitch, pitch) * 0.92),
            letter,
            theme::mark(mark),
            Some(mark),
            1.0,
        );
    }
}

/// A score out of 100, in a ring that is filled that far.
fn dial(ui: &mut Ui, rect: Rect, name: &str, score: f64) {
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    let radius = (rect.width() * 0.42).min(rect.height() * 0.3).min(52.0);
    let centre = rect.center() - vec2(0.0, theme::SMALL);
    painter.circle_stroke(centre, radius, (theme::GAP, palette.button.fill));
    let arc = (0..=score.round() as u8).map(|step| {
        centre
            + radius
                * eframe::egui::Vec2::angled(
                    (f32::from(step) / 100.0 - 0.25) * std::f32::consts::TAU,
                )
    });
    painter.line(arc.collect(), (theme::GAP, palette.chosen.fill));
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        wording::decimal(score, 0),
        theme::bold(radius * 0.75),
        palette.ink,
    );
    let below = rect.with_min_y(centre.y + radius + theme::GAP);
    widgets::write(
        painter,
        below,
        Align2::CENTER_TOP,
        name,
        theme::bold(theme::BODY),
        palette.ink,
    );
    widgets::readable(
        ui,
        rect,
        &say!("review-score", label = name, score = score.round() as u32),
    );
}
