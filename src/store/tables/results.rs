//! Pupils' attempts at homework: those handed in, and those of players on this computer.

use foldhash::{HashMap, HashSet};
use rusqlite::{Row, params};

use super::{
    db::Db,
    errors::{Outcome, nonsense},
    keys::VoyageKey,
};
use crate::model::{
    class::KeptAttempt,
    voyage::homework::{Attempt, Homework},
};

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
    /// Stores attempts that were handed in. One that came before can grow, but none of its answers can change.
    pub(in crate::store) fn put_results(
        &self,
        homework: &Homework,
        attempts: &[Attempt],
    ) -> Outcome<()> {
        let id = self.put_homework(homework)?;
        for attempt in attempts {
            let sql = "SELECT * FROM results WHERE homework = ? AND token = ?";
            let mut rounds = self
                .rows(sql, [id, attempt.token], attempt_of)?
                .pop()
                .map(|earlier| earlier.rounds)
                .unwrap_or_default();
            rounds.extend(attempt.rounds.iter().skip(rounds.len()).cloned());
            self.put_result(
                id,
                &Attempt {
                    rounds,
                    ..attempt.clone()
                },
                false,
            )?;
        }
        Ok(())
    }

    pub(in crate::store) fn put_result(
        &self,
        homework: i64,
        attempt: &Attempt,
        is_on_paper: bool,
    ) -> Outcome<()> {
        let rounds = serde_json::to_string(&attempt.rounds).map_err(|_| nonsense("rounds"))?;
        self.execute(
            "INSERT INTO results (homework, token, pupil, identity, attempts, rounds, on_paper, received)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, (SELECT coalesce(max(received), 0) + 1 FROM results WHERE homework = ?1))
             ON CONFLICT DO UPDATE SET attempts = max(attempts, ?5), identity = coalesce(identity, ?4), rounds = ?6",
            params![homework, attempt.token, attempt.pupil, attempt.identity, attempt.attempts, rounds, is_on_paper],
        )
    }

    /// What was handed in for some homework, in order, and then the finished first attempts of this computer's players.
    pub fn results(&self, homework: i64) -> Outcome<Vec<KeptAttempt>> {
        let mut local = self.local_attempts(homework, None)?;
        local.retain(|(_, is_finished)| *is_finished);
        let tokens: HashSet<i64> = local.iter().map(|(attempt, _)| attempt.token).collect();

        let sql = "SELECT * FROM results WHERE homework = ? ORDER BY received";
        let mut kept = self.rows(sql, [homework], |row| {
            Ok(KeptAttempt {
                attempt: attempt_of(row)?,
                was_played_here: false,
                is_on_paper: row.get("on_paper")?,
            })
        })?;
        kept.retain(|kept| !tokens.contains(&kept.attempt.token));
        kept.extend(local.into_iter().map(|(attempt, _)| KeptAttempt {
            attempt,
            was_played_here: true,
            is_on_paper: false,
        }));
        Ok(kept)
    }

    /// A player's first attempt at some homework, once it is finished.
    pub fn first_attempt(&self, player: &str, homework: i64) -> Outcome<Option<Attempt>> {
        let first = self.local_attempts(homework, Some(player))?.pop();
        Ok(first.and_then(|(attempt, is_finished)| is_finished.then_some(attempt)))
    }

    /// The same, as far as it has come.
    pub fn attempt_so_far(&self, player: &str, homework: i64) -> Outcome<Option<Attempt>> {
        Ok(self
            .local_attempts(homework, Some(player))?
            .pop()
            .map(|(attempt, _)| attempt))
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

    /// The first attempts of one player, or of all, and whether each is finished.
    fn local_attempts(&self, homework: i64, player: Option<&str>) -> Outcome<Vec<(Attempt, bool)>> {
        let voyages = self.local_voyages(homework, player)?;
        let mut counts: HashMap<&str, u32> = HashMap::default();
        for voyage in &voyages {
            *counts.entry(&voyage.player).or_default() += 1;
        }

        let mut firsts = Vec::new();
        for voyage in &voyages {
            // Taking the count passes over the player's later voyages.
            let Some(attempts) = counts.remove(voyage.player.as_str()) else {
                continue;
            };
            let rounds = self.answers(voyage.key)?;
            let is_finished = rounds.len() == voyage.word_count as usize;
            firsts.push((
                Attempt {
                    pupil: voyage.player.clone(),
                    identity: voyage.identity,
                    token: voyage.key.0,
                    attempts,
                    rounds,
                },
                is_finished,
            ));
        }
        Ok(firsts)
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
