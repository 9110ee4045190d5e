//! The store as a browser keeps it, and links.

use std::{
    collections::BTreeMap,
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use super::surroundings;
use crate::{
    controller::{
        ClassFileError, Command, Controller, DataCommand, Event, Failure, PlayerCommand,
        RoundCommand,
    },
    model::Game,
    platform::{DataFiles, DataPlace, FileName, InputFile},
    store::StoreNotice,
};

#[derive(Default)]
struct Storage {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    is_full: AtomicBool,
}

impl DataFiles for Storage {
    fn files(&self) -> Vec<String> {
        self.files.lock().unwrap().keys().cloned().collect()
    }

    fn read(&self, file: &str) -> io::Result<Vec<u8>> {
        let files = self.files.lock().unwrap();
        files
            .get(file)
            .cloned()
            .ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files
            .lock()
            .unwrap()
            .insert(file.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, file: &str) {
        self.files.lock().unwrap().remove(file);
    }
}

fn tab(storage: &Arc<Storage>, seed: u64) -> Controller {
    Controller::new(DataPlace::Files(storage.clone()), surroundings(seed))
}

fn win_a_round(tab: &mut Controller) -> Vec<Event> {
    let mut events = tab.run(RoundCommand::StartUsual(Game::QWords)).unwrap();
    let secret = tab.round().unwrap().model().hidden();
    events.extend(tab.run(RoundCommand::Word(secret)).unwrap());
    events
}

fn wins(tab: &mut Controller) -> u32 {
    tab.poll();
    tab.overview()
        .totals
        .get(&Game::QWords)
        .map_or(0, |totals| totals.won)
}

#[test]
fn two_tabs_keep_every_round_across_many_snapshots() {
    let storage = Arc::default();
    let mut tabs = [tab(&storage, 1), tab(&storage, 2)];
    for round in 0..90 {
        // One tab sleeps through whole snapshots of the other.
        win_a_round(&mut tabs[usize::from(round % 40 > 3)]);
    }

    assert_eq!(tabs.each_mut().map(wins), [90, 90]);
    assert_eq!(wins(&mut tab(&storage, 3)), 90);
    assert!(storage.files().len() < 90, "{:?}", storage.files());
}

#[test]
fn of_two_snapshots_written_at_once_either_may_count() {
    let storage = Arc::<Storage>::default();
    win_a_round(&mut tab(&storage, 1));

    // Each tab sees only its own writes, until both have written a snapshot.
    let before = storage.files.lock().unwrap().clone();
    let mut played = 1;
    for seed in [2, 3] {
        let own = Arc::new(Storage {
            files: Mutex::new(before.clone()),
            ..Storage::default()
        });
        let mut tab = tab(&own, seed);
        while !own.files().iter().any(|name| name.starts_with("snapshot")) {
            win_a_round(&mut tab);
            played += 1;
        }
        storage
            .files
            .lock()
            .unwrap()
            .append(&mut own.files.lock().unwrap());
    }
    assert_eq!(wins(&mut tab(&storage, 4)), played);
}

#[test]
fn full_storage_is_told_once_and_what_waits_is_saved_when_there_is_room() {
    let storage = Arc::<Storage>::default();
    let mut first = tab(&storage, 1);
    storage.is_full.store(true, Ordering::SeqCst);

    let events = [win_a_round(&mut first), win_a_round(&mut first)].concat();
    let told = events
        .iter()
        .filter(|event| matches!(event, Event::Store(StoreNotice::BrowserFull)));
    assert_eq!(told.count(), 1);
    assert!(first.has_unsaved_work());
    assert_eq!(wins(&mut first), 2);

    storage.is_full.store(false, Ordering::SeqCst);
    win_a_round(&mut first);
    assert!(!first.has_unsaved_work());
    assert_eq!(wins(&mut tab(&storage, 2)), 3);
}

#[test]
fn a_restore_reaches_every_tab_and_hands_over_what_was_there() {
    let storage = Arc::default();
    let (mut first, mut second) = (tab(&storage, 1), tab(&storage, 2));
    win_a_round(&mut first);
    let Some(Event::BackedUp(backup)) = first.run(DataCommand::BackUp).unwrap().pop() else {
        panic!("no backup");
    };
    win_a_round(&mut first);

    let file = InputFile {
        name: FileName(backup.name),
        origin: String::new(),
        bytes: Ok(backup.bytes),
    };
    let events = first.run(DataCommand::Restore(file)).unwrap();
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::BackedUp(_)))
    );
    assert_eq!(
        [
            wins(&mut first),
            wins(&mut second),
            wins(&mut tab(&storage, 3))
        ],
        [1; 3]
    );
}

#[test]
fn a_removed_player_leaves_no_file_of_their_changes() {
    let storage = Arc::default();
    let mut first = tab(&storage, 1);
    first.run(PlayerCommand::Switch("Ada".to_owned())).unwrap();
    win_a_round(&mut first);
    let earlier = storage.files();

    first.run(PlayerCommand::Remove("Ada".to_owned())).unwrap();
    assert!(storage.files().iter().all(|file| !earlier.contains(file)));
}

#[test]
fn a_damaged_snapshot_is_set_aside_and_play_is_saved_again() {
    let storage = Arc::<Storage>::default();
    storage.write("snapshot-0000000001-0", b"rubbish").unwrap();

    let events = win_a_round(&mut tab(&storage, 1));
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Store(StoreNotice::Salvaged { .. })))
    );
    assert_eq!(storage.read("damaged").unwrap(), b"rubbish");
    assert_eq!(wins(&mut tab(&storage, 2)), 1);
}

#[test]
fn a_link_cut_anywhere_or_far_too_long_is_refused_for_that() {
    let refusal = |fragment: &str| match Command::open_link(fragment) {
        Err(Failure::Link(error)) => error,
        other => panic!("{other:?}"),
    };
    assert_eq!(refusal("#gangpl"), ClassFileError::DamagedLink);
    assert_eq!(
        refusal("#gangplank-homework.AAAA"),
        ClassFileError::DamagedLink
    );
    assert_eq!(
        refusal(&format!("#gangplank-homework.{}.end", "A".repeat(5 << 20))),
        ClassFileError::TooBig
    );
}
