//! The window in other languages, and for young readers.

use eframe::egui::Key;

use super::{FakeDesktop, Window};
use crate::{controller, model::Language, view::gui::shell::window};

fn on_a_spanish_system(home: tempfile::TempDir) -> Window {
    let desktop = FakeDesktop {
        language: Some(Language::Spanish),
        ..FakeDesktop::default()
    };
    Window::open_on(
        desktop,
        controller::tests::open(Some(home.path())),
        home,
        "--game hangman",
        window::USUAL,
    )
}

#[test]
fn a_first_start_on_a_spanish_system_is_spanish_words_and_all() {
    let window = on_a_spanish_system(tempfile::tempdir().unwrap());
    assert_eq!(window.model().rules().language(), Language::Spanish);
    assert_eq!(crate::wording::locale(), Language::Spanish);
    assert!(window.shows("Ñ") && !window.shows("Give up"));
}

#[test]
fn whoever_played_in_english_before_keeps_the_english_words() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy("tests/stores/v1.sqlite3", home.path().join("gangplank.db")).unwrap();
    assert_eq!(
        on_a_spanish_system(home)
            .app()
            .controller
            .library()
            .language(),
        Language::English
    );
}

#[test]
fn the_words_and_the_interface_are_chosen_apart_and_at_once() {
    let mut window = Window::open("");
    window
        .click("Language of the words")
        .click("Français")
        .click("Hangman");
    assert_eq!(window.model().rules().language(), Language::French);
    window
        .press(Key::Escape)
        .click("Settings")
        .click("Language of the interface")
        .click("Deutsch")
        .expect("Einstellungen");
    let window = window.restart();
    window.expect("Einstellungen");
    assert_eq!(
        window.app().controller.library().language(),
        Language::French
    );
}

#[test]
fn a_script_with_no_font_is_said_to_have_none() {
    // The harness has none of the system's fonts.
    Window::open("--game hangman --secret שלום").expect("no font for this list's script");
}

#[test]
fn a_classroom_has_no_gallows_and_no_rude_words() {
    let mut window = Window::open("");
    window
        .click("Settings")
        .click("Classroom")
        .press(Key::Escape)
        .click("Hangman")
        .expect("A balloon");
    assert!(!window.shows("gallows"));
    window
        .press(Key::Escape)
        .click("Word Mastermind")
        .type_text("crap\n")
        .expect("not for the classroom");
    assert!(window.model().turns().is_empty());
    window
        .press(Key::Escape)
        .click("Options for Hangman")
        .click("Two players")
        .type_text("Crap\n")
        .expect("not for the classroom");
}

#[test]
fn a_young_word_shows_its_picture_in_every_game_and_style() {
    for game in [
        "plank",
        "hangman",
        "word-mastermind",
        "q-words",
        "parrot-says",
    ] {
        let mut window = Window::open(&format!("--game {game} --level young"));
        let picture = window
            .app()
            .controller
            .round()
            .unwrap()
            .round()
            .shown_hint()
            .unwrap();
        assert!(crate::controller::drawing(&picture).is_some());
        (0..3).for_each(|_| window.press(Key::F2).expect(&picture));
    }
}

#[test]
fn a_picture_hint_is_drawn_in_the_preview_and_the_editor() {
    let is_drawn = |window: &mut Window| {
        let textures = window.harness.ctx.tex_manager();
        let textures = textures.read();
        let mut all = textures.allocated();
        all.any(|(_, texture)| texture.name == "pictures/🐈")
    };
    let mut window = Window::open("");
    assert!(!is_drawn(&mut window));
    assert!(is_drawn(window.pick_file("pets.txt", "cat,🐈\ndog,🐶\n")));
    let mut window = Window::open("");
    assert!(is_drawn(
        window
            .click("Word lists")
            .click("Edit: Words with pictures")
    ));
}
