//! Challenge codes: showing one, and typing one in.

use eframe::egui::{Align2, TextEdit, Ui, vec2};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Codes, Request, RoundCommand},
    view::gui::{
        art::{symbol, theme},
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::{rules::spoken, say},
};

fn play(shell: &mut Shell<'_>, code: &str) {
    shell.ask(Request::challenge(code).map_or_else(
        |error| Action::Tell(error.to_string()),
        |request| RoundCommand::from(request).into(),
    ));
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
        if frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY)) {
            play(frame.shell, code);
        }
    }
}

/// The code that is chosen, in fours.
pub(super) fn spaced(codes: &Codes, with_hint: bool) -> String {
    let code = codes
        .with_hint
        .as_ref()
        .filter(|_| with_hint)
        .unwrap_or(&codes.plain);
    let fours: Vec<_> = code
        .as_bytes()
        .chunks(4)
        .map(String::from_utf8_lossy)
        .collect();
    fours.join(" ")
}

/// The code on a slate of this height.
pub(super) fn slate(ui: &mut Ui, codes: &Codes, with_hint: &mut bool, height: f32) {
    ui.label(say!("code-about"));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::SLATE.fill);
    let (text, font) = (
        spaced(codes, *with_hint),
        theme::fixed((height * 0.45).min(42.0)),
    );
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
        widgets::row(ui, |ui| {
            if frame.usual(ui, Button::new(say!("code-copy")).symbol(symbol::SHARE)) {
                copy(ui, frame.shell, codes, *with_hint);
            }
            if Button::new(say!("code-play-it"))
                .symbol(symbol::PLAY)
                .clicked(ui)
            {
                play(frame.shell, &spaced(codes, *with_hint));
            }
            if Button::new(say!("code-show"))
                .symbol(symbol::SCROLL)
                .clicked(ui)
            {
                let sentence = say!("code-secret", secret = spoken(codes.game, &codes.secret));
                frame.shell.ask(Action::Tell(sentence));
            }
        });
    }
}
