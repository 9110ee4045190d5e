//! Sailing in a terminal.

use super::{
    conversation, json,
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{Command, Controller, Event, HomeworkCommand, PlayerCommand, VoyageCommand},
    model::{Game, voyage::Voyage},
    view::args::{SailArgs, word_file},
    wording::{self, rules::spoken, say},
};

pub fn begin(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: SailArgs,
) -> Result<(), Exit> {
    let mut events = Vec::new();
    if let Some(path) = args.homework {
        terminal.run(controller, Command::open_homework(&word_file(&path)))?;
        while !args.json && controller.player().is_empty() {
            ask_who(controller, terminal)?;
        }
        events = terminal.run(controller, HomeworkCommand::Begin)?;
    } else if args.practise {
        events = terminal.run(controller, VoyageCommand::Practise)?;
    } else if args.resume {
        events = terminal.run(controller, VoyageCommand::ResumeLatest(args.game))?;
    }
    if controller.voyage().is_none() {
        if args.resume {
            terminal.warn(&say!("terminal-no-voyage"));
        }
        let request = Box::new(
            args.round
                .request(args.game.or(Some(Game::ParrotSays)), controller.today())?,
        );
        events = terminal.run(
            controller,
            VoyageCommand::Start(request, args.voyage.itinerary(args.crews)),
        )?;
    }
    sail(controller, terminal, events, args.json)
}

/// A name that is known here may be a namesake's, so the pupil is asked.
fn ask_who(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Exit> {
    let mut name = terminal.ask(&say!("terminal-your-name"))?;

    if let Some(known) = controller.namesake(&name) {
        terminal.say(say!("namesake-about", name = known))?;
        if !conversation::yes_or_no(terminal, &say!("terminal-namesake"), None)? {
            name = controller.free_name(&name);
            terminal.say(say!("namesake-renamed", name))?;
        }
    }
    terminal
        .run(controller, PlayerCommand::Visit(name))
        .map(drop)
}

/// `events` are those that opened its first round.
fn sail(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
    is_json: bool,
) -> Result<(), Exit> {
    if !is_json {
        conversation::introduce(controller, terminal)?;
    }
    while let Some((voyage, stop)) = controller.place_in_voyage() {
        if is_json {
            json::play(controller, terminal, events)?;
        } else {
            terminal.say(format!(
                "\n{}",
                wording::facts([
                    Some(wording::voyage::stop(voyage, stop)),
                    wording::voyage::turn(voyage, stop)
                ])
            ))?;
            conversation::play_round(controller, terminal, events)?;
        }
        let Some(voyage) = controller.voyage() else {
            break;
        };
        if !is_json {
            report(terminal, voyage)?;
        }
        let command = match voyage.is_over() {
            false => VoyageCommand::NextRound,
            true if is_json => break,
            true if controller.homework().is_some() => {
                return terminal.say(say!("terminal-hand-in", player = controller.player()));
            }
            true if voyage.missed().is_empty() => break,
            true => {
                conversation::agree(terminal, &say!("terminal-sail-missed"))?;
                VoyageCommand::PlayMissed
            }
        };
        events = terminal.run(controller, command)?;
    }
    Ok(())
}

fn report(terminal: &mut Terminal, voyage: &Voyage) -> Result<(), Exit> {
    if voyage.is_over() {
        terminal.say(format!("\n{}", wording::voyage::outcome(voyage)))?;
        for (stop, result) in voyage.plan.words.iter().zip(&voyage.results) {
            let slip = result
                .guesses
                .last()
                .filter(|_| !result.won && voyage.plan.rules.is_spelling());
            let slip = slip.map(|guess| format!("  ({guess})")).unwrap_or_default();
            terminal.say(format!(
                "  {} {}{slip}",
                if result.won { '+' } else { 'X' },
                spoken(voyage.plan.rules.game(), &stop.secret)
            ))?;
        }
    }
    if voyage.shows_marks() {
        let scores =
            (0..voyage.plan.crews.len().max(1)).map(|crew| wording::voyage::score(voyage, crew));
        terminal.say(scores.collect::<Vec<_>>().join("   "))?;
    }
    Ok(())
}
