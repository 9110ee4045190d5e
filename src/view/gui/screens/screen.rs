//! The one shape of a screen, and what several share.

use eframe::egui::{self, Context, Modifiers, Ui};

use crate::{
    controller::{Command, Event, PreviewCommand, Request, RoundCommand},
    view::gui::{
        art::symbol,
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::say,
};

pub trait Screen: Send {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>);

    /// Every screen on the stack hears every event, the one that opened it too.
    fn hear(&mut self, _event: &Event, _shell: &mut Shell<'_>) {}

    /// A key or a paste, before any widget sees it. True if it was used.
    fn take_input(
        &mut self,
        _ctx: &Context,
        _input: &egui::Event,
        _held: Modifiers,
        _shell: &mut Shell<'_>,
    ) -> bool {
        false
    }

    /// What ends the work that it was showing or waiting for.
    fn leave(&self) -> Option<Command> {
        None
    }
}

/// A screen with a title and a way back.
pub fn page(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    title: &str,
    content: impl FnOnce(&mut Ui, &mut Shell<'_>),
) {
    let back = widgets::page(ui, title, |ui| content(ui, shell));
    shell.ask_if(back, Action::Back);
}

/// Text pasted outside any field is a challenge code, or else a list of words.
pub fn take_paste(ctx: &Context, input: &egui::Event, shell: &mut Shell<'_>) -> bool {
    let egui::Event::Paste(text) = input else {
        return false;
    };
    if ctx.text_edit_focused() {
        return false;
    }

    match Request::challenge(text) {
        Ok(request) => shell.ask(RoundCommand::from(request)),
        Err(_) => shell.ask(PreviewCommand::Paste {
            text: text.clone(),
            name: say!("pasted-list"),
        }),
    }
    true
}

/// A button that pastes, where there may be no keys to do it with.
pub fn paste_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    if shell.desktop.can_paste() {
        let paste = Button::new(say!("paste")).symbol(symbol::PASTE);
        shell.ask_if(paste.clicked(ui), Action::Paste);
    }
}
