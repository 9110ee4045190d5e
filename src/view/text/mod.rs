//! The terminal program: its commands, and how it ends.

mod cabin;
mod class;
mod conversation;
mod dictation;
mod json;
mod lists;
mod reports;
mod review;
mod room;
mod saving;
mod stats;
mod tables;
mod terminal;
mod voyage;

use std::{io, process::ExitCode};

use super::{
    args::{self, RoundArgs, Task, TerminalArgs},
    shared::complaint::Complaint,
};
use crate::{
    controller::{
        Controller, DataCommand, Event, Failure, ListCommand, PlayerCommand, Request,
        ReviewCommand, RoundCommand, ShareCommand, SheetCommand, SheetWords, SolveCommand,
        Surroundings, read_file,
    },
    model::{Game, Language, Rules},
    platform::native,
    system_error::SystemError,
    wording::say,
};
use terminal::{Exit, Terminal};

/// Runs the terminal program.
#[must_use]
pub fn main() -> ExitCode {
    let args: TerminalArgs = match args::parse(Language::English) {
        Ok(args) => args,
        Err(error) => return error.print(),
    };
    native::start_log();

    let mut terminal = Terminal::new();
    let complaint = match run(args, &mut terminal).and_then(|()| terminal.flush()) {
        Ok(()) | Err(Exit::Quit) => return ExitCode::SUCCESS,
        Err(Exit::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Exit::Output(error)) => Complaint {
            sentence: say!("terminal-cannot-write", cause = SystemError::from(error)),
            is_usage: false,
        },
        Err(Exit::Failed(complaint)) => complaint,
    };

    terminal.warn(&complaint.sentence);
    complaint.exit_code()
}

fn run(args: TerminalArgs, terminal: &mut Terminal) -> Result<(), Exit> {
    // Reading a file needs no store, and should not make one.
    if let Some(Task::Words { file, list, json }) = &args.task {
        let report = read_file(&args::word_file(file), &list.options()).map_err(Failure::from)?;
        return reports::words(terminal, &report, *json);
    }

    let controller = &mut Controller::new(native::usual_folder(), Surroundings::real());
    let player = args.player.unwrap_or_default();
    terminal.run(controller, PlayerCommand::Visit(player))?;
    if let Some(Task::Lists { language } | Task::Share { language, .. }) = args.task
        && let Some(language) = language
    {
        terminal.run(controller, ListCommand::VisitLanguage(language))?;
    }

    let outcome = perform(controller, terminal, args.task);
    save_before_closing(controller, terminal);
    outcome
}

/// Saves what is unsaved. If that fails, a person is asked before it is lost, and a program is told.
fn save_before_closing(controller: &mut Controller, terminal: &mut Terminal) {
    // With no folder, the player has been told from the start that nothing will be saved.
    while controller.data_folder().is_some() && controller.has_unsaved_work() {
        _ = controller.run(DataCommand::Flush);
        if controller.has_unsaved_work() && !terminal.wants_retry(&say!("terminal-unsaved")) {
            return terminal.warn(&say!("terminal-lost"));
        }
    }
}

fn perform(
    controller: &mut Controller,
    terminal: &mut Terminal,
    task: Option<Task>,
) -> Result<(), Exit> {
    match task {
        None | Some(Task::Words { .. }) => conversation::welcome(controller, terminal),
        Some(Task::Play {
            game,
            round,
            resume,
            json,
        }) => {
            let events = begin(controller, terminal, game, &round, resume)?;
            if json {
                json::play(controller, terminal, events)
            } else {
                conversation::play(controller, terminal, events)
            }
        }
        Some(Task::Voyage(args)) => voyage::begin(controller, terminal, args),

        Some(Task::Homework(args)) => class::set(controller, terminal, args),
        Some(Task::Send(args)) => class::send(controller, terminal, args),
        Some(Task::HandIn { unfinished, out }) => {
            class::hand_in(controller, terminal, unfinished, out)
        }
        Some(Task::Room(args)) => room::host(controller, terminal, args),
        Some(Task::Class(args)) => cabin::class(controller, terminal, args),
        Some(Task::Missed(whom)) => cabin::missed(controller, terminal, whom),
        Some(Task::Report { whom, out }) => cabin::reports(controller, terminal, whom, &out),
        Some(Task::Markbook { class, out }) => cabin::markbook(controller, terminal, class, &out),
        Some(Task::Results { paths, json, csv }) => {
            class::results(controller, terminal, args::result_files(&paths), json, csv)
        }
        Some(Task::Sheet {
            kind,
            count,
            out,
            round,
        }) => {
            let request = sheet_request(controller, &round)?;
            class::write(
                controller,
                terminal,
                SheetCommand::Print(vec![kind], SheetWords::List { request, count }),
                out,
            )
        }
        Some(Task::Share { date, .. }) => {
            reports::day(controller, terminal, date.unwrap_or(controller.today()))
        }
        Some(Task::Keep { file, each, list }) => lists::keep(
            controller,
            terminal,
            args::word_file(&file),
            list.options(),
            each,
        ),
        Some(Task::Lists { .. }) => reports::lists(terminal, controller.library().lists()),
        Some(Task::Stats { json, csv }) => stats::stats(terminal, controller, json, csv),
        Some(Task::Challenge {
            game,
            round,
            with_hint,
        }) => challenge(controller, terminal, game, &round, with_hint),

        Some(Task::Guess { game, round }) => {
            let request = without_secret(controller, game, &round)?;
            tables::play(controller, terminal, &request)
        }
        Some(Task::Review {
            game,
            round,
            guesses,
            json,
        }) => {
            let command = review_command(controller, game, &round, guesses)?;
            terminal.run(controller, command)?;
            match controller.review() {
                Some(review) => review::print(terminal, review, json),
                None => Ok(()),
            }
        }
        Some(Task::Solve {
            game,
            round,
            opener,
            exact,
            json,
        }) => {
            let request = Box::new(without_secret(controller, game, &round)?);
            let command = SolveCommand {
                request,
                opener,
                exact,
            };
            solve(controller, terminal, command, json)
        }
    }
}

fn challenge(
    controller: &mut Controller,
    terminal: &mut Terminal,
    game: Game,
    round: &RoundArgs,
    with_hint: bool,
) -> Result<(), Exit> {
    let request = round.request(Some(game), controller.today())?;
    let command = ShareCommand::Challenge(Box::new(request));
    let Some(Event::CodesMade(codes)) = terminal.run(controller, command)?.pop() else {
        return Ok(());
    };

    let wants_hint = with_hint || round.hint.is_some();
    match codes.with_hint {
        Some(code) if wants_hint => terminal.say(code),
        _ => terminal.say(codes.plain),
    }
}

fn solve(
    controller: &mut Controller,
    terminal: &mut Terminal,
    command: SolveCommand,
    as_json: bool,
) -> Result<(), Exit> {
    let game = command.request.game;
    match terminal.run(controller, command)?.last() {
        Some(Event::Solved(solution)) => reports::solution(terminal, game, solution, as_json),
        _ => Ok(()),
    }
}

/// Resumes or starts a round. The options count only if there is no round to resume.
fn begin(
    controller: &mut Controller,
    terminal: &mut Terminal,
    game: Option<Game>,
    round: &RoundArgs,
    resume: bool,
) -> Result<Vec<Event>, Exit> {
    if resume && let Some(game) = game {
        let events = terminal.run(controller, RoundCommand::ResumeLatest(game))?;
        if controller.round().is_some() {
            return Ok(events);
        }
    }

    let request = round.request(game, controller.today())?;
    terminal.run(controller, RoundCommand::from(request))
}

/// A sheet has no secret, but may have a seed.
fn sheet_request(controller: &Controller, round: &RoundArgs) -> Result<Box<Request>, Complaint> {
    let unseeded = RoundArgs {
        seed: None,
        ..round.clone()
    };
    Ok(Box::new(Request {
        seed: round.seed,
        ..without_secret(controller, Game::ParrotSays, &unseeded)?
    }))
}

fn without_secret(
    controller: &Controller,
    game: Game,
    round: &RoundArgs,
) -> Result<Request, Complaint> {
    round.check_no_secret()?;
    round.request(Some(game), controller.today())
}

fn review_command(
    controller: &Controller,
    game: Game,
    round: &RoundArgs,
    guesses: Vec<String>,
) -> Result<ReviewCommand, Complaint> {
    let Some(last) = guesses.last() else {
        return if *round == RoundArgs::default() {
            Ok(ReviewCommand::Latest(game))
        } else {
            Err(Complaint::usage(say!("usage-review")))
        };
    };
    if round.secret.is_none() && !Rules::new(game).has_rows() {
        return Err(Complaint::usage(say!("usage-review-secret")));
    }

    let secret = round.secret.clone().or_else(|| Some(Some(last.clone())));
    let round = RoundArgs {
        secret,
        ..round.clone()
    };
    let request = round.request(Some(game), controller.today())?;
    Ok(ReviewCommand::Guesses(Box::new(request), guesses))
}
