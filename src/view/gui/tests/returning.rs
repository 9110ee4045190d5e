//! Coming back, dailies, friends and the logbook.

use eframe::egui::{Event, Key};

use super::Window;
use crate::model::{Status, tests::state};

#[test]
fn a_round_is_continued_after_a_restart() {
    let mut window = Window::open("--game q-words --secret cynic --hard");
    let before = state(window.type_text("cecum\n").model());
    let mut window = window.restart();
    assert_eq!(state(window.click("Continue Q-Words").model()), before);
    let mut window = window.restart();
    assert_eq!(state(window.press(Key::Enter).model()), before);
    window
        .type_text("cynic\n")
        .expect("people only care about themselves");
}

#[test]
fn dailies_are_marked_on_the_harbour_and_in_the_calendar() {
    let mut window = Window::open("");
    let secret = window
        .click("Daily Drown the Scurvy Dog, not played")
        .model()
        .hidden();
    let date = window
        .app()
        .controller
        .round()
        .unwrap()
        .round()
        .setup()
        .keeper
        .date()
        .unwrap();
    window
        .type_text(&secret)
        .click("Harbour")
        .expect("Daily Drown the Scurvy Dog, won");
    assert_eq!(
        window
            .click("Daily Drown the Scurvy Dog, won")
            .model()
            .status(),
        Status::Won
    );
    window
        .click("Harbour")
        .click("Logbook")
        .expect("Drown the Scurvy Dog, Played: 1, Won: 100%, Average: 0.0, Streak: 1");
    window
        .click("Dailies")
        .expect(&format!("{}, won", date.strftime("%-d %B")));
    assert!(!window.shows(&format!(
        "{}, ",
        date.tomorrow().unwrap().strftime("%-d %B")
    )));
    let earlier = date.first_of_month().yesterday().unwrap();
    window
        .click("Earlier month")
        .click(&earlier.strftime("%-d %B").to_string())
        .expect(&earlier.strftime("Daily, %-d %b").to_string());
}

#[test]
fn a_friends_secret_is_masked_and_its_round_can_be_shared() {
    let mut window = Window::open("");
    window
        .click("Options for Q-Words")
        .click("Two players")
        .type_text("zorbl");
    assert!(
        window
            .nodes()
            .all(|node| !node.value().unwrap_or_default().contains("zorbl"))
    );
    window
        .click("Hint for the secret")
        .type_text("Made up")
        .press(Key::Enter)
        .press(Key::F4)
        .expect("Clue: Made up");
    window.type_text("robot\nzorbl\n").click("Share");
    assert_eq!(
        window.copied,
        "Gangplank: Q-Words\nWon in 2 of 5\n🟡🟩🟡⬛⬛\n🟩🟩🟩🟩🟩"
    );

    window.click("With its hint").click("Copy the code");
    let mut friend = Window::open("");
    friend
        .click("Challenge code")
        .type_text(&window.copied)
        .type_text("7")
        .press(Key::Enter)
        .expect("has a slip in it");
    friend
        .press(Key::Backspace)
        .press(Key::Enter)
        .click("Clue")
        .expect("Clue: Made up");
    assert_eq!(friend.model().hidden(), "ZORBL");
}

#[test]
fn a_class_code_can_show_its_secret_and_be_pasted_on_the_harbour() {
    let mut teacher = Window::open("");
    teacher
        .click("Options for Hangman")
        .click("Class code")
        .click("Copy the code");
    let mut pupil = Window::open("");
    let secret = pupil
        .send(Event::Paste(teacher.copied.clone()))
        .model()
        .hidden();
    assert!(!teacher.shows(&format!("It is {secret}.")));
    teacher
        .click("Show the secret")
        .expect(&format!("It is {secret}."));
}

#[test]
fn each_player_has_a_logbook_and_practises_their_own_misses() {
    let mut window = Window::open("");
    window.click("Players").type_text("Zoë").press(Key::Enter);
    let secret = window
        .click("Hangman")
        .click("Menu")
        .click("Give up")
        .click("Yes, give up")
        .model()
        .hidden();
    let mut window = window.restart();
    window.click("Logbook").expect("Hangman, Played: 1");
    window
        .click("Player: Zoë")
        .click("Just me")
        .expect("Hangman, Played: 0");
    window
        .click("Players")
        .click("Zoë")
        .click("Missed words")
        .click("Practise Longer words");
    assert_eq!(window.type_text(&secret).model().status(), Status::Won);
    window.press(Key::Enter).expect("No missed word is left");
}

#[test]
fn a_damaged_store_is_told_of_in_the_window() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(
        home.path().join("gangplank.db"),
        "not a database ".repeat(500),
    )
    .unwrap();
    let mut window = Window::open_in(home, "", crate::view::gui::shell::window::USUAL);
    window.expect("Your saved games were damaged");
    assert!(!window.click("Dismiss").shows("damaged"));
}
