//! The top of a review: the scores, and the player's game beside the coach's.

use std::f32::consts::TAU;

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::{
    controller::Findings,
    model::{Clue, GuessKind, Mark, Model, Rules, Status, Turn},
    view::gui::{art::theme, round::board, widgets},
    wording::{self, rules::spoken, say},
};

/// The height of a turn.
const ROW: f32 = 32.0;
/// The cards have room for at least this many turns.
const FEWEST_ROWS: usize = 3;
const LARGEST_TILE: f32 = 32.0;
const LARGEST_DIAL_RADIUS: f32 = 52.0;

pub fn summary(ui: &mut Ui, model: &dyn Model, findings: &Findings) {
    let rules = model.rules();
    let rows = match rules.guess_kind() {
        GuessKind::Words { .. } | GuessKind::Code { .. } => {
            let longer_game = model.turns().len().max(findings.rematch.len());
            longer_game.max(FEWEST_ROWS)
        }
        GuessKind::Letters { .. } | GuessKind::Spelling => FEWEST_ROWS,
    };
    let mut places = Vec::new();
    if widgets::is_narrow(ui) {
        places.push(ui.allocate_space(vec2(ui.available_width(), 4.6 * ROW)).1);
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), (rows as f32 + 2.4) * ROW));
    places.extend(widgets::side_by_side(rect, 3 - places.len(), theme::GAP));

    let mut cards = Vec::new();
    for card in places {
        widgets::card(ui, card);
        cards.push(card.shrink(theme::SMALL));
    }

    let player = say!("review-you");
    game(ui, cards[1], rules, &player, model.turns(), model.status());

    let coach = say!("review-coach");
    game(
        ui,
        cards[2],
        rules,
        &coach,
        &findings.rematch,
        findings.rematch_status,
    );

    dials(ui, cards[0], findings);
}

/// One game: whose it is, how it ended, and its turns.
fn game(ui: &mut Ui, card: Rect, rules: &Rules, title: &str, turns: &[Turn], status: Status) {
    let (top, below) = card.split_top_bottom_at_y(card.top() + 1.4 * ROW);
    let ending = (status != Status::Playing).then(|| wording::round::status(Some(status)));
    let result = wording::facts([ending, Some(effort(rules, turns))]);
    widgets::titled(ui, top.translate(vec2(0.0, -theme::LIP)), title, &result);

    let guesses = turns
        .iter()
        .map(|turn| Some(spoken(rules.game(), &turn.guess)));
    let name = say!("labelled", label = title, text = wording::facts(guesses));
    widgets::readable(ui, card, &name);

    match rules.guess_kind() {
        GuessKind::Words { .. } | GuessKind::Code { .. } => rows(ui, below, rules, turns),
        GuessKind::Letters { .. } | GuessKind::Spelling => letters(ui, below, turns),
    }
}

/// How many tries or misses a game took.
fn effort(rules: &Rules, turns: &[Turn]) -> String {
    match rules.guess_kind() {
        GuessKind::Words { .. } | GuessKind::Code { .. } => say!("tries", tries = turns.len()),
        GuessKind::Letters { .. } | GuessKind::Spelling => {
            let misses = rules.allowance() - rules.left_after(turns);
            say!("misses", misses)
        }
    }
}

/// A row game's guesses, one under another.
fn rows(ui: &mut Ui, room: Rect, rules: &Rules, turns: &[Turn]) {
    for (index, turn) in turns.iter().enumerate() {
        let corner = room.min + vec2(0.0, index as f32 * ROW);
        let row = Rect::from_min_size(corner, vec2(room.width(), ROW));
        board::lone_turn(ui, row, rules, index, turn);
    }
}

/// A letter game's guesses, as small tiles that wrap.
fn letters(ui: &mut Ui, room: Rect, turns: &[Turn]) {
    let area_each = room.area() / turns.len().max(1) as f32 * 0.7;
    let pitch = area_each.sqrt().min(LARGEST_TILE);
    let across = ((room.width() / pitch) as usize).max(1);

    for (index, turn) in turns.iter().enumerate() {
        let corner = room.min + vec2((index % across) as f32, (index / across) as f32) * pitch;
        let rect = Rect::from_min_size(corner, vec2(pitch, pitch) * 0.92);

        let mark = if turn.cost == 0 {
            Mark::Exact
        } else {
            Mark::Absent
        };
        let letter = match turn.clue {
            Clue::Phrase(_) => "…",
            _ => turn.guess.as_str(),
        };
        let swatch = theme::mark(mark);
        widgets::tile(ui.painter(), rect, letter, swatch, Some(mark), 1.0);
    }
}

/// The scores that the review has, side by side.
fn dials(ui: &mut Ui, card: Rect, findings: &Findings) {
    let Some(scores) = &findings.scores else {
        return;
    };

    let mut named = vec![(say!("review-skill"), scores.skill)];
    if let Some(luck) = scores.luck {
        named.push((say!("review-luck"), luck));
    }

    let columns = widgets::side_by_side(card, named.len(), theme::GAP);
    for ((name, score), rect) in named.iter().zip(columns) {
        dial(ui, rect, name, *score);
    }
}

/// A score out of 100, in a ring that is filled that far.
fn dial(ui: &mut Ui, rect: Rect, name: &str, score: f64) {
    let painter = ui.painter();
    let palette = theme::palette(ui);
    let radius = (rect.width() * 0.42)
        .min(rect.height() * 0.3)
        .min(LARGEST_DIAL_RADIUS);
    let centre = rect.center() - vec2(0.0, theme::SMALL);
    painter.circle_stroke(centre, radius, (theme::GAP, palette.button.fill));

    // The ring fills from its top, a quarter of a turn before the angle of 0.
    let arc = (0..=score.round() as u8).map(|step| {
        let angle = (f32::from(step) / 100.0 - 0.25) * TAU;
        centre + radius * Vec2::angled(angle)
    });
    painter.line(arc.collect(), (theme::GAP, palette.chosen.fill));

    let figure = wording::decimal(score, 0);
    let font = theme::bold(radius * 0.75);
    painter.text(centre, Align2::CENTER_CENTER, figure, font, palette.ink);

    let below = rect.with_min_y(centre.y + radius + theme::GAP);
    let font = theme::bold(theme::BODY);
    widgets::write(painter, below, Align2::CENTER_TOP, name, font, palette.ink);

    let told = say!("review-score", label = name, score = score.round() as u32);
    widgets::readable(ui, rect, &told);
}
