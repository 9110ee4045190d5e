//! The plank style: the pirate scene, with the phrase on the sea or a board beside the ship.

use eframe::egui::{Align, Align2, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, pos2, vec2};

use super::scene::{self, Beak};
use crate::{
    model::{GuessKind, Mark},
    view::gui::{
        art::theme,
        round::{View, board, phrase, picture, status},
        widgets,
    },
};

/// The width that the scene keeps before a board is given a margin at the window's edge.
const ROOMY_SCENE: f32 = 640.0;
/// A phrase of more slots than this is given more of the sea.
const LONG_PHRASE: usize = 24;
/// In a sky narrower than this the bubble needs all of it, and the allowance floats on the sea.
const NARROW_SKY: f32 = 560.0;
/// The bubble starts to the left of the beak rather than have less room than this.
const LEAST_BUBBLE_ROOM: f32 = 380.0;
/// The height that a board leaves above it, for the bubble and the allowance.
const LEAST_SKY: f32 = 112.0;
const WIDEST_BUBBLE: f32 = 620.0;

pub fn show(ui: &mut Ui, view: &View<'_>) {
    let body = ui.max_rect();
    let (scene_room, beak) = match view.model.rules().guess_kind() {
        GuessKind::Letters { .. } => scene_above_phrase(ui, view),
        GuessKind::Words { .. } | GuessKind::Code { .. } | GuessKind::Spelling => {
            if widgets::is_narrow(ui) || body.height() > body.width() * 0.85 {
                scene_above_board(ui, view)
            } else {
                scene_beside_board(ui, view)
            }
        }
    };

    let sky = SkyLayout::of(scene_room.shrink(theme::GAP));
    status::allowance(ui, sky.allowance, view);
    match view.model.rules().guess_kind() {
        GuessKind::Letters { .. } | GuessKind::Words { .. } | GuessKind::Code { .. } => {
            picture::show(ui, sky.picture, Align2::RIGHT_TOP, view);
        }
        // Its board shows the picture.
        GuessKind::Spelling => {}
    }
    bubble(ui, sky.bubble, beak, view);
}

/// Paints the scene and the board. Returns the room that the board leaves, and the parrot's beak.
fn scene_beside_board(ui: &mut Ui, view: &View<'_>) -> (Rect, Beak) {
    let body = ui.max_rect();
    let room = body.shrink(theme::GAP);
    let size = board::size(view.model, room.size() * vec2(0.55, 1.0));
    let margin = (body.width() - size.x - ROOMY_SCENE).clamp(0.0, theme::BAR);
    let (scene_room, side) = body.split_left_right_at_x(room.right() - size.x - margin);

    let focus = scene_room.with_max_y(body.bottom() - theme::BAR * 0.6);
    let beak = scene::show(ui, focus, view);

    let corner = pos2(side.left(), side.center().y - size.y / 2.0);
    board::show(ui, Rect::from_min_size(corner, size), view);
    (scene_room, beak)
}

/// The same for an upright screen, where the board floats on the sea.
fn scene_above_board(ui: &mut Ui, view: &View<'_>) -> (Rect, Beak) {
    let body = ui.max_rect();
    let room = body.shrink(theme::LIP);
    let height = if view.model.rules().has_rows() {
        (room.height() * 0.68).min(room.height() - LEAST_SKY)
    } else {
        room.height() * 0.42
    };
    let size = board::size(view.model, vec2(room.width(), height));
    let board_rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);

    let scene_room = body.with_max_y(board_rect.top());
    // The ship keeps a size worth seeing, though its hull then goes behind the board.
    let focus = scene_room.with_max_y(scene_room.bottom().max(body.top() + body.width() * 0.42));
    let beak = scene::show(ui, focus, view);
    board::show(ui, board_rect, view);
    (scene_room, beak)
}

/// Paints the scene, with the phrase on its sea. Returns the scene's room, and the parrot's beak.
fn scene_above_phrase(ui: &mut Ui, view: &View<'_>) -> (Rect, Beak) {
    let body = ui.max_rect();
    let room = body.shrink(theme::GAP);
    let is_long = view.model.slots().len() > LONG_PHRASE;
    let share = match (widgets::is_narrow(ui), is_long) {
        (true, true) => 0.4,
        (true, false) => 0.3,
        (false, true) => 0.28,
        (false, false) => 0.15,
    };
    let sea = room
        .with_min_y(room.bottom() - body.height() * share)
        .translate(vec2(0.0, theme::GAP / 2.0));

    let beak = scene::show(ui, body.with_max_y(sea.top()), view);
    phrase::show(ui, sea, view, theme::SEA.ink, letter_tile);
    (body.with_max_y(sea.top()), beak)
}

/// A tile of the phrase, which turns over as its letter comes in.
fn letter_tile(ui: &Ui, letter: phrase::Letter<'_>) {
    let is_face_down = letter.text.is_empty() || letter.arrived < 0.5;
    let (text, swatch, sign) = if is_face_down {
        ("".into(), theme::HIDDEN_TILE, None)
    } else if letter.missed {
        (letter.lettering, theme::CORAL, Some(Mark::Absent))
    } else {
        (letter.lettering, theme::PARCHMENT, None)
    };

    let open = (1.0 - 2.0 * letter.arrived).abs();
    widgets::tile(ui.painter(), letter.rect, text, swatch, sign, open);
}

/// The room for each thing that lies over the scene.
struct SkyLayout {
    allowance: Rect,
    picture: Rect,
    bubble: Rect,
}

impl SkyLayout {
    fn of(sky: Rect) -> Self {
        let size = vec2(status::ALLOWANCE_WIDTH, status::HEIGHT);
        let picture_from = |top: f32| sky.with_min_y(top).with_max_y(top + sky.height() * 0.42);

        if sky.width() < NARROW_SKY {
            let corner = sky.left_bottom() - vec2(0.0, size.y);
            Self {
                allowance: Rect::from_min_size(corner, size),
                picture: picture_from(sky.center().y),
                bubble: sky,
            }
        } else {
            let corner = sky.right_top() - vec2(size.x, 0.0);
            Self {
                allowance: Rect::from_min_size(corner, size),
                picture: picture_from(corner.y + size.y + theme::GAP),
                bubble: sky.with_max_x(corner.x - theme::GAP),
            }
        }
    }
}

/// The parrot's words, in the sky above the dog's hat.
fn bubble(ui: &mut Ui, sky: Rect, beak: Beak, view: &View<'_>) {
    if status::sentence(view).is_empty() {
        return;
    }

    let padding = vec2(theme::SMALL, theme::GAP);
    let left = beak
        .tip
        .x
        .min(sky.right() - LEAST_BUBBLE_ROOM)
        .max(sky.left());
    let room = vec2(
        (sky.right() - left).min(WIDEST_BUBBLE),
        (beak.headroom - sky.top()).max(status::HEIGHT + theme::GAP),
    );
    let galley = widgets::fitted(
        ui.painter(),
        &status::sentence(view),
        theme::bold(theme::BODY + 1.0),
        room - 2.0 * padding,
        Align::Min,
    );

    // A short bubble moves right, until it reaches over the beak.
    let size = (galley.size() + 2.0 * padding).max(vec2(theme::BAR * 2.0, 0.0));
    let left = left.max((beak.tip.x + theme::BAR - size.x).min(sky.right() - size.x));
    let top = (beak.headroom - size.y).max(sky.top());
    let rect = Rect::from_min_size(pos2(left, top), size);

    bubble_shape(ui.painter(), rect, beak.tip);
    ui.painter()
        .galley(rect.min + padding, galley, status::ink(view));
    status::describe(ui, rect, view);
}

/// An empty bubble, with a tail that runs down to `tip`.
fn bubble_shape(painter: &Painter, rect: Rect, tip: Pos2) {
    let fill = theme::PARCHMENT.fill;
    let stroke = (theme::LINE, theme::OUTLINE);
    painter.rect(rect, theme::PANEL_RADIUS, fill, stroke, StrokeKind::Middle);

    let root = (tip.x + theme::PAD)
        .min(rect.right() - theme::BAR)
        .max(rect.left() + theme::PAD);
    let left = pos2(root, rect.bottom());
    let right = pos2(root + theme::PAD, rect.bottom());
    painter.add(Shape::convex_polygon(
        vec![right, tip, left],
        fill,
        Stroke::NONE,
    ));

    // The bubble's outline is painted out where the tail joins it.
    painter.hline(left.x..=right.x, rect.bottom(), (theme::LINE * 2.0, fill));
    painter.line_segment([right, tip], stroke);
    painter.line_segment([tip, left], stroke);
}
