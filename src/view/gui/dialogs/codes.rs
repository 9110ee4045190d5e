//! Challenge codes: showing one, and typing one in.

use eframe::egui::{Align2, TextEdit, Ui, vec2};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Codes, Command, Request, RoundCommand},
    view::gui::{
        art::{symbol, theme},
        screens::screen,
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::{rules::spoken, say},
};

/// A code is shown in groups of this many characters.
const GROUP: usize = 4;

fn play(shell: &mut Shell<'_>, code: &str) {
    match Request::challenge(code) {
        Ok(request) => shell.ask(RoundCommand::from(request)),
        Err(error) => shell.ask(Action::Tell(error.to_string())),
    }
}

#[derive(Default)]
pub struct EnterCode {
    code: String,
}

impl Dialog for EnterCode {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let code = &mut self.code;
        frame.body(ui, &say!("challenge-code"), |ui, _| {
            ui.label(say!("code-ask"));
            first_field(
                ui,
                &say!("code-field"),
                TextEdit::singleline(code)
                    .hint_text(say!("code-field"))
                    .char_limit(widgets::LONGEST_FIELD),
            );
            widgets::note(ui, &say!("code-how"));
        });

        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY)) {
                play(frame.shell, code);
            }
            screen::paste_button(ui, frame.shell);
        });
    }

    fn take_paste(&self, text: &str) -> Option<Command> {
        // With the button, the field has lost the focus.
        Some(RoundCommand::from(Request::challenge(text).ok()?).into())
    }
}

/// The code that is chosen, in groups.
pub(super) fn spaced(codes: &Codes, with_hint: bool) -> String {
    let code = match &codes.with_hint {
        Some(hinted) if with_hint => hinted,
        _ => &codes.plain,
    };
    let groups: Vec<_> = code
        .as_bytes()
        .chunks(GROUP)
        .map(String::from_utf8_lossy)
        .collect();
    groups.join(" ")
}

/// The code on a slate of this height.
pub(super) fn slate(ui: &mut Ui, codes: &Codes, with_hint: &mut bool, height: f32) {
    ui.label(say!("code-about"));

    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::SLATE.fill);
    let text = spaced(codes, *with_hint);
    let font = theme::fixed((height * 0.45).min(42.0));
    widgets::label_at(
        ui,
        rect.shrink(theme::GAP),
        Align2::CENTER_CENTER,
        &text,
        font,
        theme::SLATE.ink,
    );

    if codes.with_hint.is_some() {
        widgets::switch(ui, &say!("code-with-hint"), with_hint);
    }
}

pub(super) fn copy(ui: &Ui, shell: &mut Shell<'_>, codes: &Codes, with_hint: bool) {
    ui.copy_text(spaced(codes, with_hint));
    shell.ask(Action::Tell(say!("code-copied")));
}

pub struct ShowCode {
    pub codes: Codes,
    pub with_hint: bool,
}

impl Dialog for ShowCode {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let Self { codes, with_hint } = self;
        frame.body(ui, &say!("class-code"), |ui, _| {
            slate(ui, codes, with_hint, 130.0);
        });

        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("code-copy")).symbol(symbol::SHARE)) {
                copy(ui, frame.shell, codes, *with_hint);
            }

            let play_it = Button::new(say!("code-play-it")).symbol(symbol::PLAY);
            if play_it.clicked(ui) {
                play(frame.shell, &spaced(codes, *with_hint));
            }

            let reveal = Button::new(say!("code-show")).symbol(symbol::SCROLL);
            if reveal.clicked(ui) {
                let sentence = say!("code-secret", secret = spoken(codes.game, &codes.secret));
                frame.shell.ask(Action::Tell(sentence));
            }
        });
    }
}
