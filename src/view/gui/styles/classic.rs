//! The classic style: a gallows in chalk for the letter games, and the bare board for the others.

use eframe::egui::{Align2, Rect, StrokeKind, Ui, Vec2, accesskit::Role, vec2};

use super::scene;
use crate::{
    model::{Clue, Status, Turn},
    view::{
        gui::{
            art::{Picture, picture},
            round::{self, View, board, celebration, phrase, status},
            theme, widgets,
        },
        notation,
    },
    wording::say,
};

const DRAWING: Vec2 = vec2(480.0, 400.0);
const GALLOWS: Picture = picture!("classic/gallows");
/// What a classroom's misses draw instead.
const BALLOON: Picture = picture!("classic/balloon");
const STROKES: usize = 30;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let body = ui.max_rect();
    let (above, line) = body.split_top_bottom_at_y(body.bottom() - status::HEIGHT - theme::LIP);
    scene::shore(ui, view.clock);
    let room = above.shrink(theme::GAP);
    if view.model.rules().has_whole_guesses() {
        let rect = Rect::from_center_size(room.center(), board::size(view.model, room.size()));
        board::show(ui, rect, view);
        if view.model.status() == Status::Won && !view.current.is_test() {
            celebration::show(ui, room, rect, view);
        } else if !view.model.rules().is_spelling() {
            round::picture::show(
                ui,
                room.with_max_x(rect.left() - theme::GAP),
                Align2::RIGHT_TOP,
                view,
            );
        }
    } else {
        slate(
            ui,
            Rect::from_center_size(
                room.center(),
                room.size().min(vec2(theme::COLUMN, theme::COLUMN / 2.0)),
            ),
            view,
        );
    }
    let size = vec2(room.width().min(theme::COLUMN * 0.7), status::HEIGHT);
    status::line(ui, Rect::from_center_size(line.center(), size), view);
}

fn slate(ui: &mut Ui, frame: Rect, view: &View<'_>) {
    board::wood(ui, frame);
    let slate = frame.shrink(theme::SMALL);
    ui.painter().rect(
        slate,
        theme::GAP,
        theme::SLATE.fill,
        (theme::LINE, theme::OUTLINE),
        StrokeKind::Outside,
    );
    let scale = (slate.size() * vec2(0.44, 1.0) / DRAWING).min_elem();
    let (left, right) = slate.split_left_right_at_x(slate.left() + DRAWING.x * scale);
    gallows(
        ui,
        Rect::from_center_size(left.center(), DRAWING * scale),
        view,
    );

    let share = round::picture::of(view.current).map_or(0.0, |_| 0.4);
    let (above, right) = right
        .shrink(theme::RADIUS)
        .split_top_bottom_at_fraction(share);
    round::picture::show(ui, above, Align2::CENTER_TOP, view);
    let (word, misses) = right.split_top_bottom_at_fraction(0.76);
    phrase::show(ui, word, view, theme::SLATE.ink, |ui, letter| {
        let (rect, ink) = (
            letter.rect,
            if letter.missed {
                theme::PINK_CHALK.ink
            } else {
                theme::SLATE.ink
            },
        );
        // No two chalk lines are quite level.
        let tilt = vec2(0.0, (rect.left() * 0.7).sin() * rect.width() * 0.025);
        let dash = [rect.left_bottom() + tilt, rect.right_bottom() - tilt]
            .map(|end| end.lerp(rect.center_bottom(), 0.12));
        if !letter.missed {
            ui.painter()
                .line_segment(dash, ((rect.width() * 0.07).max(1.5), ink));
        }
        let (text, font) = widgets::lettered(ui, letter.text, rect.width() * 0.9);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            font,
            ink.gamma_multiply(letter.arrived),
        );
    });

    let wrong = view.model.turns().iter().filter(|turn| turn.cost > 0);
    let shown = |turn: &Turn| match turn.clue {
        Clue::Phrase(_) => say!("slate-phrase"),
        _ => widgets::lettered(ui, &turn.guess, theme::LARGE).0,
    };
    let wrong: Vec<String> = wrong.map(shown).collect();
    if !wrong.is_empty() {
        let text = say!("slate-incorrect", guesses = wrong.join("  "));
        widgets::write(
            ui.painter(),
            misses,
            Align2::CENTER_TOP,
            &text,
            theme::bold(theme::LARGE + 2.0),
            theme::PINK_CHALK.ink,
        );
        widgets::describe(ui, misses, Role::Label, &text);
    }
}

fn gallows(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let (painter, model) = (ui.painter(), view.model);
    let (drawn, strokes) = (
        view.clock.eased(view.live.paid, 0.0, 0.5),
        notation::stage(model, STROKES),
    );
    if model.status() == Status::Won {
        picture!("classic/chalk-win").paint(painter, rect, theme::UNTINTED.gamma_multiply(drawn));
        widgets::describe(ui, rect, Role::Image, &say!("slate-won"));
        return;
    }
    picture!("classic/slate-doodles").paint(painter, rect, theme::UNTINTED);
    // The new strokes are wiped in from the top, over the old ones.
    let edge = rect.top() + rect.height() * drawn;
    let before = notation::stage_at(model.rules().allowance(), view.live.left_before, STROKES);
    for (strokes, clip) in [
        (strokes, rect.with_max_y(edge)),
        (before, rect.with_min_y(edge)),
    ] {
        if clip.is_positive() {
            Picture {
                strokes: Some(strokes),
                ..if view.is_classroom { BALLOON } else { GALLOWS }
            }
            .paint(&painter.with_clip_rect(clip), rect, theme::UNTINTED);
        }
    }
    let percent = strokes * 100 / STROKES;
    let name = if view.is_classroom {
        say!("slate-balloon", percent)
    } else {
        say!("slate-gallows", percent)
    };
    widgets::describe(ui, rect, Role::Image, &name);
}
