//! The dialogs that ask for one thing: a secret, its shape, a path or a name.

use eframe::egui::{TextEdit, Ui};

use super::{Sheet, first_field};
use crate::{
    controller::{Dealer, ListCommand, Request, RoundCommand, Secret, ShareCommand, TablesCommand},
    model::{Colour, Game, GuessKind},
    view::{
        gui::{
            art::{symbol, theme},
            shell::{
                action::{Action, FileUse, Shell},
                desktop::typed_path,
            },
            widgets::{self, Button},
        },
        shared::notation::shape_of,
    },
    wording::{all_of, say},
};

/// The player's usual round, but for a secret that they bring themselves.
fn request(shell: &Shell<'_>, game: Game, secret: Secret) -> Request {
    let mut request = Request {
        secret,
        ..shell.controller.usual_request(game)
    };
    request.options.length = None;
    request
}

pub(super) fn friend(
    ui: &mut Ui,
    sheet: &mut Sheet<'_, '_>,
    game: Game,
    secret: &mut String,
    hint: &mut String,
) {
    sheet.body(ui, &say!("two-players"), |ui, shell| {
        ui.label(say!("friend-about", kind = game.secret_kind()));
        first_field(
            ui,
            &say!("secret"),
            TextEdit::singleline(secret)
                .password(true)
                .char_limit(200)
                .hint_text(say!("friend-secret")),
        );
        if let Ok(GuessKind::Code { colours, .. }) = shell
            .controller
            .settings()
            .options(game)
            .rules(game)
            .map(|rules| rules.guess_kind())
        {
            ui.horizontal_wrapped(|ui| {
                for colour in Colour::first(colours) {
                    if Button::new(colour.to_string())
                        .swatch(theme::peg(colour))
                        .clicked(ui)
                    {
                        secret.push_str(colour.initial());
                    }
                }
                if Button::new(say!("clear")).clicked(ui) {
                    secret.clear();
                }
            });
        }
        let edit = TextEdit::singleline(hint)
            .hint_text(say!("friend-hint"))
            .char_limit(200);
        widgets::field(ui, &say!("friend-hint-name"), edit, ui.available_width());
    });
    let request = request(
        sheet.shell,
        game,
        Secret::Friend {
            secret: secret.clone(),
            hint: Some(hint.clone()),
        },
    );
    widgets::row(ui, |ui| {
        let play = sheet.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY));
        sheet
            .shell
            .ask_if(play, RoundCommand::from(request.clone()));
        sheet.shell.ask_if(
            Button::new(say!("friend-code"))
                .symbol(symbol::LOCK)
                .clicked(ui),
            ShareCommand::Challenge(Box::new(request)),
        );
    });
}

pub(super) fn tables(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, game: Game, lengths: &mut Vec<u8>) {
    const MOST_WORDS: usize = 6;
    let request = request(sheet.shell, game, Dealer::Random.into());
    let Ok(rules) = request.options.rules(game) else {
        return sheet.shell.ask(super::Dialog::Options(game));
    };
    sheet.body(ui, &say!("turn-the-tables"), |ui, _| {
        ui.label(say!("tables-about", kind = game.secret_kind()));
        if let GuessKind::Code {
            pegs,
            colours,
            repeats,
        } = rules.guess_kind()
        {
            let colours = all_of(Colour::first(colours));
            ui.label(say!("tables-pegs", pegs, colours, repeats));
            return;
        }
        let range = if rules.has_rows() {
            *game.lengths().start() as u8..=*game.lengths().end() as u8
        } else {
            1..=20
        };
        for (index, length) in lengths.iter_mut().enumerate() {
            let name = say!("tables-letters", word = index + 1);
            widgets::setting(ui, &name, |ui| {
                widgets::stepper(ui, &name.to_lowercase(), length, range.clone());
            });
        }
        if !rules.has_rows() {
            widgets::row(ui, |ui| {
                if Button::new(say!("tables-add"))
                    .symbol(symbol::PLUS)
                    .clicked_if(lengths.len() < MOST_WORDS, ui)
                {
                    lengths.push(4);
                }
                if Button::new(say!("tables-drop"))
                    .symbol(symbol::TRASH)
                    .clicked_if(lengths.len() > 1, ui)
                {
                    lengths.pop();
                }
            });
        }
    });
    if sheet.usual(ui, Button::new(say!("tables-ready")).symbol(symbol::PARROT)) {
        let shape = shape_of(
            &lengths
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        );
        sheet.shell.ask(TablesCommand::Turn {
            request: Box::new(request),
            shape,
        });
    }
}

pub(super) fn suggested_path(purpose: &FileUse) -> String {
    purpose
        .file_name()
        .map(|name| {
            std::env::home_dir()
                .unwrap_or_default()
                .join(name)
                .display()
                .to_string()
        })
        .unwrap_or_default()
}

pub(super) fn path(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, purpose: &FileUse, text: &mut String) {
    let (title, about, verb) = match purpose {
        FileUse::Write { .. } => (say!("save-as"), say!("save-where"), say!("save")),
        FileUse::BackUp(_) => (say!("back-up"), say!("back-up-about"), say!("save")),
        FileUse::Restore => (say!("restore"), say!("restore-about"), say!("restore")),
        FileUse::Save(_) => (say!("save-as"), say!("save-about"), say!("save")),
        _ => (
            say!("dictionary"),
            say!("dictionary-about"),
            say!("dictionary-attach"),
        ),
    };
    sheet.body(ui, &title, |ui, _| {
        ui.label(about);
        first_field(
            ui,
            &say!("path-name"),
            TextEdit::singleline(text)
                .hint_text(say!("path-hint"))
                .char_limit(widgets::LONGEST_FIELD),
        );
    });
    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new(verb)) && !text.trim().is_empty() {
            sheet.shell.ask(purpose.command(typed_path(text), false));
            sheet
                .shell
                .ask_if(*purpose == FileUse::Dictionary, Action::CloseDialog);
        }
        let shell = &mut *sheet.shell;
        shell.ask_if(
            Button::new(say!("browse"))
                .symbol(symbol::FOLDER)
                .clicked(ui),
            Action::Browse(purpose.clone()),
        );
        let has_one = shell
            .controller
            .settings()
            .list
            .as_ref()
            .is_some_and(|name| shell.controller.library().has_dictionary(name));
        if *purpose == FileUse::Dictionary
            && has_one
            && Button::new(say!("dictionary-remove"))
                .symbol(symbol::TRASH)
                .clicked(ui)
        {
            shell.ask(ListCommand::AttachDictionary(None));
            shell.ask(Action::CloseDialog);
        }
    });
}
