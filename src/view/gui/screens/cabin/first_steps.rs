//! What an empty tab of the cabin shows.

use eframe::egui::{Align, Layout, Rect, Ui, vec2};

use crate::view::gui::{
    art::{Picture, theme},
    widgets,
};

/// A tab with nothing in it yet: its picture, and what to do first.
pub fn first_steps(
    ui: &mut Ui,
    art: Picture,
    title: &str,
    about: &str,
    buttons: impl FnOnce(&mut Ui),
) {
    let room = ui.available_rect_before_wrap();
    let card = room.with_max_y(room.bottom().min(room.top() + 340.0));
    widgets::card(ui, card);

    let (left, right) = card.shrink(theme::PAD).split_left_right_at_fraction(0.38);
    let size = vec2(4.0, 3.0) * (left.width() / 4.0).min(left.height() / 3.0);
    art.paint(
        ui.painter(),
        Rect::from_center_size(left.center(), size),
        theme::UNTINTED,
    );

    let words = right
        .with_min_x(right.left() + theme::PAD)
        .with_min_y(right.top().max(right.center().y - 110.0));
    widgets::within(ui, words, Layout::top_down(Align::Min), |ui| {
        widgets::heading(ui, title);
        widgets::label(ui, about);
        ui.horizontal_wrapped(buttons);
    });
}
