//! The frames that screens are laid out in.

use eframe::egui::{Align, Align2, Layout, Rect, ScrollArea, Ui, UiBuilder, accesskit::Role, vec2};

use super::{Button, describe, write};
use crate::view::gui::{art::symbol, theme};

/// Lays out in a given rectangle, without moving the parent's cursor.
pub fn within<T>(ui: &mut Ui, rect: Rect, layout: Layout, content: impl FnOnce(&mut Ui) -> T) -> T {
    content(&mut ui.new_child(UiBuilder::new().max_rect(rect.with_max_y(rect.bottom().max(rect.top()))).layout(layout)))
}

/// A dark strip of buttons.
pub fn bar<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    ui.painter().rect_filled(rect, 0.0, theme::NAVY.fill);
    within(ui, rect.shrink2(vec2(theme::GAP, 0.0)), Layout::left_to_right(Align::Center), content)
}

/// Puts a row of controls against the right edge, and returns where it starts. Unlike a
/// right-to-left layout, it leaves Tab running from left to right.
pub fn right_aligned(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let id = ui.make_persistent_id(name);
    let (room, known) = (ui.available_rect_before_wrap(), ui.data(|data| data.get_temp::<f32>(id)).unwrap_or_default());
    let left = (room.right() - known).max(room.left());
    let width = within(ui, room.with_min_x(left).with_max_x(left + room.width()), Layout::left_to_right(Align::Center), |ui| {
        content(ui);
        ui.min_rect().width()
    });
    if (width - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.request_discard("the row's width was not known");
        ui.request_repaint();
    }
    left
}

/// A screen with a title and a way back. True if that was taken.
pub fn page(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let (top, body) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + theme::BAR);
    let back = bar(ui, top, |ui| {
        let back = Button::new("Back").symbol(symbol::LEFT).on_bar().shortcut("Esc").clicked(ui);
        let room = top.shrink2(vec2(ui.cursor().left() - top.left(), 0.0));
        let taken = write(ui.painter(), room, Align2::CENTER_CENTER, title, theme::title(theme::TITLE), theme::NAVY.ink);
        describe(ui, taken, Role::Heading, title);
        back
    });
    let margin = ((body.width() - theme::COLUMN) / 2.0).max(theme::GAP);
    within(ui, body.shrink2(vec2(margin, theme::GAP)), Layout::top_down(Align::Min), content);
    back
}

/// Fills the space left, and scrolls if that is not enough.
pub fn scrolled(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    // The margin leaves room for focus rings.
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).content_margin(theme::GAP / 2.0).show(ui, content);
}

/// A card as wide as the space.
pub fn panel<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let card = theme::palette(ui).panel().show(ui, |ui| {
        ui.take_available_width();
        ui.with_layout(Layout::top_down(Align::Min), content).inner
    });
    card.inner
}
