//! Every command that writes, under a lock and on a full disk. Each must end as it would have with no trouble.

use std::{fs, path::Path, time::Duration};

use rusqlite::{Connection, MAIN_DB, types::Value};

use super::{
    homework::{do_homework, hand_in, set},
    *,
};
use crate::model::Game;

/// What is done in a store that [`furnish`] has filled.
type Deed = (&'static str, fn(&mut Controller));

fn run(controller: &mut Controller, command: impl Into<Command>) {
    finish(controller, command).unwrap();
}

/// A store with a list, a player, homework with a result, and a round and a voyage in play.
fn furnish(folder: &Path) {
    let controller = &mut Controller::new(Some(folder_at(folder)), surroundings(1));
    run(controller, PlayerCommand::Switch("Bo".into()));
    keep(controller, "week", &["anchor", "parrot"]);

    let homework = set(controller, Game::ParrotSays, VoyageOptions::default()).text;
    for (seed, name) in [(2, "Al"), (3, "Cy")] {
        let pupil = &mut Controller::new(None, surroundings(seed));
        do_homework(pupil, &homework, name, 2);
        fs::write(folder.join(name), hand_in(pupil)).unwrap();
    }
    run(
        controller,
        ResultsCommand::Collect(vec![input(folder.join("Al"))]),
    );
    do_homework(controller, &homework, "Bo", 1);
    fs::write(folder.join("homework"), homework).unwrap();
    fs::write(folder.join("words.txt"), "mast\nkeel\nhull\n").unwrap();

    let crews = vec!["Red".into(), "Blue".into()];
    run(
        controller,
        VoyageCommand::StartUsual(
            Game::Hangman,
            VoyageOptions {
                crews,
                ..VoyageOptions::default()
            },
        ),
    );
    run(controller, friend(Game::Hangman, "cat"));
    guess(controller, "c");
}

fn file(controller: &Controller, name: &str) -> InputFile {
    input(Path::new(&controller.data_folder().unwrap().0).join(name))
}

fn first_result(controller: &mut Controller) -> (i64, i64) {
    run(controller, ResultsCommand::OpenAll);
    let marking = controller.results().markings().next().unwrap();
    (marking.id, marking.pupils[0].token)
}

const PLAY: &[Deed] = &[
    ("deal and win", |controller| {
        run(controller, RoundCommand::StartUsual(Game::ParrotSays));
        run(controller, RoundCommand::Look);
        win(controller);
    }),
    ("take a hint and give up", |controller| {
        run(controller, RoundCommand::ResumeLatest(Game::Hangman));
        run(controller, RoundCommand::Advise { at_once: true });
        run(controller, RoundCommand::GiveUp);
    }),
    ("discard a round", |controller| {
        run(
            controller,
            RoundCommand::Discard(controller.overview().unfinished[0].key),
        );
    }),
    ("make a code", |controller| {
        run(
            controller,
            ShareCommand::Challenge(Box::new(Request::new(Game::Hangman))),
        );
    }),
    ("sail on and give coins", |controller| {
        run(controller, VoyageCommand::ResumeLatest(Some(Game::Hangman)));
        win(controller);
        run(controller, VoyageCommand::Adjust { crew: 1, coins: 5 });
    }),
    ("discard a voyage", |controller| {
        run(
            controller,
            VoyageCommand::Discard(controller.overview().voyages[0].key),
        );
    }),
    ("change a setting", |controller| {
        let settings = Settings {
            mute: true,
            ..controller.settings().clone()
        };
        run(controller, DataCommand::Configure(Box::new(settings)));
    }),
];

const LISTS_AND_PLAYERS: &[Deed] = &[
    ("keep a list", |controller| {
        run(
            controller,
            PreviewCommand::Paste {
                text: "mast\nkeel\n".into(),
                name: "new".into(),
            },
        );
        run(
            controller,
            PreviewCommand::Accept {
                unnamed: String::new(),
            },
        );
    }),
    ("rename a list", |controller| {
        run(
            controller,
            DraftCommand::Open {
                name: "week".into(),
                copy_name: String::new(),
            },
        );
        run(controller, DraftCommand::Rename("term".into()));
        // On a full disk the editor stays open as well.
        let kept = controller.run(DraftCommand::Keep {
            unnamed: String::new(),
        });
        assert!(matches!(kept, Ok(_) | Err(Failure::NotStored)));
    }),
    ("attach a dictionary", |controller| {
        run(
            controller,
            ListCommand::AttachDictionary(Some(file(controller, "words.txt"))),
        );
    }),
    ("remove a list", |controller| {
        run(controller, ListCommand::Remove("week".into()));
    }),
    ("add players", |controller| {
        run(controller, PlayerCommand::AddAll("Di, Ed".into()));
    }),
    ("rename a player", |controller| {
        run(
            controller,
            PlayerCommand::Rename {
                from: "Bo".into(),
                to: "Bob".into(),
            },
        );
    }),
    ("remove a player", |controller| {
        run(controller, PlayerCommand::Remove("Bo".into()));
    }),
];

const CLASS: &[Deed] = &[
    ("set homework", |controller| {
        _ = set(controller, Game::Hangman, VoyageOptions::default());
    }),
    ("reopen, finish and hand in homework", |controller| {
        let homework =
            String::from_utf8(file(controller, "homework").bytes.unwrap().to_vec()).unwrap();
        do_homework(controller, &homework, "Bo", 1);
        assert!(
            controller.voyage().unwrap().is_over(),
            "it goes on with the first attempt"
        );
        hand_in(controller);
    }),
    ("collect a result", |controller| {
        run(
            controller,
            ResultsCommand::Collect(vec![file(controller, "Cy")]),
        );
        assert_eq!(
            controller.results().markings().next().unwrap().pupils.len(),
            2
        );
    }),
    ("erase a pupil", |controller| {
        let (homework, token) = first_result(controller);
        run(controller, ResultsCommand::RemovePupil { homework, token });
    }),
    ("remove homework", |controller| {
        let (homework, _) = first_result(controller);
        run(controller, ResultsCommand::Remove(homework));
    }),
];

/// Every row that the controller can see.
fn contents(controller: &mut Controller) -> Vec<String> {
    let bytes = controller.context.store.back_up().unwrap();
    let mut db = Connection::open_in_memory().unwrap();
    db.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), true)
        .unwrap();

    let rows = |sql: &str| -> Vec<Vec<Value>> {
        let mut select = db.prepare(sql).unwrap();
        let columns = select.column_count();
        let rows = select.query_map([], |row| {
            (0..columns).map(|column| row.get(column)).collect()
        });
        rows.unwrap().map(Result::unwrap).collect()
    };
    let mut contents = Vec::new();
    for table in
        rows("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'applied'").concat()
    {
        let Value::Text(table) = table else {
            panic!("{table:?}")
        };
        contents.extend(
            rows(&format!("SELECT * FROM {table}"))
                .iter()
                .map(|row| format!("{table} {row:?}")),
        );
    }
    contents
}

fn start(folder: &Path) -> Controller {
    let surroundings = Surroundings {
        lock_wait: Duration::from_millis(5),
        ..surroundings(7)
    };
    let mut controller = Controller::new(Some(folder_at(folder)), surroundings);
    run(&mut controller, PlayerCommand::Visit("Bo".into()));
    controller
}

/// Calls `check` with each deed, a furnished folder, and what the deed leaves there when nothing is in its way.
fn each_deed(check: impl Fn(&Deed, &Path, Vec<String>)) {
    let furnished = tempdir().unwrap();
    furnish(furnished.path());
    let copy = || {
        let folder = tempdir().unwrap();
        for entry in furnished.path().read_dir().unwrap().flatten() {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        folder
    };

    for deed in [PLAY, LISTS_AND_PLAYERS, CLASS].concat() {
        let untroubled = copy();
        let controller = &mut start(untroubled.path());
        let before = contents(controller);
        deed.1(controller);
        let after = contents(controller);
        assert_ne!(before, after, "{} writes nothing", deed.0);
        check(&deed, copy().path(), after);
    }
}

#[test]
fn under_a_lock_every_change_shows_at_once_and_outlives_the_program() {
    each_deed(|(name, deed), folder, expected| {
        for lock in ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"] {
            let original = fs::read(folder.join("gangplank.db")).unwrap();
            let mut controller = start(folder);
            let holder = Connection::open(folder.join("gangplank.db")).unwrap();
            holder.execute_batch(lock).unwrap();

            deed(&mut controller);
            assert_eq!(contents(&mut controller), expected, "{name}, {lock}");
            assert!(!controller.has_unsaved_work(), "{name}, {lock}");
            drop(controller);
            drop(holder);

            assert_eq!(
                contents(&mut start(folder)),
                expected,
                "{name}, after {lock}"
            );
            let names = folder_at(folder).files();
            assert!(
                !names.iter().any(|name| name.starts_with("waiting")),
                "{names:?}"
            );
            fs::write(folder.join("gangplank.db"), original).unwrap();
        }
    });
}

#[test]
fn a_change_that_two_programs_find_waiting_is_made_once() {
    let folder = tempdir().unwrap();
    let mut first = start(folder.path());
    let mut second = start(folder.path());
    let holder = Connection::open(folder.path().join("gangplank.db")).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    run(&mut first, PlayerCommand::AddAll("Di".into()));
    run(&mut second, PlayerCommand::Remove("Di".into()));
    drop(holder);

    run(&mut second, DataCommand::Flush);
    run(&mut first, DataCommand::Flush);
    assert_eq!(first.overview().players, [""; 0]);
}

#[test]
fn a_restore_is_refused_under_a_lock() {
    let folder = tempdir().unwrap();
    let mut controller = start(folder.path());
    let holder = Connection::open(folder.path().join("gangplank.db")).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();

    let before = contents(&mut controller);
    assert!(
        controller
            .run(DataCommand::Restore(input("tests/stores/v1.sqlite3")))
            .is_err()
    );
    assert_eq!(contents(&mut controller), before);
    assert_eq!(
        folder_at(folder.path()).files(),
        ["gangplank.db", "recovery.lock"]
    );
}

/// A limit on the size of files fails writes as a full disk does. It binds a whole process, so the test starts its own.
#[cfg(unix)]
#[test]
fn on_a_full_disk_every_change_shows_at_once_and_is_saved_when_there_is_room() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const IS_ALONE: &str = "GANGPLANK_TEST_IS_ALONE";
    if std::env::var_os(IS_ALONE).is_none() {
        let alone = std::process::Command::new("sh")
            .args([
                "-c",
                r#"trap '' XFSZ; exec "$0" on_a_full_disk_every_change"#,
            ])
            .arg(std::env::current_exe().unwrap())
            .env(IS_ALONE, "1")
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&alone.stdout);
        return assert!(said.contains("1 passed; 0 failed"), "{said}");
    }

    let roomy = getrlimit(Resource::Fsize);
    each_deed(|(name, deed), folder, expected| {
        let mut controller = start(folder);
        setrlimit(
            Resource::Fsize,
            Rlimit {
                current: Some(0),
                ..roomy
            },
        )
        .unwrap();
        deed(&mut controller);
        assert_eq!(contents(&mut controller), expected, "{name}");
        let is_trifle = ["make a code", "change a setting"].contains(name);
        assert_eq!(controller.has_unsaved_work(), !is_trifle, "{name}");

        setrlimit(Resource::Fsize, roomy).unwrap();
        drop(controller);
        assert_eq!(contents(&mut start(folder)), expected, "{name}, afterwards");
    });
}
