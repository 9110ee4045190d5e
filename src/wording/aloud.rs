//! A round told in full, for a player who cannot see the board.

use super::{
    all_of, clues, facts, paragraph, round,
    rules::{self, spoken},
    say,
};
use crate::model::{Clue, GuessKind, Model, Rules, Slot, Spelt, Status, Turn, graphemes};

/// A guess and all that its clue says, place by place.
pub fn turn(rules: &Rules, turn: &Turn) -> String {
    let guess = spoken(rules.game(), &turn.typed);
    match &turn.clue {
        Clue::Marks(marks) => {
            let marks = marks.iter().map(|&mark| rules::mark(mark));
            place_by_place(&guess, graphemes(&turn.guess).zip(marks))
        }
        Clue::Spelling(places) if turn.cost > 0 && turn.slip.is_none() => {
            let letters = Spelt::spread(places, &turn.typed, Spelt::Missing);
            place_by_place(
                &guess,
                letters.map(|(place, letter)| (letter, rules::spelt(place))),
            )
        }
        Clue::Counts { .. } => say!("labelled", label = guess, text = clues::turn(rules, turn)),
        Clue::Places(_) | Clue::Phrase(_) | Clue::Spelling(_) => clues::turn(rules, turn),
    }
}

/// A guess, then each of its letters with the name of its mark.
fn place_by_place<'a>(guess: &str, places: impl Iterator<Item = (&'a str, String)>) -> String {
    let text =
        facts(places.map(|(letter, mark)| Some(format!("{letter} {mark}").trim().to_owned())));
    say!("labelled", label = guess, text) + "."
}

fn count_letters(slots: &[Slot]) -> usize {
    slots
        .iter()
        .filter(|slot| !matches!(slot, Slot::Other(_)))
        .count()
}

/// Where the last letter stands, counting letters from 1.
pub fn places(model: &dyn Model) -> Option<String> {
    let Clue::Places(found) = &model.turns().last()?.clue else {
        return None;
    };
    if found.is_empty() {
        return None;
    }

    let slots = model.slots();
    let numbers = all_of(
        found
            .iter()
            .map(|&(place, _)| count_letters(&slots[..=place])),
    );
    Some(say!("aloud-places", count = found.len(), places = numbers))
}

/// How many letters each word of a letter game's secret has.
pub fn shape(model: &dyn Model) -> Option<String> {
    match model.rules().guess_kind() {
        GuessKind::Letters { .. } => Some(word_lengths(&model.slots())),
        GuessKind::Words { .. } | GuessKind::Code { .. } | GuessKind::Spelling => None,
    }
}

fn word_lengths(slots: &[Slot]) -> String {
    let lengths: Vec<usize> = slots
        .split(|slot| slot.text() == Some(" "))
        .map(count_letters)
        .collect();
    match lengths[..] {
        [letters] => say!("aloud-length", letters),
        _ => say!(
            "aloud-shape",
            words = lengths.len(),
            lengths = all_of(&lengths)
        ),
    }
}

/// The secret as far as it is known, and the guesses left.
pub fn standing(model: &dyn Model) -> Option<String> {
    if model.status() != Status::Playing {
        return None;
    }
    let left = say!("allowance", left = model.guesses_left()) + ".";
    Some(paragraph([so_far(model), Some(left)]))
}

/// A letter game's secret, place by place, once something has been tried.
fn so_far(model: &dyn Model) -> Option<String> {
    if model.rules().has_whole_guesses() || model.turns().is_empty() {
        return None;
    }

    let place = |slot: &Slot| match slot.text() {
        None => say!("aloud-blank"),
        Some(" ") => say!("aloud-next-word"),
        Some(text) => text.to_owned(),
    };
    let word = facts(model.slots().iter().map(place).map(Some));
    Some(say!("aloud-so-far", word))
}

/// Everything that the board shows.
pub fn board(model: &dyn Model, draft: &str) -> String {
    let rules = model.rules();
    let task = shape(model).unwrap_or_else(|| round::task(rules, model.slots().len()));
    let played = match rules.guess_kind() {
        GuessKind::Letters { .. } => misses(model.turns()),
        GuessKind::Words { .. } | GuessKind::Code { .. } | GuessKind::Spelling => {
            every_turn(rules, model.turns())
        }
    };
    let typed =
        (!draft.is_empty()).then(|| say!("aloud-typed", draft = spoken(rules.game(), draft)));

    paragraph([Some(task), played, standing(model), typed])
}

fn misses(turns: &[Turn]) -> Option<String> {
    let missed: Vec<&Turn> = turns.iter().filter(|turn| turn.cost > 0).collect();
    if missed.is_empty() {
        return None;
    }
    let letters = facts(missed.iter().map(|turn| Some(turn.guess.clone())));
    Some(say!("board-incorrect", letters) + ".")
}

fn every_turn(rules: &Rules, turns: &[Turn]) -> Option<String> {
    if turns.is_empty() {
        return None;
    }
    Some(paragraph(
        turns.iter().map(|played| Some(turn(rules, played))),
    ))
}
