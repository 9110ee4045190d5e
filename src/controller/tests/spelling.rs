//! What the parrot says, and how practice follows from it.

use std::sync::{Arc, Mutex};

use jiff::ToSpan;

use super::*;
use crate::{
    builtin,
    controller::{deal::puzzle::Puzzle, play::script::Script},
    model::Rules,
};

#[test]
fn no_built_in_secret_has_a_twin_and_no_sentence() {
    let mut controller = open(None);
    for language in builtin::languages() {
        let mut twins = 0;
        for (name, _) in builtin::sizes(language) {
            let request = Request {
                list: ListChoice::Named(name),
                ..Request::new(Game::ParrotSays)
            };
            let puzzle = Puzzle::of(&mut controller.context, &request).unwrap();
            for word in puzzle
                .fitting()
                .unwrap()
                .into_iter()
                .map(|index| puzzle.word(index))
            {
                if builtin::fields_of(language, "twins", &word.secret).is_some() {
                    twins += 1;
                    let script =
                        Script::of(&puzzle.rules, &word.secret, word.hint.as_deref(), false);
                    assert!(script.sentence.is_some(), "{} in {language:?}", word.secret);
                }
            }
        }
        assert!(
            twins > 0
                || ![Language::English, Language::French, Language::German].contains(&language)
        );
    }
}

#[test]
fn a_blank_is_said_as_the_word_and_a_foreign_hint_is_not_said() {
    for (language, word, hint, said) in [
        (
            Language::English,
            "pear",
            "I ate a _____.",
            "pear.\nI ate a pear.\npear.",
        ),
        (
            Language::German,
            "Meer",
            "Das _ ist blau",
            "Meer.\nDas Meer ist blau.\nMeer.",
        ),
        (
            Language::French,
            "chaussette",
            "what you wear on your foot inside the shoe",
            "chaussette",
        ),
        (
            Language::Spanish,
            "paraguas",
            "man braucht ihn, wenn es draußen regnet",
            "paraguas",
        ),
    ] {
        let rules = Rules::new(Game::ParrotSays).with_language(language);
        assert_eq!(
            Script::of(&rules, word, Some(hint), false)
                .utterance(false)
                .text,
            said
        );
    }
}

#[test]
fn hardly_any_plain_meaning_is_taken_for_another_language() {
    let rules = Rules::new(Game::ParrotSays);
    let list = builtin::named("common-easy").unwrap();
    let is_foreign: Vec<bool> = list
        .entries()
        .filter_map(|entry| {
            Some(
                Script::of(
                    &rules,
                    entry.text,
                    Some(builtin::plain_meaning(entry.text)?),
                    false,
                )
                .has_foreign_hint,
            )
        })
        .collect();
    let foreign = is_foreign.iter().filter(|&&is_foreign| is_foreign).count();
    assert!(
        is_foreign.len() > 200 && foreign * 100 < is_foreign.len(),
        "{foreign} of {}",
        is_foreign.len()
    );
}

/// A player whose clock can be moved on by some hours.
fn with_clock(folder: &Path) -> (Controller, impl Fn(i64) + use<>) {
    let now = Arc::new(Mutex::new(
        date(2027, 3, 1)
            .at(23, 0, 0, 0)
            .in_tz("Europe/Berlin")
            .unwrap(),
    ));
    let clock = Arc::clone(&now);
    let surroundings = Surroundings {
        clock: Box::new(move || clock.lock().unwrap().clone()),
        ..surroundings(5)
    };
    let move_on = move |hours: i64| {
        let mut now = now.lock().unwrap();
        *now = now.saturating_add(hours.hours());
    };
    (
        Controller::new(Some(folder_at(folder)), surroundings),
        move_on,
    )
}

fn spell(controller: &mut Controller, tries: &[&str]) {
    controller
        .run(RoundCommand::StartUsual(Game::ParrotSays))
        .unwrap();
    tries.iter().for_each(|attempt| guess(controller, attempt));
}

#[test]
fn a_word_that_is_always_corrected_is_never_mastered() {
    for (word, slip) in [("rhythm", "rythm"), ("fiets", "viets")] {
        let folder = tempdir().unwrap();
        let (mut controller, move_on) = with_clock(folder.path());
        keep(&mut controller, "week", &[word]);
        for _ in 0..8 {
            spell(&mut controller, &[slip, word]);
            assert_eq!(
                (
                    controller.overview().due,
                    controller.overview().mastered.len()
                ),
                (1, 0)
            );
            move_on(24 * 9);
        }

        keep(&mut controller, "week", &["other"]);
        assert_eq!(controller.overview().due, 0, "it has left its list");
    }
}

#[test]
fn a_word_stays_in_practice_while_any_list_has_it() {
    let controller = &mut open(None);
    for list in ["first", "second"] {
        keep(controller, list, &["apple"]);
        spell(controller, &["apel", "apple"]);
    }
    for (list, due) in [("second", 1), ("first", 0)] {
        keep(controller, list, &["pear"]);
        assert_eq!(controller.overview().due, due);
    }
}

#[test]
fn a_word_is_due_from_the_start_of_its_date_and_a_wrong_clock_hides_none() {
    let folder = tempdir().unwrap();
    let (mut controller, move_on) = with_clock(folder.path());
    keep(&mut controller, "week", &["yacht"]);
    spell(&mut controller, &["yacht"]);

    let mut hours = 0;
    while controller.overview().due == 0 {
        move_on(1);
        hours += 1;
        controller.poll();
    }
    assert_eq!(hours % 24, 1, "it was spelled an hour before midnight");

    move_on(24 * 4000);
    spell(&mut controller, &["yacht"]);
    move_on(-24 * 4000);
    controller.poll();
    assert_eq!(controller.overview().due, 1);

    controller
        .run(LogbookCommand::StrikeOut("Yacht".into()))
        .unwrap();
    assert_eq!(controller.overview().due, 0);
}
