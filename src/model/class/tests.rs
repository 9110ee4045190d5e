//! Whose a result is, and what a term comes to.

use jiff::civil::{Date, date};

use super::{
    Assignment, Cell, Class, Enrolment, KeptAttempt, Markbook, Marking, Trend, Whom, Whose,
};
use crate::model::{
    Game, Rules,
    voyage::{
        Help, Manner, Plan, VoyageWord,
        homework::{Answer, Attempt, Homework},
    },
};

const START: Date = date(2027, 1, 4);

fn enrol(class: &mut Class, register: &[(&str, &str)], today: Date) {
    let lines = register.iter().map(|&(name, group)| Enrolment {
        name: name.into(),
        group: group.into(),
    });
    let mut id = class.children.len() as i64;
    class.enrol(lines.collect(), today, || {
        id += 1;
        id
    });
}

fn class_of(register: &[(&str, &str)]) -> Class {
    let mut class = Class::default();
    enrol(&mut class, register, START);
    class
}

/// Homework of "ship" and "mast" for the Red group. A result is a name, a device, and the tries at each word.
fn week(day: i8, results: &[(&str, i64, &[&str])]) -> Marking {
    let words = ["ship", "mast"].map(|word| VoyageWord {
        secret: word.into(),
        hint: None,
    });
    let plan = Plan {
        title: "week".into(),
        rules: Rules::new(Game::ParrotSays),
        words: words.into(),
        crews: Vec::new(),
        manner: Manner::default(),
    };
    let homework = Homework {
        salt: 0,
        set_at: 0,
        due: Some(date(2027, 1, day)),
        plan,
    };

    let answer = |tries: &&str| Answer {
        guesses: tries.split(' ').map(str::to_owned).collect(),
        help: Help::default(),
    };
    let kept = |&(name, device, rounds): &(&str, i64, &[&str])| KeptAttempt {
        attempt: Attempt {
            pupil: name.into(),
            identity: Some(device),
            token: device,
            attempts: 1,
            rounds: rounds.iter().map(answer).collect(),
        },
        was_played_here: false,
        is_on_paper: false,
    };
    let assignment = Assignment {
        class: 0,
        whom: Whom::Group("Red".into()),
    };
    Marking::of(
        homework,
        Some(assignment),
        START,
        &results.iter().map(kept).collect::<Vec<_>>(),
    )
}

#[test]
fn a_name_fits_whatever_its_case_and_accents_but_never_one_of_two() {
    let class = class_of(&[
        ("Zoé O’Neill", ""),
        ("Sam Jones", ""),
        ("Sam Khan", ""),
        ("Işık", ""),
        ("Samira", ""),
        ("Bo", ""),
        ("bo", ""),
    ]);
    let ids = |typed| {
        class
            .called(typed)
            .iter()
            .map(|child| child.id)
            .collect::<Vec<_>>()
    };
    for (typed, wanted) in [
        ("zoe oneill", &[1][..]),
        (" ZOE ", &[1]),
        ("Sam", &[2, 3]),
        ("sam k.", &[3]),
        ("ISIK", &[4]),
        ("Bo", &[6, 7]),
        ("Sa", &[]),
        ("", &[]),
    ] {
        assert_eq!(ids(typed), wanted, "{typed}");
    }
    assert_eq!(
        class.first_names(),
        ["Zoé", "Sam J", "Sam K", "Işık", "Samira", "Bo 1", "bo 2"]
    );
}

#[test]
fn a_change_of_group_or_a_late_start_leaves_earlier_weeks_alone() {
    let mut class = class_of(&[("Al", "Red"), ("Bo", "Blue")]);
    enrol(
        &mut class,
        &[("al", "Blue"), ("Bo", "red"), ("Cy", "Red")],
        date(2027, 1, 11),
    );
    let book = Markbook::of(class, vec![week(8, &[]), week(15, &[])], &[]);

    let cells: Vec<&[Cell]> = book
        .records
        .iter()
        .map(|record| record.cells.as_slice())
        .collect();
    assert_eq!(
        cells,
        [
            [Cell::Waiting, Cell::NotSet],
            [Cell::NotSet, Cell::Waiting],
            [Cell::NotSet, Cell::Waiting]
        ]
    );
}

#[test]
fn only_a_first_try_scores_and_a_word_is_learnt_once_it_has_had_one() {
    let weeks = vec![
        week(8, &[("al", 9, &["shipp ship", "marst"])]),
        week(15, &[("al", 9, &["ship"])]),
    ];
    let book = Markbook::of(class_of(&[("Al", "Red")]), weeks, &[]);

    let record = &book.records[0];
    let scores: Vec<_> = record
        .cells
        .iter()
        .filter_map(|cell| cell.score())
        .map(|score| (score.right, score.is_finished))
        .collect();
    assert_eq!(scores, [(0, true), (1, false)]);
    assert_eq!((record.average.unwrap().percent(), record.trend), (0, None));

    let [mast] = book.to_learn(&Whom::Class, 0).try_into().unwrap();
    assert_eq!(
        (mast.word.secret.as_str(), mast.slips),
        ("mast", vec!["marst".to_owned()])
    );
    assert!(book.to_learn(&Whom::Class, 1).is_empty());
}

#[test]
fn unfinished_work_moves_no_average_and_no_trend() {
    let weeks = vec![
        week(8, &[("al", 9, &["ship", "marst"])]),
        week(15, &[("al", 9, &["ship", "mast"])]),
        week(22, &[("al", 9, &["shipp"])]),
    ];
    let book = Markbook::of(class_of(&[("Al", "Red")]), weeks, &[]);

    for record in [&book.records[0], &book.total] {
        assert_eq!(
            (record.average.unwrap().percent(), record.trend),
            (75, Some(Trend::Rising))
        );
    }
}

#[test]
fn of_two_results_from_one_child_the_first_finished_one_counts() {
    let results: [(&str, i64, &[&str]); 4] = [
        ("Al", 7, &["ship"]),
        ("Al", 8, &["x", "mast"]),
        ("AL", 9, &["ship", "mast"]),
        ("Zed", 6, &["ship"]),
    ];
    let book = Markbook::of(class_of(&[("Al", "Red")]), vec![week(8, &results)], &[]);

    let whose: Vec<_> = book
        .results()
        .map(|(_, pupil)| (pupil.token, pupil.whose))
        .collect();
    assert_eq!(
        whose,
        [
            (8, Whose::Child(1)),
            (9, Whose::Again(1)),
            (7, Whose::Again(1)),
            (6, Whose::Unknown)
        ]
    );
    assert_eq!(book.total.average.unwrap().percent(), 50);
}

fn whose(book: &Markbook) -> Vec<Whose> {
    book.results().map(|(_, pupil)| pupil.whose).collect()
}

#[test]
fn a_namesake_who_joins_takes_nobodys_place() {
    let mut class = class_of(&[("Sam", "Red")]);
    enrol(&mut class, &[("Sam", "Blue"), ("Sam", "red")], START);
    let groups: Vec<_> = class
        .children
        .iter()
        .map(|child| (child.id, child.group()))
        .collect();
    assert_eq!(groups, [(1, "Red"), (2, "Blue")]);
}

#[test]
fn work_done_under_a_classmates_name_moves_alone() {
    let weeks = || {
        let mut later = week(15, &[("Al", 9, &["ship", "mast"])]);
        later.pupils[0].token = 77;
        vec![week(8, &[("Al", 9, &["ship", "mast"])]), later]
    };
    let book = Markbook::of(class_of(&[("Al", "Red"), ("Bo", "Red")]), weeks(), &[]);

    let mut class = book.settled_class();
    class.devices.extend(
        book.matches_with(77, Some(2))
            .into_iter()
            .map(|key| (key, Some(2))),
    );
    let class = Markbook::of(class, weeks(), &[]).settled_class();
    assert_eq!(
        whose(&Markbook::of(class, weeks(), &[])),
        [Whose::Child(1), Whose::Child(2)]
    );
}

#[test]
fn a_name_that_two_classes_have_is_asked_about_and_then_counts_in_one() {
    let book = |class: &Class, other: &Class| {
        let mut loose = week(8, &[("Al", 9, &["ship", "mast"])]);
        loose.assignment = None;
        Markbook::of(class.clone(), vec![loose], std::slice::from_ref(other))
    };
    let (mut oak, elm) = (class_of(&[("Al Lee", "")]), class_of(&[("Al Khan", "")]));
    assert_eq!(whose(&book(&oak, &elm)), [Whose::Unknown]);

    oak.devices.insert(9, Some(1));
    assert_eq!(whose(&book(&oak, &elm)), [Whose::Child(1)]);
    assert_eq!(whose(&book(&elm, &oak)), []);
}

#[test]
fn a_week_owes_one_groups_work_and_counts_what_is_finished() {
    let mut class = class_of(&[("Al", "Red")]);
    enrol(&mut class, &[("Al", "Blue")], date(2027, 1, 7));
    let mut blues = week(8, &[]);
    blues.assignment.as_mut().unwrap().whom = Whom::Group("Blue".into());
    let reds = [
        week(8, &[("Al", 9, &["ship", "x"])]),
        week(8, &[("Al", 9, &["ship"])]),
    ];
    let book = Markbook::of(class, reds.into_iter().chain([blues]).collect(), &[]);

    assert!(book.markings().all(|marking| marking.waiting.is_empty()));
    assert_eq!(book.records[0].average.unwrap().percent(), 50);
}
