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
/// How many colours a code is taken to have at least, if the player's options name no number.
const USUAL_COLOURS: u8 = 6;
/// The most characters in each field.
const LONGEST_GUESSES: usize = 500;
const LONGEST_SECRET: usize = 200;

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

    /// The guesses that were typed: whole rows, or else single letters.
    fn typed_guesses(&self, rules: &Rules) -> Vec<String> {
        let typed = self
            .guesses
            .split(|c: char| c.is_whitespace() || ",;".contains(c))
            .filter(|guess| !guess.is_empty());
        if rules.has_rows() {
            typed.map(str::to_owned).collect()
        } else {
            typed.flat_map(graphemes).map(str::to_owned).collect()
        }
    }

    fn command(&self, usual: Request) -> ReviewCommand {
        let rules = Rules::new(self.game);
        let guesses = self.typed_guesses(&rules);

        // A game of rows with no secret given was won by its last guess.
        let mut secret = self.secret.trim().to_owned();
        if secret.is_empty()
            && rules.has_rows()
            && let Some(last) = guesses.last()
        {
            last.trim().clone_into(&mut secret);
        }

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
            let fewest = usual.options.colours.unwrap_or(USUAL_COLOURS);
            options.colours = colours.chain([fewest]).max();
        }

        let request = Request {
            options,
            secret: Secret::Friend { secret, hint: None },
            ..usual
        };
        ReviewCommand::Guesses(Box::new(request), guesses)
    }

    /// The menu of games. Choosing another clears the form.
    fn game_menu(&mut self, ui: &mut Ui) {
        let mut game = self.game;
        let games = Game::deduced().map(|game| (game, game.to_string()));
        setting(ui, &say!("game"), |ui| {
            widgets::drop_down(ui, &say!("game"), &mut game, games.collect(), 240.0);
        });
        if game != self.game {
            *self = Self::of(game);
        }
    }

    fn fields(&mut self, ui: &mut Ui, rules: &Rules) {
        let name = say!("elsewhere-guesses");
        let guesses = TextEdit::singleline(&mut self.guesses)
            .hint_text(&name)
            .char_limit(LONGEST_GUESSES);
        first_field(ui, &name, guesses);

        let name = if rules.has_rows() {
            say!("elsewhere-secret")
        } else {
            say!("friend-secret")
        };
        let secret = TextEdit::singleline(&mut self.secret)
            .hint_text(&name)
            .char_limit(LONGEST_SECRET);
        widgets::field(ui, &name, secret, ui.available_width());
    }

    fn rule_controls(&mut self, ui: &mut Ui, rules: &Rules) {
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
    }
}

impl Dialog for Elsewhere {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("elsewhere"), |ui, _| {
            self.game_menu(ui);
            let rules = Rules::new(self.game);
            self.fields(ui, &rules);
            self.rule_controls(ui, &rules);
        });

        if frame.usual(ui, Button::new(say!("review")).symbol(symbol::CHART)) {
            let usual = frame.shell.controller.usual_request(self.game);
            frame.shell.ask(self.command(usual));
        }
    }
}
