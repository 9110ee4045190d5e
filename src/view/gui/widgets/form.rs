//! The controls of options and settings.

use std::ops::RangeInclusive;

use eframe::egui::{
    Align, Align2, ComboBox, Layout, Margin, Rect, Response, Sense, TextEdit, Ui, accesskit::Role,
    pos2, vec2,
};

use super::{
    access::{describe, present, show_focus},
    button::Button,
    text::{announce, write},
};
use crate::{
    view::gui::{art::symbol, theme},
    wording::say,
};

const NAME_WIDTH: f32 = 130.0;
/// Room for the longest path, and for a challenge code with the longest hint.
pub const LONGEST_FIELD: usize = 16_000;

/// A name, with its control beside it.
pub fn setting<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(NAME_WIDTH, theme::CONTROL));
        write(
            ui.painter(),
            rect,
            Align2::LEFT_CENTER,
            name,
            theme::bold(theme::BODY),
            theme::palette(ui).ink,
        );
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

fn room_of(ui: &mut Ui, width: f32) -> Ui {
    let (_, rect) = ui.allocate_space(vec2(width, theme::CONTROL));
    ui.new_child(
        eframe::egui::UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::left_to_right(Align::Center)),
    )
}

/// A box that is ticked or not.
pub fn tick(ui: &mut Ui, name: &str, is_ticked: &mut bool) -> bool {
    let palette = theme::palette(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(theme::CONTROL, theme::CONTROL), Sense::click());
    *is_ticked ^= response.clicked();
    let square = rect.shrink(theme::GAP);
    if *is_ticked {
        ui.painter()
            .rect_filled(square, theme::LIP, palette.chosen.fill);
        symbol::CHECK.stamp(
            ui.painter(),
            square.center(),
            theme::BODY,
            palette.chosen.ink,
        );
    } else {
        ui.painter().rect_stroke(
            square,
            theme::LIP,
            (theme::LINE, palette.soft_ink),
            eframe::egui::StrokeKind::Inside,
        );
    }
    present(ui, &response, Role::CheckBox, name, Some(*is_ticked));
    response.clicked()
}

/// A menu in which any number can be ticked.
pub fn tick_menu(ui: &mut Ui, name: &str, items: &mut [(bool, String)], width: f32) {
    let ticked = items
        .iter()
        .filter(|(is_ticked, _)| *is_ticked)
        .map(|(_, label)| Some(label.clone()));
    let menu = menu(name, crate::wording::dotted(ticked), width)
        .close_behavior(eframe::egui::PopupCloseBehavior::CloseOnClickOutside);
    let menu = menu.show_ui(ui, |ui| {
        for (is_ticked, label) in items {
            let item = ui.checkbox(is_ticked, label.as_str());
            show_focus(ui, &item);
        }
    });
    show_focus(ui, &menu.response.accessible_name(name));
}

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
    write(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        &value.to_string(),
        theme::bold(theme::LARGE),
        theme::palette(ui).ink,
    );
    announce(&describe(ui, rect, Role::Label, &format!("{value} {name}")));
}

/// A setting that is on or off.
pub fn switch(ui: &mut Ui, name: &str, on: &mut bool) {
    setting(ui, name, |ui| toggle(ui, name, on));
}

fn toggle(ui: &mut Ui, name: &str, on: &mut bool) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(60.0, theme::CONTROL), Sense::click());
    *on ^= response.clicked();
    let swatch = if *on { palette.chosen } else { palette.button };
    let track = rect.shrink2(vec2(0.0, theme::LIP));
    let radius = track.height() / 2.0;
    let slid = ui.animate_bool_responsive(response.id, *on);
    let knob = pos2(
        track.left() + radius + slid * (track.width() - 2.0 * radius),
        track.center().y,
    );
    ui.painter().rect_filled(track, radius, swatch.fill);
    ui.painter()
        .circle_filled(knob, radius - theme::LIP, swatch.ink);
    if *on { symbol::CHECK } else { symbol::CROSS }.stamp(ui.painter(), knob, radius, swatch.fill);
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
        let (_, trough) = ui.allocate_space(vec2(ui.available_width(), theme::PAD));
        let filled = Rect::from_min_size(
            trough.min,
            vec2((trough.width() * fraction).max(theme::PAD), theme::PAD),
        );
        ui.painter()
            .rect_filled(trough, theme::GAP, theme::palette(ui).edge);
        ui.painter()
            .rect_filled(filled, theme::GAP, theme::palette(ui).chosen.fill);
        describe(
            ui,
            trough,
            Role::ProgressIndicator,
            &format!("{name}, {:.0}%", fraction * 100.0),
        );
        cancelled
    });
    row.inner
}
