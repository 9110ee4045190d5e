//! The terminal program: its commands, and how it ends.

pub mod args;
mod conversation;
mod json;
mod pictures;
pub mod render;
mod reports;
mod tables;
mod terminal;

use std::{io, process::ExitCode};

use args::{Action, Cli};
use clap::Parser;
use terminal::{Stop, Terminal};

use crate::controller::{Command, Controller, Failure, default_folder, today};

/// Runs the terminal program.
#[must_use]
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut terminal = Terminal::new();
    let (sentence, code) = match run(cli, &mut terminal).and_then(|()| terminal.flush()) {
        Ok(()) | Err(Stop::Quit) => return ExitCode::SUCCESS,
        Err(Stop::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Stop::Output(error)) => (
            format!("Cannot write the output: {}.", crate::prose::cause(&error)),
            1,
        ),
        Err(Stop::Failed(failure)) => (failure.to_string(), if failure.is_usage { 2 } else { 1 }),
    };
    terminal.warn(&sentence);
    ExitCode::from(code)
}

fn run(cli: Cli, terminal: &mut Terminal) -> Result<(), Stop> {
    // Reading a file needs no store, and should not make one.
    if let Some(Action::Words { file, list, json }) = &cli.action {
        return reports::words(
            terminal,
            &Controller::read_file(file, &list.options())?,
            *json,
        );
    }
    let controller = &mut Controller::new(default_folder().as_deref());
    controller.set_player(cli.player.as_deref().unwrap_or_default());
    let outcome = act(cli.action, controller, terminal);
    terminal.pass_on_notices(controller);
    outcome
}

fn act(
    action: Option<Action>,
    controller: &mut Controller,
    terminal: &mut Terminal,
) -> Result<(), Stop> {
    match action {
        None | Some(Action::Words { .. }) => conversation::welcome(controller, terminal),
        Some(Action::Play {
            game,
            round,
            resume,
            json,
        }) => {
            let unfinished = game
                .filter(|_| resume)
                .and_then(|game| controller.latest_unfinished(game));
            let command = match unfinished {
                Some(key) => Command::Resume(key),
                None => Command::Start(round.request(game, controller, true)?),
            };
            controller.run(command)?;
            if json {
                json::play(controller, terminal)
            } else {
                conversation::play(controller, terminal)
            }
        }
        Some(Action::Lists) => reports::lists(terminal, controller.library().lists()),
        Some(Action::Stats { json, csv }) => {
            controller.run(Command::OpenLogbook {
                month: today(),
                page: 0,
            })?;
            match (json, csv) {
                (true, _) => reports::stats_json(terminal, controller),
                (_, true) => reports::stats_csv(terminal, controller),
                _ => reports::stats(terminal, controller),
            }
        }
        Some(Action::Challenge {
            game,
            round,
            with_clue,
        }) => {
            let request = round.request(Some(game), controller, false)?;
            let codes = controller.challenge_codes(&request)?;
            terminal.say(
                codes
                    .with_hint
                    .filter(|_| with_clue || round.clue.is_some())
                    .unwrap_or(codes.plain),
            )
        }
        Some(Action::Guess { game, round }) => {
            let request = round.request_without_secret(game, controller)?;
            tables::play(controller, terminal, request)
        }
        Some(Action::Review {
            game,
            round,
            guesses,
            json,
        }) => {
            if guesses.is_empty() {
                if round != args::RoundArgs::default() {
                    return Err(Failure::usage(
                        "Give the guesses to review after the options, or no options for the latest round.",
                    )
                    .into());
                }
                let none =
                    || Failure::other(format!("There is no finished round of {game} to review."));
                let latest = controller.latest_finished(game).ok_or_else(none)?;
                controller.run(Command::Review(latest))?;
            } else {
                let request = round.request(Some(game), controller, false)?;
                controller.review_guesses(&request, &guesses)?;
            }
            terminal.wait(controller);
            reports::review(terminal, controller, json)
        }
        Some(Action::Solve {
            game,
            round,
            opener,
            exact,
            json,
        }) => {
            let request = round.request_without_secret(game, controller)?;
            let solution = controller.solve(&request, opener, exact, |fraction| {
                terminal.show_progress(fraction);
            });
            terminal.clear_progress();
            reports::solution(terminal, &request, &solution?, json)
        }
    }
}
