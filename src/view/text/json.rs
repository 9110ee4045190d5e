//! Playing in a terminal, for bots: a line of JSON for each line read.

use serde::Serialize;

use super::{
    conversation::{Slash, help_text},
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Command, Controller, CurrentRound, Message},
    model::Guess,
};

#[derive(Serialize)]
struct State {
    status: &'static str,
    left: u8,
    visible: Option<String>,
    letters: Option<String>,
    clue: Option<String>,
    refused: bool,
    message: String,
    hint: Option<String>,
    secret: Option<String>,
}

impl State {
    fn of(play: &CurrentRound) -> Self {
        let model = play.model();
        let by_letters = !model.rules().has_rows();
        Self {
            status: model.status().id(),
            left: model.guesses_left(),
            visible: by_letters.then(|| model.visible()),
            letters: by_letters.then(|| model.letters()),
            clue: None,
            refused: matches!(play.message, Message::Refused(_)),
            message: play.message.to_string(),
            hint: if let Message::Advised(advice, _) = &play.message {
                Some(advice.guess.clone())
            } else {
                None
            },
            secret: play.round().is_over().then(|| model.hidden()),
        }
    }
}

pub fn play(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Stop> {
    let Some(play) = controller.play() else {
        return Ok(());
    };
    let (rules, mut state) = (*play.model().rules(), State::of(play));
    loop {
        terminal.pass_on_notices(controller);
        terminal.json(&state)?;
        if state.secret.is_some() {
            return Ok(());
        }
        let line = terminal.read()?;
        let aside = |state, message, refused| State {
            message,
            refused,
            clue: None,
            hint: None,
            ..state
        };
        let (command, is_guess) = match (Slash::of(&line, true), Guess::of(&line)) {
            (Some(Slash::Quit), _) => {
                return terminal.json(&aside(
                    state,
                    "The round is left as it stands.".to_owned(),
                    false,
                ));
            }
            (Some(Slash::Help), _) => {
                state = aside(state, help_text(&rules), false);
                continue;
            }
            (Some(Slash::Unknown(sentence)), _) => {
                state = aside(state, sentence, true);
                continue;
            }
            (Some(Slash::Run(command)), _) => (command, false),
            (None, Guess::Letter(_)) => (Command::Letter(line), true),
            (None, Guess::Word(_)) => (Command::Word(line), true),
        };
        controller.run(command)?;
        terminal.wait(controller);
        let Some(play) = controller.play() else {
            return Ok(());
        };
        state = State::of(play);
        if is_guess && !state.refused && rules.has_rows() {
            state.clue = play
                .model()
                .turns()
                .last()
                .map(|turn| turn.clue.notation(rules.game()));
        }
    }
}
