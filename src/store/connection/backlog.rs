//! Changes that a lock or a full disk has held up, in order. Each waits in a file beside the store if
//! one can be written, so that it outlives the program and any other can make it.

use std::{
    collections::{BTreeSet, VecDeque},
    mem,
    sync::Arc,
};

use rusqlite::{Connection, TransactionBehavior};

use crate::{
    platform::{self, DataFiles},
    store::{
        change::Change,
        tables::{
            db::{scrambled_json, transact, unscrambled_json},
            errors::{Outcome, is_damage, may_pass},
        },
    },
};

/// How a file's name starts. The whole is `waiting-NUMBER-RANDOM`, and the numbers give the order.
const PREFIX: &str = "waiting-";
/// How many digits every number has, so that the names sort.
const DIGITS: usize = 10;
/// Every file is scrambled alike.
const SALT: i64 = 0;

struct Waiting {
    change: Change,
    /// `None` while it is only in memory.
    file: Option<String>,
}

pub struct Backlog {
    folder: Arc<dyn DataFiles>,
    waiting: VecDeque<Waiting>,
    /// The files that have been read or written, or could not be understood.
    seen: BTreeSet<String>,
}

impl Waiting {
    /// Applies the change in a transaction, unless some program has done so from its file.
    fn apply_once(&self, store: &mut Connection) -> Outcome<()> {
        transact(store, TransactionBehavior::Immediate, |db| {
            if let Some(file) = &self.file {
                if db.has_applied(file)? {
                    return Ok(());
                }
                db.note_applied(file)?;
            }
            self.change.apply(db).map(drop)
        })
    }
}

impl Backlog {
    pub fn new(folder: Arc<dyn DataFiles>) -> Self {
        Self {
            folder,
            waiting: VecDeque::new(),
            seen: BTreeSet::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Whether everything that waits would outlive the program.
    pub fn is_filed(&self) -> bool {
        self.waiting.iter().all(|waiting| waiting.file.is_some())
    }

    /// Whether a player's work would be lost if the program ended now.
    pub fn has_unfiled_work(&self) -> bool {
        let mut waiting = self.waiting.iter();
        waiting.any(|waiting| waiting.file.is_none() && waiting.change.is_work())
    }

    pub fn add(&mut self, change: Change) {
        self.waiting.push_back(Waiting { change, file: None });
        self.write_files();
    }

    /// Takes in what other programs have left waiting. True if there was any.
    pub fn read_files(&mut self) -> bool {
        let before = self.waiting.len();
        for name in self.folder.files() {
            if !name.starts_with(PREFIX) || self.seen.contains(&name) {
                continue;
            }

            match self.read_change(&name) {
                Some(change) => self.waiting.push_back(Waiting {
                    change,
                    file: Some(name.clone()),
                }),
                None => log::warn!("{name} cannot be read, and is left alone"),
            }
            self.seen.insert(name);
        }
        self.waiting.len() > before
    }

    fn read_change(&self, file: &str) -> Option<Change> {
        let bytes = self.folder.read(file).ok()?;
        unscrambled_json(bytes, SALT).ok()
    }

    /// Gives each change a file, as far as the first that cannot have one: a later one must not overtake it.
    pub fn write_files(&mut self) {
        for waiting in &mut self.waiting {
            if waiting.file.is_some() {
                continue;
            }

            let name = next_name(&self.seen);
            let Ok(bytes) = scrambled_json(&waiting.change, SALT) else {
                return;
            };
            if let Err(error) = self.folder.write(&name, &bytes) {
                log::debug!("a held-up change stays in memory: {}", error.kind());
                return;
            }

            self.seen.insert(name.clone());
            waiting.file = Some(name);
        }
    }

    /// Makes the changes in the store, as far as the first that must still wait.
    pub fn write_out(&mut self, store: &mut Connection) -> Outcome<()> {
        while let Some(waiting) = self.waiting.front() {
            match waiting.apply_once(store) {
                Ok(()) => {}
                Err(error) if may_pass(&error) || is_damage(&error) => return Err(error),
                Err(error) => log::error!("a held-up change can never be made: {error}"),
            }

            if let Some(file) = &waiting.file {
                self.folder.remove(file);
            }
            self.waiting.pop_front();
        }
        Ok(())
    }

    /// The names of the files that wait.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.waiting
            .iter()
            .filter_map(|waiting| waiting.file.as_deref())
    }

    /// Takes out the changes that have no file.
    pub fn take_unfiled(&mut self) -> Vec<Change> {
        let (filed, unfiled) = mem::take(&mut self.waiting)
            .into_iter()
            .partition(|waiting| waiting.file.is_some());
        self.waiting = filed;
        VecDeque::into_iter(unfiled)
            .map(|waiting| waiting.change)
            .collect()
    }

    /// Makes the changes in a copy of the store. They still wait for the store itself.
    pub fn show_in(&self, copy: &mut Connection) {
        show(self.waiting.iter(), copy);
    }

    /// As [`show_in`](Self::show_in), in a copy that has the changes with no file already.
    pub fn show_filed_in(&self, copy: &mut Connection) {
        show(
            self.waiting.iter().filter(|waiting| waiting.file.is_some()),
            copy,
        );
    }
}

fn show<'a>(changes: impl Iterator<Item = &'a Waiting>, copy: &mut Connection) {
    for waiting in changes {
        if let Err(error) = waiting.apply_once(copy) {
            log::error!("a held-up change cannot be shown: {error}");
        }
    }
}

/// A file name that sorts after all of these.
fn next_name(seen: &BTreeSet<String>) -> String {
    let last = seen.last().and_then(|name| number_of(name));
    let number = last.unwrap_or_default() + 1;
    let random = platform::unique_number();
    format!("{PREFIX}{number:0DIGITS$}-{random:016x}")
}

fn number_of(name: &str) -> Option<u64> {
    name.strip_prefix(PREFIX)?.get(..DIGITS)?.parse().ok()
}
