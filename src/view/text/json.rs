//! Playing in a terminal, for bots: a line of JSON for each line read.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    conversation::{Slash, help_text, latest},
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{Controller, CurrentRound, Event, RoundCommand, RoundEvent},
    model::{Guess, voyage::Voyage},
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
    #[serde(skip_serializing_if = "Option::is_none")]
    voyage: Option<VoyageState>,
}

#[derive(Serialize)]
struct VoyageState {
    round: usize,
    rounds: usize,
    crew: Option<String>,
    /// One player's are under the empty name.
    coins: BTreeMap<String, i32>,
    over: bool,
}

impl VoyageState {
    fn of((voyage, index): (&Voyage, usize)) -> Self {
        let name = |crew: usize| voyage.plan.crews.get(crew).cloned();
        let coins = (0..voyage.plan.crews.len().max(1))
            .map(|crew| (name(crew).unwrap_or_default(), voyage.coins(crew)));
        Self {
            round: index + 1,
            rounds: voyage.plan.words.len(),
            crew: name(voyage.plan.crew_at(index)),
            coins: coins.collect(),
            over: voyage.is_over(),
        }
    }
}

impl State {
    fn of(controller: &Controller, current: &CurrentRound, events: &[Event]) -> Self {
        let model = current.model();
        let latest = latest(events);
        let by_letters = !model.rules().has_whole_guesses();
        let clue = events.iter().find_map(|event| match event {
            Event::Round(RoundEvent::Played { rules, turn, .. }) if !by_letters => {
                Some(turn.clue.notation(rules.game()))
            }
            _ => None,
        });
        let advice = match latest {
            Some(RoundEvent::Advised(advice, _)) => Some(advice.guess.clone()),
            _ => None,
        };

        Self {
            status: model.status().id(),
            left: model.guesses_left(),
            visible: by_letters.then(|| model.visible()),
            letters: by_letters.then(|| model.letters()),
            clue,
            refused: matches!(latest, Some(RoundEvent::Refused(_))),
            message: latest.map(ToString::to_string).unwrap_or_default(),
            advice,
            secret: current.round().is_over().then(|| model.hidden()),
            voyage: controller.place_in_voyage().map(VoyageState::of),
        }
    }

    /// An answer to a line that changed nothing.
    fn aside(
        controller: &Controller,
        current: &CurrentRound,
        message: String,
        refused: bool,
    ) -> Self {
        Self {
            refused,
            message,
            ..Self::of(controller, current, &[])
        }
    }
}

/// Plays the round that `events` opened to its end.
pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
) -> Result<(), Exit> {
    while let Some(current) = controller.round() {
        terminal.json(&State::of(controller, current, &events))?;
        if current.round().is_over() {
            break;
        }
        let command = next_command(controller, terminal, current)?;
        events = terminal.run(controller, command)?;
    }
    Ok(())
}

/// Answers each line that is not for the controller, until one is.
fn next_command(
    controller: &Controller,
    terminal: &mut Terminal,
    current: &CurrentRound,
) -> Result<RoundCommand, Exit> {
    let aside =
        |message: String, refused: bool| State::aside(controller, current, message, refused);

    loop {
        let line = terminal.read()?;
        let answer = match (Slash::of(&line, true), Guess::of(&line)) {
            (Some(Slash::Run(command)), _) => return Ok(command),
            (None, Guess::Letter(_)) => return Ok(RoundCommand::Letter(line)),
            (None, Guess::Word(_)) => return Ok(RoundCommand::Word(line)),
            (Some(Slash::Help | Slash::Say { .. } | Slash::Look), _) => {
                aside(help_text(current.model().rules()), false)
            }
            (Some(Slash::Unknown(sentence)), _) => aside(sentence, true),
            (Some(Slash::Quit), _) => {
                terminal.json(&aside(say!("terminal-left"), false))?;
                return Err(Exit::Quit);
            }
        };
        terminal.json(&answer)?;
    }
}
