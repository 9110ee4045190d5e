//! The controls of options and settings.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align, Align2, ComboBox, Layout, Margin, Rect, Response, Sense, StrokeKind, TextEdit, Ui,
    UiBuilder, accesskit::Role, pos2, vec2,
};

use super::{
    access::{describe, present, show_focus},
    button::Button,
    page::is_narrow,
    text::{announce, write},
};
use crate::{
    view::gui::art::{symbol, theme},
    wording::say,
};

const NAME_WIDTH: f32 = 130.0;
const TOGGLE_WIDTH: f32 = 60.0;
/// The most characters in a field: room for the longest path, and for a challenge code with the longest hint.
pub const LONGEST_FIELD: usize = 16_000;

/// A name, with its control beside it or, in a narrow window, under it.
pub fn setting<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    if !is_narrow(ui) {
        return beside(ui, name, NAME_WIDTH, control);
    }

    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), theme::LARGE + theme::LINE));
    write(
        ui.painter(),
        rect,
        Align2::LEFT_BOTTOM,
        name,
        theme::bold(theme::BODY),
        theme::palette(ui).ink,
    );
    ui.horizontal_wrapped(control).inner
}

fn beside<T>(ui: &mut Ui, name: &str, name_width: f32, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(name_width, theme::CONTROL));
        let font = theme::bold(theme::BODY);
        let ink = theme::palette(ui).ink;
        write(ui.painter(), rect, Align2::LEFT_CENTER, name, font, ink);

        ui.horizontal_wrapped(control).inner
    });
    row.inner
}

/// One button for each value.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    values: impl IntoIterator<Item = (T, String)>,
) {
    for (offered, name) in values {
        if Button::new(name).chosen(*value == offered).clicked(ui) {
            *value = offered;
        }
    }
}

fn menu(name: &str, shown: String, width: f32) -> ComboBox<'_> {
    ComboBox::from_id_salt(name)
        .width(width)
        .truncate()
        .selected_text(shown)
        .icon(|ui, rect, visuals, _| {
            symbol::DOWN.stamp(
                ui.painter(),
                rect.center(),
                theme::BODY,
                visuals.text_color(),
            );
        })
}

/// Takes the room for one control of this width, and returns a `Ui` that is confined to it.
fn room_of(ui: &mut Ui, width: f32) -> Ui {
    let (_, rect) = ui.allocate_space(vec2(width, theme::CONTROL));
    let layout = Layout::left_to_right(Align::Center);
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// A box that is ticked or not. True if it was clicked.
pub fn tick(ui: &mut Ui, name: &str, is_ticked: &mut bool) -> bool {
    let size = vec2(theme::CONTROL, theme::CONTROL);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *is_ticked = !*is_ticked;
    }

    let painter = ui.painter();
    let palette = theme::palette(ui);
    let square = rect.shrink(theme::GAP);
    if *is_ticked {
        painter.rect_filled(square, theme::LIP, palette.chosen.fill);
        symbol::CHECK.stamp(painter, square.center(), theme::BODY, palette.chosen.ink);
    } else {
        let stroke = (theme::LINE, palette.soft_ink);
        painter.rect_stroke(square, theme::LIP, stroke, StrokeKind::Inside);
    }

    present(ui, &response, Role::CheckBox, name, Some(*is_ticked));
    response.clicked()
}

/// A menu from which one value is chosen.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    values: Vec<(T, String)>,
    width: f32,
) {
    let shown = values
        .iter()
        .find(|(offered, _)| offered == value)
        .map(|(_, label)| label.clone())
        .unwrap_or_default();

    // A menu grows to hold its text unless it is given no more room than this.
    let ui = &mut room_of(ui, width);
    let menu = menu(name, shown, width).show_ui(ui, |ui| {
        // A quick click raises its dialog in the same frame, which may leave that on top.
        ui.move_to_top(ui.layer_id());
        ui.spacing_mut().item_spacing.y = 0.0;
        for (offered, label) in values {
            let item = ui.selectable_value(value, offered, label);
            show_focus(ui, &item);
            if item.clicked() {
                ui.close();
            }
        }
    });
    show_focus(ui, &menu.response.accessible_name(name));
}

/// A number between two buttons, which lower and raise it.
pub fn stepper(ui: &mut Ui, name: &str, value: &mut u8, range: RangeInclusive<u8>) {
    // At the ends of the range the buttons stay enabled, so that the focus is not dropped.
    if Button::icon(say!("stepper-fewer", name), symbol::LEFT).clicked(ui) {
        *value = value.saturating_sub(1);
    }
    let (_, rect) = ui.allocate_space(vec2(theme::CONTROL, theme::CONTROL));
    if Button::icon(say!("stepper-more", name), symbol::RIGHT).clicked(ui) {
        *value = value.saturating_add(1);
    }
    *value = (*value).clamp(*range.start(), *range.end());

    let figure = value.to_string();
    let font = theme::bold(theme::LARGE);
    let ink = theme::palette(ui).ink;
    write(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        &figure,
        font,
        ink,
    );
    announce(&describe(ui, rect, Role::Label, &format!("{value} {name}")));
}

/// A setting that is on or off.
pub fn switch(ui: &mut Ui, name: &str, on: &mut bool) {
    let name_width = if is_narrow(ui) {
        ui.available_width() - TOGGLE_WIDTH - theme::GAP
    } else {
        NAME_WIDTH
    };
    beside(ui, name, name_width, |ui| toggle(ui, name, on));
}

fn toggle(ui: &mut Ui, name: &str, on: &mut bool) {
    let size = vec2(TOGGLE_WIDTH, theme::CONTROL);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *on = !*on;
    }

    let track = rect.shrink2(vec2(0.0, theme::LIP));
    let radius = track.height() / 2.0;
    let slid = ui.animate_bool_responsive(response.id, *on);
    let knob = pos2(
        track.left() + radius + slid * (track.width() - 2.0 * radius),
        track.center().y,
    );

    let painter = ui.painter();
    let palette = theme::palette(ui);
    let swatch = if *on { palette.chosen } else { palette.button };
    let sign = if *on { symbol::CHECK } else { symbol::CROSS };
    painter.rect_filled(track, radius, swatch.fill);
    painter.circle_filled(knob, radius - theme::LIP, swatch.ink);
    sign.stamp(painter, knob, radius, swatch.fill);

    present(ui, &response, Role::CheckBox, name, Some(*on));
}

pub fn field(ui: &mut Ui, name: &str, edit: TextEdit<'_>, width: f32) -> Response {
    let edit = edit
        .margin(Margin::symmetric(theme::RADIUS as i8, 7))
        .desired_width(width);
    let response = ui
        .add_sized(vec2(width.max(theme::CONTROL), theme::CONTROL), edit)
        .accessible_name(name);
    show_focus(ui, &response);
    response
}

/// A bar that fills, beside a button. True if that was clicked.
pub fn progress(ui: &mut Ui, name: &str, fraction: f32) -> bool {
    let size = vec2(ui.available_width(), theme::CONTROL);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let cancelled = Button::new(say!("cancel"))
            .symbol(symbol::CROSS)
            .clicked(ui);
        progress_bar(ui, name, fraction);
        cancelled
    });
    row.inner
}

fn progress_bar(ui: &mut Ui, name: &str, fraction: f32) {
    let (_, trough) = ui.allocate_space(vec2(ui.available_width(), theme::PAD));
    meter(ui, trough, fraction);
    let told = format!("{name}, {:.0}%", fraction * 100.0);
    describe(ui, trough, Role::ProgressIndicator, &told);
}

/// Paints a bar that is so full.
pub fn meter(ui: &Ui, trough: Rect, fraction: f32) {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(trough, theme::GAP, palette.edge);
    if fraction > 0.0 {
        let filled = trough.with_max_x(trough.left() + (trough.width() * fraction).max(theme::PAD));
        ui.painter()
            .rect_filled(filled, theme::GAP, palette.chosen.fill);
    }
}
