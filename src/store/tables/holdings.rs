//! The homework that each player has been given, and whether it has been handed in.

use rusqlite::params;

use super::{
    db::{Db, scrambled_json},
    errors::Outcome,
};
use crate::model::voyage::homework::{Accepted, Homework};

#[derive(Clone, Debug)]
pub struct Holding {
    pub id: i64,
    pub homework: Homework,
    /// How many words of the first attempt are done. `None` if it is not begun.
    pub answered: Option<usize>,
    /// Whether any attempt is half played.
    pub is_under_way: bool,
    pub is_handed_in: bool,
}

impl Holding {
    pub fn is_finished(&self) -> bool {
        self.answered == Some(self.homework.plan.words.len())
    }
}

impl Db<'_> {
    pub(in crate::store) fn take_homework(
        &self,
        player: &str,
        homework: &Homework,
        accepted: &Accepted,
    ) -> Outcome<()> {
        let id = self.put_homework(homework)?;
        let sql = "UPDATE homework SET accepted = ? WHERE id = ? AND NOT is_set_here";
        self.execute(sql, params![scrambled_json(accepted, id)?, id])?;
        self.execute(
            "INSERT OR IGNORE INTO holdings (player, homework) VALUES (?, ?)",
            params![player, id],
        )
    }

    pub(in crate::store) fn note_handed_in(&self, player: &str, homework: i64) -> Outcome<()> {
        self.execute(
            "UPDATE holdings SET handed_in = 1 WHERE player = ? AND homework = ?",
            params![player, homework],
        )
    }

    pub fn holds(&self, player: &str, homework: i64) -> Outcome<bool> {
        self.exists(
            "SELECT 1 FROM holdings WHERE player = ? AND homework = ?",
            params![player, homework],
        )
    }

    /// Each player with each homework that they have not handed in.
    pub fn not_handed_in(&self) -> Outcome<Vec<(String, i64)>> {
        self.rows(
            "SELECT player, homework FROM holdings WHERE NOT handed_in",
            [],
            |row| row.try_into(),
        )
    }

    /// A player's homework, the latest first.
    pub fn holdings(&self, player: &str) -> Outcome<Vec<Holding>> {
        let sql = "SELECT homework, handed_in FROM holdings JOIN homework ON id = homework WHERE player = ? ORDER BY set_at DESC";
        let held: Vec<(i64, bool)> = self.rows(sql, [player], |row| row.try_into())?;

        let mut holdings = Vec::new();
        for (id, is_handed_in) in held {
            if let Some(homework) = self.homework(id)? {
                holdings.push(Holding {
                    id,
                    homework,
                    answered: self
                        .attempt_so_far(player, id)?
                        .map(|attempt| attempt.rounds.len()),
                    is_under_way: self.unfinished_attempt(player, id)?.is_some(),
                    is_handed_in,
                });
            }
        }
        Ok(holdings)
    }
}
