//! Challenge codes: showing one, and typing one in.

use eframe::egui::{Align2, TextEdit, Ui, vec2};

use super::{Sheet, first_field};
use crate::{
    controller::{Codes, Command, Request},
    view::gui::{
        action::{Action, Link},
        art::symbol,
        theme,
        widgets::{self, Button},
    },
};

fn play(link: &mut Link<'_>, code: &str) {
    link.ask(Request::challenge(code).map_or_else(
        |error| Action::Tell(error.to_string()),
        |request| Command::Start(request).into(),
    ));
}

pub(super) fn enter(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, code: &mut String) {
    sheet.body(ui, "Challenge code", |ui, _| {
        ui.label("Type or paste a code from a friend or a teacher. Capitals and spaces do not matter.");
        first_field(ui, "The code", TextEdit::singleline(code).hint_text("The code"));
        widgets::note(ui, "To make a code, open a game's options and choose Class code, or share a finished round.");
    });
    if sheet.usual(ui, Button::new("Play").symbol(symbol::PLAY)) {
        play(sheet.link, code);
    }
}

pub(super) fn show(
    ui: &mut Ui,
    sheet: &mut Sheet<'_, '_>,
    codes: &Codes,
    with_hint: &mut bool,
    was_shared: bool,
) {
    let code = codes
        .with_hint
        .as_ref()
        .filter(|_| *with_hint)
        .unwrap_or(&codes.plain);
    let fours: Vec<_> = code
        .as_bytes()
        .chunks(4)
        .map(String::from_utf8_lossy)
        .collect();
    let spaced = fours.join(" ");
    sheet.body(ui, if was_shared { "Share" } else { "Class code" }, |ui, _| {
        if was_shared {
            widgets::announce(&ui.label("A grid of your round is copied, ready to paste. It gives nothing away."));
        }
        ui.label("Whoever enters this code at the Harbour plays the same puzzle, with no need of the list.");
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
        ui.painter().rect_filled(rect, theme::RADIUS, theme::SLATE.fill);
        widgets::label_at(
            ui,
            rect.shrink(theme::GAP),
            Align2::CENTER_CENTER,
            &spaced,
            theme::fixed(42.0),
            theme::SLATE.ink,
        );
        if codes.with_hint.is_some() {
            widgets::switch(ui, "With its hint", with_hint);
        }
    });
    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new("Copy the code").symbol(symbol::SHARE)) {
            ui.copy_text(spaced.clone());
            sheet
                .link
                .ask(Action::Tell("The code is copied.".to_owned()));
        }
        if was_shared {
            return;
        }
        if Button::new("Play it").symbol(symbol::PLAY).clicked(ui) {
            play(sheet.link, &spaced);
        }
        if Button::new("Show the secret")
            .symbol(symbol::SCROLL)
            .clicked(ui)
        {
            let sentence = format!(
                "It is {}. To choose your own, use Two players, then Make a code.",
                codes.secret
            );
            sheet.link.ask(Action::Tell(sentence));
        }
    });
}
