//! Homework, results and sheets.

use std::path::Path;

use super::{displays, say};
use crate::{
    controller::{Account, Flaw, SheetKind},
    model::{
        Rules,
        voyage::{Leg, homework::Pupil},
    },
};

displays! {
    Flaw => flaw,
    SheetKind => sheet_kind,
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Unreadable(cause) => say!("flaw-unreadable", cause),
        Flaw::TooBig => say!("flaw-too-big"),
        Flaw::Foreign => say!("flaw-foreign"),
        Flaw::Damaged => say!("flaw-damaged"),
        Flaw::Newer => say!("flaw-newer"),
        Flaw::NotAResult => say!("flaw-not-a-result"),
        Flaw::NotHomework => say!("flaw-not-homework"),
    }
}

/// With no path, it was pasted.
pub fn skipped(path: Option<&Path>, flaw: &Flaw) -> String {
    match path {
        Some(path) => say!("labelled", label = path, text = flaw),
        None => say!("labelled", label = say!("pasted-text"), text = flaw),
    }
}

fn sheet_kind(kind: &SheetKind) -> String {
    match kind {
        SheetKind::LookCoverWrite => say!("sheet-look-cover-write"),
        SheetKind::Test => say!("voyage-test"),
        SheetKind::WordSearch => say!("sheet-word-search"),
        SheetKind::Clues => say!("sheet-clues"),
    }
}

pub fn name(pupil: &Pupil) -> String {
    if pupil.name.is_empty() {
        say!("pupil-unnamed")
    } else {
        pupil.name.clone()
    }
}

pub fn score(pupil: &Pupil) -> String {
    say!("pupil-score", won = pupil.won(), words = pupil.legs.len())
}

pub fn helped(pupil: &Pupil) -> Option<String> {
    let helped = pupil.helped();
    (helped > 0).then(|| say!("pupil-helped", helped))
}

/// A pupil's score, and all that bears on it.
pub fn standing(pupil: &Pupil) -> String {
    super::facts([Some(score(pupil)), helped(pupil), attempts(pupil)])
}

fn attempts(pupil: &Pupil) -> Option<String> {
    (pupil.attempts > 1).then(|| say!("pupil-attempts", attempts = pupil.attempts))
}

/// What a pupil made of one word.
pub fn answer(rules: &Rules, word: &str, leg: &Leg) -> String {
    let guesses: Vec<String> = leg
        .guesses
        .iter()
        .map(|guess| super::rules::spoken(rules.game(), guess))
        .collect();
    let word = super::rules::spoken(rules.game(), word);
    let answer = match guesses.as_slice() {
        [] => say!("answer-none", word),
        [_] if leg.won => say!("answer-right", word),
        _ => say!(
            "answer-tried",
            word,
            won = leg.won,
            guesses = guesses.join(", ")
        ),
    };
    super::facts([
        Some(answer),
        leg.help.advised.then(|| say!("with-advice")),
        leg.help.looked.then(|| say!("after-look")),
    ])
}

/// How many of a list's words some homework took, and why. Code Maker has no list.
pub fn selection(account: &Account) -> Option<String> {
    let &Account {
        game,
        taken,
        listed,
        fitting,
        ..
    } = account;
    if fitting == 0 {
        return None;
    }
    if taken == listed {
        return Some(say!("homework-took-all", listed));
    }

    let unfit = (fitting < listed).then(|| say!("homework-unfit", unfit = listed - fitting, game));
    let narrowed = (taken < fitting).then(|| match account.usual_most {
        Some(most) => say!("homework-sampled", most, taken),
        None => say!("homework-counted", taken),
    });
    Some(super::paragraph([
        Some(say!("homework-took", taken, listed)),
        unfit,
        narrowed,
    ]))
}

pub fn without_clues(account: &Account) -> Option<String> {
    let words = &account.without_clues;
    (!words.is_empty()).then(|| say!("homework-no-clues", words = words.join(", ")))
}

pub fn set_before(date: jiff::civil::Date) -> String {
    say!("homework-same", date = super::dates::long(date))
}
