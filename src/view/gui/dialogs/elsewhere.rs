//! A game that was played somewhere else, typed in for review.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Options, Request, ReviewCommand, Secret},
    model::{Colour, Game, Rules, graphemes},
    view::gui::{
        art::symbol,
        widgets::{self, Button, setting},
    },
    wording::say,
};

/// What the best-known game of Q-Words' kind allows.
const USUAL_ELSEWHERE: u8 = 6;

#[derive(Clone, Debug)]
pub struct Elsewhere {
    game: Game,
    guesses: String,
    secret: String,
    allowance: u8,
    hard: bool,
}

impl Default for Elsewhere {
    fn default() -> Self {
        Self::of(Game::QWords)
    }
}

impl Elsewhere {
    pub fn of(game: Game) -> Self {
        let allowance = if game == Game::QWords {
            USUAL_ELSEWHERE
        } else {
            Rules::new(game).allowance()
        };
        Self {
            game,
            guesses: String::new(),
            secret: String::new(),
            allowance,
            hard: false,
        }
    }

    fn command(&self, usual: Request) -> ReviewCommand {
        let rules = Rules::new(self.game);
        let typed = self
            .guesses
            .split(|c: char| c.is_whitespace() || ",;".contains(c))
            .filter(|guess| !guess.is_empty());
        let guesses: Vec<String> = if rules.has_rows() {
            typed.map(str::to_owned).collect()
        } else {
            typed.flat_map(graphemes).map(str::to_owned).collect()
        };
        let last = guesses
            .last()
            .filter(|_| rules.has_rows() && self.secret.trim().is_empty());
        let secret = last.unwrap_or(&self.secret).trim().to_owned();
        let mut options = Options {
            attempts: Some(self.allowance),
            hard: self.hard,
            ..Options::default()
        };
        if !rules.uses_words() {
            let initials = [guesses.concat(), secret.clone()].concat().to_uppercase();
            let colours = graphemes(&initials)
                .filter_map(Colour::from_initial)
                .map(|colour| colour.index() as u8 + 1);
            options.pegs = secret.len().try_into().ok();
            options.colours = colours.chain([usual.options.colours.unwrap_or(6)]).max();
        }
        let request = Request {
            options,
            secret: Secret::Friend { secret, hint: None },
            ..usual
        };
        ReviewCommand::Guesses(Box::new(request), guesses)
    }
}

impl Dialog for Elsewhere {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("elsewhere"), |ui, _| {
            let mut game = self.game;
            setting(ui, &say!("game"), |ui| {
                widgets::drop_down(
                    ui,
                    &say!("game"),
                    &mut game,
                    Game::deduced()
                        .map(|game| (game, game.to_string()))
                        .collect(),
                    240.0,
                );
            });
            if game != self.game {
                *self = Elsewhere::of(game);
            }
            let rules = Rules::new(game);
            let how = say!("elsewhere-guesses");
            first_field(
                ui,
                &how,
                TextEdit::singleline(&mut self.guesses)
                    .hint_text(&how)
                    .char_limit(500),
            );
            let how = if rules.has_rows() {
                say!("elsewhere-secret")
            } else {
                say!("friend-secret")
            };
            widgets::field(
                ui,
                &how,
                TextEdit::singleline(&mut self.secret)
                    .hint_text(&how)
                    .char_limit(200),
                ui.available_width(),
            );
            let name = if rules.has_rows() {
                say!("option-guesses")
            } else {
                say!("option-misses")
            };
            setting(ui, &name, |ui| {
                widgets::stepper(
                    ui,
                    &name.to_lowercase(),
                    &mut self.allowance,
                    Rules::ALLOWANCES,
                );
            });
            if rules.with_hard_mode().is_ok() {
                widgets::switch(ui, &say!("hard-mode"), &mut self.hard);
            }
        });
        if frame.usual(ui, Button::new(say!("review")).symbol(symbol::CHART)) {
            frame
                .shell
                .ask(self.command(frame.shell.controller.usual_request(self.game)));
        }
    }
}
