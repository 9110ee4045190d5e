//! Copies every row that can be read from one database into a new store.

use std::{collections::BTreeSet, path::Path, time::Duration};

use rusqlite::{Connection, params_from_iter, types::Value};

use super::{
    Loss, Outcome, figures,
    open::{MIGRATIONS, Trouble, connect},
};

/// How many rows are asked for one by one, where a scan from neither end can reach them.
const MOST_PROBED: i64 = 200_000;

/// A round or voyage whose list is gone can still be replayed, with an empty one.
const MEND: &str = "
    INSERT OR IGNORE INTO texts (digest, lines) VALUES (x'', '');
    UPDATE rounds SET words = (SELECT id FROM texts WHERE digest = x'') WHERE words NOT IN (SELECT id FROM texts);
    UPDATE rounds SET dictionary = NULL WHERE dictionary NOT IN (SELECT id FROM texts);
    DELETE FROM lists WHERE words NOT IN (SELECT id FROM texts);
    UPDATE lists SET dictionary = NULL WHERE dictionary NOT IN (SELECT id FROM texts);
    DELETE FROM drawn WHERE words NOT IN (SELECT id FROM texts);";
const MEND_VOYAGES: &str = "
    UPDATE voyages SET words = (SELECT id FROM texts WHERE digest = x'') WHERE words NOT IN (SELECT id FROM texts);
    UPDATE voyages SET dictionary = NULL WHERE dictionary NOT IN (SELECT id FROM texts);";

/// What a player would miss of a table. `None` for those that are worked out again, or not missed.
fn loss_of(table: &str) -> Option<Loss> {
    match table {
        "rounds" | "voyages" => Some(Loss::Rounds),
        "lists" | "texts" => Some(Loss::Lists),
        "homework" | "results" => Some(Loss::Homework),
        "tallies" | "wins_by_tries" => Some(Loss::Scores),
        "memories" | "missed" => Some(Loss::Practice),
        "settings" | "players" => Some(Loss::Settings),
        _ => None,
    }
}

/// Returns what could not all be read. Only our own tables are made, whatever else `from` holds.
pub(super) fn copy(from: &Path, to: &Path) -> Result<BTreeSet<Loss>, Trouble> {
    let Some((old, version)) = open_leniently(from) else {
        connect(to, MIGRATIONS, Duration::ZERO)?;
        return Ok([Loss::Everything].into());
    };
    let mut new = connect(
        to,
        MIGRATIONS.get(..version).ok_or(Trouble::Newer)?,
        Duration::ZERO,
    )?;
    new.pragma_update(None, "foreign_keys", false)?;
    let (transaction, mut losses) = (new.transaction()?, BTreeSet::new());
    let tables = names(
        &transaction,
        "SELECT name FROM sqlite_schema WHERE type = 'table'",
    )?;
    let mut damaged = Vec::new();
    for table in &tables {
        if !copy_table(&old, &transaction, table)? {
            losses.extend(loss_of(table));
            damaged.push(table.as_str());
        }
    }

    if damaged.contains(&"texts") {
        transaction.execute_batch(MEND)?;
        if tables.iter().any(|table| table == "voyages") {
            transaction.execute_batch(MEND_VOYAGES)?;
        }
    }
    if damaged.contains(&"figures") || damaged.contains(&"wins_by_score") {
        figures::recount(&transaction)?;
    }
    transaction.commit()?;
    drop(new);
    connect(to, MIGRATIONS, Duration::ZERO)?;
    Ok(losses)
}

/// The database with its version, if it is a store at all.
fn open_leniently(path: &Path) -> Option<(Connection, usize)> {
    let db = Connection::open(path).ok()?;
    // This lets SQLite read a file that is cut short, or whose schema is partly damaged.
    db.pragma_update(None, "writable_schema", true).ok()?;
    let version: u32 = db
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .ok()?;
    let is_store = version > 0 && db.table_exists(None, "rounds").ok()?;
    is_store.then_some((db, version as usize))
}

fn names(db: &Connection, sql: &str) -> Outcome<Vec<String>> {
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// True if the table was read whole. An error is the new store's, never the old one's.
fn copy_table(old: &Connection, new: &Connection, table: &str) -> Outcome<bool> {
    let columns = names(
        new,
        &format!("SELECT name FROM pragma_table_info('{table}')"),
    )?;
    let key = names(
        new,
        &format!("SELECT name || ' DESC' FROM pragma_table_info('{table}') WHERE pk ORDER BY pk"),
    )?;
    let marks = vec!["?"; columns.len()].join(", ");
    let columns = columns.join(", ");
    let mut insert = new.prepare(&format!(
        "INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})"
    ))?;
    let mut scan = |clauses: &str| {
        let Ok(mut select) = old.prepare(&format!(
            "SELECT {columns} FROM {table} NOT INDEXED {clauses}"
        )) else {
            return Ok(false);
        };
        let count = select.column_count();
        let rows = select.query_map([], |row| {
            (0..count)
                .map(|column| row.get(column))
                .collect::<Outcome<Vec<Value>>>()
        })?;
        let mut is_whole = true;
        for row in rows {
            match row.map(|row| insert.execute(params_from_iter(row))) {
                Ok(Err(error)) if super::may_pass(&error) => return Err(error),
                Ok(Ok(_)) => {}
                _ => is_whole = false,
            }
        }
        Ok(is_whole)
    };
    if scan("")? {
        return Ok(true);
    }
    scan(&format!("ORDER BY {}", key.join(", ")))?;
    if key == ["id DESC"] {
        let last: i64 = new.query_one(
            &format!("SELECT coalesce(max(id), 0) FROM {table}"),
            [],
            |row| row.get(0),
        )?;
        for id in 1..last.saturating_add(1_000).min(MOST_PROBED) {
            scan(&format!("WHERE id = {id}"))?;
        }
    }
    Ok(false)
}
