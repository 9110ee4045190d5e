//! The keyboard's focus never drops to nothing. Where no control has it, it rests on the screen or the
//! dialog as a whole, which gives a screen reader its name.

use eframe::egui::{Context, Id, Memory, Sense, Ui, WidgetInfo, accesskit::Role};

/// Draws a screen or a dialog, and takes the focus if that is nowhere afterwards. `content` returns
/// its name.
pub fn resting(ui: &mut Ui, role: Role, content: impl FnOnce(&mut Ui) -> String) {
    let id = Id::unique(("anchor", ui.unique_id()));
    let anchor = |ui: &Ui| ui.interact(ui.max_rect(), id, Sense::focusable_noninteractive());
    // It is a stop only while it has the focus, and then the first, so that Tab goes on to the controls.
    let mut response = ui.memory(|memory| memory.has_focus(id)).then(|| anchor(ui));
    let name = content(ui);
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && !is_somewhere(ui) {
        response.get_or_insert_with(|| anchor(ui)).request_focus();
    }
    if let Some(response) = response {
        response.widget_info(|| WidgetInfo::labeled(Role::Pane, true, &name));
    }
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(name);
    });
}

/// Whether what has the focus has been drawn in this frame.
fn is_somewhere(ctx: &Context) -> bool {
    ctx.memory(Memory::focused)
        .is_some_and(|id| ctx.viewport(|viewport| viewport.this_pass.widgets.contains(id)))
}

/// Gives the focus back when a dialog closes.
#[derive(Default)]
pub struct Return {
    was_open: bool,
    to: Option<Id>,
}

impl Return {
    /// Comes before anything is drawn.
    pub fn follow(&mut self, ctx: &Context, is_open: bool) {
        // A dialog that has closed bars the screen for one frame more.
        let is_open = is_open || self.was_open && ctx.memory(Memory::top_modal_layer).is_some();
        if self.was_open && !ctx.memory(|memory| memory.focused().is_some()) {
            ctx.request_repaint();
        }
        match (
            std::mem::replace(&mut self.was_open, is_open),
            is_open,
            self.to,
        ) {
            (false, true, _) => {
                self.to = ctx.memory(Memory::focused);
                ctx.memory_mut(Memory::stop_text_input);
            }
            (true, false, Some(id)) => ctx.memory_mut(|memory| memory.request_focus(id)),
            _ => {}
        }
    }
}
