//! Each player's totals. They change in the same transaction as the rounds that they count.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::params;

use super::{
    db::{Db, game_of},
    errors::{Outcome, nonsense},
    rounds::{SavedRound, replayed},
};
use crate::model::{
    Game, Keeper, Lexicon, Model, Status, round::streak::DayPlayed, voyage::RoundResult,
};

/// Which of a game's rounds some totals count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    FreePlay,
    Dailies,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    /// Wins with a hint from the coach.
    pub advised: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Wins by their score: tries, but misses in a letter game's free play and dailies.
    pub wins: BTreeMap<u32, u32>,
}

impl Totals {
    pub fn percent_won(&self) -> Option<u32> {
        (200 * self.won + self.played).checked_div(2 * self.played)
    }

    /// The mean score of the wins.
    pub fn average(&self) -> Option<f64> {
        let wins: u32 = self.wins.values().sum();
        let sum: f64 = self
            .wins
            .iter()
            .map(|(&score, &wins)| f64::from(score) * f64::from(wins))
            .sum();
        (wins > 0).then(|| sum / f64::from(wins))
    }
}

impl Scope {
    /// The narrower scope that a round belongs to.
    fn of(saved: &SavedRound) -> Self {
        match saved.round.setup().keeper {
            Keeper::Daily(_) => Self::Dailies,
            _ => Self::FreePlay,
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::FreePlay => "free",
            Self::Dailies => "daily",
        }
    }

    fn score(self, model: &dyn Model) -> u32 {
        if self == Self::All || model.rules().has_whole_guesses() {
            model.turns().len() as u32
        } else {
            (model.rules().allowance() - model.guesses_left()).into()
        }
    }
}

impl Db<'_> {
    /// Counts a finished round, unless it is a challenge whose code the player knew, or a daily played again.
    pub(in crate::store) fn count(&self, saved: &SavedRound) -> Outcome<()> {
        if saved.is_replay || self.is_daily_counted(saved)? {
            return Ok(());
        }

        self.execute(
            "UPDATE rounds SET counted = 1 WHERE token = ?",
            [saved.key.0],
        )?;
        self.add_to_totals(saved, Scope::All)?;
        self.add_to_totals(saved, Scope::of(saved))?;
        self.note_missed_or_won(saved)
    }

    fn is_daily_counted(&self, saved: &SavedRound) -> Outcome<bool> {
        let setup = saved.round.setup();
        let Some(date) = setup.keeper.date() else {
            return Ok(false);
        };
        self.exists(
            "SELECT 1 FROM rounds WHERE player = ? AND daily = ? AND game = ? AND language = ? AND counted",
            params![saved.player, date.to_string(), setup.rules.game().id(), setup.rules.language().code()],
        )
    }

    fn add_to_totals(&self, saved: &SavedRound, scope: Scope) -> Outcome<()> {
        let model = saved.round.model();
        let game = model.rules().game().id();
        let won = model.status() == Status::Won;

        self.execute(
            "INSERT INTO totals (player, game, scope, played, won, hinted, streak, best_streak)
             VALUES (?1, ?2, ?3, 1, ?4, ?5, ?4, ?4)
             ON CONFLICT DO UPDATE SET played = played + 1, won = won + ?4, hinted = hinted + ?5,
                 streak = (streak + 1) * ?4, best_streak = max(best_streak, (streak + 1) * ?4)",
            params![
                saved.player,
                game,
                scope.id(),
                won,
                won && saved.help.advised
            ],
        )?;

        if won {
            self.execute(
                "INSERT INTO wins (player, game, scope, score, wins) VALUES (?, ?, ?, ?, 1)
                 ON CONFLICT DO UPDATE SET wins = wins + 1",
                params![saved.player, game, scope.id(), scope.score(model)],
            )?;
        }
        Ok(())
    }

    fn note_missed_or_won(&self, saved: &SavedRound) -> Outcome<()> {
        let setup = saved.round.setup();
        let word = saved.round.model().hidden();

        if saved.round.model().status() == Status::Won {
            let sql = "DELETE FROM missed WHERE player = ? AND list_name = ? AND word = ?";
            self.execute(sql, params![saved.player, setup.list_name, word])
        } else if setup.keeper == Keeper::Random && setup.rules.uses_words() {
            let sql = "REPLACE INTO missed (player, list_name, word, game) VALUES (?, ?, ?, ?)";
            self.execute(
                sql,
                params![saved.player, setup.list_name, word, setup.rules.game().id()],
            )
        } else {
            Ok(())
        }
    }

    /// Works the totals of free play and dailies out afresh, from the rounds that are still stored.
    pub(in crate::store) fn recount(&self) -> Outcome<()> {
        self.execute("DELETE FROM totals WHERE scope <> 'all'", [])?;
        self.execute("DELETE FROM wins WHERE scope <> 'all'", [])?;

        let sql = "SELECT * FROM rounds WHERE counted ORDER BY sequence";
        self.rows(sql, [], |row| {
            let saved = replayed(row, Lexicon::default())?;
            self.add_to_totals(&saved, Scope::of(&saved))
        })?;
        Ok(())
    }

    pub fn totals(&self, player: &str, game: Game, scope: Scope) -> Outcome<Totals> {
        let key = params![player, game.id(), scope.id()];
        let sql = "SELECT score, wins FROM wins WHERE player = ? AND game = ? AND scope = ?";
        let wins = BTreeMap::from_iter(self.rows(sql, key, |row| row.try_into())?);

        let sql = "SELECT * FROM totals WHERE player = ? AND game = ? AND scope = ?";
        let totals = self.row(sql, key, |row| {
            Ok(Totals {
                played: row.get("played")?,
                won: row.get("won")?,
                advised: row.get("hinted")?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                wins,
            })
        })?;
        Ok(totals.unwrap_or_default())
    }

    /// The coins won on the voyages that are still stored.
    pub fn coins(&self, player: &str) -> Outcome<i32> {
        let sql = "SELECT * FROM rounds WHERE player = ? AND voyage NOT NULL AND status = 'won' AND NOT withheld";
        let coins = self.rows(sql, [player], |row| {
            let saved = replayed(row, Lexicon::default())?;
            Ok(RoundResult::of(&saved.round, saved.help).coins)
        })?;
        Ok(coins.into_iter().sum())
    }

    /// Each date whose daily was played on the day and finished, oldest first, with when that was.
    pub fn days_played(&self, player: &str) -> Outcome<Vec<DayPlayed>> {
        let sql = "SELECT daily, min(played_at), max(played_at) FROM rounds
                   WHERE player = ? AND daily IS NOT NULL AND on_time AND counted GROUP BY daily ORDER BY daily";
        self.rows(sql, [player], |row| {
            let moment = |column| {
                Timestamp::from_second(row.get(column)?).map_err(|_| nonsense("played_at"))
            };
            let date: String = row.get(0)?;
            Ok(DayPlayed {
                date: date.parse().map_err(|_| nonsense("daily"))?,
                first: moment(1)?,
                last: moment(2)?,
            })
        })
    }

    /// By list name: the words lost and not won since, each with the game that it was lost in.
    pub fn missed(&self, player: &str) -> Outcome<BTreeMap<String, Vec<(String, Game)>>> {
        let mut by_list: BTreeMap<String, Vec<_>> = BTreeMap::new();
        self.rows("SELECT * FROM missed WHERE player = ?", [player], |row| {
            let word = (row.get("word")?, game_of(row)?);
            by_list.entry(row.get("list_name")?).or_default().push(word);
            Ok(())
        })?;
        Ok(by_list)
    }

    /// Whether a player has made or entered this challenge code.
    pub fn knows_code(&self, player: &str, code: &str) -> Outcome<bool> {
        self.exists(
            "SELECT 1 FROM known_codes WHERE player = ? AND code = ?",
            [player, code],
        )
    }

    pub(in crate::store) fn note_code(&self, player: &str, code: &str) -> Outcome<()> {
        self.execute(
            "INSERT OR IGNORE INTO known_codes (player, code) VALUES (?, ?)",
            [player, code],
        )
    }
}
