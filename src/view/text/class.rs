//! Homework, results and sheets, from a terminal.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::terminal::{Stop, Terminal};
use crate::{
    controller::{Class, ClassCommand, Command, Controller, Event},
    model::{
        homework::{Marking, Pupil},
        voyage::Plan,
    },
    view::{args::OutArgs, complaint::Complaint, results, sheet},
    wording::{self, class, say},
};

/// Runs a command that makes homework, a result or a sheet, and writes that to a file.
pub fn write(
    controller: &mut Controller,
    terminal: &mut Terminal,
    command: impl Into<Command>,
    OutArgs { out: path, replace }: OutArgs,
) -> Result<(), Stop> {
    let text = match terminal.run(controller, command)?.pop() {
        Some(Event::LetterWritten(letter)) => {
            terminal.warn(&wording::facts([
                Some(letter.title).filter(|title| !title.is_empty()),
                letter.pupil,
            ]));
            letter.text
        }
        Some(Event::SheetMade(made)) => sheet::page(&made),
        _ => return Ok(()),
    };
    match terminal
        .run(
            controller,
            Command::Write {
                path,
                text,
                replace,
            },
        )?
        .pop()
    {
        Some(Event::FileExists { path, .. }) => Err(Complaint {
            sentence: say!("terminal-file-exists", path),
            is_usage: false,
        }
        .into()),
        _ => Ok(()),
    }
}

/// The homework that these files belong to, or with no files all that is kept.
pub fn results(
    controller: &mut Controller,
    terminal: &mut Terminal,
    paths: Vec<PathBuf>,
    as_json: bool,
    as_csv: bool,
) -> Result<(), Stop> {
    let wants_all = paths.is_empty();
    terminal.run(controller, ClassCommand::Collect(paths))?;
    let Class {
        markings,
        collected,
        skipped,
        ..
    } = controller.class();
    let mut markings = markings
        .iter()
        .filter(|marking| wants_all || collected.contains(&marking.id))
        .peekable();
    if as_json {
        let skipped =
            skipped.iter().map(|(file, flaw)| json!({"file": file.as_ref().map(|file| file.to_string_lossy()), "reason": flaw.to_string()}));
        return terminal.json(
            &json!({"homework": markings.map(to_json).collect::<Value>(), "skipped": skipped.collect::<Value>()}),
        );
    }
    skipped
        .iter()
        .for_each(|(path, flaw)| terminal.warn(&class::skipped(path.as_deref(), flaw)));
    match markings.peek() {
        _ if as_csv => terminal.say(results::csv(markings).trim_end()),
        None => terminal.say(say!("results-none")),
        Some(_) => markings.try_for_each(|marking| table(terminal, marking)),
    }
}

fn to_json(
    Marking {
        homework, pupils, ..
    }: &Marking,
) -> Value {
    let Plan {
        title,
        rules,
        stops,
        ..
    } = &homework.plan;
    let pupil = |pupil: &Pupil| {
        let rounds = stops.iter().zip(&pupil.legs).map(
            |(stop, leg)| json!({"word": stop.secret, "won": leg.won, "guesses": leg.guesses}),
        );
        json!({"name": pupil.name, "won": pupil.won(), "attempts": pupil.attempts, "rounds": rounds.collect::<Value>()})
    };
    json!({"title": title, "game": rules.game().id(), "pupils": pupils.iter().map(pupil).collect::<Value>()})
}

fn table(terminal: &mut Terminal, marking: &Marking) -> Result<(), Stop> {
    let Plan {
        title,
        rules,
        stops,
        ..
    } = &marking.homework.plan;
    terminal.say(wording::facts([
        Some(title.clone()).filter(|title| !title.is_empty()),
        Some(rules.game().to_string()),
    ]))?;
    for pupil in &marking.pupils {
        terminal.say(format!(
            "  {:<24} {}",
            class::name(pupil),
            wording::facts([Some(class::score(pupil)), class::attempts(pupil)])
        ))?;
        for (stop, leg) in stops.iter().zip(&pupil.legs).filter(|(_, leg)| !leg.won) {
            terminal.say(format!("      {}", class::answer(rules, &stop.secret, leg)))?;
        }
    }
    let hardest: Vec<String> = marking
        .missed(None)
        .into_iter()
        .take(10)
        .map(|stop| wording::rules::spoken(rules.game(), &stop.secret))
        .collect();
    if hardest.is_empty() {
        Ok(())
    } else {
        terminal.say(say!("results-hardest", words = hardest.join(", ")))
    }
}
