//! A win on a board: the dog dances by his treasure, and coins rain down, as on the plank.

use std::f32::consts::PI;

use eframe::egui::{Rect, Ui, Vec2, accesskit::Role, lerp, pos2, vec2};

use super::View;
use crate::{
    view::gui::{art::picture, theme, widgets},
    wording::say,
};

/// `board` stands in the middle of `room`.
pub fn show(ui: &mut Ui, room: Rect, board: Rect, view: &View<'_>) {
    const BEATS: f32 = 8.0;
    // The last row's marks turn over first.
    const DELAY: f32 = 0.6;
    let (painter, since) = (ui.painter(), view.live.paid);
    let side = (board.left() - room.left()).min(room.height() * 0.62);
    let dance = view.clock.progress(since, DELAY, 3.2);
    let tint = theme::UNTINTED.gamma_multiply((dance * 10.0).min(1.0));

    let feet = pos2(
        board.left() - side / 2.0,
        board.bottom() - (dance * BEATS * PI).sin().abs() * side * 0.08,
    );
    let dog = Rect::from_center_size(feet - vec2(0.0, side / 2.0), Vec2::splat(side));
    let poses = [picture!("scene/dog-dance-1"), picture!("scene/dog-dance-2")];
    poses[(dance * BEATS) as usize % 2].paint(painter, dog, tint);
    let size = vec2(170.0, 120.0) * side / 230.0;
    let chest = Rect::from_min_size(
        board.right_bottom() + vec2((side - size.x) / 2.0, -size.y),
        size,
    );
    picture!("scene/treasure").paint(painter, chest, tint);

    for coin in (0..24u8).map(f32::from) {
        let spread = (coin * 0.618).fract();
        let flight = view.clock.progress(since, DELAY + coin * 0.08, 1.4);
        if flight > 0.0 && flight < 1.0 {
            let x = lerp(chest.center().x..=lerp(room.x_range(), spread), flight);
            let y = lerp(chest.top()..=room.bottom() + theme::BAR, flight)
                - (flight * PI).sin() * room.height() * (0.6 + spread * 0.3);
            picture!("scene/coin").paint(
                painter,
                Rect::from_center_size(pos2(x, y), Vec2::splat(theme::TITLE)),
                theme::UNTINTED,
            );
        }
    }
    widgets::describe(ui, dog, Role::Image, &say!("board-won"));
}
