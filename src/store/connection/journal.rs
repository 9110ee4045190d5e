//! The store in a browser, which has files by name but no database and no lock.
//!
//! The database is in memory. Each change is written at once to a file of its own, just as a held-up
//! change is on a disk, so no tab overwrites another. Now and then all is folded into a snapshot.

use std::{
    collections::BTreeSet,
    io::{self, Read, Write},
    sync::Arc,
};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use super::{
    backlog::Backlog,
    backup::{self, BackupError},
    notice::{Loss, StoreNotice},
    open,
};
use crate::{
    platform::{self, DataFiles, FileName},
    store::{
        change::{Change, Effect},
        migrations::{self, Trouble},
        tables::{
            db::{Db, transact},
            errors::Outcome,
        },
    },
};

/// How a snapshot's name starts. The whole is `snapshot-NUMBER-RANDOM`, and the last in order counts.
const SNAPSHOT: &str = "snapshot-";
/// Where a snapshot that cannot be read is set aside.
const DAMAGED: &str = "damaged";
/// How many changes are folded at a time. Each is applied again at every start until then.
const FOLD_AFTER: usize = 40;

pub struct Journal {
    files: Arc<dyn DataFiles>,
    pub database: Connection,
    pub notices: Vec<StoreNotice>,
    /// How often another tab has been found to have changed the store.
    pub changes_elsewhere: u64,
    pub backlog: Backlog,
    snapshot: Option<String>,
    /// The files of changes that the snapshot holds already.
    folded: BTreeSet<String>,
    /// False once a newer release has written a snapshot, which this one must not replace.
    may_fold: bool,
    is_full: bool,
}

impl Journal {
    pub fn open(files: Arc<dyn DataFiles>) -> Result<Self, Trouble> {
        let snapshot = latest_snapshot(&*files);
        let loaded = match &snapshot {
            Some(name) => load(&*files, name),
            None => Ok(migrations::empty(migrations::LATEST)?),
        };

        let mut notices = Vec::new();
        let mut database = match (loaded, &snapshot) {
            (Err(Trouble::Damaged), Some(name)) => {
                notices.push(set_aside(&*files, name));
                migrations::empty(migrations::LATEST)?
            }
            (loaded, _) => loaded?,
        };

        // What is removed is overwritten, not just unlisted.
        database.pragma_update(None, "secure_delete", true)?;

        let mut backlog = Backlog::new(files.clone());
        backlog.read_files();
        let db = Db { sql: &database };
        let folded = backlog
            .files()
            .filter(|file| db.has_applied(file) == Ok(true));
        let folded = folded.map(str::to_owned).collect();
        backlog.show_filed_in(&mut database);

        Ok(Self {
            snapshot: latest_snapshot(&*files),
            files,
            database,
            notices,
            changes_elsewhere: 0,
            backlog,
            folded,
            may_fold: true,
            is_full: false,
        })
    }

    /// Takes in what other tabs have written.
    pub fn catch_up(&mut self) {
        if latest_snapshot(&*self.files) != self.snapshot {
            self.changes_elsewhere += 1;
            self.reopen();
        } else if self.backlog.read_files() {
            self.changes_elsewhere += 1;
            self.backlog.show_filed_in(&mut self.database);
        }
    }

    /// Starts again from the latest snapshot, and keeps the changes that have no file yet.
    fn reopen(&mut self) {
        let Ok(fresh) = Self::open(self.files.clone()) else {
            // A newer release wrote it. It will read this tab's changes from their files.
            self.snapshot = latest_snapshot(&*self.files);
            self.folded.clear();
            self.may_fold = false;
            return;
        };

        let unfiled = self.backlog.take_unfiled();
        self.database = fresh.database;
        self.backlog = fresh.backlog;
        self.snapshot = fresh.snapshot;
        self.folded = fresh.folded;
        self.notices.extend(fresh.notices);
        for change in unfiled {
            if let Err(error) = self.record(change) {
                log::error!("an unsaved change can no longer be made: {error}");
            }
        }
    }

    pub fn change(&mut self, change: Change) -> Outcome<Effect> {
        self.catch_up();
        let is_erasure = matches!(
            change,
            Change::RemovePlayer(_) | Change::RemoveList(_) | Change::RemoveSet(_)
        );
        let effect = self.record(change)?;
        if is_erasure {
            // What is erased must leave the files of earlier changes too, which takes two turns.
            self.fold();
            self.fold();
        }

        let unfolded = self.backlog.files().count() - self.folded.len();
        if unfolded >= FOLD_AFTER || !self.backlog.is_filed() {
            self.fold();
        }

        let was_full = self.is_full;
        self.is_full = !self.backlog.is_filed();
        if self.is_full && !was_full {
            self.notices.push(StoreNotice::BrowserFull);
        }
        Ok(effect)
    }

    /// Makes a change in memory, and gives a file to each change that has none.
    fn record(&mut self, mut change: Change) -> Outcome<Effect> {
        let effect = transact(&mut self.database, TransactionBehavior::Immediate, |db| {
            change.shorten(db)?;
            change.apply(db)
        })?;
        if effect == Effect::Applied {
            self.backlog.add(change);
            self.note_filed()?;
        }
        Ok(effect)
    }

    /// Notes that the database holds the change of every file that is known.
    fn note_filed(&self) -> Outcome<()> {
        let db = Db {
            sql: &self.database,
        };
        self.backlog
            .files()
            .try_for_each(|file| db.note_applied(file))
    }

    /// Tries again to save what has no file.
    pub fn flush(&mut self) {
        self.catch_up();
        if !self.backlog.is_filed() {
            self.fold();
        }
    }

    /// Writes the whole database as the latest snapshot.
    fn fold(&mut self) {
        if !self.may_fold {
            return;
        }
        if let Err(error) = self.write_snapshot() {
            return log::warn!("no snapshot could be written: {error}");
        }

        // The newest changes keep their files until the next time. Another tab may be writing a
        // snapshot without them at this moment, and that may be the one that counts.
        for file in &self.folded {
            self.files.remove(file);
        }
        self.backlog.take_unfiled();
        self.reopen();
    }

    fn write_snapshot(&mut self) -> io::Result<()> {
        let db = Db {
            sql: &self.database,
        };
        db.keep_applied(self.backlog.files())
            .map_err(io::Error::other)?;
        let bytes = open::bytes_of(&mut self.database).map_err(io::Error::other)?;

        let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(&bytes)?;
        let name = next_snapshot(self.snapshot.as_deref());
        self.files.write(&name, &packer.finish()?)?;

        let is_older = |file: &String| file.starts_with(SNAPSHOT) && *file < name;
        for older in self.files.files().into_iter().filter(is_older) {
            self.files.remove(&older);
        }
        Ok(())
    }

    /// Puts a backup in the place of all that is stored.
    pub fn restore(&mut self, backup: &[u8]) -> Result<(), BackupError> {
        let rebuilt = backup::rebuild(backup)?;
        self.catch_up();

        // No change from before may land on the backup.
        let earlier = std::mem::replace(&mut self.database, rebuilt);
        if !self.may_fold || self.note_filed().is_err() || self.write_snapshot().is_err() {
            self.database = earlier;
            return Err(BackupError::Unavailable);
        }

        self.backlog.take_unfiled();
        self.reopen();
        Ok(())
    }
}

fn latest_snapshot(files: &dyn DataFiles) -> Option<String> {
    files
        .files()
        .into_iter()
        .rfind(|file| file.starts_with(SNAPSHOT))
}

fn next_snapshot(latest: Option<&str>) -> String {
    let number = latest.and_then(|name| name.split('-').nth(1)?.parse::<u64>().ok());
    let random = platform::unique_number();
    format!(
        "{SNAPSHOT}{:010}-{random:016x}",
        number.unwrap_or_default() + 1
    )
}

/// A snapshot as a database of today's version.
fn load(files: &dyn DataFiles, name: &str) -> Result<Connection, Trouble> {
    let packed = files.read(name).map_err(|_| Trouble::Damaged)?;
    let mut bytes = Vec::new();
    GzDecoder::new(packed.as_slice())
        .read_to_end(&mut bytes)
        .map_err(|_| Trouble::Damaged)?;

    let mut database = Connection::open_in_memory()?;
    database.deserialize_read_exact(MAIN_DB, bytes.as_slice(), bytes.len(), false)?;
    migrations::upgrade(&mut database)?;
    Ok(database)
}

fn set_aside(files: &dyn DataFiles, snapshot: &str) -> StoreNotice {
    if let Err(error) = files
        .read(snapshot)
        .and_then(|bytes| files.write(DAMAGED, &bytes))
    {
        log::warn!("a damaged snapshot could not be kept: {error}");
    }
    files.remove(snapshot);
    StoreNotice::Salvaged {
        kept: FileName(DAMAGED.to_owned()),
        losses: [Loss::Everything].into(),
    }
}
