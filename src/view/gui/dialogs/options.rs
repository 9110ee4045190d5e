//! A game's options, and the other ways to play it.

use std::ops::RangeInclusive;

use eframe::egui::Ui;

use super::frame::{Dialog, Frame};
use crate::{
    controller::{Dealer, Level, Options, Request, RoundCommand, ShareCommand},
    model::{Game, GuessKind, Rules},
    view::gui::{
        art::symbol,
        shell::{action::Prompt, context::Shell},
        widgets::{self, Button, setting},
    },
    wording::{self, say},
};

pub struct GameOptions {
    pub game: Game,
}

impl Dialog for GameOptions {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let game = self.game;
        frame.body(ui, &game.to_string(), |ui, shell| {
            if widgets::is_narrow(ui) {
                // A phone's card has no room for it.
                widgets::note(ui, &wording::help::tagline(game));
            }
            let lengths = shell.controller.lengths(game);
            shell.configure(|settings| {
                let mut options = settings.options(game);
                controls(ui, game, &mut options, settings.list.is_none(), &lengths);
                if options != settings.options(game) {
                    settings.games.insert(game.id().to_owned(), options);
                }
            });
        });

        widgets::buttons(ui, |ui| {
            let play = frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY));
            frame.shell.ask_if(play, RoundCommand::StartUsual(game));
            other_ways_to_play(ui, frame.shell, game);
        });
    }
}

fn other_ways_to_play(ui: &mut Ui, shell: &mut Shell<'_>, game: Game) {
    let friend = Button::new(say!("two-players")).symbol(symbol::FRIEND);
    shell.ask_if(friend.clicked(ui), Prompt::Friend(game));

    if game.is_deduced() {
        let tables = Button::new(say!("turn-the-tables")).symbol(symbol::PARROT);
        shell.ask_if(tables.clicked(ui), Prompt::Tables(game));
    }

    let code = Button::new(say!("class-code")).symbol(symbol::LOCK);
    if code.clicked(ui) {
        let request = Request {
            secret: Dealer::Random.into(),
            ..shell.controller.usual_request(game)
        };
        shell.ask(ShareCommand::Challenge(Box::new(request)));
    }
}

/// A number that is stored only while it differs from the game's own.
fn number(
    ui: &mut Ui,
    name: &str,
    stored: &mut Option<u8>,
    usual: u8,
    range: RangeInclusive<u8>,
) -> u8 {
    let mut value = stored.unwrap_or(usual);
    setting(ui, name, |ui| {
        widgets::stepper(ui, &name.to_lowercase(), &mut value, range);
    });
    *stored = Some(value).filter(|&value| value != usual);
    value
}

/// The controls for a game's options. They offer only what makes a playable round.
fn controls(ui: &mut Ui, game: Game, options: &mut Options, has_levels: bool, lengths: &[usize]) {
    let rules = Rules::new(game);
    if game.is_deduced() {
        dealer_choice(ui, &rules, &mut options.dealer);
    }

    let name = if rules.has_whole_guesses() {
        say!("option-guesses")
    } else {
        say!("option-misses")
    };
    let usual = rules.allowance();
    number(ui, &name, &mut options.attempts, usual, Rules::ALLOWANCES);

    if rules.uses_words() && has_levels {
        level_choice(ui, &mut options.level);
    }

    match rules.guess_kind() {
        GuessKind::Letters { .. } | GuessKind::Spelling => {}
        GuessKind::Words { .. } => {
            options.length.take_if(|length| !lengths.contains(length));
            if game.lengths().count() > 1 {
                length_menu(ui, &mut options.length, has_levels, lengths);
            }
            widgets::switch(ui, &say!("hard-mode"), &mut options.hard);
        }
        GuessKind::Code { pegs, colours, .. } => code_controls(ui, options, pegs, colours),
    }
}

fn dealer_choice(ui: &mut Ui, rules: &Rules, dealer: &mut Dealer) {
    let mut dealers = vec![
        (Dealer::Random, say!("dealer-random")),
        (Dealer::Devious, say!("dealer-devious")),
    ];
    if !rules.uses_words() {
        dealers.push((Dealer::Preset, say!("dealer-preset")));
    }
    setting(ui, &say!("secret"), |ui| {
        widgets::choice(ui, dealer, dealers);
    });

    let about = match *dealer {
        Dealer::Random => say!("dealer-random-about"),
        Dealer::Devious => say!("dealer-devious-about"),
        Dealer::Preset => say!("dealer-preset-about"),
    };
    widgets::note(ui, &about);
}

fn level_choice(ui: &mut Ui, level: &mut Level) {
    let levels = [
        (Level::Young, say!("level-young")),
        (Level::Easy, say!("level-easy")),
        (Level::Normal, say!("level-normal")),
    ];
    setting(ui, &say!("words"), |ui| widgets::choice(ui, level, levels));
}

fn length_menu(ui: &mut Ui, chosen: &mut Option<usize>, has_levels: bool, lengths: &[usize]) {
    let usual = if has_levels {
        say!("length-usual")
    } else {
        say!("length-any")
    };
    let mut offered = vec![(None, usual)];
    for &length in lengths {
        offered.push((Some(length), say!("length-letters", length)));
    }

    let name = say!("option-length");
    setting(ui, &name, |ui| {
        widgets::drop_down(ui, &name, chosen, offered, 220.0);
    });
}

fn code_controls(ui: &mut Ui, options: &mut Options, usual_pegs: u8, usual_colours: u8) {
    let name = say!("option-pegs");
    let pegs = number(ui, &name, &mut options.pegs, usual_pegs, Rules::PEGS);

    // Without repeats, each peg needs a colour of its own.
    let fewest = if options.no_repeats {
        pegs
    } else {
        *Rules::COLOURS.start()
    };
    let range = fewest..=*Rules::COLOURS.end();
    let name = say!("option-colours");
    number(ui, &name, &mut options.colours, usual_colours, range);

    let can_forbid_repeats = options.dealer != Dealer::Preset;
    options.no_repeats &= can_forbid_repeats;
    ui.add_enabled_ui(can_forbid_repeats, |ui| {
        widgets::switch(ui, &say!("option-no-repeats"), &mut options.no_repeats);
    });
}
