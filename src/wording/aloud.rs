//! A round told in full, for a player who cannot see the board.

use super::{
    all_of, clues, facts, paragraph,
    rules::{self, spoken},
    say,
};
use crate::model::{Clue, Model, Rules, Slot, Spelt, Status, Turn, graphemes};

/// A guess and all that its clue says, place by place.
pub fn turn(rules: &Rules, turn: &Turn) -> String {
    let guess = spoken(rules.game(), &turn.guess);
    let each = |places: Vec<(&str, String)>| {
        let text = facts(
            places
                .into_iter()
                .map(|(letter, mark)| Some(format!("{letter} {mark}").trim().to_owned())),
        );
        say!("labelled", label = guess, text) + "."
    };
    match &turn.clue {
        Clue::Marks(marks) => each(
            graphemes(&turn.guess)
                .zip(marks.iter().map(|&mark| rules::mark(mark)))
                .collect(),
        ),
        Clue::Spelling(places) if turn.cost > 0 => each(
            Spelt::spread(places, &turn.guess, Spelt::Missing)
                .map(|(place, letter)| (letter, rules::spelt(place)))
                .collect(),
        ),
        Clue::Counts { .. } => say!("labelled", label = guess, text = clues::turn(rules, turn)),
        _ => clues::turn(rules, turn),
    }
}

/// Where the last letter stands, counting letters from 1.
pub fn places(model: &dyn Model) -> Option<String> {
    let Clue::Places(found) = &model.turns().last()?.clue else {
        return None;
    };
    let slots = model.slots();
    let number = |&(place, _): &(usize, String)| {
        slots[..=place]
            .iter()
            .filter(|slot| !matches!(slot, Slot::Other(_)))
            .count()
    };
    (!found.is_empty()).then(|| {
        say!(
            "aloud-places",
            count = found.len(),
            places = all_of(found.iter().map(number))
        )
    })
}

/// How many letters each word of a letter game's secret has.
pub fn shape(model: &dyn Model) -> Option<String> {
    let slots = model.slots();
    let letters = |word: &[Slot]| {
        word.iter()
            .filter(|slot| !matches!(slot, Slot::Other(_)))
            .count()
    };
    let lengths: Vec<usize> = slots
        .split(|slot| slot.text() == Some(" "))
        .map(letters)
        .collect();
    match lengths[..] {
        _ if model.rules().has_whole_guesses() => None,
        [letters] => Some(say!("aloud-length", letters)),
        _ => Some(say!(
            "aloud-shape",
            words = lengths.len(),
            lengths = all_of(&lengths)
        )),
    }
}

/// The secret as far as it is known, and the guesses left.
pub fn standing(model: &dyn Model) -> Option<String> {
    let place = |slot: &Slot| match slot.text() {
        None => say!("aloud-blank"),
        Some(" ") => say!("aloud-next-word"),
        Some(text) => text.to_owned(),
    };
    let is_worth_saying = !model.rules().has_whole_guesses() && !model.turns().is_empty();
    let so_far = is_worth_saying.then(|| {
        say!(
            "aloud-so-far",
            word = facts(model.slots().iter().map(place).map(Some))
        )
    });
    let left = say!("allowance", left = model.guesses_left()) + ".";
    (model.status() == Status::Playing).then(|| paragraph([so_far, Some(left)]))
}

/// Everything that the board shows.
pub fn board(model: &dyn Model, draft: &str) -> String {
    let (rules, turns) = (model.rules(), model.turns());
    let played = if rules.has_whole_guesses() {
        paragraph(turns.iter().map(|played| Some(turn(rules, played))))
    } else {
        let misses = turns
            .iter()
            .filter(|turn| turn.cost > 0)
            .map(|turn| Some(turn.guess.clone()));
        say!("board-incorrect", letters = facts(misses)) + "."
    };
    let has_played = turns
        .iter()
        .any(|turn| turn.cost > 0 || rules.has_whole_guesses());
    let task = shape(model).unwrap_or_else(|| super::round::task(rules, model.slots().len()));
    let typed =
        (!draft.is_empty()).then(|| say!("aloud-typed", draft = spoken(rules.game(), draft)));
    paragraph([
        Some(task),
        has_played.then_some(played),
        standing(model),
        typed,
    ])
}
