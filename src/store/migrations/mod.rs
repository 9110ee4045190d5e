//! The store's versions, and the way from each to the latest.

use rusqlite::{Connection, TransactionBehavior};

use super::tables::{
    db::{Db, transact},
    errors::{Outcome, is_damage},
};

/// Step `n` takes a store from version `n` to `n + 1`. A released step is never edited.
const STEPS: [&str; 4] = [
    include_str!("1.sql"),
    include_str!("2.sql"),
    include_str!("3.sql"),
    include_str!("4.sql"),
];

pub const LATEST: usize = STEPS.len();

/// Why a database cannot be used.
pub enum Trouble {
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

pub fn version_of(connection: &Connection) -> Outcome<usize> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version as usize)
}

/// An empty store in memory, as this version had it.
pub fn empty(version: usize) -> Outcome<Connection> {
    let connection = Connection::open_in_memory()?;
    run_steps(&connection, &STEPS[..version], 0)?;
    Ok(connection)
}

/// Brings a store to the latest version in one transaction, so that a failure changes nothing.
pub fn upgrade(connection: &mut Connection) -> Result<(), Trouble> {
    if version_of(connection)? < LATEST {
        transact(connection, TransactionBehavior::Immediate, |db| {
            // Another program may have upgraded it while this one waited for the lock.
            let from = version_of(db.sql)?;
            if from < LATEST {
                run_steps(db.sql, &STEPS, from)?;
                convert_rows(db, from)?;
            }
            Ok(())
        })?;
    }
    if version_of(connection)? > LATEST {
        return Err(Trouble::Newer);
    }
    Ok(())
}

fn run_steps(connection: &Connection, steps: &[&str], from: usize) -> Outcome<()> {
    for step in &steps[from..] {
        connection.execute_batch(step)?;
    }
    connection.pragma_update(None, "user_version", steps.len() as u32)
}

/// The part of an upgrade that SQL cannot do. It comes after every step, as it uses today's queries.
fn convert_rows(db: &Db<'_>, from: usize) -> Outcome<()> {
    if from < 3 {
        db.recount()?;
    }
    if from < 4 {
        describe_homework(db)?;
        veil_homework_words(db)?;
    }
    Ok(())
}

/// Fills the columns that version 4 gave to homework.
fn describe_homework(db: &Db<'_>) -> Outcome<()> {
    for summary in db.all_homework()? {
        if let Some(homework) = db.homework(summary.id)? {
            db.put_homework(&homework)?;
        }
    }

    // Where it was set was not recorded. A pupil's computer has attempts at it, and neither its list nor others' results.
    db.execute(
        "UPDATE homework SET is_set_here = NOT EXISTS (SELECT 1 FROM voyages WHERE voyages.homework = homework.id)
         OR EXISTS (SELECT 1 FROM lists WHERE lists.name = homework.title)
         OR EXISTS (SELECT 1 FROM results WHERE results.homework = homework.id AND token NOT IN (SELECT token FROM voyages))",
        [],
    )
}

fn veil_homework_words(db: &Db<'_>) -> Outcome<()> {
    let sql = "SELECT id, lines FROM texts WHERE id IN (SELECT words FROM voyages WHERE homework NOT NULL)";
    let texts: Vec<(i64, String)> = db.rows(sql, [], |row| row.try_into())?;
    texts
        .iter()
        .try_for_each(|(id, lines)| db.veil_text(*id, lines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_settings_are_converted() {
        let mut connection = empty(3).unwrap();
        let old = r#"{"hangman":{"easy":true,"pegs":5},"plank":{"easy":false},"q-words":{"level":"young"}}"#;
        let new = r#"{"hangman":{"pegs":5,"level":"easy"},"plank":{"level":"normal"},"q-words":{"level":"young"}}"#;
        connection
            .execute("INSERT INTO settings VALUES ('games', ?)", [old])
            .unwrap();
        assert!(upgrade(&mut connection).is_ok());

        // With no rounds played, no language is chosen for the player.
        let all = connection.query_one("SELECT value FROM settings", [], |row| row.get(0));
        assert_eq!(all, Ok(new.to_owned()));
    }

    #[test]
    fn an_upgrade_runs_once_and_a_failed_one_changes_nothing() {
        let mut connection = empty(1).unwrap();
        // The last step wants this name for a table of its own.
        connection.execute_batch("CREATE TABLE wins (x)").unwrap();
        assert!(matches!(upgrade(&mut connection), Err(Trouble::Other(_))));
        assert_eq!(version_of(&connection), Ok(1));
        assert_eq!(connection.table_exists(None, "voyages"), Ok(false));

        connection.execute_batch("DROP TABLE wins").unwrap();
        for _ in 0..2 {
            assert!(upgrade(&mut connection).is_ok());
            assert_eq!(version_of(&connection), Ok(LATEST));
        }

        connection
            .pragma_update(None, "user_version", LATEST as u32 + 1)
            .unwrap();
        assert!(matches!(upgrade(&mut connection), Err(Trouble::Newer)));
    }
}
