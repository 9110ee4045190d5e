//! The names that are taken in a room, so that it reopens with the same pupils.

use rusqlite::params;

use super::{db::Db, errors::Outcome};

impl Db<'_> {
    /// Each name that is taken for some homework, with the identity that has it.
    pub fn seats(&self, homework: i64) -> Outcome<Vec<(String, i64)>> {
        self.rows(
            "SELECT name, identity FROM seats WHERE homework = ?",
            [homework],
            |row| row.try_into(),
        )
    }

    /// With no identity, the name is freed.
    pub(in crate::store) fn put_seat(
        &self,
        homework: i64,
        name: &str,
        identity: Option<i64>,
    ) -> Outcome<()> {
        match identity {
            Some(identity) => self.execute(
                "REPLACE INTO seats (homework, name, identity) VALUES (?, ?, ?)",
                params![homework, name, identity],
            ),
            None => self.execute(
                "DELETE FROM seats WHERE homework = ? AND name = ?",
                params![homework, name],
            ),
        }
    }

    /// Frees a device's names, except in other classes: a shared tablet's Sam may be another child there.
    pub(in crate::store) fn forget_device(&self, identity: i64, class: i64) -> Outcome<()> {
        let sql = "DELETE FROM seats WHERE identity = ? AND homework IN
                   (SELECT id FROM homework WHERE assignment IS NULL OR json_extract(assignment, '$.class') = ?)";
        self.execute(sql, [identity, class])
    }
}
