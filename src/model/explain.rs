//! Clues in plain words.

use super::{Clue, Mark, Rules, Turn};
use crate::prose::{count, series};

fn number(value: usize) -> String {
    ["no", "one", "two", "three", "four"]
        .get(value)
        .map_or_else(|| value.to_string(), |&word| word.to_owned())
}

/// Why the letter in one place of a row got its mark.
pub fn mark(rules: &Rules, turn: &Turn, place: usize) -> Option<String> {
    let Clue::Marks(marks) = &turn.clue else {
        return None;
    };
    let row = rules.language().spell(&turn.guess);
    let symbol = row.get(place)?;
    let letter = symbol.shown;
    let copies = row
        .iter()
        .zip(marks)
        .filter(|&(other, &mark)| other.letter == symbol.letter && mark != Mark::Absent)
        .count();
    Some(match (marks.get(place)?, copies) {
        (Mark::Exact, _) => format!("{letter} is in the right place."),
        (Mark::Elsewhere, 1) => format!("{letter} is in the word, but somewhere else."),
        (Mark::Elsewhere, _) => format!(
            "The word has {letter} at least {} times, but not here.",
            number(copies)
        ),
        (Mark::Absent, 0) => format!("The word has no {letter}."),
        (Mark::Absent, 1) => format!("The word has only one {letter}, and it is marked already."),
        (Mark::Absent, _) => {
            format!(
                "The word has {letter} only {} times, and they are marked already.",
                number(copies)
            )
        }
    })
}

/// A whole turn, for the message line and for screen readers.
pub fn turn(rules: &Rules, turn: &Turn) -> String {
    let guess = &turn.guess;
    match &turn.clue {
        Clue::Places(places) => match places.len() {
            0 => format!("No {guess} in there."),
            1 => format!("Aye! {guess} is there once."),
            2 => format!("Aye! {guess} is there twice."),
            times => format!("Aye! {guess} is there {} times.", number(times)),
        },
        Clue::Phrase(true) => "That is the phrase!".to_owned(),
        Clue::Phrase(false) => {
            format!(
                "That is not the phrase. It costs {}.",
                count(turn.cost.into(), "guess", "guesses")
            )
        }
        Clue::Marks(marks) => {
            let row = rules.language().spell(guess);
            let part = |wanted: Mark| {
                let letters: Vec<_> = row
                    .iter()
                    .zip(marks)
                    .filter(|&(_, &mark)| mark == wanted)
                    .map(|(symbol, _)| symbol.shown)
                    .collect();
                let place = if wanted == Mark::Exact {
                    "in the right place"
                } else {
                    "elsewhere"
                };
                (!letters.is_empty()).then(|| format!("{} {place}", series(letters, "and")))
            };
            let parts: Vec<String> = [Mark::Exact, Mark::Elsewhere]
                .into_iter()
                .filter_map(part)
                .collect();
            if parts.is_empty() {
                format!("{guess}: none of these letters.")
            } else {
                format!("{guess}: {}.", parts.join("; "))
            }
        }
        Clue::Counts { black: 0, white: 0 } => "None of these colours is in the code.".to_owned(),
        Clue::Counts { black, white } => format!(
            "{} in the right place, and {white} of the right colour in the wrong place.",
            count((*black).into(), "peg", "pegs")
        ),
    }
}
