//! Turn the tables in a terminal: reading the player's clues.

use super::{
    render,
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Controller, Parrot, Request, TablesCommand, TurnedTables},
    model::{Clue, Mark, Notation, Rules, Slot},
    view::notation::{legend, shape_of, visible},
    wording,
    wording::say,
};

pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    request: &Request,
) -> Result<(), Stop> {
    terminal.say(say!("tables-intro", kind = request.game.secret_kind()))?;
    turn(controller, terminal, request)?;
    while let Some(tables) = controller.tables() {
        terminal.say(format!(
            "\n{}",
            wording::round::parrot(request.game, &tables.parrot)
        ))?;
        let index = match &tables.parrot {
            Parrot::Asks(_) => tables.turns().len(),
            Parrot::Stuck(conflict) if !conflict.turns.is_empty() => {
                for &index in &conflict.turns {
                    let row = render::row(tables.rules(), index, &tables.turns()[index]);
                    terminal.say(render::paint(&row, terminal.colour))?;
                }
                ask_which(terminal, tables)?
            }
            _ => break,
        };
        let command = ask_clue(terminal, tables, index)?;
        terminal.run(controller, command)?;
    }
    Ok(())
}

/// Asks for the secret's shape, unless the game or the options settle it.
fn turn(
    controller: &mut Controller,
    terminal: &mut Terminal,
    request: &Request,
) -> Result<(), Stop> {
    let (rules, lengths) = (Rules::new(request.game), request.game.lengths());
    let is_fixed = lengths.start() == lengths.end() || !rules.uses_words();
    let mut given = request
        .options
        .length
        .or(is_fixed.then_some(*lengths.start()));
    loop {
        let shape = shape_of(&match given.take() {
            Some(length) => length.to_string(),
            None if rules.has_rows() => terminal.ask(&say!("tables-ask-length"))?,
            None => terminal.ask(&say!("tables-ask-lengths"))?,
        });
        let may_ask_again = request.options.length.is_none() && !rules.fits_shape(&shape);
        match terminal.run(
            controller,
            TablesCommand::Turn {
                request: Box::new(request.clone()),
                shape,
            },
        ) {
            Err(Stop::Failed(complaint)) if may_ask_again && complaint.is_usage => {
                terminal.say(complaint.sentence)?;
            }
            outcome => return outcome.map(drop),
        }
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
        let line = terminal.ask(&say!("tables-ask-which"))?;
        match answered(tables, &line) {
            Some(index) => return Ok(index),
            None if line.is_empty() => return Err(Stop::Quit),
            None => terminal.say(say!("tables-number", clues = tables.turns().len()))?,
        }
    }
}

fn ask_clue(
    terminal: &mut Terminal,
    tables: &TurnedTables,
    mut index: usize,
) -> Result<TablesCommand, Stop> {
    let (rules, slots) = (tables.rules(), tables.slots());
    let how = match rules.game().notation() {
        Notation::Marks(_) => say!("tables-how-marks", legend = legend(rules)),
        Notation::Counts => say!("tables-how-counts"),
        Notation::Stars | Notation::Dashes | Notation::Spelling => {
            say!("tables-how-places", visible = visible(rules, &slots))
        }
    };
    loop {
        let guess = tables.guess(index).unwrap_or_default();
        let line = terminal.ask(&say!("tables-ask-clue", number = index + 1, guess, how))?;
        if line.starts_with("/fix") {
            match answered(tables, &line) {
                Some(earlier) => index = earlier,
                None => terminal.say(say!("tables-no-such-clue"))?,
            }
            continue;
        }
        match parse_clue(rules, &slots, guess, &line) {
            Some(clue) => return Ok(TablesCommand::Answer { index, clue }),
            None => terminal.say(say!("tables-not-a-clue", guess, how))?,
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
        Notation::Spelling => None,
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
