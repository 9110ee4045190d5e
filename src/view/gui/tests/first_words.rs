//! First words, by a child who cannot read.

use super::Window;
use crate::{
    model::{Language, graphemes},
    view::gui::shell::place::Place,
    wording::{self, say},
};

impl Window {
    fn last_said(&self) -> String {
        self.desktop
            .spoken
            .lock()
            .unwrap()
            .last()
            .unwrap()
            .text
            .clone()
    }

    fn press_letter(&mut self, letter: &str) -> &mut Self {
        let capital = self.model().rules().language().capitals(letter);
        self.click(&say!("key-letter", letter = capital))
    }
}

#[test]
fn it_is_finished_by_pictures_and_letter_keys_and_all_is_spoken() {
    let mut window = Window::open("");
    window.click("First words");
    assert!(window.last_said().starts_with("Press the letters"));

    for number in 0..5 {
        let word = window.model().revealed();
        assert_eq!(word.len(), 3);
        assert_eq!(window.click("Say it again").last_said(), word);
        let keys = window.app().controller.round().unwrap().first_keys.clone();
        assert!(keys.is_sorted() && keys.len() <= 6, "{keys:?}");

        if number == 1 {
            let wrong = keys.iter().find(|key| !word.contains(*key)).unwrap();
            (0..3).for_each(|_| _ = window.press_letter(wrong));
            assert!(window.last_said().contains(&format!("That makes {word}")));
            assert!(
                window
                    .press_letter(wrong)
                    .last_said()
                    .starts_with("Press the letter ")
            );
        }
        assert_eq!(
            window.press_letter(&word[..1]).last_said(),
            word[..1].to_uppercase() + "."
        );
        graphemes(&word[1..]).for_each(|letter| _ = window.press_letter(letter));
        assert!(window.last_said().ends_with("Press the ship."));

        window.click("Sail on");
        if number < 4 {
            assert_eq!(window.last_said(), "Press the next island.");
            window.click("The next island");
        }
    }

    assert!(window.last_said().contains("You found the treasure"));
    assert_eq!(window.app().place(), Place::Chart);
    assert!(
        window
            .desktop
            .spoken
            .lock()
            .unwrap()
            .iter()
            .all(|said| !said.text.contains("lost"))
    );
}

#[test]
fn the_parrot_speaks_the_language_of_the_words() {
    for language in wording::locales().filter(|&language| language != Language::English) {
        let mut window = Window::open(&format!("--language {}", language.code()));
        window.click("First words");
        let said = window
            .desktop
            .spoken
            .lock()
            .unwrap()
            .last()
            .unwrap()
            .clone();
        assert_eq!(said.language, language);
        assert!(
            said.text.contains(&window.model().revealed()) && !said.text.contains("Press the"),
            "{said:?}"
        );
    }
}
