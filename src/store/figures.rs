//! The logbook's figures, with dailies and free play apart.

use std::collections::BTreeMap;

use rusqlite::{Connection, params};

use super::{Outcome, SavedRound, Store, rounds};
use crate::model::{Game, Lexicon, Model, Status};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub played: u32,
    pub won: u32,
    /// Wins with a hint from the coach.
    pub advised: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// By misses in the letter games, and by tries in the others.
    pub wins_by_score: BTreeMap<u32, u32>,
}

fn score(model: &dyn Model) -> u32 {
    if model.rules().has_whole_guesses() {
        model.turns().len() as u32
    } else {
        (model.rules().allowance() - model.guesses_left()).into()
    }
}

pub(super) fn count(db: &Connection, saved: &SavedRound, advised: bool) -> Outcome<()> {
    let (model, is_daily) = (
        saved.round.model(),
        saved.round.setup().keeper.date().is_some(),
    );
    let (player, game, won) = (
        &saved.player,
        model.rules().game().id(),
        model.status() == Status::Won,
    );
    db.prepare_cached(
        "INSERT INTO figures (player, game, is_daily, played, won, hinted, streak, best_streak)
         VALUES (?1, ?2, ?3, 1, ?4, ?5, ?4, ?4)
         ON CONFLICT DO UPDATE SET played = played + 1, won = won + ?4, hinted = hinted + ?5,
             streak = (streak + 1) * ?4, best_streak = max(best_streak, (streak + 1) * ?4)",
    )?
    .execute(params![player, game, is_daily, won, won && advised])?;
    if won {
        db.prepare_cached(
            "INSERT INTO wins_by_score (player, game, is_daily, score, wins) VALUES (?, ?, ?, ?, 1)
             ON CONFLICT DO UPDATE SET wins = wins + 1",
        )?
        .execute(params![player, game, is_daily, score(model)])?;
    }
    Ok(())
}

/// Works the figures out afresh from the rounds. One that cannot be read is left out.
pub(super) fn recount(db: &Connection) -> Outcome<()> {
    db.execute_batch("DELETE FROM figures; DELETE FROM wins_by_score")?;
    let mut counted = db.prepare(&format!(
        "{} WHERE counted ORDER BY sequence",
        rounds::SUMMARIES
    ))?;
    let mut rows = counted.query([])?;
    while let Some(row) = rows.next()? {
        // With no dictionary every guess is accepted, and no list has to be read.
        if let Ok(saved) = rounds::replayed(row, Lexicon::default()) {
            count(db, &saved, saved.advised)?;
        }
    }
    Ok(())
}

impl Store {
    pub fn figures(&mut self, player: &str, game: Game, is_daily: bool) -> Figures {
        const WHOSE: &str = "WHERE player = ? AND game = ? AND is_daily = ?";
        let key = params![player, game.id(), is_daily];
        let figures = self.read(|db| {
            let mut chart =
                db.prepare(&format!("SELECT score, wins FROM wins_by_score {WHOSE}"))?;
            let wins_by_score = chart
                .query_map(key, |row| row.try_into())?
                .collect::<Outcome<_>>()?;
            let mut totals = db.prepare(&format!(
                "SELECT played, won, hinted, streak, best_streak FROM figures {WHOSE}"
            ))?;
            let totals = totals
                .query_map(key, |row| row.try_into())?
                .next()
                .transpose()?;
            let (played, won, advised, streak, best_streak) = totals.unwrap_or_default();
            Ok(Figures {
                played,
                won,
                advised,
                streak,
                best_streak,
                wins_by_score,
            })
        });
        figures.unwrap_or_default()
    }
}
