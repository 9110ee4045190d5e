//! Spaced practice: when each word that a player has spelled is due again.

use std::collections::BTreeMap;

use fsrs::{FSRS, MemoryState};
use jiff::Timestamp;
use rusqlite::params;

use super::{
    db::{Db, language_of},
    errors::{Outcome, nonsense},
    rounds::SavedRound,
};
use crate::model::{Language, Status, voyage::VoyageWord};

/// What the rounds of a practice voyage are said to come from. No list may take the name.
pub const PRACTICE: &str = "practice";
const SECONDS_A_DAY: f64 = 86_400.0;
/// A word comes back when the chance of spelling it has fallen to this.
const RETENTION: f32 = 0.9;
/// The days of stability at which a word is mastered. It takes right answers on two different days.
const MASTERED: f32 = 7.0;

/// The days from one time in Unix seconds to another, to the nearest whole one.
fn days_between(earlier: i64, later: i64) -> u32 {
    ((later - earlier) as f64 / SECONDS_A_DAY).round() as u32
}

impl Db<'_> {
    /// How well a player knew a word, and when that was, in Unix seconds. `None` if it is new to them.
    fn memory_of(
        &self,
        player: &str,
        language: &str,
        word: &str,
    ) -> Outcome<Option<(MemoryState, i64)>> {
        let sql = "SELECT stability, difficulty, seen_at FROM memories WHERE player = ? AND language = ? AND word = ?";
        self.row(sql, [player, language, word], |row| {
            let memory = MemoryState {
                stability: row.get("stability")?,
                difficulty: row.get("difficulty")?,
            };
            Ok((memory, row.get("seen_at")?))
        })
    }

    /// Sets when the word of a finished round is due again. `now` is in Unix seconds.
    pub(in crate::store) fn remember(&self, saved: &SavedRound, now: i64) -> Outcome<()> {
        let setup = saved.round.setup();
        let model = saved.round.model();
        let language = setup.rules.language().code();
        let word = model.hidden();

        let (memory, days_since) = match self.memory_of(&saved.player, language, &word)? {
            Some((memory, seen_at)) => (Some(memory), days_between(seen_at, now)),
            None => (None, 0),
        };

        let next = FSRS::default()
            .next_states(memory, RETENTION, days_since)
            .map_err(|_| nonsense("stability"))?;
        let (memory, days_to_wait) = match (model.status(), model.turns().len()) {
            (Status::Won, 1) => (next.good.memory, next.good.interval),
            (Status::Won, _) => (next.hard.memory, next.hard.interval),
            _ => (next.again.memory, 0.0),
        };
        let due_at = now + (f64::from(days_to_wait) * SECONDS_A_DAY) as i64;

        self.execute(
            "INSERT INTO memories (player, language, word, hint, list_name, stability, difficulty, seen_at, due_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
             ON CONFLICT DO UPDATE SET hint = coalesce(?4, hint), list_name = iif(?5 = ?10, list_name, ?5),
                 stability = ?6, difficulty = ?7, seen_at = ?8, due_at = ?9",
            params![saved.player, language, word, setup.hint, setup.list_name, memory.stability, memory.difficulty, now, due_at, PRACTICE],
        )
    }

    /// The words that are due, the longest overdue first.
    pub fn due(&self, player: &str, now: Timestamp) -> Outcome<Vec<(Language, VoyageWord)>> {
        let sql = "SELECT language, word, hint FROM memories WHERE player = ? AND due_at <= ? ORDER BY due_at";
        self.rows(sql, params![player, now.as_second()], |row| {
            let word = VoyageWord {
                secret: row.get("word")?,
                hint: row.get("hint")?,
            };
            Ok((language_of(row)?, word))
        })
    }

    /// How many words are mastered, by list name.
    pub fn mastered(&self, player: &str) -> Outcome<BTreeMap<String, u32>> {
        let sql = "SELECT list_name, count(*) FROM memories WHERE player = ? AND stability >= ? GROUP BY list_name";
        let counts: Vec<(String, u32)> =
            self.rows(sql, params![player, MASTERED], |row| row.try_into())?;
        Ok(BTreeMap::from_iter(counts))
    }
}
