//! What a clue means, in plain words.

use super::{all_of, say};
use crate::model::{Clue, Mark, Rules, Slip, Spelt, Turn};

/// Why the letter in one place of a row got its mark.
pub fn mark(rules: &Rules, turn: &Turn, place: usize) -> Option<String> {
    let Clue::Marks(marks) = &turn.clue else {
        return None;
    };
    let row = rules.language().spell(&turn.guess);
    let symbol = row.get(place)?;
    let letter = symbol.shown.as_str();

    let copies = row
        .iter()
        .zip(marks)
        .filter(|&(other, &mark)| other.letter == symbol.letter && mark != Mark::Absent)
        .count();
    Some(match marks.get(place)? {
        Mark::Exact => say!("clue-exact", letter),
        Mark::Elsewhere => say!("clue-elsewhere", letter, copies),
        Mark::Absent => say!("clue-absent", letter, copies),
    })
}

/// A whole turn, for the message line and for screen readers.
pub fn turn(rules: &Rules, turn: &Turn) -> String {
    let guess = &turn.guess;
    match &turn.clue {
        Clue::Places(places) => say!("clue-letter", guess, copies = places.len()),
        Clue::Phrase(true) => say!("clue-right-phrase"),
        Clue::Phrase(false) => say!("clue-wrong-phrase", cost = turn.cost),
        Clue::Marks(marks) => row(rules, guess, marks),
        Clue::Spelling(_) if turn.cost == 0 => say!("clue-spelt-right"),
        Clue::Spelling(places) => match turn.slip {
            Some(Slip::Accent) => say!("clue-spelt-accent"),
            Some(Slip::Capital) => say!("clue-spelt-capital"),
            None => spelling(places),
        },
        Clue::Counts { black: 0, white: 0 } => say!("clue-no-colours"),
        Clue::Counts { black, white } => say!("clue-counts", black, white),
    }
}

fn row(rules: &Rules, guess: &str, marks: &[Mark]) -> String {
    let symbols = rules.language().spell(guess);
    let letters_marked = |wanted: Mark| {
        let marked = symbols
            .iter()
            .zip(marks)
            .filter(|&(_, &mark)| mark == wanted);
        all_of(marked.map(|(symbol, _)| symbol.shown))
    };

    let exact = letters_marked(Mark::Exact);
    let elsewhere = letters_marked(Mark::Elsewhere);
    match (exact.is_empty(), elsewhere.is_empty()) {
        (true, true) => say!("clue-row-none", guess),
        (false, true) => say!("clue-row-exact", guess, exact),
        (true, false) => say!("clue-row-elsewhere", guess, elsewhere),
        (false, false) => say!("clue-row-both", guess, exact, elsewhere),
    }
}

fn spelling(places: &[Spelt]) -> String {
    let count = |kind: Spelt| places.iter().filter(|&&place| place == kind).count();
    let wrong = count(Spelt::Wrong);
    let extra = count(Spelt::Extra);
    let missing = count(Spelt::Missing);

    let slips = [
        (wrong > 0).then(|| say!("clue-spelt-wrong", wrong)),
        (extra > 0).then(|| say!("clue-spelt-extra", extra)),
        (missing > 0).then(|| say!("clue-spelt-missing", missing)),
    ];
    say!("clue-spelt", slips = all_of(slips.into_iter().flatten()))
}
