//! The logbook's figures, kept in the same transaction as the rounds that they count.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::{Outcome, SavedRound, Store, nonsense, rounds::game_of};
use crate::model::{Game, Keeper, Status, streak::DayPlayed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins with a hint from the coach.
    pub advised: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub wins_by_tries: BTreeMap<u32, u32>,
}

/// Counts a round that has just ended, unless it is a daily that has been counted before, or a
/// challenge whose code the player knew.
pub(super) fn count(db: &Connection, saved: &SavedRound, token: i64) -> Outcome<()> {
    let (setup, model) = (saved.round.setup(), saved.round.model());
    let (player, game, won) = (
        &saved.player,
        setup.rules.game().id(),
        model.status() == Status::Won,
    );
    if saved.is_replay {
        return Ok(());
    }
    if let Some(date) = setup.keeper.date()
        && db
            .prepare(
                "SELECT 1 FROM rounds WHERE player = ? AND daily = ? AND game = ? AND language = ? AND counted",
            )?
            .exists(params![player, date.to_string(), game, setup.rules.language().code()])?
    {
        return Ok(());
    }
    let advised: bool = db.query_row(
        "UPDATE rounds SET counted = 1 WHERE token = ? RETURNING hinted",
        [token],
        |row| row.get(0),
    )?;
    super::figures::count(db, saved, advised)?;
    db.execute(
        "INSERT INTO tallies (player, game, played, won, hinted, streak, best_streak)
         VALUES (?1, ?2, 1, ?3, ?4, ?3, ?3)
         ON CONFLICT DO UPDATE SET played = played + 1, won = won + ?3, hinted = hinted + ?4,
             streak = (streak + 1) * ?3, best_streak = max(best_streak, (streak + 1) * ?3)",
        params![player, game, won, won && advised],
    )?;
    if won {
        let sql = "INSERT INTO wins_by_tries (player, game, tries, wins) VALUES (?, ?, ?, 1)
                   ON CONFLICT DO UPDATE SET wins = wins + 1";
        db.execute(sql, params![player, game, model.turns().len() as u32])?;
        db.execute(
            "DELETE FROM missed WHERE player = ? AND list_name = ? AND word = ?",
            params![player, setup.list_name, model.hidden()],
        )?;
    } else if setup.keeper == Keeper::Random && setup.rules.uses_words() {
        db.execute(
            "REPLACE INTO missed (player, list_name, word, game) VALUES (?, ?, ?, ?)",
            params![player, setup.list_name, model.hidden(), game],
        )?;
    }
    Ok(())
}

impl Store {
    pub fn tally(&mut self, player: &str, game: Game) -> Tally {
        let key = params![player, game.id()];
        let tally = self.read(|db| {
            let mut chart = db.prepare("SELECT tries, wins FROM wins_by_tries WHERE player = ? AND game = ?")?;
            let wins_by_tries = chart.query_map(key, |row| row.try_into())?.collect::<Outcome<_>>()?;
            let mut totals = db.prepare(
                "SELECT played, won, hinted, streak, best_streak FROM tallies WHERE player = ? AND game = ?",
            )?;
            let totals = totals.query_map(key, |row| row.try_into())?.next().transpose()?;
            let (played, won, advised, streak, best_streak) = totals.unwrap_or_default();
            Ok(Tally { played, won, advised, streak, best_streak, wins_by_tries })
        });
        tally.unwrap_or_default()
    }

    /// Each date whose daily was played on the day and finished, oldest first, with when that was.
    pub fn days_played(&mut self, player: &str) -> Vec<DayPlayed> {
        let day = |row: &rusqlite::Row<'_>| {
            let moment = |column| Timestamp::from_second(row.get(column)?).map_err(nonsense);
            Ok(DayPlayed {
                date: row.get::<_, String>(0)?.parse().map_err(nonsense)?,
                first: moment(1)?,
                last: moment(2)?,
            })
        };
        let days = self.read(|db| {
            db.prepare(
                "SELECT daily, min(played_at), max(played_at) FROM rounds
                 WHERE player = ? AND daily IS NOT NULL AND on_time AND counted GROUP BY daily ORDER BY daily",
            )?
            .query_map([player], day)?
            .collect()
        });
        days.unwrap_or_default()
    }

    /// Notes that a player has made or entered a challenge code. True if they had before.
    pub fn learn_code(&mut self, player: &str, code: &str) -> bool {
        let sql = "INSERT OR IGNORE INTO known_codes (player, code) VALUES (?, ?)";
        self.write(|db| db.execute(sql, [player, code])) == Some(0)
    }

    pub fn missed_in(&mut self, player: &str, list_name: &str) -> Vec<(String, Game)> {
        self.missed(player).remove(list_name).unwrap_or_default()
    }

    /// By list name: the words lost and not won since, each with the game that it was lost in.
    pub fn missed(&mut self, player: &str) -> BTreeMap<String, Vec<(String, Game)>> {
        let missed = self.read(|db| {
            let mut by_list: BTreeMap<String, Vec<_>> = BTreeMap::new();
            let mut statement =
                db.prepare("SELECT list_name, word, game FROM missed WHERE player = ?")?;
            let mut rows = statement.query([player])?;
            while let Some(row) = rows.next()? {
                by_list
                    .entry(row.get(0)?)
                    .or_default()
                    .push((row.get(1)?, game_of(row)?));
            }
            Ok(by_list)
        });
        missed.unwrap_or_default()
    }
}
