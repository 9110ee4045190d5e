//! Gives Enter and Tab a frame of their own while a field is being typed in.
//!
//! egui shows a frame's text to every field that has the focus during it, so letters typed just before
//! a change of field would land in both.

use eframe::egui::{Context, Event, Key, Plugin, RawInput};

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
        let moves_on = |event: &Event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Enter | Key::Tab,
                    pressed: true,
                    ..
                }
            )
        };
        let now = match self.backlog.iter().position(moves_on) {
            Some(key) if ctx.text_edit_focused() => key.max(1),
            _ => self.backlog.len(),
        };
        input.events.extend(self.backlog.drain(..now));
    }

    fn on_end_pass(&mut self, ui: &mut eframe::egui::Ui) {
        if !self.backlog.is_empty() {
            ui.request_repaint();
        }
    }
}
