//! Removing things for good, with all that was stored about them.

use rusqlite::ToSql;

use super::{
    db::Db,
    errors::Outcome,
    keys::{RoundKey, VoyageKey},
    players::PLAYERS_TABLES,
};

impl Db<'_> {
    /// Deletes rows, each given as a table with a condition on `key`, and then all that only they referred to.
    fn remove(&self, selections: &[&str], key: &[&dyn ToSql]) -> Outcome<()> {
        for rows in selections {
            self.execute(&format!("DELETE FROM {rows}"), key)?;
        }

        self.execute("DELETE FROM rounds WHERE voyage NOT NULL AND voyage NOT IN (SELECT token FROM voyages)", [])?;
        // Homework that was set elsewhere goes with the last work on it.
        self.execute(
            "DELETE FROM homework WHERE NOT is_set_here
             AND NOT EXISTS (SELECT 1 FROM results WHERE results.homework = homework.id)
             AND NOT EXISTS (SELECT 1 FROM voyages WHERE voyages.homework = homework.id)
                AND NOT EXISTS (SELECT 1 FROM holdings WHERE holdings.homework = homework.id)",
            [],
        )?;
        self.remove_unused_texts()
    }

    pub(in crate::store) fn discard_round(&self, key: RoundKey) -> Outcome<()> {
        self.remove(
            &["rounds WHERE token = ? AND status = 'playing' AND voyage IS NULL"],
            &[&key.0],
        )
    }

    /// Deletes a voyage. An attempt at homework stays, or the first could be taken back.
    pub(in crate::store) fn discard_voyage(&self, key: VoyageKey) -> Outcome<()> {
        self.remove(&["voyages WHERE token = ? AND homework IS NULL"], &[&key.0])
    }

    /// Deletes homework, with all attempts at it. Practice is each player's own, and stays.
    pub(in crate::store) fn remove_homework(&self, id: i64) -> Outcome<()> {
        let rows = [
            "homework WHERE id = ?",
            "results WHERE homework = ?",
            "voyages WHERE homework = ?",
            "holdings WHERE homework = ?",
            "seats WHERE homework = ?",
        ];
        self.remove(&rows, &[&id])
    }

    /// Erases a result that was handed in, and frees its name in the room.
    pub(in crate::store) fn remove_result(&self, homework: i64, token: i64) -> Outcome<()> {
        let seat = "seats WHERE homework = ?1
                    AND identity = (SELECT identity FROM results WHERE homework = ?1 AND token = ?2)";
        self.remove(
            &[seat, "results WHERE homework = ?1 AND token = ?2"],
            &[&homework, &token],
        )
    }

    /// Erases a result that was handed in, and all others that carry the same pupil's identity.
    pub(in crate::store) fn remove_results(&self, homework: i64, token: i64) -> Outcome<()> {
        let rows = "results WHERE homework = ?1 AND token = ?2
                    OR identity = (SELECT identity FROM results WHERE homework = ?1 AND token = ?2)";
        let seats = "seats WHERE identity = (SELECT identity FROM results WHERE homework = ?1 AND token = ?2)";
        self.remove(&[seats, rows], &[&homework, &token])
    }

    /// Deletes a list. Homework made from it stays, and so do rounds and voyages that are half played.
    pub(in crate::store) fn remove_list(&self, name: &str) -> Outcome<()> {
        let rows = [
            "lists WHERE name = ?",
            "missed WHERE list_name = ?",
            "memories WHERE list_name = ?",
            "rounds WHERE list_name = ? AND voyage IS NULL
             AND (status <> 'playing' OR guesses = '' AND NOT hinted AND keeper <> 'friend')",
            "voyages WHERE list_name = ? AND homework IS NULL
             AND stops = (SELECT count(*) FROM rounds WHERE voyage = voyages.token AND status <> 'playing')",
        ];
        self.remove(&rows, &[&name])
    }

    /// Deletes a player, with all their rows and results.
    ///
    /// A result is theirs if it carries their identity or the token of a voyage of theirs. Its name says nothing.
    pub(in crate::store) fn remove_player(&self, name: &str) -> Outcome<()> {
        self.execute(
            "DELETE FROM results WHERE identity = (SELECT identity FROM players WHERE name = ?1)
             OR token IN (SELECT token FROM voyages WHERE player = ?1)",
            [name],
        )?;
        for table in PLAYERS_TABLES {
            self.execute(&format!("DELETE FROM {table} WHERE player = ?"), [name])?;
        }
        self.remove(&["players WHERE name = ?"], &[&name])
    }
}
