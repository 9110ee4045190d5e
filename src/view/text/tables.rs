//! Turn the tables in a terminal: reading the player's clues.

use super::terminal::{Exit, Terminal};
use crate::{
    controller::{Controller, Parrot, Request, TablesCommand, TurnedTables},
    model::{Clue, Game, GuessKind, Mark, Notation, Rules, Slot},
    view::shared::{
        notation::{legend, shape_of, visible},
        render,
    },
    wording::{self, say},
};

/// The command that goes back to an earlier clue.
const FIX: &str = "/fix";

/// The ways to say that the secret has no such letter.
const MISSES: [&str; 4] = ["0", "no", "n", "none"];

pub fn play(
    controller: &mut Controller,
    terminal: &mut Terminal,
    request: &Request,
) -> Result<(), Exit> {
    terminal.say(say!("tables-intro", kind = request.game.secret_kind()))?;
    start(controller, terminal, request)?;

    while let Some(tables) = controller.tables() {
        let speech = wording::round::parrot(request.game, &tables.parrot);
        terminal.say(format!("\n{speech}"))?;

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

/// Turns the tables, asking for the secret's shape unless the game or the options settle it.
fn start(
    controller: &mut Controller,
    terminal: &mut Terminal,
    request: &Request,
) -> Result<(), Exit> {
    let rules = Rules::new(request.game);
    let mut settled = request.options.length.or(fixed_length(&rules));
    loop {
        let lengths = match settled.take() {
            Some(length) => length.to_string(),
            None => terminal.ask(&shape_question(&rules))?,
        };
        let shape = shape_of(&lengths);
        let may_ask_again = request.options.length.is_none() && !rules.fits_shape(&shape);

        let command = TablesCommand::Turn {
            request: Box::new(request.clone()),
            shape,
        };
        match terminal.run(controller, command) {
            Err(Exit::Failed(complaint)) if may_ask_again && complaint.is_usage => {
                terminal.say(complaint.sentence)?;
            }
            outcome => return outcome.map(drop),
        }
    }
}

/// The length to start with, if the player has none to choose.
fn fixed_length(rules: &Rules) -> Option<usize> {
    let (least, most) = rules.game().lengths().into_inner();
    let is_fixed = match rules.guess_kind() {
        GuessKind::Code { .. } => true,
        GuessKind::Letters { .. } | GuessKind::Words { .. } | GuessKind::Spelling => least == most,
    };
    is_fixed.then_some(least)
}

fn shape_question(rules: &Rules) -> String {
    match rules.guess_kind() {
        GuessKind::Words { .. } | GuessKind::Code { .. } => say!("tables-ask-length"),
        GuessKind::Letters { .. } | GuessKind::Spelling => say!("tables-ask-lengths"),
    }
}

/// The index of the earlier clue whose number a line gives.
fn earlier_clue(tables: &TurnedTables, line: &str) -> Option<usize> {
    let number: usize = line.trim_start_matches(FIX).trim().parse().ok()?;
    let index = number.checked_sub(1)?;
    (index < tables.turns().len()).then_some(index)
}

fn ask_which(terminal: &mut Terminal, tables: &TurnedTables) -> Result<usize, Exit> {
    loop {
        let line = terminal.ask(&say!("tables-ask-which"))?;
        match earlier_clue(tables, &line) {
            Some(index) => return Ok(index),
            None if line.is_empty() => return Err(Exit::Quit),
            None => terminal.say(say!("tables-number", clues = tables.turns().len()))?,
        }
    }
}

fn ask_clue(
    terminal: &mut Terminal,
    tables: &TurnedTables,
    mut index: usize,
) -> Result<TablesCommand, Exit> {
    let rules = tables.rules();
    let slots = tables.slots();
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
        if line.starts_with(FIX) {
            match earlier_clue(tables, &line) {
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
    match rules.game().notation() {
        Notation::Marks(_) => parse_marks(rules.game(), slots.len(), line),
        Notation::Counts => parse_counts(slots.len(), line),
        Notation::Stars | Notation::Dashes => parse_places(slots, guess, line),
        Notation::Spelling => None,
    }
}

/// Reads one of the game's signs for each place.
fn parse_marks(game: Game, width: usize, line: &str) -> Option<Clue> {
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
    (marks.len() == width).then_some(Clue::Marks(marks))
}

/// Reads two digits: the black pegs, then the white.
fn parse_counts(pegs: usize, line: &str) -> Option<Clue> {
    let digits: Vec<u32> = line.chars().filter_map(|c| c.to_digit(10)).collect();
    match digits[..] {
        [black, white] if (black + white) as usize <= pegs => Some(Clue::Counts {
            black: black as u8,
            white: white as u8,
        }),
        _ => None,
    }
}

/// Reads where a letter stands, counting letters from 1.
fn parse_places(slots: &[Slot], guess: &str, line: &str) -> Option<Clue> {
    if MISSES.contains(&line.to_lowercase().as_str()) {
        return Some(Clue::Places(Vec::new()));
    }

    let letter_places: Vec<usize> = (0..slots.len())
        .filter(|&place| !matches!(slots[place], Slot::Other(_)))
        .collect();
    let place_of = |digits: &str| {
        let number: usize = digits.parse().ok()?;
        letter_places.get(number.checked_sub(1)?).copied()
    };
    let mut places: Vec<usize> = line
        .split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .map(place_of)
        .collect::<Option<_>>()?;
    if places.is_empty() {
        return None;
    }

    places.sort_unstable();
    places.dedup();
    let found = places.into_iter().map(|place| (place, guess.to_owned()));
    Some(Clue::Places(found.collect()))
}
