//! Hints, reviews and the parrot.

use eframe::egui::{Event, Key, Modifiers};

use super::Window;
use crate::model::Status;

#[test]
fn a_hint_comes_in_three_steps_and_is_marked_in_the_logbook() {
    let mut window = Window::open("--game code-maker --secret GGGG");
    window
        .type_text("gggr\nrggg\ngrgg\nggrg\n")
        .click("Hint")
        .expect("1 possibility is left");
    window.press(Key::F3).expect("starts with Green");
    window.press(Key::F3).expect("Try Green Green Green Green");
    assert_eq!(window.type_text("gggg\n").model().status(), Status::Won);
    window
        .click("Harbour")
        .click("Logbook")
        .click("Past rounds")
        .expect("won, 5 tries, with a hint");
}

#[test]
fn the_coach_promises_nothing_about_a_friends_word() {
    let mut window = Window::open("--game hangman --secret wednesday");
    window
        .type_text("e")
        .press(Key::F3)
        .press(Key::F3)
        .press(Key::F3)
        .expect("words I know that fit.");
    window
        .type_text("wdnsay")
        .click("Review")
        .expect("the secret is not in my list");
    window.expect("The coach's game");
}

#[test]
fn a_past_round_is_reviewed_move_by_move() {
    let mut window = Window::open("--game code-maker --secret GGBB");
    window.type_text("rroo\nrrrr\nggbb\n");
    let mut window = window.restart();
    window
        .click("Logbook")
        .click("Past rounds")
        .click("Review Green Green Blue Blue");
    [
        "Start: 1,296 possibilities left",
        "1,296 down to 256",
        "clue 1 had ruled this guess out",
        "Skill: ",
        "Luck: ",
    ]
    .into_iter()
    .for_each(|text| window.expect(text));
}

#[test]
fn a_cancelled_hint_never_arrives() {
    let mut window = Window::open("--game code-maker --pegs 6 --colours 10");
    // In one frame, so that the job cannot end first.
    let key = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window
        .harness
        .input_mut()
        .events
        .extend([key(Key::F3), key(Key::Escape)]);
    window.settle();
    window.expect("The hint was cancelled.");
    assert!(
        window
            .harness
            .state_mut()
            .controller
            .wait(|_| {})
            .is_empty()
    );
}

#[test]
fn the_parrot_catches_a_contradiction_and_takes_a_correction() {
    let mut window = Window::open("");
    window
        .click("Options for Hangman")
        .click("Turn the tables")
        .click("I have one")
        .click("Place 2")
        .click("Give the clue");
    let taken = window
        .names()
        .into_iter()
        .find(|name| name.starts_with("Place 2 "))
        .unwrap();
    window
        .click(&taken)
        .click("Give the clue")
        .expect("Clues 1 and 2 contradict each other");
    let claimed = window
        .click("Correct clue 2")
        .names()
        .into_iter()
        .find(|name| name.starts_with("Place 2 "))
        .unwrap();
    window
        .click(&claimed)
        .click("Give the clue")
        .expect("I guess");
}

#[test]
fn the_parrot_finds_a_code_from_true_clues() {
    let mut window = Window::open("");
    window
        .click("Options for Code Maker")
        .click("Turn the tables")
        .click("I have one");
    let mut secret = crate::model::Rules::new(crate::model::Game::CodeMaker)
        .start("BPYB", &crate::model::Lexicon::default())
        .unwrap();
    while secret.status() == Status::Playing {
        let tables = window.app().controller.tables().unwrap();
        secret.try_word(tables.guess(tables.turns().len()).unwrap());
        let (found, black) = secret.turns().last().unwrap().clue.revealed();
        for key in 0..found {
            let presses = if key < black { 1 } else { 2 };
            (0..presses).for_each(|_| _ = window.click(&format!("Key {}", key + 1)));
        }
        window.press(Key::Enter);
    }
    window.expect("It is Blue Purple Yellow Blue");
}

#[test]
fn a_game_from_elsewhere_is_typed_in_and_reviewed() {
    let mut window = Window::open("");
    window
        .click("Logbook")
        .click("Past rounds")
        .click("Review a game played elsewhere");
    window.type_text("crane, moist pilot\n");
    for text in [
        "Q-Words: PILOT",
        "Your game, won, 3 tries",
        "The coach's game, won",
        "Skill: ",
        "out of 100",
        "Still possible: ",
    ] {
        window.expect(text);
    }
}

#[test]
fn a_round_given_up_has_its_heading_and_the_devious_keeper_no_luck() {
    let mut window = Window::open("--game code-maker --keeper devious");
    window
        .type_text("rroo\n")
        .click("Menu")
        .click("Give up")
        .click("Yes, give up")
        .click("Review");
    for text in ["Code Maker: ", "Your game, lost", "the keeper dodged"] {
        window.expect(text);
    }
    assert!(!window.shows("Luck") && !window.shows("lucky"));
}

#[test]
fn a_peg_goes_into_the_hole_that_is_clicked_or_dragged_to() {
    let mut window = Window::open("--game code-maker --secret GGBB");
    window
        .click("Row 1, place 3: empty")
        .click("Red")
        .click("Blue");
    let centre = |window: &Window, name| window.control(name).rect().center();
    for (from, to) in [
        ("Green", "Row 1, place 4: empty"),
        ("Row 1, place 1: Blue", "Row 1, place 2: empty"),
    ] {
        let (from, to) = (centre(&window, from), centre(&window, to));
        window.harness.drag_at(from);
        window.harness.step();
        window.harness.hover_at(to);
        window.settle();
        window.harness.drop_at(to);
        window.settle();
    }
    window.press(Key::Enter).expect("Too short");
    assert_eq!(window.type_text("y\n").model().turns()[0].guess, "YBRG");
}
