//! A win on a board: the dog dances by his treasure, and coins rain down, as on the plank.

use std::f32::consts::PI;

use eframe::egui::{Color32, Painter, Rect, Ui, Vec2, accesskit::Role, lerp, pos2, vec2};

use super::View;
use crate::{
    view::gui::{
        art::{picture, theme},
        widgets,
    },
    wording::say,
};

/// The seconds before it starts, in which the last row's marks turn over.
const DELAY: f32 = 0.6;
const DANCE_SECONDS: f32 = 3.2;
const LEAST_SIDE: f32 = 84.0;
const BEATS: f32 = 8.0;
const COINS: u8 = 24;

/// Paints the win on both sides of `board`, which stands in the middle of `room`.
pub fn show(ui: &mut Ui, room: Rect, board: Rect, view: &View<'_>) {
    let painter = ui.painter();
    // Where the board leaves them no room, they stand in front of its lower corners.
    let board = board.intersect(room.shrink2(vec2(LEAST_SIDE, 0.0)));
    let side = (board.left() - room.left()).min(room.height() * 0.62);
    let dance = view.clock.progress(view.state.paid, DELAY, DANCE_SECONDS);
    let fade = theme::UNTINTED.gamma_multiply((dance * 10.0).min(1.0));

    let dog = dancing_dog(painter, board, side, dance, fade);
    let chest = treasure_chest(painter, board, side, fade);
    coins(painter, room, chest, view);

    widgets::describe(ui, dog, Role::Image, &say!("board-won"));
}

/// Paints the dog at the left of the board, and returns where he is.
fn dancing_dog(painter: &Painter, board: Rect, side: f32, dance: f32, tint: Color32) -> Rect {
    let hop = (dance * BEATS * PI).sin().abs() * side * 0.08;
    let feet = pos2(board.left() - side / 2.0, board.bottom() - hop);
    let rect = Rect::from_center_size(feet - vec2(0.0, side / 2.0), Vec2::splat(side));

    let poses = [picture!("scene/dog-dance-1"), picture!("scene/dog-dance-2")];
    poses[(dance * BEATS) as usize % 2].paint(painter, rect, tint);
    rect
}

/// Paints the chest at the right of the board, and returns where it is.
fn treasure_chest(painter: &Painter, board: Rect, side: f32, tint: Color32) -> Rect {
    let size = vec2(170.0, 120.0) * side / 230.0;
    let corner = board.right_bottom() + vec2((side - size.x) / 2.0, -size.y);
    let rect = Rect::from_min_size(corner, size);
    picture!("scene/treasure").paint(painter, rect, tint);
    rect
}

/// The coins, which fly from the chest across the room and out at its bottom.
fn coins(painter: &Painter, room: Rect, chest: Rect, view: &View<'_>) {
    for coin in (0..COINS).map(f32::from) {
        // Steps of the golden ratio scatter evenly from 0 to 1.
        let spread = (coin * 0.618).fract();
        let flight = view
            .clock
            .progress(view.state.paid, DELAY + coin * 0.08, 1.4);

        if flight > 0.0 && flight < 1.0 {
            let rise = (flight * PI).sin() * room.height() * (0.6 + spread * 0.3);
            let x = lerp(chest.center().x..=lerp(room.x_range(), spread), flight);
            let y = lerp(chest.top()..=room.bottom() + theme::BAR, flight) - rise;

            let rect = Rect::from_center_size(pos2(x, y), Vec2::splat(theme::TITLE));
            picture!("scene/coin").paint(painter, rect, theme::UNTINTED);
        }
    }
}
