//! Voyages. Each is stored as its plan, and all the rest is read from its rounds.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use super::{
    db::{Db, game_of, scrambled_json, unscrambled_json},
    errors::{Outcome, nonsense},
    keys::{RoundKey, VoyageKey},
    rounds::help_of,
    texts::Texts,
};
use crate::model::{
    Game, Lexicon,
    voyage::{MOST_CREWS, Plan, RoundResult, Voyage, homework::Answer},
};

/// How many unfinished voyages are offered.
const MOST_UNFINISHED: u32 = 20;

#[derive(Clone, Debug)]
pub struct SavedVoyage {
    pub key: VoyageKey,
    pub voyage: Voyage,
    pub lexicon: Lexicon,
    /// The id of the homework that it is an attempt at.
    pub homework: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VoyageSummary {
    pub key: VoyageKey,
    pub game: Game,
    pub title: String,
    pub ended_words: u32,
    pub word_count: u32,
    /// Homework cannot be discarded, or the first attempt could be taken back.
    pub is_homework: bool,
}

/// A voyage on its way into the store.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VoyageRow {
    key: VoyageKey,
    player: String,
    plan: Plan,
    pub(in crate::store) texts: Texts,
    adjustments: [i32; MOST_CREWS],
    homework: Option<i64>,
}

impl VoyageRow {
    pub fn of(player: &str, saved: &SavedVoyage) -> Self {
        Self {
            key: saved.key,
            player: player.to_owned(),
            plan: saved.voyage.plan.clone(),
            texts: Texts::of(&saved.lexicon).scrambled_if(saved.homework.is_some()),
            adjustments: saved.voyage.adjustments,
            homework: saved.homework,
        }
    }
}

fn summary_of(row: &Row<'_>) -> Outcome<VoyageSummary> {
    Ok(VoyageSummary {
        key: VoyageKey(row.get("token")?),
        game: game_of(row)?,
        title: row.get("list_name")?,
        ended_words: row.get("sailed")?,
        word_count: row.get("stops")?,
        is_homework: row.get("is_homework")?,
    })
}

impl Db<'_> {
    pub(in crate::store) fn put_voyage(&self, voyage: &VoyageRow) -> Outcome<()> {
        let plan = &voyage.plan;
        let (words, dictionary) = self.put_texts(&voyage.texts)?;
        let adjustments =
            serde_json::to_string(&voyage.adjustments).map_err(|_| nonsense("adjustments"))?;

        self.execute(
            "INSERT INTO voyages (token, player, game, list_name, stops, plan, language, words, dictionary, adjustments, homework)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (token) DO UPDATE SET adjustments = excluded.adjustments",
            params![
                voyage.key.0,
                voyage.player,
                plan.rules.game().id(),
                plan.title,
                plan.words.len() as u32,
                scrambled_json(plan, voyage.key.0)?,
                plan.rules.language().code(),
                words,
                dictionary,
                adjustments,
                voyage.homework,
            ],
        )
    }

    pub fn voyage(&self, key: VoyageKey) -> Outcome<Option<SavedVoyage>> {
        let sql = "SELECT * FROM voyages WHERE token = ?";
        let Some(mut saved) = self.row(sql, [key.0], |row| self.voyage_at_start(key, row))? else {
            return Ok(None);
        };
        saved.voyage.results = self.further_results(&saved)?;
        Ok(Some(saved))
    }

    fn voyage_at_start(&self, key: VoyageKey, row: &Row<'_>) -> Outcome<SavedVoyage> {
        let mut voyage = Voyage::new(unscrambled_json(row.get("plan")?, key.0)?);
        let adjustments: String = row.get("adjustments")?;
        voyage.adjustments =
            serde_json::from_str(&adjustments).map_err(|_| nonsense("adjustments"))?;

        Ok(SavedVoyage {
            key,
            voyage,
            lexicon: self.lexicon_of(row)?,
            homework: row.get("homework")?,
        })
    }

    /// The results that are stored after those that a voyage has.
    pub fn further_results(&self, saved: &SavedVoyage) -> Outcome<Vec<RoundResult>> {
        let plan = &saved.voyage.plan;
        let answers = self.answers(saved.key)?;
        let known = saved.voyage.results.len();

        let further = plan.words.iter().zip(answers).skip(known);
        further
            .map(|(word, answer)| answer.replay(plan, word).ok_or_else(|| nonsense("guesses")))
            .collect()
    }

    /// What was played in a voyage's finished rounds, in order, as far as the first that is missing.
    pub(in crate::store) fn answers(&self, voyage: VoyageKey) -> Outcome<Vec<Answer>> {
        let sql = "SELECT token, guesses, hinted, looked FROM rounds WHERE voyage = ? AND status <> 'playing'";
        let mut answers = self.rows(sql, [voyage.0], |row| {
            let guesses: String = row.get("guesses")?;
            let answer = Answer {
                guesses: guesses.lines().map(str::to_owned).collect(),
                help: help_of(row)?,
            };
            let index = voyage.place_of(RoundKey(row.get("token")?));
            Ok((index, answer))
        })?;
        answers.sort_by_key(|&(index, _)| index);

        let mut unbroken = Vec::new();
        for (index, answer) in answers {
            if index != unbroken.len() {
                break;
            }
            unbroken.push(answer);
        }
        Ok(unbroken)
    }

    /// The latest few voyages that are not finished, latest first.
    pub fn unfinished_voyages(
        &self,
        player: &str,
        game: Option<Game>,
    ) -> Outcome<Vec<VoyageSummary>> {
        let sql = "SELECT token, game, list_name, stops, homework NOT NULL AS is_homework,
                       (SELECT count(*) FROM rounds WHERE voyage = v.token AND status <> 'playing') AS sailed
                   FROM voyages v WHERE player = ? AND game = coalesce(?, game) AND sailed < stops
                   ORDER BY (SELECT max(sequence) FROM rounds WHERE voyage = v.token) DESC LIMIT ?";
        let game = game.map(Game::id);
        self.rows(sql, params![player, game, MOST_UNFINISHED], summary_of)
    }
}
