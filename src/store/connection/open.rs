//! Opening the database's file, mending it if it is damaged, and copying it into memory.

use std::{collections::BTreeSet, io, time::Duration};

use rusqlite::{
    Connection, MAIN_DB,
    backup::{Backup, StepResult},
};

use super::{
    notice::{Loss, StoreNotice},
    salvage::salvage,
};
use crate::{
    platform::{DataFolder, Locking},
    store::{
        migrations::{self, Trouble},
        tables::errors::{Outcome, may_pass},
    },
};

/// Asks SQLite to copy a whole database in one step.
pub const ALL_PAGES: i32 = -1;

pub enum Opened {
    Ready(Connection),
    /// The file was damaged, and all that could be read of it has taken its place.
    Mended(Connection, StoreNotice),
    /// The trouble may pass.
    HeldUp(rusqlite::Error),
    /// Nothing can be saved in this folder.
    Unusable(StoreNotice),
}

/// Opens the store. `is_suspect` asks for the whole file to be checked, after damage was met in it.
pub fn open(folder: &dyn DataFolder, is_suspect: bool, wait: Duration) -> Opened {
    try_open(folder, is_suspect, wait).unwrap_or_else(|error| {
        Opened::Unusable(StoreNotice::Unwritable {
            folder: folder.name(),
            cause: error.into(),
        })
    })
}

fn try_open(folder: &dyn DataFolder, is_suspect: bool, wait: Duration) -> io::Result<Opened> {
    folder.create()?;
    if is_suspect {
        return check_and_mend(folder, wait);
    }

    match connect(folder, wait) {
        Ok(connection) => Ok(Opened::Ready(connection)),
        Err(Trouble::Damaged) => check_and_mend(folder, wait),
        Err(trouble) => Ok(not_opened(folder, trouble)),
    }
}

fn not_opened(folder: &dyn DataFolder, trouble: Trouble) -> Opened {
    let path = folder.database_name();
    match trouble {
        Trouble::Other(error) if may_pass(&error) => Opened::HeldUp(error),
        Trouble::Other(error) => Opened::Unusable(StoreNotice::CannotOpen {
            path,
            detail: error.to_string(),
        }),
        Trouble::Newer => Opened::Unusable(StoreNotice::Newer(path)),
        Trouble::Damaged => Opened::Unusable(StoreNotice::Damaged(path)),
    }
}

/// Connects to the file and upgrades it. It mends nothing.
pub fn connect(folder: &dyn DataFolder, wait: Duration) -> Result<Connection, Trouble> {
    let mut connection = folder.connect()?;
    connection.busy_timeout(wait)?;
    // What is removed is overwritten, not just unlisted.
    connection.pragma_update(None, "secure_delete", true)?;
    migrations::upgrade(&mut connection)?;

    // Reading the schema now finds a damaged one at the start.
    connection.prepare("SELECT 1 FROM rounds")?;
    Ok(connection)
}

fn check_and_mend(folder: &dyn DataFolder, wait: Duration) -> io::Result<Opened> {
    // Several programs may meet the damage at once. Only the first mends the file, and the others,
    // looking again under the lock, find the new one.
    let _lock = folder.lock()?;
    match connect(folder, wait).and_then(checked) {
        Ok(connection) => return Ok(Opened::Ready(connection)),
        Err(Trouble::Damaged) => {}
        Err(trouble) => return Ok(not_opened(folder, trouble)),
    }

    let (mended, losses) = match salvage_file(folder) {
        Ok(salvaged) => salvaged,
        Err(trouble) => return Ok(not_opened(folder, trouble)),
    };

    let kept = folder.replace_damaged(&mended)?;
    Ok(match connect(folder, wait) {
        Ok(connection) => Opened::Mended(connection, StoreNotice::Salvaged { kept, losses }),
        Err(trouble) => not_opened(folder, trouble),
    })
}

/// The bytes of a new store with all that can be read of the damaged one, and what was lost.
fn salvage_file(folder: &dyn DataFolder) -> Result<(Vec<u8>, BTreeSet<Loss>), Trouble> {
    let damaged = folder.connect()?;
    let (mut mended, losses) = salvage(&damaged)?;
    Ok((bytes_of(&mut mended)?, losses))
}

/// The same connection, if its whole database is sound.
fn checked(connection: Connection) -> Result<Connection, Trouble> {
    let verdict: String =
        connection.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    if verdict == "ok" {
        Ok(connection)
    } else {
        Err(Trouble::Damaged)
    }
}

/// The store as it stands, copied into memory, even while another program bars readers.
pub fn copy_of_file(folder: &dyn DataFolder) -> Result<Connection, Trouble> {
    let read = |locking| {
        let file = folder.connect_to_read(locking)?;
        file.busy_timeout(Duration::ZERO)?;
        copy_of(&file)
    };

    let mut copy = match read(Locking::Heeded)? {
        Some(copy) => copy,
        // This takes no lock, so it may meet a write half done.
        None => checked(read(Locking::Ignored)?.ok_or(Trouble::Damaged)?)?,
    };
    migrations::upgrade(&mut copy)?;
    Ok(copy)
}

/// A database's copy in memory. `None` if it is locked.
pub fn copy_of(original: &Connection) -> Outcome<Option<Connection>> {
    let mut copy = Connection::open_in_memory()?;
    let progress = Backup::new(original, &mut copy)?.step(ALL_PAGES)?;
    let is_whole = progress == StepResult::Done;
    Ok(is_whole.then_some(copy))
}

/// A database as its file would hold it.
pub fn bytes_of(connection: &mut Connection) -> Outcome<Vec<u8>> {
    Ok(connection.serialize(MAIN_DB)?.to_vec())
}
