//! The dialogs that ask for a player's own secret, or its shape.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Dealer, Request, RoundCommand, Secret, ShareCommand, TablesCommand},
    model::{Colour, Game, GuessKind, Rules},
    view::{
        gui::{
            art::{symbol, theme},
            shell::{action::Prompt, context::Shell},
            widgets::{self, Button},
        },
        shared::notation::shape_of,
    },
    wording::{all_of, say},
};

/// The most words in a secret phrase that the parrot guesses, and the most letters in each.
const MOST_WORDS: usize = 6;
const LONGEST_WORD: u8 = 20;
/// The lengths that the first word and an added one have until they are changed.
const FIRST_LENGTH: u8 = 5;
const ADDED_LENGTH: u8 = 4;
/// The most characters in a friend's secret or hint.
const LONGEST_TEXT: usize = 200;

/// The player's usual round, but for a secret that they bring themselves.
fn request(shell: &Shell<'_>, game: Game, secret: Secret) -> Request {
    let mut request = Request {
        secret,
        ..shell.controller.usual_request(game)
    };
    request.options.length = None;
    request
}

pub struct Friend {
    game: Game,
    secret: String,
    hint: String,
}

impl Friend {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            secret: String::new(),
            hint: String::new(),
        }
    }

    fn fields(&mut self, ui: &mut Ui, shell: &Shell<'_>) {
        let game = self.game;
        ui.label(say!("friend-about", kind = game.secret_kind()));

        let secret = TextEdit::singleline(&mut self.secret)
            .password(true)
            .char_limit(LONGEST_TEXT)
            .hint_text(say!("friend-secret"));
        first_field(ui, &say!("secret"), secret);

        let options = shell.controller.settings().options(game);
        if let Ok(rules) = options.rules(game)
            && let GuessKind::Code { colours, .. } = rules.guess_kind()
        {
            ui.horizontal_wrapped(|ui| colour_buttons(ui, colours, &mut self.secret));
        }

        let hint = TextEdit::singleline(&mut self.hint)
            .hint_text(say!("friend-hint"))
            .char_limit(LONGEST_TEXT);
        widgets::field(ui, &say!("friend-hint-name"), hint, ui.available_width());
    }
}

impl Dialog for Friend {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("two-players"), |ui, shell| self.fields(ui, shell));

        let secret = Secret::Friend {
            secret: self.secret.clone(),
            hint: Some(self.hint.clone()),
        };
        let request = request(frame.shell, self.game, secret);

        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY)) {
                frame.shell.ask(RoundCommand::from(request.clone()));
            }
            let code = Button::new(say!("friend-code")).symbol(symbol::LOCK);
            if code.clicked(ui) {
                frame.shell.ask(ShareCommand::Challenge(Box::new(request)));
            }
        });
    }
}

/// The buttons that type a code, a peg at a time.
fn colour_buttons(ui: &mut Ui, colours: u8, code: &mut String) {
    for colour in Colour::first(colours) {
        let peg = Button::new(colour.to_string()).swatch(theme::peg(colour));
        if peg.clicked(ui) {
            code.push_str(colour.initial());
        }
    }
    if Button::new(say!("clear")).clicked(ui) {
        code.clear();
    }
}

pub struct TurnTables {
    game: Game,
    /// The lengths of the secret's words.
    lengths: Vec<u8>,
}

impl TurnTables {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            lengths: vec![FIRST_LENGTH],
        }
    }

    fn controls(&mut self, ui: &mut Ui, rules: &Rules) {
        let game = self.game;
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
            1..=LONGEST_WORD
        };
        for (index, length) in self.lengths.iter_mut().enumerate() {
            let name = say!("tables-letters", word = index + 1);
            widgets::setting(ui, &name, |ui| {
                widgets::stepper(ui, &name.to_lowercase(), length, range.clone());
            });
        }

        if !rules.has_rows() {
            widgets::buttons(ui, |ui| self.add_and_drop_buttons(ui));
        }
    }

    fn add_and_drop_buttons(&mut self, ui: &mut Ui) {
        let add_word = Button::new(say!("tables-add")).symbol(symbol::PLUS);
        if add_word.clicked_if(self.lengths.len() < MOST_WORDS, ui) {
            self.lengths.push(ADDED_LENGTH);
        }

        let drop_word = Button::new(say!("tables-drop")).symbol(symbol::TRASH);
        if drop_word.clicked_if(self.lengths.len() > 1, ui) {
            self.lengths.pop();
        }
    }
}

impl Dialog for TurnTables {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let game = self.game;
        let request = request(frame.shell, game, Dealer::Random.into());
        let Ok(rules) = request.options.rules(game) else {
            return frame.shell.ask(Prompt::Options(game));
        };

        let title = say!("turn-the-tables");
        frame.body(ui, &title, |ui, _| self.controls(ui, &rules));

        if frame.usual(ui, Button::new(say!("tables-ready")).symbol(symbol::PARROT)) {
            let lengths: Vec<String> = self.lengths.iter().map(u8::to_string).collect();
            frame.shell.ask(TablesCommand::Turn {
                request: Box::new(request),
                shape: shape_of(&lengths.join(" ")),
            });
        }
    }
}
