//! Homework and results: whose they are, and what may remove them.

use rusqlite::Connection;

use super::*;
use crate::model::{Game, class::Pupil, voyage::Manner};

pub fn outgoing(events: Vec<Event>) -> OutgoingFile {
    let outgoing = events.into_iter().find_map(|event| match event {
        Event::FileWritten(outgoing) => Some(*outgoing),
        _ => None,
    });
    outgoing.unwrap()
}

/// Sets homework from the chosen list.
pub fn set(teacher: &mut Controller, game: Game, itinerary: VoyageOptions) -> OutgoingFile {
    let request = Box::new(teacher.usual_request(game));
    let events = teacher.run(HomeworkCommand::Prepare {
        request,
        options: itinerary,
        terms: Terms::default(),
    });
    teacher.run(HomeworkCommand::Keep).unwrap();
    outgoing(events.unwrap())
}

/// Opens homework, and wins so many of its words.
pub fn do_homework(pupil: &mut Controller, homework: &str, name: &str, words: usize) {
    pupil.run(PlayerCommand::Visit(name.into())).unwrap();
    pupil
        .run(Command::paste_classwork(homework).unwrap())
        .unwrap();
    pupil.run(HomeworkCommand::Begin).unwrap();
    for _ in 0..words {
        win(pupil);
        pupil.run(VoyageCommand::NextRound).unwrap();
    }
}

pub fn hand_in(pupil: &mut Controller) -> String {
    outgoing(pupil.run(HomeworkCommand::HandIn(None)).unwrap()).text
}

fn take_in(teacher: &mut Controller, result: String) {
    finish(teacher, Command::paste_classwork(&result).unwrap()).unwrap();
}

fn pupils(teacher: &mut Controller) -> Vec<Pupil> {
    finish(teacher, ResultsCommand::OpenAll).unwrap();
    let markings = teacher.results().markings();
    markings
        .flat_map(|marking| marking.pupils.clone())
        .collect()
}

fn names(teacher: &mut Controller) -> Vec<String> {
    pupils(teacher)
        .into_iter()
        .map(|pupil| pupil.name)
        .collect()
}

fn teacher_of(words: &[&str]) -> Controller {
    let mut teacher = open(None);
    keep(&mut teacher, "week", words);
    teacher
}

fn test() -> VoyageOptions {
    VoyageOptions {
        manner: Manner {
            is_test: true,
            shows_hints: false,
            ..Manner::default()
        },
        ..VoyageOptions::default()
    }
}

#[test]
fn homework_set_twice_is_the_same_until_it_is_wanted_anew_or_its_words_change() {
    let teacher = &mut teacher_of(&["mast", "keel", "hull", "deck"]);
    let some = || VoyageOptions {
        count: Some(3),
        ..VoyageOptions::default()
    };
    let first = set(teacher, Game::Hangman, some());
    let second = set(teacher, Game::Hangman, some());
    assert_eq!(first.text, second.text);
    assert!(first.account.unwrap().set_before.is_none());

    finish(teacher, ResultsCommand::OpenAll).unwrap();
    let [(kept, _)] = &teacher.results().opened[..] else {
        panic!("it was set twice")
    };
    let kept = kept.clone();
    assert_eq!(
        outgoing(teacher.run(HomeworkCommand::SendAgain(kept.id)).unwrap()).text,
        first.text
    );

    assert_ne!(
        outgoing(teacher.run(HomeworkCommand::PrepareAnew).unwrap()).text,
        first.text
    );
    assert!(
        set(teacher, Game::ParrotSays, some())
            .account
            .unwrap()
            .set_before
            .is_none()
    );
    keep(teacher, "week", &["mast", "keel", "prow", "helm"]);
    assert!(
        set(teacher, Game::Hangman, some())
            .account
            .unwrap()
            .set_before
            .is_none()
    );
}

#[test]
fn only_the_computer_that_set_homework_can_remove_it_and_practice_stays() {
    let (teacher, pupil) = (&mut open(None), &mut open(None));
    teacher
        .run(RoundCommand::StartUsual(Game::ParrotSays))
        .unwrap();
    teacher.run(RoundCommand::GiveUp).unwrap();
    let one_word = VoyageOptions {
        count: Some(1),
        ..VoyageOptions::default()
    };
    let homework = set(teacher, Game::ParrotSays, one_word).text;

    do_homework(pupil, &homework, "Al", 1);
    do_homework(teacher, &homework, "Bo", 1);
    let result = hand_in(pupil);
    take_in(pupil, result);
    let id = pupil.results().opened[0].0.id;
    assert!(matches!(
        pupil.run(ResultsCommand::Remove(id)),
        Err(Failure::NotSetHere)
    ));
    assert_eq!(names(pupil), ["Al"]);

    assert_eq!(names(teacher), ["Bo"]);
    finish(teacher, ResultsCommand::Remove(id)).unwrap();
    teacher.run(PlayerCommand::Visit(String::new())).unwrap();
    assert_eq!((names(teacher).len(), teacher.overview().due), (0, 1));
}

#[test]
fn removing_a_player_erases_their_own_results_under_any_name_and_no_namesakes() {
    let teacher = &mut teacher_of(&["mast"]);
    let homework = set(teacher, Game::ParrotSays, VoyageOptions::default()).text;
    let namesake = &mut open(None);
    do_homework(namesake, &homework, "Zoé", 1);
    take_in(teacher, hand_in(namesake));

    do_homework(teacher, &homework, "ZOÉ", 1);
    let own = hand_in(teacher);
    take_in(teacher, own);
    teacher
        .run(PlayerCommand::Rename {
            from: "ZOÉ".into(),
            to: "Zoé".into(),
        })
        .unwrap();
    assert_eq!(names(teacher), ["Zoé", "Zoé"]);

    teacher.run(PlayerCommand::Remove("Zoé".into())).unwrap();
    let [left] = pupils(teacher).try_into().unwrap();
    assert_eq!(left.token, pupils(namesake)[0].token);
}

#[test]
fn a_pupil_is_followed_and_erased_apart_from_a_namesake() {
    let teacher = &mut teacher_of(&["mast"]);
    let mut sams = [open(None), open(None)];
    for game in [Game::ParrotSays, Game::Hangman] {
        let homework = set(teacher, game, VoyageOptions::default()).text;
        for sam in &mut sams {
            do_homework(sam, &homework, "Sam", 1);
            take_in(teacher, hand_in(sam));
        }
    }

    let sam = pupils(teacher).remove(0);
    let homework = teacher.results().opened[0].0.id;
    let marks = &teacher.book().marks;
    let results = |child: i64| {
        marks
            .markings()
            .filter_map(|marking| marking.result_of(child))
            .count()
    };
    assert_eq!(
        marks
            .class
            .children
            .iter()
            .map(|child| results(child.id))
            .collect::<Vec<_>>(),
        [2, 2]
    );

    finish(
        teacher,
        ResultsCommand::RemovePupil {
            homework,
            token: sam.token,
        },
    )
    .unwrap();
    let left = pupils(teacher);
    assert!(left.len() == 2 && left.iter().all(|other| other.identity != sam.identity));
}

#[test]
fn a_name_is_one_player_in_any_case_and_twice_on_a_register_is_two() {
    let controller = &mut open(None);
    for _ in 0..2 {
        controller
            .run(PlayerCommand::AddAll("Işık\nSam\nZoé\nsam".into()))
            .unwrap();
    }
    assert_eq!(
        controller.overview().players,
        ["Işık", "Sam", "sam 2", "Zoé"]
    );
    assert_eq!(
        ["IŞIK", "ZOE\u{301}", "Zoe"].map(|name| controller.namesake(name)),
        [Some("Işık"), Some("Zoé"), None]
    );
    assert_eq!(controller.free_name("Sam"), "Sam 3");
}

#[test]
fn a_test_counts_only_when_it_ends() {
    let homework = set(
        &mut teacher_of(&["mast", "keel", "hull"]),
        Game::ParrotSays,
        test(),
    )
    .text;
    let pupil = &mut open(None);
    let seen = |pupil: &mut Controller| {
        pupil
            .run(LogbookCommand::TurnTo {
                month: pupil.today(),
                page: 0,
            })
            .unwrap();
        let (overview, pages) = (pupil.overview(), pupil.pages());
        let totals = &overview.totals[&Game::ParrotSays];
        (
            totals.played,
            totals.won,
            overview.due,
            pages.rounds.len(),
            pages.missed.len(),
        )
    };

    do_homework(pupil, &homework, "Al", 1);
    guess(pupil, "zzz");
    assert_eq!(seen(pupil), (0, 0, 0, 0, 0));
    do_homework(pupil, &homework, "Al", 1);
    assert_eq!(seen(pupil), (3, 2, 1, 3, 1));
}

#[test]
fn a_pupil_in_the_middle_of_homework_is_not_shown_a_sisters_result() {
    let homework = set(&mut teacher_of(&["mast", "keel"]), Game::ParrotSays, test()).text;
    let home = &mut open(None);
    do_homework(home, &homework, "Al", 2);
    do_homework(home, &homework, "Bo", 1);
    assert_eq!(names(home), [""; 0]);
    do_homework(home, &homework, "Bo", 1);
    assert_eq!(names(home), ["Al", "Bo"]);
}

#[test]
fn one_damaged_homework_hides_no_other_and_a_result_mends_it() {
    let folder = tempdir().unwrap();
    let teacher = &mut open(Some(folder.path()));
    keep(teacher, "week", &["mast"]);
    let results = [(Game::ParrotSays, "Al"), (Game::Hangman, "Bo")].map(|(game, name)| {
        let pupil = &mut open(None);
        do_homework(
            pupil,
            &set(teacher, game, VoyageOptions::default()).text,
            name,
            1,
        );
        take_in(teacher, hand_in(pupil));
        hand_in(pupil)
    });

    let db = Connection::open(folder.path().join("gangplank.db")).unwrap();
    db.execute(
        "UPDATE homework SET content = x'00' WHERE game = 'hangman'",
        [],
    )
    .unwrap();
    assert_eq!(names(teacher), ["Al"]);
    assert!(
        teacher
            .results()
            .opened
            .iter()
            .any(|(_, opened)| matches!(opened, Opened::Damaged))
    );

    take_in(teacher, results[1].clone());
    assert_eq!(names(teacher).len(), 2);
}
