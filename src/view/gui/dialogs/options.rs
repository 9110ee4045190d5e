//! A game's options, and the other ways to play it.

use eframe::egui::Ui;

use super::frame::{Dialog, Frame};
use crate::{
    controller::{Dealer, Level, Options, Request, RoundCommand, ShareCommand},
    model::{Game, GuessKind, Rules},
    view::gui::{
        art::symbol,
        shell::action::Prompt,
        widgets::{self, Button, setting},
    },
    wording::say,
};

pub struct GameOptions {
    pub game: Game,
}

impl Dialog for GameOptions {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let game = self.game;
        frame.body(ui, &game.to_string(), |ui, shell| {
            let lengths = shell.controller.lengths(game);
            shell.configure(|settings| {
                let mut options = settings.options(game);
                controls(ui, game, &mut options, settings.list.is_none(), &lengths);
                if options != settings.options(game) {
                    settings.games.insert(game.id().to_owned(), options);
                }
            });
        });
        widgets::row(ui, |ui| {
            let play = frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY));
            let shell = &mut *frame.shell;
            shell.ask_if(play, RoundCommand::StartUsual(game));
            let friend = Prompt::Friend(game);
            shell.ask_if(
                Button::new(say!("two-players"))
                    .symbol(symbol::FRIEND)
                    .clicked(ui),
                friend,
            );
            if game.is_deduced() {
                shell.ask_if(
                    Button::new(say!("turn-the-tables"))
                        .symbol(symbol::PARROT)
                        .clicked(ui),
                    Prompt::Tables(game),
                );
            }
            if Button::new(say!("class-code"))
                .symbol(symbol::LOCK)
                .clicked(ui)
            {
                let request = Request {
                    secret: Dealer::Random.into(),
                    ..shell.controller.usual_request(game)
                };
                shell.ask(ShareCommand::Challenge(Box::new(request)));
            }
        });
    }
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
fn controls(ui: &mut Ui, game: Game, options: &mut Options, has_levels: bool, lengths: &[usize]) {
    let rules = Rules::new(game);
    let mut dealers = vec![
        (Dealer::Random, say!("dealer-random")),
        (Dealer::Devious, say!("dealer-devious")),
    ];
    dealers.extend((!rules.uses_words()).then(|| (Dealer::Preset, say!("dealer-preset"))));
    if game.is_deduced() {
        setting(ui, &say!("secret"), |ui| {
            widgets::choice(ui, &mut options.dealer, dealers);
        });
        widgets::note(
            ui,
            &match options.dealer {
                Dealer::Random => say!("dealer-random-about"),
                Dealer::Devious => say!("dealer-devious-about"),
                Dealer::Preset => say!("dealer-preset-about"),
            },
        );
    }
    let allowed = if rules.has_whole_guesses() {
        say!("option-guesses")
    } else {
        say!("option-misses")
    };
    number(
        ui,
        &allowed,
        &mut options.attempts,
        rules.allowance(),
        Rules::ALLOWANCES,
    );
    if rules.uses_words() && has_levels {
        setting(ui, &say!("words"), |ui| {
            widgets::choice(
                ui,
                &mut options.level,
                [
                    (Level::Young, say!("level-young")),
                    (Level::Easy, say!("level-easy")),
                    (Level::Normal, say!("level-normal")),
                ],
            );
        });
    }
    match rules.guess_kind() {
        GuessKind::Letters { .. } | GuessKind::Spelling => {}
        GuessKind::Words { .. } => {
            options.length.take_if(|length| !lengths.contains(length));
            if game.lengths().count() > 1 {
                let usual = if has_levels {
                    say!("length-usual")
                } else {
                    say!("length-any")
                };
                let lengths = lengths
                    .iter()
                    .map(|&length| (Some(length), say!("length-letters", length)));
                let lengths = [(None, usual)].into_iter().chain(lengths).collect();
                setting(ui, &say!("option-length"), |ui| {
                    widgets::drop_down(
                        ui,
                        &say!("option-length"),
                        &mut options.length,
                        lengths,
                        220.0,
                    );
                });
            }
            widgets::switch(ui, &say!("hard-mode"), &mut options.hard);
        }
        GuessKind::Code { pegs, colours, .. } => {
            let pegs = number(
                ui,
                &say!("option-pegs"),
                &mut options.pegs,
                pegs,
                Rules::PEGS,
            );
            let fewest = if options.no_repeats {
                pegs
            } else {
                *Rules::COLOURS.start()
            };
            number(
                ui,
                &say!("option-colours"),
                &mut options.colours,
                colours,
                fewest..=*Rules::COLOURS.end(),
            );
            options.no_repeats &= options.dealer != Dealer::Preset;
            ui.add_enabled_ui(options.dealer != Dealer::Preset, |ui| {
                widgets::switch(ui, &say!("option-no-repeats"), &mut options.no_repeats);
            });
        }
    }
}
