//! What comes from outside the screens, and the way of each key to its screen or dialog.

use eframe::egui::{self, Context, Key, Modifiers};

use super::App;
use crate::view::gui::shell::{
    action::Action,
    arrivals::{close_request, file_from_outside},
};
use crate::{controller::Command, view::gui::widgets, wording::say};

impl App {
    /// What has come from outside the screens: the picker, shortcuts, dropped files and the close button.
    pub(super) fn arrivals(&mut self) -> Vec<Action> {
        let ctx = self.ctx.clone();

        let is_quitting = self.is_quitting;
        let mut window = std::mem::take(&mut self.window);
        let actions = self.with_shell(|_, _, shell| {
            window.follow(&ctx, shell);
            file_from_outside(&ctx, shell);
            if !is_quitting {
                close_request(&ctx, shell);
            }
        });
        self.window = window;
        actions
    }

    /// Takes keys one at a time, each after the one before has had its effect, so that fast typing
    /// is played just as slow typing is.
    pub(super) fn take_keys(&mut self) {
        let ctx = self.ctx.clone();
        let mut held = ctx.input(|input| input.modifiers);
        let mut unused = Vec::new();

        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            held = self.window.modifiers(&event, held);
            let is_used = self.offer_input(&ctx, &event, held);
            if is_used {
                continue;
            }

            if matches!(&event, egui::Event::Paste(text) if text.len() > widgets::LONGEST_FIELD) {
                self.banner.remark = Some(say!("paste-too-long"));
            } else {
                unused.push(event);
            }
        }

        ctx.input_mut(|input| input.events = unused);
    }

    /// Offers one input event to the dialog or the screen, and returns whether it was used.
    fn offer_input(&mut self, ctx: &Context, event: &egui::Event, held: Modifiers) -> bool {
        let is_escape = matches!(
            event,
            egui::Event::Key {
                key: Key::Escape,
                pressed: true,
                ..
            }
        );
        let was_typing = self.was_typing;

        let mut is_used = false;
        let actions = self.with_shell(|stack, dialog, shell| {
            if let egui::Event::Paste(text) = event
                && let Some(command) =
                    Command::paste_classwork(text).or_else(|| dialog.as_ref()?.take_paste(text))
            {
                is_used = true;
                return shell.ask(command);
            }
            if dialog.is_some() || egui::Popup::is_any_open(ctx) {
                return;
            }

            is_used = stack.top_mut().screen.take_input(ctx, event, held, shell);
            if is_escape && !is_used {
                shell.ask_if(!was_typing, Action::Back);
                is_used = true;
            }
        });
        self.perform_all(actions);
        is_used
    }
}
