//! Opening the database: migrations, newer versions and damage.

use std::{fs, io, path::Path, time::Duration};

use rusqlite::{Connection, TransactionBehavior};

use super::{Outcome, is_damage};
use crate::store::{PathBuf, StoreNotice};

const FILE: &str = "gangplank.db";

/// Step `n` takes a store from version `n` to `n + 1`. A released step is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
];

/// The first version with the tables that `figures` keeps.
const FIGURES_SINCE: usize = 3;

enum Trouble {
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

/// `suspect` asks for the whole file to be checked, after damage was met in it.
pub fn on_disk(
    folder: &Path,
    suspect: bool,
    notices: &mut Vec<StoreNotice>,
) -> Result<Connection, StoreNotice> {
    let unwritable = |error: io::Error| StoreNotice::Unwritable {
        folder: folder.to_owned(),
        cause: error.into(),
    };
    fs::create_dir_all(folder).map_err(unwritable)?;
    let path = folder.join(FILE);

    let mut opened = if suspect {
        Err(Trouble::Damaged)
    } else {
        connect(&path, MIGRATIONS, false)
    };
    if let Err(Trouble::Damaged) = opened {
        // Several programs may meet the damage at once. Only the first moves the file, and the
        // others, looking again under the lock, find the new one.
        let lock = fs::File::options()
            .create(true)
            .append(true)
            .open(folder.join("recovery.lock"))
            .map_err(unwritable)?;
        _ = lock.lock();
        opened = connect(&path, MIGRATIONS, true);
        if let Err(Trouble::Damaged) = opened {
            let kept = set_aside(folder).map_err(unwritable)?;
            notices.push(StoreNotice::SetAside(kept));
            opened = connect(&path, MIGRATIONS, false);
        }
    }
    opened.map_err(|trouble| match trouble {
        Trouble::Newer => StoreNotice::Newer(path),
        Trouble::Damaged => StoreNotice::Damaged(path),
        Trouble::Other(error) => StoreNotice::CannotOpen {
            path,
            detail: error.to_string(),
        },
    })
}

fn connect(path: &Path, migrations: &[&str], check_whole: bool) -> Result<Connection, Trouble> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(15))?;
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
    if check_whole
        && connection.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))?
            != "ok"
    {
        return Err(Trouble::Damaged);
    }
    // Reading the schema now finds a damaged one at the start.
    connection.prepare("SELECT 1 FROM rounds")?;
    Ok(connection)
}

fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let name = |number: u32| folder.join(format!("damaged-{number}.db"));
    let kept = name(
        (1..u32::MAX)
            .find(|&number| !name(number).exists())
            .unwrap_or(0),
    );
    fs::rename(folder.join(FILE), &kept)?;
    // Its journal goes with it, or SQLite would apply that to the new file.
    _ = fs::rename(
        folder.join(format!("{FILE}-journal")),
        kept.with_extension("db-journal"),
    );
    Ok(kept)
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
        assert!(connect(&path, &[first], false).is_ok());
        assert!(connect(&path, &[first, add, "nonsense"], false).is_err());
        let rows = |connection: Connection| {
            connection.query_one("SELECT count(*) FROM settings", [], |row| {
                row.get::<_, u32>(0)
            })
        };
        assert_eq!(connect(&path, &[first], false).ok().map(rows), Some(Ok(0)));
        for _ in 0..2 {
            assert_eq!(
                connect(&path, &[first, add], false).ok().map(rows),
                Some(Ok(1))
            );
        }
        assert!(matches!(
            connect(&path, &[first], false),
            Err(Trouble::Newer)
        ));
    }
}
