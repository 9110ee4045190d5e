//! Gives Enter and Tab a frame of their own while a field is being typed in.
//!
//! egui shows a frame's text to every field that has the focus during it, so letters typed just before
//! a change of field would land in both.

use eframe::egui::{Context, Event, Key, Plugin, RawInput, Ui};

#[derive(Default)]
pub struct Pacer {
    pub backlog: Vec<Event>,
}

impl Plugin for Pacer {
    fn debug_name(&self) -> &'static str {
        "pacer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.backlog.append(&mut input.events);

        // The events before such a key go first, and then the key goes alone.
        let count = match self.backlog.iter().position(leaves_field) {
            Some(key) if ctx.text_edit_focused() => key.max(1),
            _ => self.backlog.len(),
        };
        input.events.extend(self.backlog.drain(..count));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.backlog.is_empty() {
            ui.request_repaint();
        }
    }
}

fn leaves_field(event: &Event) -> bool {
    matches!(
        event,
        Event::Key {
            key: Key::Enter | Key::Tab,
            pressed: true,
            ..
        }
    )
}
