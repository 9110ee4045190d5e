//! The board of Parrot Says: the last attempts lined up with the word, and the one being typed.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, Vec2, accesskit::Role, vec2};

use super::{View, board, picture};
use crate::{
    model::{Clue, Language, Mark, Spelt, Status, Turn, graphemes},
    view::{
        gui::{
            art::{
                symbol,
                theme::{self, Swatch},
            },
            widgets,
            widgets::Lettering::Written,
        },
        shared::render,
    },
    wording::{self, say},
};

const ROWS: usize = 3;
const WIDEST_TILE: f32 = 64.0;

pub fn size(room: Vec2) -> Vec2 {
    room.min(vec2(760.0, 300.0))
}

pub fn show(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let model = view.model;
    let state = view.state;
    let language = model.rules().language();
    let is_won = model.status() == Status::Won;

    board::wood(ui, rect);
    let (inner, legend_line) = rect
        .shrink(theme::RADIUS)
        .split_top_bottom_at_y(rect.bottom() - theme::RADIUS - theme::LARGE);
    let picture_width = if picture::of(view.current).is_some() {
        inner.width() * 0.27
    } else {
        0.0
    };
    let (beside, inner) = inner.split_left_right_at_x(inner.left() + picture_width);
    picture::show(ui, beside.shrink(theme::LIP), Align2::CENTER_CENTER, view);

    // Until the round is won, the last rows hold the draft, the answer, or the answer and its copy.
    let extra_rows = usize::from(!is_won) + usize::from(state.is_copying);
    let first_shown = model.turns().len().saturating_sub(ROWS - extra_rows);
    let turns = &model.turns()[first_shown..];
    let count = turns.len() + extra_rows;
    let pitch = (inner.height() / count as f32).min(WIDEST_TILE * 1.3);
    let top = inner.center().y - pitch * count as f32 / 2.0;
    let row = |index: usize| {
        inner
            .with_min_y(top + pitch * index as f32)
            .with_max_y(top + pitch * (index + 1) as f32)
    };

    for (index, turn) in turns.iter().enumerate() {
        let is_latest = index + 1 == turns.len();
        let open = if is_latest {
            view.clock.progress(state.played, 0.0, 0.35)
        } else {
            1.0
        };
        attempt(ui, row(index), language, turn, open);
    }
    if !turns.is_empty() && !is_won {
        legend(ui, legend_line);
    }

    let shake = Vec2::X * view.clock.wobble(state.refused, 0.35, 3.0) * theme::GAP;
    let last = row(count - 1).translate(shake);
    if model.status() == Status::Lost {
        answer(
            ui,
            row(turns.len()),
            language,
            &render::marked_word(model),
            turns.last(),
        );
        if state.is_copying {
            draft_row(ui, last, language, &state.draft);
        }
    } else if let Some(word) = state.uncovered(view.current) {
        answer(ui, last, language, &word, None);
    } else if !is_won {
        draft_row(ui, last, language, &state.draft);
    }
}

/// What has been typed, with an empty tile for the next letter.
fn draft_row(ui: &mut Ui, row: Rect, language: Language, draft: &str) {
    let letters: Vec<&str> = graphemes(draft).chain([""]).collect();
    for (letter, rect) in letters.iter().zip(tiles(row, letters.len(), language)) {
        let swatch = if letter.is_empty() {
            theme::HIDDEN_TILE
        } else {
            theme::PARCHMENT
        };
        widgets::tile(ui.painter(), rect, Written(letter), swatch, None, 1.0);
    }
    widgets::describe(ui, row, Role::Label, &say!("spelling-draft", draft));
}

fn tiles(row: Rect, count: usize, language: Language) -> impl Iterator<Item = Rect> {
    let pitch = (row.width() / count as f32)
        .min(row.height() / 1.15)
        .min(WIDEST_TILE);
    let line = Rect::from_center_size(row.center(), vec2(pitch * count as f32, pitch * 1.05));
    widgets::side_by_side(line, count, pitch * 0.08)
        .map(move |tile| widgets::mirrored(tile, line, language))
}

fn swatch(place: Spelt) -> Swatch {
    match place {
        Spelt::Right => theme::mark(Mark::Exact),
        Spelt::Wrong => theme::CORAL,
        Spelt::Extra => theme::SPENT_KEY,
        Spelt::Missing => theme::GOLD,
    }
}

/// Paints one letter of an attempt. Each kind of slip has a shape of its own, as well as a colour.
fn tile(ui: &Ui, rect: Rect, place: Spelt, letter: &str, open: f32) {
    let painter = ui.painter();
    let swatch = swatch(place);

    match place {
        Spelt::Missing => {
            painter.rect(
                rect,
                rect.width() * 0.18,
                theme::HOLE,
                (theme::LINE, swatch.fill),
                StrokeKind::Inside,
            );
            symbol::PLUS.stamp(painter, rect.center(), rect.width() * 0.6, swatch.fill);
        }
        _ => widgets::tile(
            painter,
            rect,
            Written(letter),
            swatch,
            (place == Spelt::Wrong).then_some(Mark::Absent),
            open,
        ),
    }

    if place == Spelt::Extra {
        let inner = rect.shrink(rect.width() * 0.16);
        painter.line_segment(
            [inner.left_bottom(), inner.right_top()],
            (theme::LINE, theme::PINK_CHALK.ink),
        );
    }
}

pub fn attempt(ui: &mut Ui, row: Rect, language: Language, turn: &Turn, open: f32) {
    let Clue::Spelling(places) = &turn.clue else {
        return;
    };

    let mut told = Vec::new();
    for ((place, letter), rect) in
        Spelt::spread(places, &turn.typed, Spelt::Missing).zip(tiles(row, places.len(), language))
    {
        tile(ui, rect, place, letter, open);
        told.push(format!("{letter} {}", wording::rules::spelt(place)));
    }
    widgets::describe(
        ui,
        row,
        Role::Label,
        &say!("labelled", label = turn.typed, text = told.join(", ")),
    );
}

/// The word, under the attempt above it, with what that got wrong in gold.
fn answer(ui: &mut Ui, row: Rect, language: Language, word: &str, above: Option<&Turn>) {
    let places = match above.map(|turn| &turn.clue) {
        Some(Clue::Spelling(places)) => places.clone(),
        // With no attempt it is all gold, so that it is not taken for what has been typed.
        _ => vec![Spelt::Missing; graphemes(word).count()],
    };

    for ((place, letter), rect) in
        Spelt::spread(&places, word, Spelt::Extra).zip(tiles(row, places.len(), language))
    {
        if !letter.is_empty() {
            let swatch = if place == Spelt::Right {
                theme::PARCHMENT
            } else {
                theme::GOLD
            };
            widgets::tile(ui.painter(), rect, Written(letter), swatch, None, 1.0);
        }
    }
    widgets::describe(ui, row, Role::Label, &say!("spelling-word", word));
}

fn legend(ui: &Ui, rect: Rect) {
    let line = Rect::from_center_size(rect.center(), rect.size().min(vec2(380.0, theme::LARGE)));
    for (place, cell) in
        Spelt::ALL
            .into_iter()
            .zip(widgets::side_by_side(line, Spelt::ALL.len(), theme::LIP))
    {
        let (sign, name) = cell.split_left_right_at_x(cell.left() + cell.height());
        tile(ui, sign, place, "", 1.0);
        widgets::write(
            ui.painter(),
            name.translate(Vec2::X * theme::LIP),
            Align2::LEFT_CENTER,
            &wording::rules::spelt(place),
            theme::bold(theme::SMALL),
            theme::TIMBER.ink,
        );
    }
}
