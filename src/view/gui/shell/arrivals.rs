//! What comes to the window from outside its screens: files, and the close button.

use super::{
    action::{Action, FileUse, Prompt},
    context::Shell,
};
use crate::{view::gui::screens, wording::say};
use eframe::egui::{Context, Key, Modifiers, ViewportCommand};

/// A file can be asked for or dropped on any screen.
pub fn file_from_outside(ctx: &Context, shell: &mut Shell<'_>) {
    let wants_file = ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::O));
    shell.ask_if(wants_file, Action::Browse(FileUse::Words));

    let dropped = ctx.input(|input| input.raw.dropped_files.clone());
    shell.ask_if(!dropped.is_empty(), Action::OpenDropped(dropped));
}

/// Asks before the window closes on work that would be lost.
pub fn close_request(ctx: &Context, shell: &mut Shell<'_>) {
    if !ctx.input(|input| input.viewport().close_requested()) {
        return;
    }
    if screens::has_unkept_draft(shell) {
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        screens::after_dropping_draft(shell, Action::Quit);
    } else if shell.controller.has_unsaved_work() {
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        shell.ask(Prompt::Confirm {
            title: say!("unsaved-title"),
            cost: say!("unsaved-cost"),
            button: say!("unsaved-yes"),
            actions: vec![Action::QuitAnyway],
        });
    }
}
