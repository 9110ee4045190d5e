//! The tables, as they are lent for one transaction. Each table's file adds its own queries.

use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};
use serde::{Serialize, de::DeserializeOwned};

use super::errors::{Outcome, nonsense};
use crate::model::{Game, Language, scramble::veil};

pub struct Db<'a> {
    pub(in crate::store) sql: &'a Connection,
}

/// Does all of `work` or none of it.
pub fn transact<T>(
    connection: &mut Connection,
    behavior: TransactionBehavior,
    work: impl FnOnce(&Db<'_>) -> Outcome<T>,
) -> Outcome<T> {
    let transaction = connection.transaction_with_behavior(behavior)?;
    let value = work(&Db { sql: &transaction })?;
    transaction.commit()?;
    Ok(value)
}

impl Db<'_> {
    pub(in crate::store) fn execute(&self, sql: &str, values: impl Params) -> Outcome<()> {
        self.sql.prepare_cached(sql)?.execute(values).map(drop)
    }

    pub(in crate::store) fn exists(&self, sql: &str, values: impl Params) -> Outcome<bool> {
        self.sql.prepare_cached(sql)?.exists(values)
    }

    /// The first row of a query, if it has any.
    pub(in crate::store) fn row<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> Outcome<T>,
    ) -> Outcome<Option<T>> {
        self.sql
            .prepare_cached(sql)?
            .query_row(values, read)
            .optional()
    }

    /// The rows of a query. One that makes no sense is left out, so that it hides no other.
    pub(in crate::store) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        mut read: impl FnMut(&Row<'_>) -> Outcome<T>,
    ) -> Outcome<Vec<T>> {
        let mut statement = self.sql.prepare_cached(sql)?;
        let mut rows = statement.query(values)?;

        let mut found = Vec::new();
        while let Some(row) = rows.next()? {
            match read(row) {
                Ok(value) => found.push(value),
                Err(error) if error.sqlite_error().is_some() => return Err(error),
                Err(error) => log::warn!("a stored row is left out: {error}"),
            }
        }
        Ok(found)
    }

    /// Whether the work of this file beside the store is in it already.
    pub(in crate::store) fn has_applied(&self, file: &str) -> Outcome<bool> {
        self.exists("SELECT 1 FROM applied WHERE name = ?", [file])
    }

    pub(in crate::store) fn note_applied(&self, file: &str) -> Outcome<()> {
        self.execute("INSERT OR IGNORE INTO applied (name) VALUES (?)", [file])
    }

    /// Forgets all files that were applied, but for these.
    pub(in crate::store) fn keep_applied<'a>(
        &self,
        files: impl Iterator<Item = &'a str>,
    ) -> Outcome<()> {
        let names = files.collect::<serde_json::Value>().to_string();
        self.execute(
            "DELETE FROM applied WHERE name NOT IN (SELECT value FROM json_each(?))",
            [names],
        )
    }
}

pub fn game_of(row: &Row<'_>) -> Outcome<Game> {
    let id: String = row.get("game")?;
    Game::from_id(&id).ok_or_else(|| nonsense("game"))
}

pub fn language_of(row: &Row<'_>) -> Outcome<Language> {
    let code: String = row.get("language")?;
    Language::from_code(&code).ok_or_else(|| nonsense("language"))
}

/// A value as JSON that a glance at the file does not show.
pub fn scrambled_json(value: &impl Serialize, salt: i64) -> Outcome<Vec<u8>> {
    let mut bytes = serde_json::to_vec(value).map_err(|_| nonsense("json"))?;
    veil(&mut bytes, salt.cast_unsigned());
    Ok(bytes)
}

/// Undoes [`scrambled_json`].
pub fn unscrambled_json<T: DeserializeOwned>(mut bytes: Vec<u8>, salt: i64) -> Outcome<T> {
    veil(&mut bytes, salt.cast_unsigned());
    serde_json::from_slice(&bytes).map_err(|_| nonsense("json"))
}
