//! Spaced practice: when each word that a player has spelled is due again.

use std::collections::BTreeMap;

use fsrs::{FSRS, MemoryState};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};

use super::{Outcome, SavedRound, Store, nonsense};
use crate::model::{Language, Status, voyage::Stop};

/// What the rounds of a practice voyage are said to come from. No list may take the name.
pub const PRACTICE: &str = "practice";
const DAY: f64 = 86_400.0;
/// A word comes back when the chance of spelling it has fallen to this.
const RETENTION: f32 = 0.9;
/// In days of stability. It takes right answers on two different days.
const MASTERED: f32 = 7.0;

pub(super) fn remember(db: &Connection, saved: &SavedRound, now: Timestamp) -> Outcome<()> {
    let (setup, model, now) = (saved.round.setup(), saved.round.model(), now.as_second());
    let (player, language, word) = (&saved.player, setup.rules.language().code(), model.hidden());
    let sql = "SELECT stability, difficulty, seen_at FROM memories WHERE player = ? AND language = ? AND word = ?";
    let known: Option<(f32, f32, i64)> = db
        .query_row(sql, params![player, language, word], |row| row.try_into())
        .optional()?;
    let days = known.map_or(0, |(.., seen_at)| {
        ((now - seen_at) as f64 / DAY).round() as u32
    });
    let memory = known.map(|(stability, difficulty, _)| MemoryState {
        stability,
        difficulty,
    });
    let next = FSRS::default()
        .next_states(memory, RETENTION, days)
        .map_err(nonsense)?;
    let (state, wait) = match (model.status(), model.turns().len()) {
        (Status::Won, 1) => (next.good.memory, next.good.interval),
        (Status::Won, _) => (next.hard.memory, next.hard.interval),
        _ => (next.again.memory, 0.0),
    };
    db.execute(
        "INSERT INTO memories (player, language, word, hint, list_name, stability, difficulty, seen_at, due_at)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
         ON CONFLICT DO UPDATE SET hint = coalesce(?4, hint), list_name = iif(?5 = ?10, list_name, ?5),
             stability = ?6, difficulty = ?7, seen_at = ?8, due_at = ?9",
        params![player, language, word, setup.hint, setup.list_name, state.stability, state.difficulty, now, now + (f64::from(wait) * DAY) as i64, PRACTICE],
    ).map(drop)
}

impl Store {
    /// The words that are due, the longest overdue first.
    pub fn due(&mut self, player: &str, now: Timestamp) -> Vec<(Language, Stop)> {
        let sql = "SELECT language, word, hint FROM memories WHERE player = ? AND due_at <= ? ORDER BY due_at";
        let word = |row: &rusqlite::Row<'_>| {
            let language = Language::from_code(&row.get::<_, String>(0)?).unwrap_or_default();
            Ok((
                language,
                Stop {
                    secret: row.get(1)?,
                    hint: row.get(2)?,
                },
            ))
        };
        self.read(|db| {
            db.prepare(sql)?
                .query_map(params![player, now.as_second()], word)?
                .collect()
        })
        .unwrap_or_default()
    }

    /// How many words, by list name.
    pub fn mastered(&mut self, player: &str) -> BTreeMap<String, u32> {
        let sql = "SELECT list_name, count(*) FROM memories WHERE player = ? AND stability >= ? GROUP BY list_name";
        self.read(|db| {
            db.prepare(sql)?
                .query_map(params![player, MASTERED], |row| row.try_into())?
                .collect()
        })
        .unwrap_or_default()
    }
}
