//! The dialogs that ask for one thing: a secret, its shape, a path or a name.

use eframe::egui::{TextEdit, Ui};

use super::{Sheet, first_field};
use crate::{
    controller::{Command, Request, Secret},
    model::{Colour, Game, GuessKind},
    view::{
        gui::{
            action::{Action, Link, Purpose},
            art::symbol,
            desktop::{file_name, typed_path},
            widgets::{self, Button},
        },
        help::shape_of,
    },
    wording,
};

/// The player's usual round, but for a secret that they bring themselves.
fn request(link: &Link<'_>, game: Game, secret: Secret) -> Request {
    let mut request = Request {
        secret,
        ..link.controller.usual_request(game)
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
    sheet.body(ui, "Two players", |ui, link| {
        ui.label(format!(
            "One of you types the secret {} while the other looks away.",
            wording::rules::noun(game)
        ));
        first_field(
            ui,
            "Secret",
            TextEdit::singleline(secret)
                .password(true)
                .hint_text("The secret"),
        );
        if let Ok(GuessKind::Code { colours, .. }) = link
            .controller
            .settings()
            .options(game)
            .rules(game)
            .map(|rules| rules.guess_kind())
        {
            ui.horizontal_wrapped(|ui| {
                for colour in Colour::first(colours) {
                    if Button::new(&colour.to_string())
                        .swatch(crate::view::gui::theme::peg(colour))
                        .clicked(ui)
                    {
                        secret.push_str(colour.initial());
                    }
                }
                if Button::new("Clear").clicked(ui) {
                    secret.clear();
                }
            });
        }
        let edit = TextEdit::singleline(hint)
            .hint_text("A hint, if you like")
            .char_limit(200);
        widgets::field(ui, "Hint for the secret", edit, ui.available_width());
    });
    let request = request(
        sheet.link,
        game,
        Secret::Friend {
            secret: secret.clone(),
            hint: Some(hint.clone()),
        },
    );
    widgets::row(ui, |ui| {
        let play = sheet.usual(ui, Button::new("Play").symbol(symbol::PLAY));
        sheet.link.ask_if(play, Command::Start(request.clone()));
        sheet.link.ask_if(
            Button::new("Make a code").symbol(symbol::LOCK).clicked(ui),
            Action::MakeChallenge(Box::new(request)),
        );
    });
}

pub(super) fn tables(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, game: Game, lengths: &mut Vec<u8>) {
    const MOST_WORDS: usize = 6;
    let request = request(sheet.link, game, crate::controller::Dealer::Random.into());
    let Ok(rules) = request.options.rules(game) else {
        return sheet.link.ask(super::Dialog::Options(game));
    };
    sheet.body(ui, "Turn the tables", |ui, _| {
        ui.label(format!(
            "Think of a secret {}. The parrot guesses, and you give the clues.",
            wording::rules::noun(game)
        ));
        if let GuessKind::Code {
            pegs,
            colours,
            repeats,
        } = rules.guess_kind()
        {
            let names = crate::prose::series(
                Colour::first(colours).map(|colour| colour.to_string()),
                "and",
            );
            ui.label(format!(
                "Take {pegs} pegs from {names}{}.",
                if repeats { "" } else { ", with no repeats" }
            ));
            return;
        }
        let range = if rules.has_rows() {
            *game.lengths().start() as u8..=*game.lengths().end() as u8
        } else {
            1..=20
        };
        for (index, length) in lengths.iter_mut().enumerate() {
            let name = if index == 0 {
                "Letters".to_owned()
            } else {
                format!("Letters in word {}", index + 1)
            };
            widgets::setting(ui, &name, |ui| {
                widgets::stepper(ui, &name.to_lowercase(), length, range.clone());
            });
        }
        if !rules.has_rows() {
            widgets::row(ui, |ui| {
                if Button::new("Add a word")
                    .symbol(symbol::PLUS)
                    .clicked_if(lengths.len() < MOST_WORDS, ui)
                {
                    lengths.push(4);
                }
                if Button::new("Drop a word")
                    .symbol(symbol::TRASH)
                    .clicked_if(lengths.len() > 1, ui)
                {
                    lengths.pop();
                }
            });
        }
    });
    if sheet.usual(ui, Button::new("I have one").symbol(symbol::PARROT)) {
        let shape = shape_of(
            &lengths
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        );
        sheet.link.ask(Command::TurnTables { request, shape });
    }
}

pub(super) fn suggested_path(purpose: &Purpose) -> String {
    let Purpose::Save(name) = purpose else {
        return String::new();
    };
    std::env::home_dir()
        .unwrap_or_default()
        .join(file_name(name.as_deref().unwrap_or_default()))
        .display()
        .to_string()
}

pub(super) fn path(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, purpose: &Purpose, text: &mut String) {
    let (title, about, verb) = match purpose {
        Purpose::Save(_) => (
            "Save as a file",
            "The list is saved as CSV, which Gangplank and any spreadsheet can open.",
            "Save",
        ),
        _ => (
            "Dictionary",
            "A file of the words that count as real guesses in Q-Words, besides the list's own.",
            "Attach",
        ),
    };
    sheet.body(ui, title, |ui, _| {
        ui.label(about);
        first_field(
            ui,
            "Path of the file",
            TextEdit::singleline(text).hint_text("The file's path"),
        );
    });
    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new(verb)) && !text.trim().is_empty() {
            sheet.link.ask(Action::UseFile {
                purpose: purpose.clone(),
                path: typed_path(text),
                replace: false,
            });
        }
        let link = &mut *sheet.link;
        link.ask_if(
            Button::new("Browse…").symbol(symbol::FOLDER).clicked(ui),
            Action::Browse(purpose.clone()),
        );
        let has_one = link
            .controller
            .settings()
            .list
            .as_ref()
            .is_some_and(|name| link.controller.library().has_dictionary(name));
        if *purpose == Purpose::Dictionary
            && has_one
            && Button::new("Take it off").symbol(symbol::TRASH).clicked(ui)
        {
            link.ask(Command::AttachDictionary(None));
            link.ask(Action::CloseDialog);
        }
    });
}

pub(super) fn players(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &mut String) {
    let switch = |link: &mut Link<'_>, name: &str| {
        link.ask(Command::SwitchPlayer(name.to_owned()));
        link.ask(Action::CloseDialog);
    };
    sheet.body(ui, "Who is playing?", |ui, link| {
        ui.label("Each player has a logbook and unfinished rounds of their own.");
        ui.horizontal_wrapped(|ui| {
            let named = link
                .controller
                .overview()
                .players
                .iter()
                .map(String::as_str)
                .filter(|name| !name.is_empty());
            for player in [""].into_iter().chain(named) {
                let label = if player.is_empty() { "Just me" } else { player };
                if Button::new(label)
                    .chosen(player == link.controller.player())
                    .clicked(ui)
                {
                    switch(link, player);
                }
            }
        });
        first_field(
            ui,
            "New player's name",
            TextEdit::singleline(name)
                .hint_text("A new player's name")
                .char_limit(40),
        );
    });
    if sheet.usual(ui, Button::new("Add player").symbol(symbol::PLUS)) && !name.trim().is_empty() {
        switch(sheet.link, name);
    }
}
