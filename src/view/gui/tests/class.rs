//! A teacher's week.

use eframe::egui::Event;

use super::Window;

impl Window {
    fn holds(&self, text: &str) -> bool {
        let file = std::fs::read(self.path("gangplank.db")).unwrap();
        memchr::memmem::find(&file, text.as_bytes()).is_some()
    }

    fn do_homework(&mut self, name: &str, misspelt: &str) -> &mut Self {
        self.fill("Name", name).click("Set sail");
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
fn homework_goes_out_to_two_pupils_and_comes_back_as_a_table_and_a_voyage() {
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
    teacher.expect("Åsa: KNIGHT, missed with NITE");
    assert_eq!(
        teacher
            .names()
            .iter()
            .find(|name| name.ends_with("of 2 right"))
            .unwrap(),
        "KNIGHT: 1 of 2 right"
    );
    teacher.click("Benedikt").expect("week 3: 3 of 3");
    teacher
        .click("Benedikt")
        .click("Sail the missed words")
        .expect("Word 1 of 1");
    assert_eq!(teacher.model().hidden(), "KNIGHT");

    assert!(teacher.holds("Benedikt"));
    teacher
        .click("Harbour")
        .click("Discard: week 3")
        .click("Discard")
        .click("Word lists")
        .click("Results")
        .click("Remove: week 3 · 15 Dec")
        .click("Remove");
    teacher
        .click("Back")
        .click("Remove: week 3")
        .click("Yes, remove it");
    assert!(
        !["Benedikt", "NITE", "knight", "KNIGHT", "week 3"]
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
        .type_text("x\nx\nx\n")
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
