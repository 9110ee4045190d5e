//! The room, through its real socket on loopback.

use std::{io::Read, sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::*;
use crate::{
    model::class::Whom,
    platform::{
        SiteFiles,
        native::server::tests::{is_listening, request, stall},
    },
};

pub struct BareSite;

impl SiteFiles for BareSite {
    fn names(&self) -> Vec<String> {
        ["app.bin", "index.html", "notes.txt"]
            .map(str::to_owned)
            .into()
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        Some(format!("{name}<!-- contents -->").into())
    }
}

struct Lesson {
    teacher: Controller,
    folder: tempfile::TempDir,
}

impl Lesson {
    /// Al and Bo have one list, and Cy another.
    fn new() -> Self {
        let folder = tempdir().unwrap();
        let mut teacher = open(Some(folder.path()));
        let register = Some(Register::Typed(
            "Al Lee\tRed\nBo Khan\tRed\nCy Diaz\tBlue".into(),
        ));
        teacher
            .run(RegisterCommand::Enrol {
                class: "Oak".into(),
                register,
            })
            .unwrap();
        keep(&mut teacher, "short", &["mast", "keel", "hull"]);
        keep(&mut teacher, "long", &["anchor"]);

        let lists = [("Red", "short"), ("Blue", "long")]
            .map(|(group, list)| (Whom::Group(group.into()), list.to_owned()));
        teacher
            .run(CabinCommand::SetWeek {
                lists: lists.into(),
                due: teacher.today(),
            })
            .unwrap();
        let mut lesson = Self { teacher, folder };
        lesson.open();
        lesson
    }

    fn open(&mut self) {
        let work = RoomWork::Set(
            self.teacher
                .book()
                .marks
                .markings()
                .map(|marking| marking.id)
                .collect(),
        );
        self.teacher
            .run(RoomCommand::Open {
                work,
                address: Some("127.0.0.1:0".into()),
                site: Some(Arc::new(BareSite)),
            })
            .unwrap();
    }

    fn room(&self) -> &OpenRoom {
        self.teacher.room().unwrap()
    }

    fn fetch(&mut self, url: &str, method: &str, body: Vec<u8>) -> (u16, String) {
        let answer = request(url, method, body);
        while !answer.is_finished() {
            self.teacher.poll();
            threads::rest(Duration::from_millis(2));
        }
        answer.join().unwrap()
    }

    fn call(&mut self, body: &str) -> String {
        let (status, answer) =
            self.fetch(&format!("{}call", self.room().url()), "POST", body.into());
        assert_eq!(status, 200);
        answer
    }

    /// Carries a device's calls and their answers until it has no more to say. Returns the calls.
    fn carry(&mut self, device: &mut Controller, mut events: Vec<Event>) -> Vec<String> {
        let mut calls = Vec::new();
        while let Some(event) = events.pop() {
            if let Event::RoomCalled(call) = event {
                events.extend(
                    device
                        .run(JoinCommand::Heard(Some(self.call(&call))))
                        .unwrap(),
                );
                calls.push(call);
            }
        }
        calls
    }

    fn seat(&mut self, device: &mut Controller, name: &str) {
        device.run(PlayerCommand::Switch(name.into())).unwrap();
        for command in [JoinCommand::Enter, JoinCommand::Sit] {
            let events = device.run(command).unwrap();
            self.carry(device, events);
        }
    }

    /// Each child's words answered and right, as the markbook has them.
    fn marks(&self) -> Vec<(&str, usize, usize)> {
        let mut marks: Vec<_> = self
            .teacher
            .book()
            .marks
            .results()
            .map(|(_, pupil)| (pupil.name.as_str(), pupil.results.len(), pupil.first_time))
            .collect();
        marks.sort_unstable();
        marks
    }
}

/// Plays a word, and returns what the device then has to tell.
fn spell(device: &mut Controller, is_right: bool) -> Vec<Event> {
    let word = if is_right {
        device.round().unwrap().model().revealed()
    } else {
        "zzq".to_owned()
    };
    let events = device.run(RoundCommand::Word(word)).unwrap();
    device.run(VoyageCommand::NextRound).unwrap();
    events
}

#[test]
fn each_group_gets_its_own_homework_and_answers_that_were_held_up_arrive_once() {
    let mut lesson = Lesson::new();
    let (al, cy) = (&mut open(None), &mut open(None));
    lesson.seat(al, "Al");
    lesson.seat(cy, "Cy");
    assert_eq!(
        lesson.call("\"roll\""),
        r#"{"roll":[["Al",true],["Bo",false],["Cy",true]]}"#
    );

    let events = spell(cy, true);
    lesson.carry(cy, events);
    let held_up: Vec<Event> = [true, false, true]
        .into_iter()
        .flat_map(|is_right| spell(al, is_right))
        .collect();
    for call in lesson.carry(al, held_up) {
        lesson.call(&call);
    }

    assert_eq!(lesson.marks(), [("Al Lee", 3, 2), ("Cy Diaz", 1, 1)]);
    assert!(al.overview().homework[0].is_handed_in);
}

#[test]
fn a_name_that_is_taken_is_nobody_elses_until_it_is_freed() {
    let mut lesson = Lesson::new();
    let (al, other) = (&mut open(None), &mut open(None));
    lesson.seat(al, "Al");
    for name in ["Al", "Zed"] {
        lesson.seat(other, name);
        assert!(other.round().is_none(), "{name}");
    }

    let events = spell(al, false);
    let sent: Value = serde_json::from_str(&lesson.carry(al, events)[0]).unwrap();
    let right = al.voyage().unwrap().plan.words[0].secret.clone();
    for (field, value, answer) in [
        ("identity", json!(5), "\"refused\""),
        ("token", json!(5), "\"refused\""),
        (
            "rounds",
            json!([{"guesses": [right], "advised": false}]),
            r#"{"kept":1}"#,
        ),
    ] {
        let mut forged = sent.clone();
        forged["answers"]["attempt"][field] = value;
        assert_eq!(lesson.call(&forged.to_string()), answer, "{field}");
    }
    assert_eq!(lesson.marks(), [("Al Lee", 1, 0)]);

    lesson.teacher.run(RoomCommand::Free(0)).unwrap();
    lesson.seat(other, "Al");
    assert!(other.round().is_some());
}

#[test]
fn nothing_but_the_site_is_served_and_only_with_the_secret() {
    let mut lesson = Lesson::new();
    let (url, short_url) = (
        lesson.room().url().to_owned(),
        lesson.room().short_url().to_owned(),
    );
    let host = short_url.split('/').next().unwrap();
    let mut status = |url: String| lesson.fetch(&url, "GET", Vec::new()).0;

    assert_eq!(
        [
            url.clone(),
            format!("{url}app.bin?1"),
            short_url.to_uppercase()
        ]
        .map(&mut status),
        [200, 200, 303]
    );
    for path in [
        "notes.txt",
        "../gangplank.db",
        "%2e%2e/gangplank.db",
        "/etc/passwd",
        "call",
    ] {
        assert_eq!(status(format!("{url}{path}")), 404, "{path}");
    }
    assert_eq!(
        [
            format!("{host}/"),
            format!("{host}/app.bin"),
            format!("{host}/wrong/app.bin")
        ]
        .map(&mut status),
        [404; 3]
    );

    assert!((0..10).all(|_| status(format!("{host}/aaaaaa")) == 404));
    assert_eq!((status(short_url.clone()), status(url.clone())), (429, 200));
    assert_eq!(
        lesson.fetch(&format!("{host}/wrong/call"), "POST", "\"roll\"".into()),
        (404, String::new())
    );
}

#[test]
fn an_oversized_body_and_stalled_connections_hold_nobody_up() {
    let mut lesson = Lesson::new();
    let (url, short_url) = (
        lesson.room().url().to_owned(),
        lesson.room().short_url().to_owned(),
    );
    let path = url.splitn(4, '/').last().unwrap();
    let starts = [
        String::new(),
        "GET / HT".to_owned(),
        format!("POST /{path}call HTTP/1.1\r\nContent-Length: 9\r\n\r\n\"ro"),
    ];
    let stalled = starts.map(|start| stall(&short_url, &start));

    let (status, body) = lesson.fetch(
        &format!("{url}call"),
        "POST",
        [vec![b' '; 1 << 20], "\"roll\"".into()].concat(),
    );
    assert!(status != 200 && body.is_empty(), "{status}");
    assert_eq!(lesson.call("{"), "\"refused\"");
    lesson.seat(&mut open(None), "Bo");
    assert!(lesson.room().seats()[1].is_taken());

    for mut stream in stalled {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(!answer.contains("Al"), "{answer}");
    }
}

#[test]
fn a_room_reopens_with_its_pupils_and_a_new_secret_and_a_late_result_joins_its_start() {
    let mut lesson = Lesson::new();
    let al = &mut open(None);
    lesson.seat(al, "Al");
    let events = spell(al, true);
    lesson.carry(al, events);

    let (old_url, old_short) = (
        lesson.room().url().to_owned(),
        lesson.room().short_url().to_owned(),
    );
    lesson.teacher = open(Some(lesson.folder.path()));
    assert!(!is_listening(&old_short));
    lesson.open();
    let seat = &lesson.room().seats()[0];
    assert_eq!((seat.is_taken(), seat.answered), (true, 1));
    let old_secret = old_url.split('/').nth(3).unwrap();
    let host = lesson
        .room()
        .short_url()
        .split('/')
        .next()
        .unwrap()
        .to_owned();
    assert_eq!(
        lesson
            .fetch(&format!("{host}/{old_secret}/"), "GET", Vec::new())
            .0,
        404
    );

    spell(al, true);
    spell(al, false);
    finish(
        &mut lesson.teacher,
        Command::paste_classwork(&homework::hand_in(al)).unwrap(),
    )
    .unwrap();
    assert_eq!(lesson.marks(), [("Al Lee", 3, 2)]);
}

#[test]
fn a_namesake_who_joins_the_class_unseats_nobody_and_finished_work_makes_way() {
    let mut lesson = Lesson::new();
    let al = &mut open(None);
    lesson.seat(al, "Al");

    let late = Register::Typed("Al Zhou, Red".into());
    lesson.teacher.run(RegisterCommand::Add(late)).unwrap();
    lesson.open();
    for _ in 0..3 {
        let events = spell(al, true);
        lesson.carry(al, events);
    }
    assert_eq!(lesson.marks(), [("Al Lee", 3, 3)]);

    let lists = vec![(Whom::Group("Red".into()), "long".to_owned())];
    let due = lesson.teacher.today().tomorrow().unwrap();
    lesson
        .teacher
        .run(CabinCommand::SetWeek { lists, due })
        .unwrap();
    lesson.open();
    let words: Vec<_> = lesson
        .room()
        .seats()
        .iter()
        .map(|seat| (seat.name.as_str(), seat.words))
        .collect();
    assert_eq!(words, [("Al L", 1), ("Al Z", 3), ("Bo", 3), ("Cy", 1)]);
}

#[test]
fn erasing_a_child_leaves_a_namesake_of_another_class_who_shares_the_tablet() {
    let mut lesson = Lesson::new();
    let tablet = &mut open(None);
    let mut play = |lesson: &mut Lesson| {
        lesson.seat(tablet, "Al");
        let events = spell(tablet, true);
        lesson.carry(tablet, events);
    };
    play(&mut lesson);
    let oak = lesson.teacher.book().marks.class.id;

    let register = Some(Register::Typed("Al Diaz".into()));
    lesson
        .teacher
        .run(RegisterCommand::Enrol {
            class: "Elm".into(),
            register,
        })
        .unwrap();
    let lists = vec![(Whom::Class, "long".to_owned())];
    let due = lesson.teacher.today();
    lesson
        .teacher
        .run(CabinCommand::SetWeek { lists, due })
        .unwrap();
    lesson.open();
    play(&mut lesson);
    assert_eq!(lesson.marks(), [("Al Diaz", 1, 1)]);

    lesson.teacher.run(RegisterCommand::EraseClass).unwrap();
    lesson.teacher.run(CabinCommand::Choose(oak)).unwrap();
    assert_eq!(lesson.marks(), [("Al Lee", 1, 1)]);
}
