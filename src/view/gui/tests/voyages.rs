//! Parrot Says, and whole lists.

use eframe::egui::Key;

use super::Window;
use crate::{
    model::{Language, Status},
    platform::Cue,
    view::gui::shell::place::Place,
};

impl Window {
    /// Uses up the three tries, and copies the word.
    pub(super) fn miss_it(&mut self) -> &mut Self {
        self.type_text("x\ny\nz\n").spell_it()
    }

    pub(super) fn spell_it(&mut self) -> &mut Self {
        let word = self.model().revealed();
        self.type_text(&(word + "\n"))
    }
}

#[test]
fn the_parrot_says_the_word_and_its_sentence_and_it_is_spelled_with_a_mouse() {
    let mut window =
        Window::open("--game parrot-says --language fr --secret l'été --clue Il_fait_chaud_l'été");
    window.click("Say it slowly");
    let spoken = std::mem::take(&mut *window.desktop.spoken.lock().unwrap());
    let spoken: Vec<_> = spoken
        .iter()
        .map(|said| (said.text.as_str(), said.language, said.is_slow))
        .collect();
    assert_eq!(
        spoken,
        [
            (
                "l'été.\nIl fait chaud l'été.\nl'été.",
                Language::French,
                false
            ),
            ("l'été", Language::French, true)
        ]
    );
    window.type_text("lete\n").expect("Not quite");
    for key in ["Key L", "Key '", "Key É", "Key T", "Key É", "Enter"] {
        window.click(key);
    }
    assert_eq!(window.model().status(), Status::Won);
}

#[test]
fn with_no_sound_the_word_shows_until_it_is_typed() {
    let mut window = Window::open("--game parrot-says --secret knight");
    assert!(!window.shows("knight"));
    window
        .click("Menu")
        .click("Mute")
        .click("Close")
        .expect("The word: knight");
    assert!(!window.type_text("n").shows("knight"));
    window.click("Look at the word").expect("The word: knight");
}

#[test]
fn two_crews_sail_a_file_to_its_end_and_then_what_they_missed() {
    let mut window = Window::open("");
    window
        .pick_file("week.txt", "anchor\nparrot\nisland\nmast\ndeck\n")
        .click("Voyage or homework")
        .click("Game menu")
        .click("Parrot Says");
    window
        .click("2")
        .fill("Name of crew 2", "red")
        .click("Set sail")
        .expect("Two crews are called");
    window
        .fill("Name of crew 2", "Sharks")
        .click("Set sail")
        .expect("Your turn, Red!");
    window.spell_it().click("Sail on").expect("Red: 20 coins");
    window
        .click("Give 5 coins to Sharks")
        .click("Go ashore")
        .expect("Your turn, Sharks!");
    let missed = window.model().hidden();
    window.miss_it();

    let mut window = window.restart();
    window.expect("1 word to practise");
    window
        .press(Key::Enter)
        .press(Key::Enter)
        .spell_it()
        .press(Key::Enter)
        .press(Key::Enter)
        .spell_it()
        .press(Key::Enter);
    window.expect("The treasure goes to Red! 3 of 4 right.");
    window.expect("Sharks: 25 coins");
    assert_eq!(
        window.click("Sail the missed words").model().hidden(),
        missed
    );
}

#[test]
fn a_test_shows_no_marks_until_its_end() {
    let mut window = Window::open("");
    window
        .pick_file("week.txt", "anchor\nparrot\n")
        .click("Keep")
        .click("Back")
        .click("Plan a voyage")
        .click("Spelling test")
        .click("Set sail");
    window.type_text("x\n").expect("Word 2 of 2");
    assert!(
        !window.shows("coin")
            && window
                .desktop
                .heard
                .lock()
                .unwrap()
                .iter()
                .all(|&cue| cue == Cue::Key)
    );
    window.spell_it().expect("spelled x");
    assert_eq!(window.app().place(), Place::Chart);
}
