//! A game's options, and the other ways to play it.

use eframe::egui::Ui;

use super::{Dialog, Sheet};
use crate::{
    controller::{Dealer, Options, Request},
    model::{Game, GuessKind, Rules},
    view::gui::{
        action::Action,
        art::symbol,
        widgets::{self, Button, setting},
    },
};

pub(super) fn show(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, game: Game) {
    sheet.body(ui, &game.to_string(), |ui, link| {
        link.configure(|settings| {
            let mut options = settings.options(game);
            controls(ui, game, &mut options, settings.list.is_none());
            if options != settings.options(game) {
                settings.games.insert(game.id().to_owned(), options);
            }
        });
    });
    widgets::row(ui, |ui| {
        let play = sheet.usual(ui, Button::new("Play").symbol(symbol::PLAY));
        let link = &mut *sheet.link;
        link.ask_if(play, Action::Play(game));
        let friend = Dialog::Friend {
            game,
            secret: String::new(),
            hint: String::new(),
        };
        link.ask_if(
            Button::new("Two players")
                .symbol(symbol::FRIEND)
                .clicked(ui),
            friend,
        );
        link.ask_if(
            Button::new("Turn the tables")
                .symbol(symbol::PARROT)
                .clicked(ui),
            Dialog::tables(game),
        );
        if Button::new("Class code").symbol(symbol::LOCK).clicked(ui) {
            let request = Request {
                secret: Dealer::Random.into(),
                ..link.controller.usual_request(game)
            };
            link.ask(Action::MakeChallenge(Box::new(request)));
        }
    });
}

/// A number that is stored only while it differs from the game's own.
fn number(
    ui: &mut Ui,
    name: &str,
    stored: &mut Option<u8>,
    usual: u8,
    range: std::ops::RangeInclusive<u8>,
) -> u8 {
    let mut value = stored.unwrap_or(usual);
    setting(ui, name, |ui| {
        widgets::stepper(ui, &name.to_lowercase(), &mut value, range);
    });
    *stored = Some(value).filter(|&value| value != usual);
    value
}

/// Offers only what makes a playable round.
fn controls(ui: &mut Ui, game: Game, options: &mut Options, has_levels: bool) {
    let rules = Rules::new(game);
    let mut dealers = vec![(Dealer::Random, "Random"), (Dealer::Devious, "Devious")];
    dealers.extend((!rules.uses_words()).then_some((Dealer::Preset, "Preset")));
    setting(ui, "Secret", |ui| {
        widgets::choice(ui, &mut options.dealer, &dealers);
    });
    widgets::note(
        ui,
        match options.dealer {
            Dealer::Random => "Drawn by chance before you begin.",
            Dealer::Devious => "The secret dodges your guesses for as long as its clues allow.",
            Dealer::Preset => "The code is all of one colour: a gentle way to learn.",
        },
    );
    let allowed = if rules.has_rows() {
        "Guesses"
    } else {
        "Misses"
    };
    number(
        ui,
        allowed,
        &mut options.attempts,
        rules.allowance(),
        Rules::ALLOWANCES,
    );
    if rules.uses_words() && has_levels {
        setting(ui, "Words", |ui| {
            widgets::choice(ui, &mut options.easy, &[(true, "Easy"), (false, "Normal")]);
        });
    }
    match rules.guess_kind() {
        GuessKind::Letters { .. } => {}
        GuessKind::Words { .. } => {
            if game.lengths().count() > 1 {
                let usual = if has_levels {
                    "Usual: 5 letters"
                } else {
                    "Any length"
                };
                let lengths = game
                    .lengths()
                    .map(|length| (Some(length), format!("{length} letters")));
                let lengths = [(None, usual.to_owned())]
                    .into_iter()
                    .chain(lengths)
                    .collect();
                setting(ui, "Length", |ui| {
                    widgets::drop_down(ui, "Length", &mut options.length, lengths, 180.0);
                });
            }
            widgets::switch(ui, "Hard mode", &mut options.hard);
        }
        GuessKind::Code { pegs, colours, .. } => {
            let pegs = number(ui, "Pegs", &mut options.pegs, pegs, Rules::PEGS);
            let fewest = if options.no_repeats {
                pegs
            } else {
                *Rules::COLOURS.start()
            };
            number(
                ui,
                "Colours",
                &mut options.colours,
                colours,
                fewest..=*Rules::COLOURS.end(),
            );
            options.no_repeats &= options.dealer != Dealer::Preset;
            ui.add_enabled_ui(options.dealer != Dealer::Preset, |ui| {
                widgets::switch(ui, "No repeats", &mut options.no_repeats);
            });
        }
    }
}
