//! A teacher's week.

use eframe::egui::{Event, Key, ViewportEvent, ViewportId};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::Window;
use crate::{controller::Controller, model::Game};

impl Window {
    pub(super) fn holds(&self, text: &str) -> bool {
        let file = std::fs::read(self.path("gangplank.db")).unwrap();
        memchr::memmem::find(&file, text.as_bytes()).is_some()
    }

    fn do_homework(&mut self, name: &str, misspelt: &str) -> &mut Self {
        self.fill("Name", name).click("Set sail");
        self.sit_test(misspelt)
    }

    /// Sets homework from a file, and returns its text.
    fn set_homework(&mut self, words: &str, game: Game, is_test: bool) -> String {
        self.pick_file("week.txt", words)
            .click("Voyage or homework")
            .click("Game menu")
            .click(&game.to_string());
        if is_test {
            self.click("Spelling test");
        }
        self.click("Set as homework")
            .click("Copy as text")
            .copied
            .clone()
    }

    fn sit_test(&mut self, misspelt: &str) -> &mut Self {
        for _ in 0..3 {
            if self.model().hidden() == misspelt {
                self.type_text("nite\n")
            } else {
                self.spell_it()
            };
        }
        self.click("Hand in")
    }
}

#[test]
fn homework_goes_out_to_two_pupils_and_comes_back_as_a_table() {
    let mut teacher = Window::open("");
    let file = teacher.path("out.gangplank");
    teacher
        .pick_file("week 3.txt", "knight\nisland\nfriend\n")
        .click("Voyage or homework")
        .click("Game menu")
        .click("Parrot Says")
        .click("Spelling test")
        .click("Set as homework");
    teacher
        .click("Copy as text")
        .click("Save as a file")
        .fill("Path of the file", &file)
        .click("Save");

    let (mut asa, mut ben) = (Window::open(""), Window::open(""));
    let handed_in = asa.path("in.gangplank");
    asa.pick_file("week 3.gangplank", std::fs::read(&file).unwrap())
        .do_homework("Åsa", "KNIGHT")
        .click("Save as a file")
        .fill("Path of the file", &handed_in)
        .click("Save");
    ben.send(Event::Paste(teacher.copied.replace('\n', "\n> ")))
        .do_homework("Benedikt", "")
        .click("Copy as text");

    teacher
        .send(Event::Paste(ben.copied.clone()))
        .pick_file("åsa.gangplank", std::fs::read(&handed_in).unwrap());
    teacher.expect("Åsa: knight, missed with nite");
    assert_eq!(
        teacher
            .names()
            .iter()
            .find(|name| name.ends_with("1 of 2 right"))
            .unwrap(),
        "knight: 1 of 2 right"
    );
    teacher.click("Benedikt").expect("week 3: 3 of 3");
    teacher
        .click("Close")
        .click("Back")
        .click("Markbook")
        .click("Words to learn")
        .expect("knight");

    assert!(teacher.holds("Benedikt"));
    teacher
        .click("Close")
        .click("This week")
        .click("Remove: week 3")
        .click("Remove");
    teacher
        .click("Lists")
        .click("Remove: week 3")
        .click("Yes, remove it");
    assert!(
        !["Benedikt", "nite", "knight", "KNIGHT", "week 3"]
            .iter()
            .any(|text| teacher.holds(text))
    );
}

#[test]
fn a_class_is_pasted_in_and_a_player_is_renamed_and_erased() {
    let mut window = Window::open("");
    window
        .click("Players")
        .send(Event::Paste("Wilhelmina\r\nBo\r\n".into()))
        .click("Wilhelmina")
        .click("Parrot Says")
        .miss_it()
        .click("Harbour");
    window
        .click("Player: Wilhelmina")
        .click("Rename: Wilhelmina")
        .fill("Name", "bo")
        .click("Rename")
        .expect("no other player has");
    window
        .fill("Name", "Wilma")
        .click("Rename")
        .expect("1 word to practise");
    assert!(window.holds("Wilma") && !window.holds("Wilhelmina"));
    window
        .click("Player: Wilma")
        .click("Remove: Wilma")
        .click("Remove");
    assert!(!window.holds("Wilma") && !window.shows("to practise"));
}

#[test]
fn no_screen_names_a_later_word_of_homework() {
    let mut rng = StdRng::seed_from_u64(20);
    for (game, is_test) in [
        (Game::Hangman, false),
        (Game::QWords, false),
        (Game::ParrotSays, false),
        (Game::ParrotSays, true),
    ] {
        let homework = Window::open("").set_homework(
            "cargo\nstorm\nwhale\ncoral\nzorbo\nquibb\n",
            game,
            is_test,
        );
        let mut pupil = Window::open("");
        pupil
            .click("Mute")
            .send(Event::Paste(homework))
            .fill("Name", "Al")
            .click("Set sail");
        if pupil.shows("See and hear each word.") {
            pupil.click("Start");
        }

        let mut shown = Vec::new();
        let played = rng.random_range(1..4);
        for _ in 0..played {
            pupil.type_text(if game == Game::Hangman {
                "e"
            } else {
                "slate\n"
            });
            if is_test {
                continue;
            }
            for key in [Key::F3, Key::F3, Key::F3, Key::F4, Key::F8] {
                shown.extend(pupil.press(key).names());
            }
            shown.extend(
                pupil
                    .click("Menu")
                    .click("Give up")
                    .click("Yes, give up")
                    .names(),
            );
            if game.is_deduced() {
                shown.extend(pupil.click("Review").names());
                pupil.click("Back");
            }
            if !game.is_deduced() {
                pupil.spell_it();
            }
            shown.extend(pupil.click("Sail on").names());
            pupil.click("Go ashore");
        }
        shown.extend(pupil.names());
        for control in [
            "Harbour",
            "Teacher's cabin",
            "Markbook",
            "Back",
            "Logbook",
            "Missed words",
            "Past rounds",
        ] {
            shown.extend(pupil.click(control).names());
        }

        let shown = shown.join("\n").to_lowercase();
        let stops = &pupil.app().controller.voyage().unwrap().plan.words;
        let is_shown: Vec<bool> = stops
            .iter()
            .map(|stop| shown.contains(&stop.secret))
            .collect();
        let may_be_shown: Vec<bool> = (0..stops.len())
            .map(|stop| stop < played && !is_test)
            .collect();
        assert_eq!(is_shown, may_be_shown, "{game}: {stops:?}");
    }
}

#[test]
fn a_muted_test_gives_clues_and_a_look_reaches_the_teacher() {
    let mut teacher = Window::open("");
    let homework = teacher.set_homework(
        "Word\tHint\nknight\tIn armour\nisland\t\nfriend\tA pal\n",
        Game::ParrotSays,
        true,
    );
    teacher.expect("It has every word of the list: 3.");
    teacher.expect("These words have no clue: island.");

    let mut pupil = Window::open("");
    pupil
        .click("Mute")
        .send(Event::Paste(homework))
        .fill("Name", "Al")
        .click("Set sail");
    for _ in 0..3 {
        let word = pupil.model().revealed();
        assert!(!pupil.shows(&word));
        assert_eq!(pupil.shows("Look at the word"), word == "island");
        assert_eq!(pupil.press(Key::F7).shows(&word), word == "island");
        assert_eq!(pupil.shows("Clue: "), word != "island");
        pupil.spell_it();
    }
    pupil.click("Hand in").click("Copy as text");

    teacher.send(Event::Paste(pupil.copied.clone()));
    teacher.expect("Al, 2 of 3, 1 with help");
    teacher.expect("Al: island, right, after a look");
    teacher.click("Back").expect("Remove: week");
    pupil
        .click("Close")
        .click("Back")
        .click("Teacher's cabin")
        .click("Marks: week")
        .click("Al");
    assert!(!pupil.shows("Remove: week") && !pupil.shows("Erase"));
}

#[test]
fn a_second_child_of_one_name_is_asked_and_hands_in_their_own_work() {
    let homework =
        Window::open("").set_homework("knight\nisland\nfriend\n", Game::ParrotSays, true);
    let mut shared = Window::open("");
    shared
        .send(Event::Paste(homework.clone()))
        .do_homework("Sam", "");

    shared
        .send(Event::Paste(homework.clone()))
        .click("Set sail")
        .expect("Type your name first.");
    shared
        .fill("Name", "sam")
        .click("Set sail")
        .expect("Someone called Sam");
    shared
        .click("No, I am someone else")
        .sit_test("KNIGHT")
        .expect("Hand in: Sam 2");

    shared
        .send(Event::Paste(homework))
        .fill("Name", "sam")
        .click("Hand in")
        .click("Yes, that is me");
    assert_eq!(shared.app().controller.player(), "Sam");
    shared
        .click("Close")
        .click("Teacher's cabin")
        .click("Marks: week")
        .expect("Sam, 3 of 3");
    shared.expect("Sam 2, 2 of 3");
}

#[test]
fn closing_asks_first_if_work_could_not_be_saved() {
    let nowhere = Controller::new(None, crate::controller::tests::surroundings(1));
    let size = crate::view::gui::shell::window::USUAL;
    let mut window = Window::open_with(
        nowhere,
        tempfile::tempdir().unwrap(),
        "--game hangman",
        size,
    );
    let asks_on_closing = |window: &mut Window| {
        let viewports = &mut window.harness.input_mut().viewports;
        viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        window.settle();
        window.shows("Close without saving?")
    };
    assert!(!asks_on_closing(&mut window));
    assert!(asks_on_closing(window.type_text("e")));
    assert!(!asks_on_closing(window.click("Yes, close")));
}
