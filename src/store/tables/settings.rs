//! The window's settings: a row each, with its value as JSON.

use super::{db::Db, errors::Outcome};

impl Db<'_> {
    pub fn settings(&self) -> Outcome<Vec<(String, String)>> {
        self.rows("SELECT name, value FROM settings", [], |row| row.try_into())
    }

    /// Writes only the settings given, so that two programs do not undo each other's.
    pub(in crate::store) fn put_settings(&self, changed: &[(String, String)]) -> Outcome<()> {
        for (name, value) in changed {
            self.execute(
                "REPLACE INTO settings (name, value) VALUES (?, ?)",
                [name, value],
            )?;
        }
        Ok(())
    }
}
