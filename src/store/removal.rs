//! Removing things for good, with all that was stored about them.

use rusqlite::ToSql;

use super::{RoundKey, Store, VoyageKey};

const PLAYERS_TABLES: [&str; 10] = [
    "figures",
    "wins_by_score",
    "known_codes",
    "rounds",
    "voyages",
    "tallies",
    "wins_by_tries",
    "missed",
    "drawn",
    "memories",
];

/// What nothing refers to any longer.
const ORPHANS: &str = "
    DELETE FROM rounds WHERE voyage NOT IN (SELECT token FROM voyages) AND voyage NOT NULL;
    CREATE TEMP TABLE used AS SELECT words AS id FROM lists UNION SELECT dictionary FROM lists
        UNION SELECT words FROM rounds UNION SELECT dictionary FROM rounds
        UNION SELECT words FROM voyages UNION SELECT dictionary FROM voyages;
    DELETE FROM drawn WHERE words NOT IN (SELECT id FROM used WHERE id NOT NULL);
    DELETE FROM texts WHERE id NOT IN (SELECT id FROM used WHERE id NOT NULL);
    DROP TABLE used;";

impl Store {
    /// Each of `rows` is a table with a condition on `key`.
    fn remove(&mut self, rows: &[impl AsRef<str>], key: &dyn ToSql) {
        self.write(|db| {
            for rows in rows {
                db.execute(&format!("DELETE FROM {}", rows.as_ref()), [key])?;
            }
            db.execute_batch(ORPHANS)
        });
    }

    pub fn discard_round(&mut self, key: RoundKey) {
        self.remove(&["rounds WHERE token = ? AND status = 'playing'"], &key.0);
    }

    pub fn discard_voyage(&mut self, key: VoyageKey) {
        self.remove(&["voyages WHERE token = ?"], &key.0);
    }

    pub fn remove_homework(&mut self, id: i64) {
        // Its words leave practice too, unless a list or other homework goes by its name.
        let its_own = "list_name IN (SELECT list_name FROM voyages WHERE homework = ?1
    EXCEPT SELECT list_name FROM voyages WHERE homework <> ?1 EXCEPT SELECT name FROM lists)";
        let [memories, missed] =
            ["memories", "missed"].map(|table| format!("{table} WHERE {its_own}"));
        self.remove(
            &[
                &memories,
                &missed,
                "homework WHERE id = ?",
                "results WHERE homework = ?",
                "voyages WHERE homework = ?",
            ],
            &id,
        );
    }

    /// Homework made from it stays, and so do rounds and voyages that are half-played.
    pub fn remove_list(&mut self, name: &str) {
        self.remove(
            &[
                "lists WHERE name = ?",
                "missed WHERE list_name = ?",
                "memories WHERE list_name = ?",
                "rounds WHERE list_name = ? AND voyage IS NULL
                AND (status <> 'playing' OR guesses = '' AND NOT hinted AND keeper <> 'friend')",
                "voyages WHERE list_name = ? AND homework IS NULL
                AND stops = (SELECT count(*) FROM rounds WHERE voyage = voyages.token AND status <> 'playing')",
            ],
            &name,
        );
    }

    pub fn remove_player(&mut self, name: &str) {
        let mut rows = PLAYERS_TABLES
            .map(|table| format!("{table} WHERE player = ?"))
            .to_vec();
        rows.extend(
            [
                "players WHERE name = ?",
                "results WHERE pupil = ? COLLATE NOCASE",
            ]
            .map(str::to_owned),
        );
        self.remove(&rows, &name);
    }

    pub fn rename_player(&mut self, from: &str, to: &str) {
        self.write(|db| {
            let columns = PLAYERS_TABLES.map(|table| (table, "player"));
            for (table, column) in columns.into_iter().chain([("players", "name")]) {
                db.execute(
                    &format!("UPDATE {table} SET {column} = ?2 WHERE {column} = ?1"),
                    [from, to],
                )?;
            }
            Ok(())
        });
    }
}
