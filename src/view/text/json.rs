//! Playing in a terminal, for bots: a line of JSON for each line read.

use serde::Serialize;

use super::{
    conversation::{Slash, help_text},
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Controller, CurrentRound, RoundEvent},
    model::Guess,
    view::text::{Event, RoundCommand, conversation::latest},
    wording::say,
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
    #[serde(rename = "hint")]
    advice: Option<String>,
    secret: Option<String>,
}

impl State {
    fn of(current: &CurrentRound, events: &[Event]) -> Self {
        let (model, latest) = (current.model(), latest(events));
        let by_letters = !model.rules().has_rows();
        let clue = events.iter().find_map(|event| match event {
            Event::Round(RoundEvent::Played { rules, turn, .. }) if !by_letters => {
                Some(turn.clue.notation(rules.game()))
            }
            _ => None,
        });
        Self {
            status: model.status().id(),
            left: model.guesses_left(),
            visible: by_letters.then(|| model.visible()),
            letters: by_letters.then(|| model.letters()),
            clue,
            refused: matches!(latest, Some(RoundEvent::Refused(_))),
            message: latest.map(ToString::to_string).unwrap_or_default(),
            advice: match latest {
                Some(RoundEvent::Advised(advice, _)) => Some(advice.guess.clone()),
                _ => None,
            },
            secret: current.round().is_over().then(|| model.hidden()),
        }
    }

    /// An answer to a line that changed nothing.
    fn aside(current: &CurrentRound, message: String, refused: bool) -> Self {
        Self {
            refused,
            message,
            ..Self::of(current, &[])
        }
    }
}

/// `events` are those that opened the round.
pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
) -> Result<(), Stop> {
    while let Some(current) = controller.round() {
        terminal.json(&State::of(current, &events))?;
        if current.round().is_over() {
            break;
        }
        let command = next_command(terminal, current)?;
        events = terminal.run(controller, command)?;
    }
    Ok(())
}

/// Answers each line that is not for the controller, until one is.
fn next_command(terminal: &mut Terminal, current: &CurrentRound) -> Result<RoundCommand, Stop> {
    loop {
        let line = terminal.read()?;
        let aside = match (Slash::of(&line, true), Guess::of(&line)) {
            (Some(Slash::Run(command)), _) => return Ok(command),
            (None, Guess::Letter(_)) => return Ok(RoundCommand::Letter(line)),
            (None, Guess::Word(_)) => return Ok(RoundCommand::Word(line)),
            (Some(Slash::Help), _) => {
                State::aside(current, help_text(current.model().rules()), false)
            }
            (Some(Slash::Unknown(sentence)), _) => State::aside(current, sentence, true),
            (Some(Slash::Quit), _) => {
                terminal.json(&State::aside(current, say!("terminal-left"), false))?;
                return Err(Stop::Quit);
            }
        };
        terminal.json(&aside)?;
    }
}
