//! Settings and players' names.

use rusqlite::params;

use super::Store;

impl Store {
    pub fn settings(&mut self) -> Vec<(String, String)> {
        let all = self.read(|db| {
            db.prepare("SELECT name, value FROM settings")?
                .query_map([], |row| row.try_into())?
                .collect()
        });
        all.unwrap_or_default()
    }

    /// Only the settings given are written, so that two programs do not undo each other's.
    pub fn set_settings(&mut self, changed: &[(String, String)]) {
        let changed = changed.to_vec();
        self.write_owned(move |db| {
            changed.iter().try_for_each(|(name, value)| {
                db.execute(
                    "REPLACE INTO settings (name, value) VALUES (?, ?)",
                    params![name, value],
                )
                .map(drop)
            })
        });
    }

    pub fn players(&mut self) -> Vec<String> {
        self.read(|db| {
            db.prepare("SELECT name FROM players ORDER BY name")?
                .query_map([], |row| row.get(0))?
                .collect()
        })
        .unwrap_or_default()
    }

    /// The name as it was first written, whatever its case now.
    pub fn add_player(&mut self, name: &str) -> String {
        self.players()
            .into_iter()
            .find(|known| known.to_lowercase() == name.to_lowercase())
            .unwrap_or_else(|| {
                let added = name.to_owned();
                self.write_owned(move |db| {
                    db.execute("INSERT OR IGNORE INTO players (name) VALUES (?)", [&added])
                });
                name.to_owned()
            })
    }
}
