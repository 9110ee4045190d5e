//! Challenge codes: showing one, and typing one in.

use eframe::egui::{Align2, TextEdit, Ui, vec2};

use super::{Sheet, first_field};
use crate::{
    controller::{Codes, Request, RoundCommand},
    view::gui::{
        action::{Action, Link},
        art::symbol,
        theme,
        widgets::{self, Button},
    },
    wording::{rules::spoken, say},
};

fn play(link: &mut Link<'_>, code: &str) {
    link.ask(Request::challenge(code).map_or_else(
        |error| Action::Tell(error.to_string()),
        |request| RoundCommand::from(request).into(),
    ));
}

pub(super) fn enter(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, code: &mut String) {
    sheet.body(ui, &say!("challenge-code"), |ui, _| {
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
    if sheet.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY)) {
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
    sheet.body(
        ui,
        &if was_shared {
            say!("share")
        } else {
            say!("class-code")
        },
        |ui, _| {
            if was_shared {
                widgets::announce(&ui.label(say!("code-grid")));
            }
            ui.label(say!("code-about"));
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
            ui.painter()
                .rect_filled(rect, theme::RADIUS, theme::SLATE.fill);
            widgets::label_at(
                ui,
                rect.shrink(theme::GAP),
                Align2::CENTER_CENTER,
                &spaced,
                theme::fixed(42.0),
                theme::SLATE.ink,
            );
            if codes.with_hint.is_some() {
                widgets::switch(ui, &say!("code-with-hint"), with_hint);
            }
        },
    );
    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new(say!("code-copy")).symbol(symbol::SHARE)) {
            ui.copy_text(spaced.clone());
            sheet.link.ask(Action::Tell(say!("code-copied")));
        }
        if was_shared {
            return;
        }
        if Button::new(say!("code-play-it"))
            .symbol(symbol::PLAY)
            .clicked(ui)
        {
            play(sheet.link, &spaced);
        }
        if Button::new(say!("code-show"))
            .symbol(symbol::SCROLL)
            .clicked(ui)
        {
            let sentence = say!("code-secret", secret = spoken(codes.game, &codes.secret));
            sheet.link.ask(Action::Tell(sentence));
        }
    });
}
