//! The named players.

use rusqlite::params;

use super::{db::Db, errors::Outcome};

/// The tables whose rows each belong to the player in their column `player`.
pub const PLAYERS_TABLES: [&str; 9] = [
    "holdings",
    "rounds",
    "voyages",
    "totals",
    "wins",
    "known_codes",
    "missed",
    "drawn",
    "memories",
];

impl Db<'_> {
    /// The players' names, in order.
    pub fn players(&self) -> Outcome<Vec<String>> {
        self.rows("SELECT name FROM players ORDER BY name", [], |row| {
            row.get(0)
        })
    }

    /// The random number that tells a player from their namesakes.
    pub fn identity_of(&self, name: &str) -> Outcome<Option<i64>> {
        self.row(
            "SELECT identity FROM players WHERE name = ?",
            [name],
            |row| row.get(0),
        )
    }

    pub(in crate::store) fn add_player(&self, name: &str, identity: i64) -> Outcome<()> {
        self.execute(
            "INSERT OR IGNORE INTO players (name, identity) VALUES (?, ?)",
            params![name, identity],
        )
    }

    pub(in crate::store) fn rename_player(&self, from: &str, to: &str) -> Outcome<()> {
        self.execute("UPDATE players SET name = ?2 WHERE name = ?1", [from, to])?;
        for table in PLAYERS_TABLES {
            let sql = format!("UPDATE {table} SET player = ?2 WHERE player = ?1");
            self.execute(&sql, [from, to])?;
        }
        Ok(())
    }
}
