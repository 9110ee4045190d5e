//! The frames that screens are laid out in.

use eframe::egui::{
    Align, Align2, Context, Id, Key, Layout, Rect, ScrollArea, StrokeKind, Ui, UiBuilder,
    accesskit::Role, vec2,
};

use super::{
    access::describe,
    button::Button,
    keys::is_on_top,
    text::{titled, write},
};
use crate::{
    view::gui::art::{symbol, theme},
    wording::say,
};

/// The share of the view that Page Up and Page Down move by, so that some of it stays in sight.
const PAGE_STEP: f32 = 0.85;
/// A row whose width has changed by no more than this is not laid out again.
const WIDTH_TOLERANCE: f32 = 0.5;
const STRIP_HEIGHT: f32 = 60.0;

pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < theme::NARROW
}

/// Lays out in a given rectangle, without moving the parent's cursor.
pub fn within<T>(ui: &mut Ui, rect: Rect, layout: Layout, content: impl FnOnce(&mut Ui) -> T) -> T {
    let rect = rect.with_max_y(rect.bottom().max(rect.top()));
    let mut child = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    content(&mut child)
}

/// A dark strip of buttons.
pub fn bar<T>(ui: &mut Ui, rect: Rect, content: impl FnOnce(&mut Ui) -> T) -> T {
    ui.painter().rect_filled(rect, 0.0, theme::NAVY.fill);
    within(
        ui,
        rect.shrink2(vec2(theme::GAP, 0.0)),
        Layout::left_to_right(Align::Center),
        content,
    )
}

/// Puts a row of controls against the right edge, and returns where it starts. Unlike a
/// right-to-left layout, it leaves Tab running from left to right.
pub fn right_aligned(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) -> f32 {
    let id = ui.make_persistent_id(name);
    let room = ui.available_rect_before_wrap();
    let known_width = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or_default();

    let left = (room.right() - known_width).max(room.left());
    let rect = room.with_min_x(left).with_max_x(left + room.width());
    let width = within(ui, rect, Layout::left_to_right(Align::Center), |ui| {
        content(ui);
        ui.min_rect().width()
    });

    if (width - known_width).abs() > WIDTH_TOLERANCE {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.request_discard("the row's width was not known");
        ui.request_repaint();
    }
    left
}

/// A screen with a title and a way back. True if that was taken.
pub fn page(ui: &mut Ui, title: &str, content: impl FnOnce(&mut Ui)) -> bool {
    let whole = ui.max_rect();
    let (top, body) = whole.split_top_bottom_at_y(whole.top() + theme::BAR);
    let went_back = bar(ui, top, |ui| back_and_title(ui, top, title));

    let margin = ((body.width() - theme::COLUMN) / 2.0).max(theme::GAP);
    let column = body.shrink2(vec2(margin, theme::GAP));
    within(ui, column, Layout::top_down(Align::Min), content);
    went_back
}

/// Fills a page's bar. True if the way back was taken.
fn back_and_title(ui: &mut Ui, rect: Rect, title: &str) -> bool {
    let went_back = Button::new(say!("back"))
        .symbol(symbol::LEFT)
        .on_bar()
        .labelled_if(!is_narrow(ui))
        .shortcut(say!("key-escape"))
        .clicked(ui);

    // The button's width comes off both sides, so that the title is in the middle of the bar.
    let room = rect.shrink2(vec2(ui.cursor().left() - rect.left(), 0.0));
    let font = theme::title(theme::TITLE);
    let taken = write(
        ui.painter(),
        room,
        Align2::CENTER_CENTER,
        title,
        font,
        theme::NAVY.ink,
    );
    describe(ui, taken, Role::Heading, title);
    went_back
}

fn scroll_area(name: &str) -> ScrollArea {
    // The margin leaves room for focus rings.
    ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(theme::GAP / 2.0)
}

/// Lets Page Up and Page Down move the scroll area that `ui` is in.
pub fn scroll_by_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(Key::PageUp) - presses(Key::PageDown);
    if pages != 0.0 && is_on_top(ui) {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * PAGE_STEP));
    }
}

/// Fills the space left, and scrolls if that is not enough.
pub fn scrolled(ui: &mut Ui, name: &str, content: impl FnOnce(&mut Ui)) {
    scroll_area(name).show(ui, |ui| {
        scroll_by_keys(ui);
        content(ui);
    });
}

/// Scrolls through any number of rows, and makes only those in view.
pub fn many_rows(
    ui: &mut Ui,
    name: &str,
    height: f32,
    count: usize,
    mut row: impl FnMut(&mut Ui, usize),
) {
    scroll_area(name).show_rows(ui, height, count, |ui, seen| {
        scroll_by_keys(ui);
        for index in seen {
            ui.scope_builder(UiBuilder::new().scope_id(Id::unique((name, index))), |ui| {
                row(ui, index);
            });
        }
    });
}

/// A line of controls.
pub fn row<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let size = vec2(ui.available_width(), theme::CONTROL);
    let line = |ui: &mut Ui| {
        // What is only painted takes no room of itself.
        ui.set_min_height(size.y);
        content(ui)
    };
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), line)
        .inner
}

/// A line of buttons, which in a narrow window runs on to more lines.
pub fn buttons<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    if is_narrow(ui) {
        ui.horizontal_wrapped(content).inner
    } else {
        row(ui, content)
    }
}

/// Cuts a rectangle into equal columns.
pub fn side_by_side(rect: Rect, columns: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + gap) / columns as f32;
    let width = (pitch - gap).round();
    (0..columns)
        .map(move |column| (rect.left() + column as f32 * pitch).round())
        .map(move |left| rect.with_min_x(left).with_max_x(left + width))
}

/// Paints a card in a given place.
pub fn card(ui: &Ui, rect: Rect) {
    let palette = theme::palette(ui);
    ui.painter().rect(
        rect,
        theme::PANEL_RADIUS,
        palette.card,
        (theme::LINE, palette.edge),
        StrokeKind::Inside,
    );
}

/// A low card with one line of controls on it.
pub fn strip(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), STRIP_HEIGHT));
    card(ui, rect);

    within(
        ui,
        rect.shrink2(vec2(theme::SMALL - theme::LINE, theme::GAP)),
        Layout::left_to_right(Align::Center),
        content,
    );
}

/// A card with a line of text and then a line of controls, for a window too narrow for a [`strip`].
pub fn two_line_strip(ui: &mut Ui, title: &str, detail: &str, controls: impl FnOnce(&mut Ui)) {
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        STRIP_HEIGHT + theme::CONTROL + theme::GAP,
    ));
    card(ui, rect);

    let inner = rect.shrink2(vec2(theme::SMALL - theme::LINE, theme::GAP));
    let (text, line) = inner.split_top_bottom_at_y(inner.bottom() - theme::CONTROL);
    titled(
        ui,
        text.with_max_y(text.bottom() - theme::LIP),
        title,
        detail,
    );
    within(ui, line, Layout::left_to_right(Align::Center), controls);
}

/// A card as wide as the space.
pub fn panel<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let card = theme::palette(ui).panel().show(ui, |ui| {
        ui.take_available_width();
        ui.with_layout(Layout::top_down(Align::Min), content).inner
    });
    card.inner
}
