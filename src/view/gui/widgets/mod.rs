//! The window's own controls. Each takes its place, names itself for screen readers, then paints.

mod bidi;
mod button;
mod chart;
mod form;
mod page;
mod piece;
mod text;

pub use bidi::mirrored;
pub use button::Button;
pub use chart::{Bar, chart};
use eframe::egui::{
    Context, CornerRadius, Id, Painter, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo,
    accesskit::Role, vec2,
};
pub use form::{
    LONGEST_FIELD, choice, drop_down, field, progress, setting, stepper, switch, tick, tick_menu,
};
pub use page::{
    bar, card, many_rows, page, panel, right_aligned, row, scroll_by_keys, scrolled, side_by_side,
    strip, within,
};
pub use piece::{engrave, key_peg, key_pegs, lettered, mark_symbol, peg, set_lettering, tile};
pub use text::{
    announce, can_draw, fitted, heading, label, label_at, no_font, note, one_line, titled, warning,
    width_of, write,
};

use super::theme::{self, Swatch};

/// Names a control, rings it while it has the focus, and scrolls to it when that arrives.
pub fn present(ui: &Ui, response: &Response, role: Role, name: &str, chosen: Option<bool>) {
    response.widget_info(|| WidgetInfo {
        selected: chosen,
        ..WidgetInfo::labeled(role, ui.is_enabled(), name)
    });
    show_focus(ui, response);
}

fn show_focus(ui: &Ui, response: &Response) {
    if !response.has_focus() {
        return;
    }
    // Two tones, so that one of them shows on any background.
    for (gap, colour) in [
        (0.0, theme::PARCHMENT.fill),
        (theme::LINE, theme::CORAL.fill),
    ] {
        let ring = response.rect.expand(gap);
        ui.painter().rect_stroke(
            ring,
            theme::RADIUS + gap,
            (theme::LINE, colour),
            StrokeKind::Outside,
        );
    }
    let last = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<Id>>(Id::NULL)
            .replace(response.id)
    });
    if last != Some(response.id) {
        response.scroll_to_me(None);
    }
}

/// Whether Enter and Space belong to a control that has the focus.
pub fn focus_takes_enter(ctx: &Context) -> bool {
    let focused = ctx
        .memory(eframe::egui::Memory::focused)
        .and_then(|id| ctx.read_response(id));
    focused.is_some_and(|response| response.sense.senses_click())
}

/// Whether Enter is left for what this part of the window would usually do next.
pub fn enter_is_free(ui: &Ui) -> bool {
    is_on_top(ui) && !focus_takes_enter(ui) && !eframe::egui::Popup::is_any_open(ui)
}

/// Whether Enter was pressed. Nothing drawn later will see it.
pub fn take_enter(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(eframe::egui::Modifiers::NONE, eframe::egui::Key::Enter))
}

fn is_on_top(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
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

/// A clue that explains itself on hover or focus.
pub fn explained(ui: &mut Ui, rect: Rect, name: &str, explanation: impl FnOnce() -> String) {
    let response = spot(ui, rect, Sense::focusable_noninteractive());
    present(ui, &response, Role::Image, name, None);
    if response.contains_pointer() || response.has_focus() {
        tip(response, &explanation());
    }
}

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

/// A block with a lip under it. Returns its face.
pub fn slab(painter: &Painter, rect: Rect, swatch: Swatch, pressed: bool) -> Rect {
    // Corners are the dearest part of a board of many small tiles: a tight one takes fewer points.
    let side = rect.size().min_elem();
    let radius = (side / 4.0).min(if side < theme::CONTROL - theme::LIP {
        theme::RADIUS / 2.0
    } else {
        theme::RADIUS
    });
    let lip = theme::LIP.min(rect.height() / 8.0);
    let face = rect
        .with_max_y(rect.bottom() - lip)
        .translate(vec2(0.0, if pressed { lip } else { 0.0 }));
    painter.rect_filled(
        rect.with_min_y(rect.top() + lip + radius),
        CornerRadius {
            nw: 0,
            ne: 0,
            ..radius.into()
        },
        swatch.lip(),
    );
    painter.rect_filled(face, radius, swatch.fill);
    face
}

/// A slab that answers to the pointer. Returns its face.
pub fn pressable(ui: &Ui, response: &Response, swatch: Swatch) -> Rect {
    if !response.enabled() {
        let face = response
            .rect
            .with_max_y(response.rect.bottom() - theme::LIP);
        ui.painter().rect_filled(face, theme::RADIUS, swatch.fill);
        return face;
    }
    if response.hovered() {
        ui.set_cursor_icon(eframe::egui::CursorIcon::PointingHand);
    }
    let swatch = if response.hovered() {
        swatch.hovered()
    } else {
        swatch
    };
    slab(
        ui.painter(),
        response.rect,
        swatch,
        response.is_pointer_button_down_on(),
    )
}
