//! Tells which part of the window a key belongs to.

use eframe::egui::{Context, Key, Memory, Modifiers, Popup, Ui};

/// Whether Enter and Space belong to a control that has the focus.
pub fn focus_takes_enter(ctx: &Context) -> bool {
    let focused = ctx
        .memory(Memory::focused)
        .and_then(|id| ctx.read_response(id));
    focused.is_some_and(|response| response.sense.senses_click())
}

/// Whether Enter is left for what this part of the window would usually do next.
pub fn enter_is_free(ui: &Ui) -> bool {
    is_on_top(ui) && !focus_takes_enter(ui) && !Popup::is_any_open(ui)
}

/// Whether Enter was pressed. Nothing drawn later will see it.
pub fn take_enter(ui: &Ui) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Whether no dialog covers this part of the window.
pub fn is_on_top(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}
