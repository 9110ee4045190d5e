//! A store that is locked, damaged, replaced or restored.

use std::{fs, path::Path, time::Duration};

use rusqlite::Connection;

use super::*;
use crate::{
    model::Game,
    store::{Loss, StoreNotice},
};

fn notices(events: Vec<Event>) -> Vec<StoreNotice> {
    let notice = |event| {
        if let Event::Store(notice) = event {
            Some(notice)
        } else {
            None
        }
    };
    events.into_iter().filter_map(notice).collect()
}

fn hangman_wins(controller: &mut Controller) -> u32 {
    controller.overview().totals[&Game::Hangman].won
}

fn win_some(controller: &mut Controller, rounds: usize) {
    for _ in 0..rounds {
        controller.run(friend(Game::Hangman, "at")).unwrap();
        win(controller);
    }
}

fn back_up(controller: &mut Controller, path: &Path) {
    let events = controller.run(DataCommand::BackUp).unwrap();
    let [Event::BackedUp(file)] = events.as_slice() else {
        panic!("{events:?}")
    };
    files::save(file, path, false).unwrap();
}

fn count(folder: &Path, rows: &str) -> u32 {
    let db = Connection::open(folder.join("gangplank.db")).unwrap();
    db.query_one(&format!("SELECT count(*) FROM {rows}"), [], |row| {
        row.get(0)
    })
    .unwrap()
}

fn impatient(folder: &Path) -> Controller {
    Controller::new(
        Some(folder_at(folder)),
        Surroundings {
            lock_wait: Duration::from_millis(20),
            ..surroundings(99)
        },
    )
}

#[test]
fn moves_made_under_a_lock_are_written_when_it_lifts_with_no_further_move() {
    for lock in ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"] {
        let folder = tempdir().unwrap();
        let mut controller = impatient(folder.path());
        let holder = Connection::open(folder.path().join("gangplank.db")).unwrap();
        holder.execute_batch(lock).unwrap();
        assert_eq!(
            notices(controller.run(friend(Game::Hangman, "at")).unwrap()),
            [StoreNotice::Locked]
        );
        win(&mut controller);
        let itinerary = VoyageOptions {
            count: Some(2),
            ..VoyageOptions::default()
        };
        let events = controller
            .run(VoyageCommand::StartUsual(Game::Hangman, itinerary))
            .unwrap();
        assert_eq!(notices(events), [], "it is told once");
        win(&mut controller);

        drop(holder);
        let is_written = |_: &u32| {
            std::thread::sleep(Duration::from_millis(20));
            count(folder.path(), "rounds WHERE status = 'won'") == 2
        };
        assert!((0..3000).any(|tries| is_written(&tries)), "{lock}");
        assert_eq!(
            (
                count(folder.path(), "voyages"),
                hangman_wins(&mut controller)
            ),
            (1, 2)
        );
    }
}

/// Zeroes the page that a query names, and plays on. Returns what the player is told was lost.
fn damage(folder: &Path, page: &str) -> Vec<Loss> {
    let path = folder.join("gangplank.db");
    let page: u32 = Connection::open(&path)
        .unwrap()
        .query_one(page, [], |row| row.get(0))
        .unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(&path, &bytes).unwrap();

    let mut controller = open(Some(folder));
    let mut events = Vec::new();
    for page in 0..20 {
        let month = controller.today();
        events.extend(
            controller
                .run(LogbookCommand::TurnTo { month, page })
                .unwrap(),
        );
        controller.pages();
    }
    events.extend(controller.poll());
    let [StoreNotice::Salvaged { kept, losses }] = &notices(events)[..] else {
        panic!("not told once")
    };
    assert_eq!(fs::read(&kept.0).unwrap(), bytes);
    losses.iter().copied().collect()
}

#[test]
fn a_zeroed_index_page_loses_nothing() {
    let folder = tempdir().unwrap();
    let mut controller = open(Some(folder.path()));
    keep(&mut controller, "week", &["anchor"]);
    win_some(&mut controller, 3);
    drop(controller);
    assert_eq!(
        damage(
            folder.path(),
            "SELECT rootpage FROM sqlite_schema WHERE name = 'rounds_ended'"
        ),
        []
    );
    let mut controller = open(Some(folder.path()));
    assert_eq!(
        (
            hangman_wins(&mut controller),
            count(folder.path(), "rounds")
        ),
        (3, 3)
    );
    assert_eq!(controller.settings().list.as_deref(), Some("week"));
    assert!(controller.library().find("week").is_some());
}

#[test]
fn a_zeroed_page_of_rounds_loses_only_those_on_it() {
    let folder = tempdir().unwrap();
    win_some(&mut open(Some(folder.path())), 150);
    let middle =
        "FROM dbstat WHERE name = 'rounds' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET 1";
    let db = Connection::open(folder.path().join("gangplank.db")).unwrap();
    let on_it: u32 = db
        .query_one(&format!("SELECT ncell {middle}"), [], |row| row.get(0))
        .unwrap();
    drop(db);
    assert_eq!(
        damage(folder.path(), &format!("SELECT pageno {middle}")),
        [Loss::Rounds]
    );
    assert_eq!(count(folder.path(), "rounds"), 150 - on_it);
    assert_eq!(hangman_wins(&mut open(Some(folder.path()))), 150);
}

/// Windows lets no program replace a file that another has open.
#[cfg(unix)]
#[test]
fn an_open_program_follows_a_store_that_is_replaced() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    win_some(&mut open(Some(other.path())), 5);
    let mut controller = open(Some(folder.path()));
    controller.run(friend(Game::Hangman, "at")).unwrap();
    fs::rename(
        other.path().join("gangplank.db"),
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    win(&mut controller);
    assert_eq!(hangman_wins(&mut controller), 6);
    assert_eq!(count(folder.path(), "rounds"), 6);
}

#[test]
fn a_backup_brings_everything_back_and_a_bad_one_changes_nothing() {
    let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let path = elsewhere.path().join("backup.db");
    let (mut controller, mut onlooker) = (open(Some(folder.path())), open(Some(folder.path())));
    keep(&mut controller, "week", &["anchor"]);
    win_some(&mut controller, 2);
    back_up(&mut controller, &path);
    win_some(&mut controller, 1);
    controller
        .run(ListCommand::Remove("week".to_owned()))
        .unwrap();

    let (bad, whole) = (elsewhere.path().join("bad.db"), fs::read(&path).unwrap());
    for content in [&b"words"[..], &[], &whole[..whole.len() / 3]] {
        fs::write(&bad, content).unwrap();
        assert!(controller.run(DataCommand::Restore(input(&bad))).is_err());
        assert_eq!(hangman_wins(&mut controller), 3);
    }

    let events = controller.run(DataCommand::Restore(input(path))).unwrap();
    assert_eq!(
        (hangman_wins(&mut controller), hangman_wins(&mut onlooker)),
        (2, 2)
    );
    assert_eq!(controller.settings().list.as_deref(), Some("week"));
    assert!(controller.library().find("week").is_some() && controller.round().is_none());
    let Some(Event::Restored { earlier }) = events.last() else {
        panic!("{events:?}")
    };
    controller
        .run(DataCommand::Restore(input(&earlier.0)))
        .unwrap();
    assert_eq!(hangman_wins(&mut controller), 3);
    controller
        .run(DataCommand::Restore(input("tests/stores/v1.sqlite3")))
        .unwrap();
    assert!(!controller.overview().players.is_empty());
}

#[test]
fn a_store_of_version_3_opens_whole() {
    let folder = tempdir().unwrap();
    fs::copy(
        "tests/stores/v3.sqlite3",
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    // Its daily was played on the 25th, and a streak counts no day that is still to come.
    let later = date(2026, 12, 26).at(12, 0, 0, 0).in_tz("UTC").unwrap();
    let surroundings = Surroundings {
        clock: Box::new(move || later.clone()),
        ..surroundings(1)
    };
    let mut controller = Controller::new(Some(folder_at(folder.path())), surroundings);
    controller
        .run(LogbookCommand::TurnTo {
            month: date(2026, 12, 1),
            page: 0,
        })
        .unwrap();
    let [free_play, dailies] = &controller.pages().figures[&Game::Hangman];
    assert_eq!(
        (
            &free_play.wins,
            dailies.played,
            controller.overview().streak.best
        ),
        (&[(1, 1)].into(), 1, 1)
    );
    controller
        .run(RoundCommand::ResumeLatest(Game::QWords))
        .unwrap();
    let round = controller.round().unwrap().model();
    assert_eq!(
        (
            round.rules().language(),
            round.hidden(),
            round.turns().len()
        ),
        (Language::Hebrew, "שלום".to_owned(), 1)
    );
    let code = dailies::code_of(&controller);
    let is_known = controller
        .context
        .read(|db, player| db.knows_code(player, &code));
    assert!(is_known == Some(true) && !has_news(&mut controller));
}

#[test]
fn the_rounds_of_the_first_release_are_replayed_into_the_figures() {
    let folder = tempdir().unwrap();
    fs::copy(
        "tests/stores/v1.sqlite3",
        folder.path().join("gangplank.db"),
    )
    .unwrap();
    drop(open(Some(folder.path())));
    let apart =
        "(SELECT player, game, sum(played), sum(won) FROM totals WHERE scope <> 'all' GROUP BY 1, 2
                  INTERSECT SELECT player, game, played, won FROM totals WHERE scope = 'all')";
    let whole = count(folder.path(), "totals WHERE scope = 'all'");
    assert!(whole > 0);
    assert_eq!(count(folder.path(), apart), whole);
}

#[test]
fn a_killed_restore_leaves_no_copy_unless_it_took_place() {
    let folder = tempdir().unwrap();
    drop(open(Some(folder.path())));
    for name in [
        ".tmpAb3xYz",
        "restoring-lost",
        "restoring-done",
        ".tmp-of-another-program",
    ] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let db = Connection::open(folder.path().join("gangplank.db")).unwrap();
    db.execute("INSERT INTO applied VALUES ('restoring-done')", [])
        .unwrap();

    drop(open(Some(folder.path())));
    assert_eq!(
        folder_at(folder.path()).files(),
        [
            ".tmp-of-another-program",
            "before-restore-1.db",
            "gangplank.db",
            "recovery.lock"
        ]
    );
    let kept = fs::read_to_string(folder.path().join("before-restore-1.db"));
    assert_eq!(kept.unwrap(), "restoring-done");
}

#[cfg(unix)]
#[test]
fn the_store_and_its_copies_are_private_and_old_ones_become_so() {
    use std::os::unix::fs::PermissionsExt;

    let parent = tempdir().unwrap();
    let folder = parent.path().join("home");
    let backup = parent.path().join("backup.db");
    let mut controller = open(Some(&folder));
    back_up(&mut controller, &backup);
    controller
        .run(DataCommand::Restore(input(&backup)))
        .unwrap();

    let files = ["gangplank.db", "before-restore-1.db"].map(|name| folder.join(name));
    let is_private = |path: &Path| {
        fs::metadata(path)
            .unwrap()
            .permissions()
            .mode()
            .trailing_zeros()
            >= 6
    };
    assert!(
        is_private(&folder) && is_private(&backup) && files.iter().all(|file| is_private(file))
    );

    for file in &files {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    drop(open(Some(&folder)));
    assert!(files.iter().all(|file| is_private(file)));
}
