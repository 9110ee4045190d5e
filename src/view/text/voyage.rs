//! Playing a voyage in a terminal.

use super::{
    conversation, json,
    terminal::{Exit, Terminal},
};
use crate::{
    controller::{
        Command, Controller, Event, HomeworkCommand, LogbookCommand, PlayerCommand, VoyageCommand,
        Worksheet,
    },
    model::{
        Game, Rules,
        voyage::{RoundResult, Voyage},
    },
    untrusted::excerpt,
    view::args::{PlayVoyageArgs, word_file},
    wording::{self, say},
};

pub fn begin(
    controller: &mut Controller,
    terminal: &mut Terminal,
    args: PlayVoyageArgs,
) -> Result<(), Exit> {
    let mut events = Vec::new();
    if let Some(path) = args.homework {
        terminal.run(controller, Command::open_homework(&word_file(&path)))?;
        while !args.json && controller.player().is_empty() {
            ask_who(controller, terminal)?;
        }
        if !args.json {
            early_stages(controller, terminal)?;
        }
        events = terminal.run(controller, HomeworkCommand::Begin)?;
    } else if let Some(word) = args.strike {
        terminal.run(controller, LogbookCommand::StrikeOut(word.clone()))?;
        return terminal.say(say!("practice-struck", word = excerpt(&word)));
    } else if args.practise {
        events = terminal.run(controller, VoyageCommand::Practise)?;
    } else if args.resume {
        events = terminal.run(controller, VoyageCommand::ResumeLatest(args.game))?;
    }

    if controller.voyage().is_none() {
        if args.resume {
            terminal.warn(&say!("terminal-no-voyage"));
        }
        let game = args.game.unwrap_or(Game::ParrotSays);
        let request = Box::new(args.round.request(Some(game), controller.today())?);
        let options = args.voyage.options(args.crews);
        events = terminal.run(controller, VoyageCommand::Start(request, options))?;
    }

    play(controller, terminal, events, args.json)
}

/// Lets a person learn and practise a homework's words until they are ready for its test.
fn early_stages(controller: &mut Controller, terminal: &mut Terminal) -> Result<(), Exit> {
    let has_stages = controller
        .opened_homework()
        .is_some_and(|homework| homework.plan.manner.has_stages);
    if !has_stages || !std::io::IsTerminal::is_terminal(&std::io::stdin()) {
        return Ok(());
    }

    terminal.run(controller, HomeworkCommand::Take)?;
    loop {
        let command = match terminal.ask(&say!("terminal-stages"))?.as_str() {
            "1" => HomeworkCommand::Learn,
            "2" => HomeworkCommand::Practise(Game::ParrotSays),
            "3" => return Ok(()),
            _ => continue,
        };
        match terminal.run(controller, command) {
            Ok(events) => match events.first() {
                Some(Event::LessonReady(lesson)) => learn(terminal, lesson)?,
                _ => play(controller, terminal, events, false)?,
            },
            Err(Exit::Failed(complaint)) => terminal.say(complaint.sentence)?,
            Err(exit) => return Err(exit),
        }
    }
}

fn learn(terminal: &mut Terminal, lesson: &Worksheet) -> Result<(), Exit> {
    for (word, script) in lesson.words.iter().zip(&lesson.scripts) {
        terminal.say(
            format!(
                "  {:<20} {}",
                word.secret,
                script.sentence.as_deref().unwrap_or_default()
            )
            .trim_end(),
        )?;
        terminal.flush()?;
        crate::platform::native::voice::speak_whole(&script.utterance(false));
    }
    Ok(())
}

/// Asks the pupil's name. One that is known here may be a namesake's, so it is checked.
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

/// Plays a voyage to its end. `events` are those that opened its first round.
fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    mut events: Vec<Event>,
    is_json: bool,
) -> Result<(), Exit> {
    if !is_json {
        conversation::introduce(controller, terminal)?;
    }

    while let Some((voyage, index)) = controller.place_in_voyage() {
        if is_json {
            json::play(controller, terminal, events)?;
        } else {
            terminal.say(format!("\n{}", heading(voyage, index)))?;
            conversation::play_round(controller, terminal, events)?;
        }

        let Some(voyage) = controller.voyage() else {
            break;
        };
        if !is_json {
            report(terminal, voyage)?;
        }

        let Some(command) = what_next(controller, terminal, voyage, is_json)? else {
            break;
        };
        events = terminal.run(controller, command)?;
    }
    Ok(())
}

/// Which round this is, and whose turn.
fn heading(voyage: &Voyage, index: usize) -> String {
    wording::facts([
        Some(wording::voyage::word_number(voyage, index)),
        wording::voyage::turn(voyage, index),
    ])
}

/// The command that follows a round, if there is more to play.
fn what_next(
    controller: &Controller,
    terminal: &mut Terminal,
    voyage: &Voyage,
    is_json: bool,
) -> Result<Option<VoyageCommand>, Exit> {
    if !voyage.is_over() {
        return Ok(Some(VoyageCommand::NextRound));
    }
    if is_json {
        return Ok(None);
    }
    if controller.homework().is_some() {
        terminal.say(say!("terminal-hand-in", player = controller.player()))?;
        return Ok(None);
    }
    if voyage.missed().is_empty() {
        return Ok(None);
    }

    conversation::agree(terminal, &say!("terminal-sail-missed"))?;
    Ok(Some(VoyageCommand::PlayMissed))
}

fn report(terminal: &mut Terminal, voyage: &Voyage) -> Result<(), Exit> {
    if voyage.is_over() {
        terminal.say(format!("\n{}", wording::voyage::outcome(voyage)))?;
        for (word, result) in voyage.plan.words.iter().zip(&voyage.results) {
            terminal.say(result_line(&voyage.plan.rules, &word.secret, result))?;
        }
    }

    if voyage.shows_marks() {
        let crews = voyage.plan.crews.len().max(1);
        let scores = (0..crews).map(|crew| wording::voyage::score(voyage, crew));
        terminal.say(scores.collect::<Vec<_>>().join("   "))?;
    }
    Ok(())
}

/// A secret with its mark, and the last attempt if it was misspelt.
fn result_line(rules: &Rules, secret: &str, result: &RoundResult) -> String {
    let mark = if result.won { '+' } else { 'X' };
    let secret = wording::rules::secret(rules, secret);
    let is_misspelt = !result.won && rules.is_spelling();
    match result.guesses.last() {
        Some(guess) if is_misspelt => format!("  {mark} {secret}  ({guess})"),
        _ => format!("  {mark} {secret}"),
    }
}
