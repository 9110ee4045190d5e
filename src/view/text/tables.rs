//! Turn the tables in a terminal: reading the player's clues.

use super::{
    render,
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Command, Controller, Parrot, Request, TurnedTables},
    model::{Clue, Mark, Notation, Rules, Slot},
    view::help::{legend, shape_of},
    wording,
};

pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    request: Request,
) -> Result<(), Stop> {
    let rules = Rules::new(request.game);
    terminal.say(format!(
        "Think of a secret {}, and the parrot will guess it. /fix N corrects clue N, and /quit leaves.",
        wording::rules::noun(request.game)
    ))?;
    let lengths = request.game.lengths();
    let mut given = request
        .options
        .length
        .or((lengths.start() == lengths.end() || !rules.uses_words()).then_some(*lengths.start()));
    loop {
        let prompt = if rules.has_rows() {
            "How many letters has it?"
        } else {
            "How many letters has each word (such as 6, or 4 5)?"
        };
        let shape = match given.take() {
            Some(length) => shape_of(&length.to_string()),
            None => shape_of(&terminal.ask(prompt)?),
        };
        let may_ask_again = request.options.length.is_none() && !rules.fits_shape(&shape);
        match controller.run(Command::TurnTables {
            request: request.clone(),
            shape,
        }) {
            Ok(()) => break,
            Err(failure) if may_ask_again && failure.is_usage => terminal.say(failure)?,
            Err(failure) => return Err(failure.into()),
        }
    }
    loop {
        terminal.wait(controller);
        let Some(tables) = controller.tables() else {
            return Ok(());
        };
        terminal.say(format!("\n{}", tables.parrot))?;
        let index = match &tables.parrot {
            Parrot::Asks { .. } => tables.turns().len(),
            Parrot::Stuck(conflict) if !conflict.turns.is_empty() => {
                for &index in &conflict.turns {
                    terminal.say(render::paint(
                        &render::row(tables.rules(), index, &tables.turns()[index]),
                        terminal.colour,
                    ))?;
                }
                ask_which(terminal, tables)?
            }
            _ => return Ok(()),
        };
        let command = ask_clue(terminal, tables, index)?;
        controller.run(command)?;
    }
}

fn answered(tables: &TurnedTables, text: &str) -> Option<usize> {
    text.trim_start_matches("/fix")
        .trim()
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
        .filter(|&index| index < tables.turns().len())
}

fn ask_which(terminal: &mut Terminal, tables: &TurnedTables) -> Result<usize, Stop> {
    loop {
        let line = terminal.ask("Which clue will you correct (Enter for none)?")?;
        match answered(tables, &line) {
            Some(index) => return Ok(index),
            None if line.is_empty() => return Err(Stop::Quit),
            None => terminal.say(format!("Type a number from 1 to {}.", tables.turns().len()))?,
        }
    }
}

fn ask_clue(
    terminal: &mut Terminal,
    tables: &TurnedTables,
    mut index: usize,
) -> Result<Command, Stop> {
    let (rules, slots) = (tables.rules(), tables.slots());
    let how = match rules.game().notation() {
        Notation::Marks(_) => format!("a sign for each letter: {}", legend(rules)),
        Notation::Counts => "black then white, such as 1 2".to_owned(),
        Notation::Stars | Notation::Dashes => {
            format!(
                "its places in {}, counting letters from 1, or 0",
                render::visible(rules, &slots)
            )
        }
    };
    loop {
        let guess = tables.guess(index).unwrap_or_default();
        let line = terminal.ask(&format!("Clue {} for {guess} ({how}):", index + 1))?;
        if line.starts_with("/fix") {
            match answered(tables, &line) {
                Some(earlier) => index = earlier,
                None => terminal.say("There is no clue of that number.")?,
            }
            continue;
        }
        match parse_clue(rules, &slots, guess, &line) {
            Some(clue) => return Ok(Command::Answer { index, clue }),
            None => terminal.say(format!("That is not a clue for {guess}. Give {how}."))?,
        }
    }
}

fn parse_clue(rules: &Rules, slots: &[Slot], guess: &str, line: &str) -> Option<Clue> {
    let game = rules.game();
    let numbers = || {
        line.split(|c: char| !c.is_ascii_digit())
            .filter(|part| !part.is_empty())
            .map(|part| part.parse::<usize>().ok())
    };
    match game.notation() {
        Notation::Marks(_) => {
            let mark = |sign: char| {
                Mark::BEST_FIRST
                    .into_iter()
                    .find(|mark| mark.sign(game).eq_ignore_ascii_case(&sign))
            };
            let marks: Vec<Mark> = line
                .chars()
                .filter(|c| !c.is_whitespace())
                .map(mark)
                .collect::<Option<_>>()?;
            (marks.len() == slots.len()).then_some(Clue::Marks(marks))
        }
        Notation::Counts => match line
            .chars()
            .filter_map(|c| c.to_digit(10))
            .collect::<Vec<_>>()[..]
        {
            [black, white] if (black + white) as usize <= slots.len() => Some(Clue::Counts {
                black: black as u8,
                white: white as u8,
            }),
            _ => None,
        },
        _ if ["0", "no", "n", "none"].contains(&line.to_lowercase().as_str()) => {
            Some(Clue::Places(Vec::new()))
        }
        Notation::Stars | Notation::Dashes => {
            let letters: Vec<usize> = (0..slots.len())
                .filter(|&place| !matches!(slots[place], Slot::Other(_)))
                .collect();
            let mut places: Vec<usize> = numbers()
                .map(|number| letters.get(number?.checked_sub(1)?).copied())
                .collect::<Option<_>>()?;
            places.sort_unstable();
            places.dedup();
            (!places.is_empty()).then(|| {
                Clue::Places(
                    places
                        .into_iter()
                        .map(|place| (place, guess.to_owned()))
                        .collect(),
                )
            })
        }
    }
}
