//! Playing in a terminal, for bots: a line of JSON for each line read.

use serde::Serialize;

use super::{
    conversation::{Slash, help_text, latest},
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{Controller, CurrentRound, Event, RoundCommand, RoundEvent},
    model::Guess,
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
    voyage: Option<Passage>,
}

#[derive(Serialize)]
struct Passage {
    round: usize,
    rounds: usize,
    crew: Option<String>,
    /// One player's are under the empty name.
    coins: std::collections::BTreeMap<String, i32>,
    over: bool,
}

impl Passage {
    fn of((voyage, stop): (&crate::model::voyage::Voyage, usize)) -> Self {
        let name = |crew: usize| voyage.plan.crews.get(crew).cloned();
        let coins = (0..voyage.plan.crews.len().max(1))
            .map(|crew| (name(crew).unwrap_or_default(), voyage.coins(crew)));
        Self {
            round: stop + 1,
            rounds: voyage.plan.words.len(),
            crew: name(voyage.plan.crew_at(stop)),
            coins: coins.collect(),
            over: voyage.is_over(),
        }
    }
}

impl State {
    fn of(controller: &Controller, current: &CurrentRound, events: &[Event]) -> Self {
        let (model, latest) = (current.model(), latest(events));
        let by_letters = !model.rules().has_whole_guesses();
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
            voyage: controller.place_in_voyage().map(Passage::of),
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

/// `events` are those that opened the round.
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
    loop {
        let line = terminal.read()?;
        let aside = match (Slash::of(&line, true), Guess::of(&line)) {
            (Some(Slash::Run(command)), _) => return Ok(command),
            (None, Guess::Letter(_)) => return Ok(RoundCommand::Letter(line)),
            (None, Guess::Word(_)) => return Ok(RoundCommand::Word(line)),
            (Some(Slash::Help | Slash::Say { .. } | Slash::Look), _) => State::aside(
                controller,
                current,
                help_text(current.model().rules()),
                false,
            ),
            (Some(Slash::Unknown(sentence)), _) => {
                State::aside(controller, current, sentence, true)
            }
            (Some(Slash::Quit), _) => {
                terminal.json(&State::aside(
                    controller,
                    current,
                    say!("terminal-left"),
                    false,
                ))?;
                return Err(Exit::Quit);
            }
        };
        terminal.json(&aside)?;
    }
}
