//! Pupils' attempts at homework: those handed in, and those of players on this computer.

use foldhash::{HashMap, HashSet};
use rusqlite::{Params, Row, params};

use super::{
    db::Db,
    errors::{Outcome, nonsense},
    keys::VoyageKey,
};
use crate::model::voyage::homework::{Attempt, Homework, Pupil};

/// A pupil's first attempt, and where it was made.
pub struct KeptAttempt {
    pub attempt: Attempt,
    pub was_played_here: bool,
}

/// One of a player's voyages through some homework.
struct LocalVoyage {
    key: VoyageKey,
    player: String,
    identity: Option<i64>,
    word_count: u32,
}

/// Whether a voyage `v` has a finished round for each word.
const IS_FINISHED: &str =
    "v.stops <= (SELECT count(*) FROM rounds WHERE voyage = v.token AND status <> 'playing')";

fn attempt_of(row: &Row<'_>) -> Outcome<Attempt> {
    let rounds: String = row.get("rounds")?;
    Ok(Attempt {
        pupil: row.get("pupil")?,
        identity: row.get("identity")?,
        token: row.get("token")?,
        attempts: row.get("attempts")?,
        rounds: serde_json::from_str(&rounds).map_err(|_| nonsense("rounds"))?,
    })
}

impl Db<'_> {
    /// Stores attempts that were handed in. The same one twice is kept once.
    pub(in crate::store) fn put_results(
        &self,
        homework: &Homework,
        attempts: &[Attempt],
    ) -> Outcome<()> {
        let id = self.put_homework(homework)?;
        for attempt in attempts {
            let rounds = serde_json::to_string(&attempt.rounds).map_err(|_| nonsense("rounds"))?;
            self.execute(
                "INSERT INTO results (homework, token, pupil, identity, attempts, rounds) VALUES (?, ?, ?, ?, ?, ?)
                 ON CONFLICT DO UPDATE SET attempts = max(attempts, excluded.attempts),
                     identity = coalesce(identity, excluded.identity),
                     rounds = iif(json_valid(rounds), rounds, excluded.rounds)",
                params![id, attempt.token, attempt.pupil, attempt.identity, attempt.attempts, rounds],
            )?;
        }
        Ok(())
    }

    /// Each pupil's first attempt at some homework, if it is finished.
    pub fn results(&self, homework: i64) -> Outcome<Vec<KeptAttempt>> {
        let local = self.local_attempts(homework, None)?;
        let tokens: HashSet<i64> = local.iter().map(|attempt| attempt.token).collect();
        let mut handed_in = self.handed_in("homework = ?", [homework])?;
        handed_in.retain(|attempt| !tokens.contains(&attempt.token));

        let handed_in = handed_in.into_iter().map(|attempt| KeptAttempt {
            attempt,
            was_played_here: false,
        });
        let local = local.into_iter().map(|attempt| KeptAttempt {
            attempt,
            was_played_here: true,
        });
        Ok(handed_in.chain(local).collect())
    }

    /// One pupil's first attempt at some homework. The name counts only where an identity is missing, and may fit several.
    pub fn results_of(&self, homework: i64, pupil: &Pupil) -> Outcome<Vec<Attempt>> {
        let mut found = self.local_attempts(homework, Some(&pupil.name))?;
        found.retain(|local| pupil.identity.is_none() || local.identity == pupil.identity);

        let condition = "homework = ?1 AND coalesce(identity = ?2, pupil = ?3 COLLATE NOCASE)";
        let mut handed_in =
            self.handed_in(condition, params![homework, pupil.identity, pupil.name])?;
        handed_in.retain(|attempt| found.iter().all(|local| local.token != attempt.token));
        found.extend(handed_in);
        Ok(found)
    }

    fn handed_in(&self, condition: &str, values: impl Params) -> Outcome<Vec<Attempt>> {
        let sql = format!("SELECT * FROM results WHERE {condition}");
        self.rows(&sql, values, attempt_of)
    }

    /// A player's first attempt at some homework, once it is finished.
    pub fn first_attempt(&self, player: &str, homework: i64) -> Outcome<Option<Attempt>> {
        Ok(self.local_attempts(homework, Some(player))?.pop())
    }

    /// The voyages through some homework of one player, or of all, earliest first.
    fn local_voyages(&self, homework: i64, player: Option<&str>) -> Outcome<Vec<LocalVoyage>> {
        let sql = "SELECT token, player, identity, stops FROM voyages LEFT JOIN players ON players.name = player
                   WHERE homework = ? AND player = coalesce(?, player) ORDER BY voyages.id";
        self.rows(sql, params![homework, player], |row| {
            Ok(LocalVoyage {
                key: VoyageKey(row.get("token")?),
                player: row.get("player")?,
                identity: row.get("identity")?,
                word_count: row.get("stops")?,
            })
        })
    }

    /// The finished first attempts of one player, or of all.
    fn local_attempts(&self, homework: i64, player: Option<&str>) -> Outcome<Vec<Attempt>> {
        let voyages = self.local_voyages(homework, player)?;

        let mut counts: HashMap<&str, u32> = HashMap::default();
        for voyage in &voyages {
            *counts.entry(&voyage.player).or_default() += 1;
        }

        let mut finished = Vec::new();
        for voyage in &voyages {
            // Taking the count passes over the player's later voyages.
            let Some(attempts) = counts.remove(voyage.player.as_str()) else {
                continue;
            };
            let rounds = self.answers(voyage.key)?;
            if rounds.len() == voyage.word_count as usize {
                finished.push(Attempt {
                    pupil: voyage.player.clone(),
                    identity: voyage.identity,
                    token: voyage.key.0,
                    attempts,
                    rounds,
                });
            }
        }
        Ok(finished)
    }

    /// A player's earliest attempt at some homework that is not finished.
    pub fn unfinished_attempt(&self, player: &str, homework: i64) -> Outcome<Option<VoyageKey>> {
        let sql = format!(
            "SELECT token FROM voyages v WHERE homework = ? AND player = ? AND NOT {IS_FINISHED} ORDER BY id"
        );
        self.row(&sql, params![homework, player], |row| {
            row.get(0).map(VoyageKey)
        })
    }

    /// The ids of the homework that a player has finished, the one finished last first.
    pub fn finished_homework(&self, player: &str) -> Outcome<Vec<i64>> {
        let sql = format!(
            "SELECT homework FROM voyages v WHERE player = ? AND homework NOT NULL AND {IS_FINISHED}
             ORDER BY (SELECT max(sequence) FROM rounds WHERE voyage = v.token) DESC"
        );
        self.rows(&sql, [player], |row| row.get(0))
    }
}
