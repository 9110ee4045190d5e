//! Gives controls and painted things their names for screen readers, their focus rings and their tips.

use eframe::egui::{Id, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, accesskit::Role};

use super::keys::is_on_top;
use crate::view::gui::art::theme;

/// Names a control, rings it while it has the focus, and scrolls to it when that arrives.
pub fn present(ui: &Ui, response: &Response, role: Role, name: &str, chosen: Option<bool>) {
    response.widget_info(|| WidgetInfo {
        selected: chosen,
        ..WidgetInfo::labeled(role, ui.is_enabled(), name)
    });
    show_focus(ui, response);
}

/// Rings a control while it has the focus, and scrolls to it when that arrives.
pub fn show_focus(ui: &Ui, response: &Response) {
    if !response.has_focus() {
        return;
    }

    focus_ring(ui, response.rect);

    let previous = replace_last_focused(ui, response.id);
    if previous != Some(response.id) {
        response.scroll_to_me(None);
    }
}

fn focus_ring(ui: &Ui, rect: Rect) {
    // Two tones, so that one of them shows on any background.
    let tones = [
        (0.0, theme::PARCHMENT.fill),
        (theme::LINE, theme::CORAL.fill),
    ];
    for (gap, colour) in tones {
        ui.painter().rect_stroke(
            rect.expand(gap),
            theme::RADIUS + gap,
            (theme::LINE, colour),
            StrokeKind::Outside,
        );
    }
}

/// Stores which control has the focus, and returns the one that was stored before.
fn replace_last_focused(ui: &Ui, id: Id) -> Option<Id> {
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Id>>(Id::NULL)
            .replace(id)
    })
}

/// Names something painted, for screen readers.
pub fn describe(ui: &mut Ui, rect: Rect, role: Role, name: &str) -> Response {
    let response = spot(ui, rect, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
    response
}

/// Something painted that Tab stops at, so that it can be read without sight.
pub fn readable(ui: &mut Ui, rect: Rect, name: &str) -> Response {
    let response = spot(ui, rect, Sense::focusable_noninteractive());
    present(ui, &response, Role::Label, name, None);
    response
}

/// A clue that explains itself on hover, on focus or at a tap.
pub fn explained(ui: &mut Ui, rect: Rect, name: &str, explanation: impl FnOnce() -> String) {
    let response = spot(ui, rect, Sense::focusable_noninteractive());
    present(ui, &response, Role::Image, name, None);
    let tapped_at = ui.input(|input| {
        let is_tap = input.has_touch_screen() && input.pointer.primary_clicked();
        if is_tap {
            input.pointer.interact_pos()
        } else {
            None
        }
    });
    if tapped_at.is_some_and(|place| response.interact_rect.contains(place)) && is_on_top(ui) {
        response.request_focus();
    }

    if response.contains_pointer() || response.has_focus() {
        tip(response, &explanation());
    }
}

/// Shows a tooltip on hover or focus.
pub fn tip(response: Response, text: &str) -> Response {
    if response.has_focus() {
        response.show_tooltip_text(text);
        return response;
    }
    response.on_hover_text(text)
}

/// A widget at a place of the caller's choosing, which moves no cursor.
pub fn spot(ui: &mut Ui, rect: Rect, sense: Sense) -> Response {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    ui.interact(rect, id, sense)
}
