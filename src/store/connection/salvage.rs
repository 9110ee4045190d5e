//! Copies every row that can be read from one database into a new store.

use std::collections::BTreeSet;

use rusqlite::{Connection, Statement, TransactionBehavior, params_from_iter, types::Value};

use super::notice::Loss;
use crate::store::{
    migrations::{self, Trouble},
    tables::{
        db::transact,
        errors::{Outcome, may_pass},
    },
};

/// How many rows are asked for one by one, where a scan from neither end can reach them.
const MOST_PROBED: i64 = 200_000;
/// How far past the last row that was read they are asked for.
const PROBED_PAST_LAST: i64 = 1_000;
/// The tables, of any version, that can be worked out again from the rounds.
const RECOUNTED: [&str; 4] = ["totals", "wins", "figures", "wins_by_score"];

/// Mends the rows whose texts are lost. A round or voyage whose list is gone can still be replayed, with an empty one.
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
        "homework" | "results" | "classes" | "holdings" => Some(Loss::Homework),
        "totals" | "wins" | "tallies" | "wins_by_tries" => Some(Loss::Scores),
        "memories" | "missed" => Some(Loss::Practice),
        "settings" | "players" => Some(Loss::Settings),
        _ => None,
    }
}

/// A new store in memory, and what could not all be read. Only our own tables are made, whatever else `old` holds.
pub fn salvage(old: &Connection) -> Result<(Connection, BTreeSet<Loss>), Trouble> {
    let Some(version) = version_if_store(old) else {
        let empty = migrations::empty(migrations::LATEST)?;
        return Ok((empty, [Loss::Everything].into()));
    };
    if version > migrations::LATEST {
        return Err(Trouble::Newer);
    }

    let mut new = migrations::empty(version)?;
    new.pragma_update(None, "foreign_keys", false)?;
    let damaged = transact(&mut new, TransactionBehavior::Immediate, |new| {
        copy_tables(old, new.sql)
    })?;

    migrations::upgrade(&mut new)?;
    let needs_recount = damaged
        .iter()
        .any(|table| RECOUNTED.contains(&table.as_str()));
    if needs_recount {
        transact(&mut new, TransactionBehavior::Immediate, |new| {
            new.recount()
        })?;
    }

    let losses = damaged.iter().filter_map(|table| loss_of(table)).collect();
    Ok((new, losses))
}

fn version_if_store(db: &Connection) -> Option<usize> {
    // This lets SQLite read a file that is cut short, or whose schema is partly damaged.
    db.pragma_update(None, "writable_schema", true).ok()?;
    let version = migrations::version_of(db).ok()?;
    let is_store = version > 0 && db.table_exists(None, "rounds").ok()?;
    is_store.then_some(version)
}

fn names(db: &Connection, sql: &str) -> Outcome<Vec<String>> {
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Copies every table, and returns the names of those that could not be read whole.
fn copy_tables(old: &Connection, new: &Connection) -> Outcome<Vec<String>> {
    let mut damaged = Vec::new();
    for table in names(new, "SELECT name FROM sqlite_schema WHERE type = 'table'")? {
        let is_whole = copy_table(old, new, &table)?;
        if !is_whole {
            damaged.push(table);
        }
    }

    if damaged.iter().any(|table| table == "texts") {
        new.execute_batch(MEND)?;
        if new.table_exists(None, "voyages")? {
            new.execute_batch(MEND_VOYAGES)?;
        }
    }
    Ok(damaged)
}

/// Copies what can be read of a table. True if that is all of it. An error is the new store's, never the old one's.
fn copy_table(old: &Connection, new: &Connection, table: &str) -> Outcome<bool> {
    let sql = format!("SELECT name FROM pragma_table_info('{table}')");
    let columns = names(new, &sql)?;
    let marks = vec!["?"; columns.len()].join(", ");
    let columns = columns.join(", ");
    let sql = format!("INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})");
    let mut insert = new.prepare(&sql)?;

    let mut copy = |clauses: &str| {
        let select = format!("SELECT {columns} FROM {table} NOT INDEXED {clauses}");
        copy_rows(old, &select, &mut insert)
    };
    let is_whole = copy("")?;
    if is_whole {
        return Ok(true);
    }

    // A scan stops at the damage, so the rest is read from the other end.
    let sql =
        format!("SELECT name || ' DESC' FROM pragma_table_info('{table}') WHERE pk ORDER BY pk");
    let backwards = names(new, &sql)?.join(", ");
    copy(&format!("ORDER BY {backwards}"))?;

    // Rows between two damaged pages can still be found by their ids.
    if backwards == "id DESC" {
        let sql = format!("SELECT coalesce(max(id), 0) FROM {table}");
        let last: i64 = new.query_one(&sql, [], |row| row.get(0))?;
        for id in 1..last.saturating_add(PROBED_PAST_LAST).min(MOST_PROBED) {
            copy(&format!("WHERE id = {id}"))?;
        }
    }
    Ok(false)
}

/// Copies the rows that `select` asks for. True if none was lost.
fn copy_rows(old: &Connection, select: &str, insert: &mut Statement<'_>) -> Outcome<bool> {
    let Ok(mut select) = old.prepare(select) else {
        return Ok(false);
    };
    let columns = select.column_count();
    let rows = select.query_map([], |row| {
        (0..columns)
            .map(|column| row.get(column))
            .collect::<Outcome<Vec<Value>>>()
    })?;

    let mut is_whole = true;
    for row in rows {
        let Ok(values) = row else {
            is_whole = false;
            continue;
        };
        match insert.execute(params_from_iter(values)) {
            Ok(_) => {}
            Err(error) if may_pass(&error) => return Err(error),
            Err(_) => is_whole = false,
        }
    }
    Ok(is_whole)
}
