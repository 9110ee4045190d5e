//! Opening the database: migrations, newer versions and damage.

use std::{
    fs, io,
    path::Path,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, TransactionBehavior};

use super::{Outcome, is_damage, is_lock, salvage};
use crate::store::{PathBuf, StoreNotice};

pub(super) const FILE: &str = "gangplank.db";

/// Step `n` takes a store from version `n` to `n + 1`. A released step is never edited.
pub(super) const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

/// The first version with the tables that `figures` keeps.
const FIGURES_SINCE: usize = 3;

/// What changes whenever the file does.
#[derive(PartialEq, Eq)]
pub struct Stamp(u64, SystemTime);

impl Stamp {
    pub fn of(folder: &Path) -> Option<Self> {
        let file = fs::metadata(folder.join(FILE)).ok()?;
        Some(Self(file.len(), file.modified().ok()?))
    }
}

pub(super) enum Trouble {
    Newer,
    Damaged,
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        if is_damage(&error) {
            Self::Damaged
        } else {
            Self::Other(error)
        }
    }
}

pub fn in_memory() -> Outcome<Connection> {
    let connection = Connection::open_in_memory()?;
    MIGRATIONS
        .iter()
        .try_for_each(|step| connection.execute_batch(step))?;
    Ok(connection)
}

/// `suspect` asks for the whole file to be checked, after damage was met in it. The outer error is
/// one that may pass, and the inner one is not.
pub fn on_disk(
    folder: &Path,
    suspect: bool,
    wait: Duration,
    notices: &mut Vec<StoreNotice>,
) -> Outcome<Result<Connection, StoreNotice>> {
    let path = folder.join(FILE);
    let opened = fs::create_dir_all(folder).and_then(|()| {
        match (!suspect).then(|| connect(&path, MIGRATIONS, wait)) {
            None | Some(Err(Trouble::Damaged)) => recover(folder, wait, notices),
            Some(opened) => Ok(opened),
        }
    });
    let is_full =
        |error: &rusqlite::Error| error.sqlite_error_code() == Some(rusqlite::ErrorCode::DiskFull);
    Ok(Err(match opened {
        Ok(Ok(connection)) => return Ok(Ok(connection)),
        Ok(Err(Trouble::Other(error))) if is_lock(&error) || is_full(&error) => return Err(error),
        Ok(Err(Trouble::Other(error))) => StoreNotice::CannotOpen {
            path,
            detail: error.to_string(),
        },
        Ok(Err(Trouble::Newer)) => StoreNotice::Newer(path),
        Ok(Err(Trouble::Damaged)) => StoreNotice::Damaged(path),
        Err(error) => StoreNotice::Unwritable {
            folder: folder.to_owned(),
            cause: error.into(),
        },
    }))
}

/// The file, if it opens with no trouble.
pub fn as_it_is(folder: &Path, wait: Duration) -> Option<Connection> {
    connect(&folder.join(FILE), MIGRATIONS, wait).ok()
}

/// Puts all that can be read of a damaged file in its place, and keeps the file itself.
fn recover(
    folder: &Path,
    wait: Duration,
    notices: &mut Vec<StoreNotice>,
) -> io::Result<Result<Connection, Trouble>> {
    // Several programs may meet the damage at once. Only the first mends the file, and the others,
    // looking again under the lock, find the new one.
    let lock = fs::File::options()
        .create(true)
        .append(true)
        .open(folder.join("recovery.lock"))?;
    _ = lock.lock();
    let path = folder.join(FILE);
    match connect(&path, MIGRATIONS, wait).and_then(checked) {
        Err(Trouble::Damaged) => {}
        opened => return Ok(opened),
    }
    let mended = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    let losses = match salvage::copy(&path, &mended) {
        Ok(losses) => losses,
        Err(trouble) => return Ok(Err(trouble)),
    };
    let kept = free_name(folder, "damaged");
    fs::copy(&path, &kept)?;
    // Its journal goes with it, or SQLite would apply that to the new file.
    _ = fs::rename(
        folder.join(format!("{FILE}-journal")),
        kept.with_extension("db-journal"),
    );
    mended.persist(&path)?;
    notices.push(StoreNotice::Salvaged { kept, losses });
    Ok(connect(&path, MIGRATIONS, wait))
}

fn checked(connection: Connection) -> Result<Connection, Trouble> {
    let verdict: String =
        connection.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    if verdict == "ok" {
        Ok(connection)
    } else {
        Err(Trouble::Damaged)
    }
}

pub(super) fn connect(
    path: &Path,
    migrations: &[&str],
    wait: Duration,
) -> Result<Connection, Trouble> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(wait)?;
    // What is removed is overwritten, not just unlisted.
    connection.pragma_update(None, "secure_delete", true)?;
    let version = |connection: &Connection| {
        let version: u32 = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(Trouble::from)?;
        if version as usize > migrations.len() {
            Err(Trouble::Newer)
        } else {
            Ok(version as usize)
        }
    };
    if version(&connection)? < migrations.len() {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let from = version(&transaction)?;
        migrations[from..]
            .iter()
            .try_for_each(|step| transaction.execute_batch(step))?;
        if from < FIGURES_SINCE && migrations.starts_with(&MIGRATIONS[..FIGURES_SINCE]) {
            super::figures::recount(&transaction)?;
        }
        transaction.pragma_update(None, "user_version", migrations.len() as u32)?;
        transaction.commit()?;
    }

    // Reading the schema now finds a damaged one at the start.
    connection.prepare("SELECT 1 FROM rounds")?;
    Ok(connection)
}

/// `STEM-1.db`, or the next number that is free.
pub(super) fn free_name(folder: &Path, stem: &str) -> PathBuf {
    let mut names = (1..u32::MAX).map(|number| folder.join(format!("{stem}-{number}.db")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_runs_once_and_a_failed_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        let (first, add) = (
            MIGRATIONS[0],
            "INSERT INTO settings VALUES ('added', 'yes')",
        );
        assert!(connect(&path, &[first], Duration::ZERO).is_ok());
        assert!(connect(&path, &[first, add, "nonsense"], Duration::ZERO).is_err());
        let rows = |connection: Connection| {
            connection.query_one("SELECT count(*) FROM settings", [], |row| {
                row.get::<_, u32>(0)
            })
        };
        assert_eq!(
            connect(&path, &[first], Duration::ZERO).ok().map(rows),
            Some(Ok(0))
        );
        for _ in 0..2 {
            assert_eq!(
                connect(&path, &[first, add], Duration::ZERO).ok().map(rows),
                Some(Ok(1))
            );
        }
        assert!(matches!(
            connect(&path, &[first], Duration::ZERO),
            Err(Trouble::Newer)
        ));
    }
}
