//! The classic style: a gallows in chalk for the letter games, and the bare board for the others.

use eframe::egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, accesskit::Role, vec2};

use super::scene;
use crate::{
    model::{Clue, GuessKind, Status, Turn},
    view::{
        gui::{
            art::{Picture, picture, theme},
            round::{self, View, board, celebration, phrase, status},
            widgets,
        },
        shared::notation,
    },
    wording::say,
};

/// The natural size of the chalk drawings.
const DRAWING: Vec2 = vec2(480.0, 400.0);
const GALLOWS: Picture = picture!("classic/gallows");
/// What a classroom's misses draw instead.
const BALLOON: Picture = picture!("classic/balloon");
/// How many strokes a finished drawing has.
const STROKES: usize = 30;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let body = ui.max_rect();
    let line_height = if widgets::is_narrow(ui) {
        theme::BAR + theme::LIP
    } else {
        status::HEIGHT
    };
    let (above, line) = body.split_top_bottom_at_y(body.bottom() - line_height - theme::LIP);
    scene::shore(ui, view.clock);

    let room = above.shrink(theme::GAP);
    match view.model.rules().guess_kind() {
        GuessKind::Letters { .. } => slate(ui, room, view),
        GuessKind::Words { .. } | GuessKind::Code { .. } => {
            let rect = centred_board(ui, room, view);
            if is_celebrated(view) {
                celebration::show(ui, room, rect, view);
            } else {
                let beside = room.with_max_x(rect.left() - theme::GAP);
                round::picture::show(ui, beside, Align2::RIGHT_TOP, view);
            }
        }
        // Its board shows the picture.
        GuessKind::Spelling => {
            let rect = centred_board(ui, room, view);
            if is_celebrated(view) {
                celebration::show(ui, room, rect, view);
            }
        }
    }

    let size = vec2(room.width().min(theme::COLUMN * 0.7), line_height);
    status::line(ui, Rect::from_center_size(line.center(), size), view);
}

/// Paints the board in the middle of `room`, and returns where it is.
fn centred_board(ui: &mut Ui, room: Rect, view: &View<'_>) -> Rect {
    let rect = Rect::from_center_size(room.center(), board::size(view.model, room.size()));
    board::show(ui, rect, view);
    rect
}

fn is_celebrated(view: &View<'_>) -> bool {
    view.model.status() == Status::Won && !view.current.is_test()
}

/// A letter game in chalk: the drawing on the left, and the phrase and its misses on the right.
fn slate(ui: &mut Ui, room: Rect, view: &View<'_>) {
    let slate = empty_slate(ui, room);
    if widgets::is_narrow(ui) {
        return upright_slate(ui, slate, view);
    }

    let scale = (slate.size() * vec2(0.44, 1.0) / DRAWING).min_elem();
    let (left, right) = slate.split_left_right_at_x(slate.left() + DRAWING.x * scale);
    drawing(
        ui,
        Rect::from_center_size(left.center(), DRAWING * scale),
        view,
    );

    let has_picture = round::picture::of(view.current).is_some();
    let share = if has_picture { 0.4 } else { 0.0 };
    let (above, below) = right
        .shrink(theme::RADIUS)
        .split_top_bottom_at_fraction(share);
    round::picture::show(ui, above, Align2::CENTER_TOP, view);

    let (word, misses) = below.split_top_bottom_at_fraction(0.76);
    phrase::show(ui, word, view, theme::SLATE.ink, chalk_letter);
    wrong_guesses(ui, misses, view);
}

/// The same with the drawing above the phrase.
fn upright_slate(ui: &mut Ui, slate: Rect, view: &View<'_>) {
    let (above, below) = slate.shrink(theme::LIP).split_top_bottom_at_fraction(0.55);
    let has_picture = round::picture::of(view.current).is_some();
    let (left, right) = above.split_left_right_at_fraction(if has_picture { 0.62 } else { 1.0 });

    let scale = (left.size() / DRAWING).min_elem();
    drawing(
        ui,
        Rect::from_center_size(left.center(), DRAWING * scale),
        view,
    );
    round::picture::show(ui, right.shrink(theme::LIP), Align2::CENTER_CENTER, view);

    let (word, misses) = below.split_top_bottom_at_fraction(0.74);
    phrase::show(ui, word, view, theme::SLATE.ink, chalk_letter);
    wrong_guesses(ui, misses, view);
}

/// Paints a slate in its frame, in the middle of `room`, and returns the part to write on.
fn empty_slate(ui: &Ui, room: Rect) -> Rect {
    let size = room.size().min(vec2(theme::COLUMN, theme::COLUMN / 2.0));
    let frame = Rect::from_center_size(room.center(), size);
    board::wood(ui, frame);

    let slate = frame.shrink(theme::SMALL);
    ui.painter().rect(
        slate,
        theme::GAP,
        theme::SLATE.fill,
        (theme::LINE, theme::OUTLINE),
        StrokeKind::Outside,
    );
    slate
}

fn chalk_letter(ui: &Ui, letter: phrase::Letter<'_>) {
    let rect = letter.rect;
    if !letter.missed {
        chalk_dash(ui.painter(), rect);
    }

    let chalk = if letter.missed {
        theme::PINK_CHALK
    } else {
        theme::SLATE
    };
    let ink = chalk.ink.gamma_multiply(letter.arrived);
    let (text, font) = letter.lettering.text_and_font(ui, rect.width() * 0.9);
    ui.painter()
        .text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
}

/// The line under a letter's place.
fn chalk_dash(painter: &Painter, rect: Rect) {
    // No two chalk lines are quite level.
    let tilt = vec2(0.0, (rect.left() * 0.7).sin() * rect.width() * 0.025);
    let ends = [rect.left_bottom() + tilt, rect.right_bottom() - tilt]
        .map(|end| end.lerp(rect.center_bottom(), 0.12));
    let width = (rect.width() * 0.07).max(1.5);
    painter.line_segment(ends, (width, theme::SLATE.ink));
}

fn wrong_guesses(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let shown = |turn: &Turn| match turn.clue {
        Clue::Phrase(_) => say!("slate-phrase"),
        _ => widgets::lettered(ui, &turn.guess, theme::LARGE).0,
    };
    let misses = view.model.turns().iter().filter(|turn| turn.cost > 0);
    let guesses: Vec<String> = misses.map(shown).collect();
    if guesses.is_empty() {
        return;
    }

    let text = say!("slate-incorrect", guesses = guesses.join("  "));
    let font = theme::bold(theme::LARGE + 2.0);
    let ink = theme::PINK_CHALK.ink;
    widgets::write(ui.painter(), rect, Align2::CENTER_TOP, &text, font, ink);
    widgets::describe(ui, rect, Role::Label, &text);
}

/// The gallows or the balloon, as far as the misses have drawn it, or else the picture of a win.
fn drawing(ui: &mut Ui, rect: Rect, view: &View<'_>) {
    let painter = ui.painter();
    let model = view.model;
    let drawn = view.clock.eased(view.state.paid, 0.0, 0.5);
    if model.status() == Status::Won {
        picture!("classic/chalk-win").paint(painter, rect, theme::UNTINTED.gamma_multiply(drawn));
        widgets::describe(ui, rect, Role::Image, &say!("slate-won"));
        return;
    }

    picture!("classic/slate-doodles").paint(painter, rect, theme::UNTINTED);

    // The new strokes are wiped in from the top, over the old ones.
    let whole = if view.is_classroom { BALLOON } else { GALLOWS };
    let strokes = notation::stage(model, STROKES);
    let before = notation::stage_at(model.rules().allowance(), view.state.left_before, STROKES);
    let edge = rect.top() + rect.height() * drawn;
    for (count, clip) in [
        (strokes, rect.with_max_y(edge)),
        (before, rect.with_min_y(edge)),
    ] {
        if clip.is_positive() {
            let part = Picture {
                strokes: Some(count),
                ..whole
            };
            part.paint(&painter.with_clip_rect(clip), rect, theme::UNTINTED);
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
