//! A teacher's term, in the cabin.

use eframe::egui::{Event, Key, Modifiers, PointerButton};

use super::Window;
use crate::{
    controller::{
        self, Command, HomeworkCommand, VoyageCommand,
        tests::homework::{do_homework, hand_in, outgoing},
    },
    model::class::Whom,
    platform::native::server::tests::is_listening,
    view::gui::shell::place::Place,
};

const GROUPS: [&str; 3] = ["Red", "Blue", "Green"];

/// Three weeks of three groups' words.
const TERM: &str = "Week,Group,Word\n\
1,Red,cat\n1,Red,dog\n1,Red,hen\n1,Blue,ship\n1,Blue,shop\n1,Blue,shed\n1,Green,knight\n1,Green,knife\n1,Green,knee\n\
2,Red,sun\n2,Red,bus\n2,Red,cup\n2,Blue,chip\n2,Blue,chin\n2,Blue,chop\n2,Green,wrong\n2,Green,wrist\n2,Green,wrap\n\
3,Red,pig\n3,Red,lid\n3,Red,fin\n3,Blue,thin\n3,Blue,moth\n3,Blue,bath\n3,Green,lamb\n3,Green,comb\n3,Green,thumb\n";

fn name_of(pupil: usize) -> String {
    format!(
        "{}{} Lee",
        ["Ad", "Bel", "Cor"][pupil / 10],
        &"abcdefghij"[pupil % 10..][..1]
    )
}

impl Window {
    /// Keeps the term's lists and a class of 30, and stays at This week.
    pub(super) fn begin_term(&mut self) -> &mut Self {
        let register: Vec<String> = (0..30)
            .map(|pupil| format!("{}\t{}", name_of(pupil), GROUPS[pupil / 10]))
            .collect();
        self.click("Teacher's cabin")
            .pick_file("term.csv", TERM)
            .click("Keep as 9 lists");
        self.click("Class")
            .send(Event::Paste(register.join("\n")))
            .fill("Name of the class", "Oak")
            .click("Add")
            .click("This week")
    }

    /// Sets the next week, and returns each group's homework as text.
    pub(super) fn set_week(&mut self) -> Vec<String> {
        self.click("Set this week").click("Set as homework");
        let week = self.app().controller.book().marks.weeks.last().unwrap();
        let title_for = |group: &str| {
            let is_theirs = |marking: &&crate::model::class::Marking| {
                marking.assignment.as_ref().unwrap().whom == Whom::Group(group.into())
            };
            week.markings
                .iter()
                .find(is_theirs)
                .unwrap()
                .homework
                .plan
                .title
                .clone()
        };
        let titles = GROUPS.map(title_for);
        titles
            .iter()
            .map(|title| {
                self.click(&format!("Send: {title}"))
                    .click("Copy as text")
                    .click("Close")
                    .copied
                    .clone()
            })
            .collect()
    }

    /// Pastes results, and comes back to the cabin.
    pub(super) fn take_in(&mut self, results: &[String]) -> &mut Self {
        self.send(Event::Paste(results.concat()));
        if self.app().place() == Place::Results {
            self.click("Back")
        } else {
            self
        }
    }

    fn printed(&self) -> String {
        self.desktop.printed.lock().unwrap().clone()
    }
}

/// A result from a device of its own, with so many words right and then a slip, if there is room for one.
pub(super) fn result(homework: &str, name: &str, right: usize) -> String {
    let pupil = &mut controller::tests::open(None);
    do_homework(pupil, homework, name, right);
    while !pupil.voyage().unwrap().is_over() {
        pupil
            .run(controller::RoundCommand::Word("zzq".into()))
            .unwrap();
        pupil.run(VoyageCommand::NextRound).unwrap();
    }
    hand_in(pupil)
}

#[test]
fn three_weeks_of_a_class_go_from_the_terms_file_to_the_reports() {
    let mut teacher = Window::open("");
    teacher.begin_term();

    // In the first week all hand in but Ada, and Adb does so twice.
    let first = teacher.set_week();
    assert!(
        first[0].starts_with("Homework: ")
            && first[0].contains("Due Tuesday 22 December")
            && !first[0].contains("Lee")
    );
    let results: Vec<String> = (1..30)
        .map(|pupil| result(&first[pupil / 10], &name_of(pupil).to_uppercase(), 2))
        .collect();
    teacher
        .take_in(&results)
        .take_in(&[result(&first[0], "adb", 3)])
        .expect("Not handed in: Ada Lee");

    // In the second, Ada's first comes late, Adb stops after a word, and somebody mistypes their name.
    let second = teacher.set_week();
    let adb = &mut controller::tests::open(None);
    do_homework(adb, &second[0], "Adb", 1);
    let unfinished = outgoing(adb.run(HomeworkCommand::HandInUnfinished(None)).unwrap()).text;
    teacher.take_in(&[
        result(&first[0], "Ada", 3),
        unfinished,
        result(&second[1], "Bella", 3),
    ]);
    teacher.click("Who is “Bella”?").click("Bela Lee");
    assert!(!teacher.shows("Who is"));

    // The third is done on paper.
    teacher.set_week();
    teacher
        .click("Print the sheets")
        .click("Practice sheet and test")
        .click("Close");
    assert_eq!(
        teacher
            .printed()
            .matches("<section class=\"sheet\">")
            .count(),
        6
    );
    let red = teacher
        .names()
        .into_iter()
        .find(|name| name.starts_with("Marks: ") && name.contains("Red"))
        .unwrap();
    teacher
        .click(&red)
        .click("Enter paper marks")
        .click("Ada Lee had pig wrong")
        .click("Adb Lee")
        .click("Done");
    teacher.expect("Ada Lee, 2 of 3, on paper");

    teacher.click("Back").click("Markbook");
    for cell in [
        "Ada Lee, 22 Dec, 3 of 3",
        "Ada Lee, 29 Dec, Not handed in",
        "Adb Lee, 22 Dec, 2 of 3",
        "Adb Lee, 29 Dec, 1 of 3, unfinished",
        "Bela Lee, 29 Dec, 3 of 3",
        "Adb Lee, Average 83%",
    ] {
        teacher.expect(cell);
    }

    teacher.click("Reports").click("Close");
    let reports = teacher.printed();
    let pages: Vec<&str> = reports.split("<section").skip(1).collect();
    assert!(pages.len() == 30 && pages.iter().all(|page| page.matches(" Lee").count() == 1));
    assert!(pages[1].contains("Average 83%") && pages[1].contains("zzq"));

    teacher.click("Ada Lee").expect("pig");
    teacher
        .click("Words to learn")
        .click("Sail, print or set them")
        .click("Set sail");
    assert_eq!(teacher.model().revealed(), "pig");
}

#[test]
fn an_erased_pupil_and_an_erased_class_leave_nothing_behind() {
    let mut teacher = Window::open("");
    let homework = teacher.begin_term().set_week();
    teacher.take_in(&[
        result(&homework[0], "Ada", 2),
        result(&homework[0], "Adb", 3),
    ]);
    assert!(teacher.holds("zzq"));

    teacher
        .click("Class")
        .click("Edit: Ada Lee")
        .click("Erase")
        .click("Erase");
    assert!(!teacher.holds("Ada") && !teacher.holds("zzq") && teacher.holds("Adb"));
    teacher
        .click("Erase: Oak")
        .click("Erase")
        .expect("Who is in your class?");
    assert!(!teacher.holds("Adb") && !teacher.holds("Oak"));
}

#[test]
fn homework_teaches_before_it_tests_and_waits_until_it_is_handed_in() {
    let homework = Window::open("").begin_term().set_week().remove(0);
    let mut pupil = Window::smallest("");
    pupil
        .send(Event::Paste(homework))
        .fill("Name", "Ada")
        .click("Set sail")
        .inspect();
    pupil.click("Learn").inspect().expect("cat");
    pupil
        .click("Next")
        .click("Next")
        .click("Done")
        .click("Hangman")
        .click("Harbour");

    pupil
        .click("Continue Homework: Week 1 · Red · Due 22 Dec")
        .click("Start")
        .spell_it()
        .press(Key::Escape);
    assert!(
        pupil
            .harness
            .state_mut()
            .controller
            .run(HomeworkCommand::Learn)
            .is_err()
    );
    pupil
        .click("Sail on")
        .spell_it()
        .spell_it()
        .click("Hand in")
        .click("Copy as text");
    assert!(
        Command::paste_classwork(&pupil.copied).is_some() && !pupil.restart().shows("Due 22 Dec")
    );
}

#[test]
fn a_dictation_shows_no_word_until_the_end_and_follows_its_key() {
    let mut teacher = Window::open("");
    teacher.begin_term().set_week();
    teacher
        .click("Dictate: Week 1 · Green")
        .click("Print the test and its answers")
        .click("Close");
    teacher.press(Key::ArrowRight).click("Next");
    assert!(!teacher.shows("kn"));

    let key = teacher.printed();
    let spoken = teacher.desktop.spoken.lock().unwrap().clone();
    let places: Vec<usize> = spoken
        .iter()
        .map(|said| {
            key.find(&format!("<b>{}", said.text.split('.').next().unwrap()))
                .unwrap()
        })
        .collect();
    assert!(places.len() == 3 && places.is_sorted());
    teacher.click("Show all the words").expect(". knife");
}

#[test]
fn the_cabin_fits_and_its_room_listens_only_while_it_is_on_show() {
    let mut teacher = Window::smallest("");
    let homework = teacher.begin_term().inspect().set_week();
    teacher
        .take_in(&[
            result(&homework[0], "Ada", 2),
            result(&homework[0], "Nobody", 2),
        ])
        .inspect();
    teacher
        .click("Marks: Week 1 · Red")
        .inspect()
        .click("Enter paper marks")
        .inspect()
        .click("Back");
    teacher
        .click("Markbook")
        .click("Ada Lee")
        .inspect()
        .click("Words to learn")
        .inspect()
        .press(Key::Escape)
        .click("Back")
        .inspect();
    teacher
        .click("Class")
        .inspect()
        .click("Lists")
        .inspect()
        .click("This week");

    for leave in [
        |window: &mut Window| _ = window.press(Key::Escape),
        |window: &mut Window| _ = window.pick_file("other.txt", "anchor\n"),
    ] {
        teacher
            .click("Open the room")
            .inspect()
            .click("Teacher's view")
            .inspect()
            .expect("Ada, Not here yet");
        let address = teacher
            .app()
            .controller
            .room()
            .unwrap()
            .short_url()
            .to_owned();
        assert!(is_listening(&address));
        leave(&mut teacher);
        assert!(!is_listening(&address));
    }
}

#[test]
fn results_that_an_earlier_release_kept_are_in_the_markbook() {
    let home = tempfile::tempdir().unwrap();
    std::fs::copy(
        "tests/stores/v3-class.sqlite3",
        home.path().join("gangplank.db"),
    )
    .unwrap();
    let mut teacher = Window::open_in(home, "", crate::view::gui::shell::window::USUAL);

    let kept = teacher
        .app()
        .controller
        .book()
        .marks
        .results()
        .next()
        .unwrap()
        .1
        .name
        .clone();
    teacher
        .click("Teacher's cabin")
        .click("Markbook")
        .expect(&format!("{kept}, Average"));
    teacher
        .click("Class")
        .send(Event::Paste(format!("{kept} Berg\nCy")))
        .click("Add");
    teacher
        .click("Markbook")
        .expect(&format!("{kept} Berg, Average"));
}

#[test]
fn a_menu_opens_above_its_dialog_each_time() {
    let mut teacher = Window::open("");
    teacher.begin_term();
    for list in ["Week 2 · Blue", "Week 3 · Blue"] {
        let pos = teacher
            .click("Set this week")
            .control("Blue menu")
            .rect()
            .center();
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let tap = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
        teacher.harness.input_mut().events.extend(tap);
        teacher.settle();

        let option = teacher
            .nodes()
            .find(|node| super::name_of(node).ends_with(list))
            .unwrap()
            .rect();
        let above = teacher.harness.ctx.layer_id_at(option.center());
        assert_ne!(above, teacher.harness.ctx.layer_id_at(pos), "{list}");
        teacher.press(Key::Escape).press(Key::Escape);
    }
}
