//! The dialogs that ask for a player's own secret, or its shape.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Dealer, Request, RoundCommand, Secret, ShareCommand, TablesCommand},
    model::{Colour, Game, GuessKind},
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

/// In a secret phrase that the parrot guesses.
const MOST_WORDS: usize = 6;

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
}

impl Dialog for Friend {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let &mut Self {
            game,
            ref mut secret,
            ref mut hint,
        } = self;
        frame.body(ui, &say!("two-players"), |ui, shell| {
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
            frame.shell,
            game,
            Secret::Friend {
                secret: secret.clone(),
                hint: Some(hint.clone()),
            },
        );
        widgets::row(ui, |ui| {
            let play = frame.usual(ui, Button::new(say!("play")).symbol(symbol::PLAY));
            frame
                .shell
                .ask_if(play, RoundCommand::from(request.clone()));
            frame.shell.ask_if(
                Button::new(say!("friend-code"))
                    .symbol(symbol::LOCK)
                    .clicked(ui),
                ShareCommand::Challenge(Box::new(request)),
            );
        });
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
            lengths: vec![5],
        }
    }
}

impl Dialog for TurnTables {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let &mut Self {
            game,
            ref mut lengths,
        } = self;

        let request = request(frame.shell, game, Dealer::Random.into());
        let Ok(rules) = request.options.rules(game) else {
            return frame.shell.ask(Prompt::Options(game));
        };
        frame.body(ui, &say!("turn-the-tables"), |ui, _| {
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
        if frame.usual(ui, Button::new(say!("tables-ready")).symbol(symbol::PARROT)) {
            let shape = shape_of(
                &lengths
                    .iter()
                    .map(u8::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            frame.shell.ask(TablesCommand::Turn {
                request: Box::new(request),
                shape,
            });
        }
    }
}
