//! Homework that has been set or opened here, and the results of it.

use rusqlite::{Connection, params};

use super::{Outcome, Store, VoyageKey, nonsense};
use crate::model::{
    homework::{Answer, HandIn, Homework},
    keeper::veil,
};

fn put(db: &Connection, homework: &Homework) -> Outcome<i64> {
    let id = homework.id();
    if !db
        .prepare_cached("SELECT 1 FROM homework WHERE id = ?")?
        .exists([id])?
    {
        let mut content = serde_json::to_vec(homework).map_err(nonsense)?;
        veil(&mut content, id.cast_unsigned());
        db.execute(
            "INSERT INTO homework (id, content) VALUES (?, ?)",
            params![id, content],
        )?;
    }
    Ok(id)
}

impl Store {
    pub fn put_homework(&mut self, homework: &Homework) {
        self.write_surely(homework, |homework| Some(homework.clone()), put);
    }

    /// The same result twice is kept once.
    pub fn put_results(&mut self, results: &[HandIn]) {
        let sql =
            "INSERT INTO results (homework, token, pupil, attempts, rounds) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET attempts = max(attempts, excluded.attempts)";
        self.write(|db| {
            results.iter().try_for_each(|result| {
                let rounds = serde_json::to_string(&result.rounds).map_err(nonsense)?;
                db.prepare_cached(sql)?
                    .execute(params![
                        put(db, &result.homework)?,
                        result.token,
                        result.pupil,
                        result.attempts,
                        rounds
                    ])
                    .map(drop)
            })
        });
    }

    /// With its id, latest first.
    pub fn homework(&mut self) -> Vec<(i64, Homework)> {
        let homework = |row: &rusqlite::Row<'_>| {
            let (id, mut content): (i64, Vec<u8>) = row.try_into()?;
            veil(&mut content, id.cast_unsigned());
            Ok((id, serde_json::from_slice(&content).map_err(nonsense)?))
        };
        let mut all: Vec<(i64, Homework)> = self
            .read(|db| {
                db.prepare("SELECT id, content FROM homework")?
                    .query_map([], homework)?
                    .collect()
            })
            .unwrap_or_default();
        all.sort_by_key(|(_, homework)| std::cmp::Reverse(homework.set_at));
        all
    }

    /// A player's attempts at homework, each with that homework's id, earliest first.
    pub fn attempts(&mut self, player: &str) -> Vec<(i64, VoyageKey)> {
        let sql = "SELECT homework, token FROM voyages WHERE player = ? AND homework NOT NULL ORDER BY id";
        self.read(|db| {
            db.prepare(sql)?
                .query_map([player], |row| Ok((row.get(0)?, VoyageKey(row.get(1)?))))?
                .collect()
        })
        .unwrap_or_default()
    }

    /// A player's first attempt, once it is finished.
    pub fn hand_in(&mut self, player: &str, homework: &Homework) -> Option<HandIn> {
        let (mut attempts, id) = (self.attempts(player), homework.id());
        attempts.retain(|attempt| attempt.0 == id);
        let first = self
            .voyage(attempts.first()?.1)
            .filter(|first| first.voyage.is_over())?;
        let rounds = first
            .voyage
            .legs
            .into_iter()
            .map(|leg| Answer {
                guesses: leg.guesses,
                advised: leg.advised,
            })
            .collect();
        Some(HandIn {
            homework: homework.clone(),
            pupil: player.to_owned(),
            token: first.key.0,
            attempts: attempts.len() as u32,
            rounds,
        })
    }

    /// Those handed in, and those of players on this computer.
    pub fn results(&mut self, homework: &Homework) -> Vec<HandIn> {
        let id = homework.id();
        let result = |row: &rusqlite::Row<'_>| {
            let (token, pupil, attempts, rounds): (i64, String, u32, String) = row.try_into()?;
            Ok(HandIn {
                homework: homework.clone(),
                pupil,
                token,
                attempts,
                rounds: serde_json::from_str(&rounds).map_err(nonsense)?,
            })
        };
        let (mut results, players): (Vec<HandIn>, Vec<String>) = self
            .read(|db| {
                Ok((
                    db.prepare(
                        "SELECT token, pupil, attempts, rounds FROM results WHERE homework = ?",
                    )?
                    .query_map([id], result)?
                    .collect::<Outcome<_>>()?,
                    db.prepare("SELECT DISTINCT player FROM voyages WHERE homework = ?")?
                        .query_map([id], |row| row.get(0))?
                        .collect::<Outcome<_>>()?,
                ))
            })
            .unwrap_or_default();
        for local in players
            .iter()
            .filter_map(|player| self.hand_in(player, homework))
        {
            results.retain(|result| result.token != local.token);
            results.push(local);
        }
        results
    }
}
