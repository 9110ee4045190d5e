//! The keyboard's focus never drops to nothing. Where no control has it, it rests on the screen or the
//! dialog as a whole, which gives a screen reader its name.

use eframe::egui::{Context, Id, Memory, Sense, Ui, WidgetInfo, accesskit::Role};

/// Draws a screen or a dialog, and takes the focus if that is nowhere afterwards. `content` returns
/// its name.
pub fn resting(ui: &mut Ui, role: Role, content: impl FnOnce(&mut Ui) -> String) {
    let id = Id::unique(("anchor", ui.unique_id()));
    let anchor = |ui: &Ui| ui.interact(ui.max_rect(), id, Sense::focusable_noninteractive());

    // It is a stop only while it has the focus, and then the first, so that Tab goes on to the controls.
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let mut response = if has_focus { Some(anchor(ui)) } else { None };
    let name = content(ui);

    let is_on_top = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if is_on_top && !is_somewhere(ui) {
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
    /// Notes where the focus was as a dialog opens, and puts it back as that closes. It comes before
    /// anything is drawn.
    pub fn follow(&mut self, ctx: &Context, is_open: bool) {
        // A dialog that has closed bars the screen for one frame more.
        let was_open = self.was_open;
        let is_still_barred = was_open && ctx.memory(Memory::top_modal_layer).is_some();
        let is_open = is_open || is_still_barred;
        self.was_open = is_open;

        if was_open && ctx.memory(Memory::focused).is_none() {
            ctx.request_repaint();
        }

        let has_opened = is_open && !was_open;
        let has_closed = was_open && !is_open;
        if has_opened {
            self.to = ctx.memory(Memory::focused);
            ctx.memory_mut(Memory::stop_text_input);
        } else if has_closed && let Some(id) = self.to {
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
    }
}
