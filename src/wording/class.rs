//! Homework, results and sheets.

use super::{displays, say};
use crate::{
    controller::{Account, ClassFileError, SheetKind},
    model::{
        Rules,
        class::{Pupil, Whose},
        voyage::RoundResult,
    },
    platform::FileName,
};

displays! {
    ClassFileError => error,
    SheetKind => sheet_kind,
}

fn error(error: &ClassFileError) -> String {
    match error {
        ClassFileError::Unreadable(cause) => say!("flaw-unreadable", cause),
        ClassFileError::TooBig => say!("flaw-too-big"),
        ClassFileError::Foreign => say!("flaw-foreign"),
        ClassFileError::Damaged => say!("flaw-damaged"),
        ClassFileError::DamagedLink => say!("flaw-damaged-link"),
        ClassFileError::Newer => say!("flaw-newer"),
        ClassFileError::NotAResult => say!("flaw-not-a-result"),
        ClassFileError::NotHomework => say!("flaw-not-homework"),
    }
}

/// With no path, it was pasted.
pub fn skipped(path: Option<&FileName>, error: &ClassFileError) -> String {
    match path {
        Some(path) => say!("labelled", label = path, text = error),
        None => say!("labelled", label = say!("pasted-text"), text = error),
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

pub fn score(pupil: &Pupil, words: usize) -> String {
    say!("pupil-score", won = pupil.first_time, words)
}

fn helped(pupil: &Pupil) -> Option<String> {
    let helped = pupil.helped();
    (helped > 0).then(|| say!("pupil-helped", helped))
}

/// A pupil's score, and all that bears on it.
pub fn standing(pupil: &Pupil, words: usize) -> String {
    let corrected = pupil.won() - pupil.helped() - pupil.first_time;
    let corrected = (corrected > 0).then(|| say!("pupil-corrected", corrected));
    super::facts([
        Some(score(pupil, words)),
        corrected,
        helped(pupil),
        attempts(pupil),
        note(pupil),
    ])
}

/// What sets a result apart from the usual one.
pub fn note(pupil: &Pupil) -> Option<String> {
    match pupil.whose {
        Whose::Again(_) => Some(say!("pupil-again")),
        Whose::Outsider => Some(say!("pupil-outsider")),
        _ if pupil.is_on_paper => Some(say!("pupil-paper")),
        _ => (!pupil.is_finished).then(|| say!("pupil-unfinished")),
    }
}

fn attempts(pupil: &Pupil) -> Option<String> {
    (pupil.attempts > 1).then(|| say!("pupil-attempts", attempts = pupil.attempts))
}

/// What a pupil made of one word.
pub fn answer(rules: &Rules, word: &str, result: &RoundResult) -> String {
    let guesses: Vec<String> = result
        .guesses
        .iter()
        .map(|guess| super::rules::spoken(rules.game(), guess))
        .collect();
    let word = super::rules::secret(rules, word);
    let answer = match guesses.as_slice() {
        [] => say!("answer-none", word),
        [_] if result.won => say!("answer-right", word),
        _ => say!(
            "answer-tried",
            word,
            won = result.won,
            guesses = guesses.join(", ")
        ),
    };
    super::facts([
        Some(answer),
        result.help.advised.then(|| say!("with-advice")),
        result.help.looked.then(|| say!("after-look")),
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
