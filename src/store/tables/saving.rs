//! Writing rounds, and all that follows from the end of one.

use jiff::{ZonedDateTime, civil::Date};
use rusqlite::{Params, named_params};
use serde::{Deserialize, Serialize};

use super::{
    db::Db,
    errors::Outcome,
    keys::{RoundKey, VoyageKey},
    rounds::{SavedRound, replayed},
    texts::Texts,
};
use crate::model::{
    GuessKind, Lexicon, Rules, Status,
    scramble::veil,
    voyage::{Help, written_rules},
};

/// A round as it stands after its latest move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundRow {
    key: RoundKey,
    player: String,
    #[serde(with = "written_rules")]
    rules: Rules,
    keeper: String,
    daily: Option<String>,
    list_name: String,
    pub(in crate::store) texts: Texts,
    /// The secret, then a tab and its hint if it has one.
    secret: String,
    guesses: Vec<String>,
    /// How many of the guesses the program had seen before that move.
    seen: usize,
    status: String,
    help: Help,
    voyage: Option<VoyageKey>,
    on_time: bool,
    is_replay: bool,
    is_withheld: bool,
    /// In Unix seconds.
    played_at: i64,
    /// The date where the player was.
    played_on: Date,
}

impl RoundRow {
    pub fn of(saved: &SavedRound, seen: usize, now: &ZonedDateTime) -> Self {
        let setup = saved.round.setup();
        let model = saved.round.model();
        let secret = match &setup.hint {
            Some(hint) => format!("{}\t{hint}", setup.secret),
            None => setup.secret.clone(),
        };

        Self {
            key: saved.key,
            player: saved.player.clone(),
            rules: setup.rules,
            keeper: setup.keeper.id().to_owned(),
            daily: setup.keeper.date().map(|date| date.to_string()),
            list_name: setup.list_name.clone(),
            // A voyage stores its texts first. If it is gone, they must not come back in plain text.
            texts: Texts::of(&setup.lexicon).scrambled_if(saved.voyage.is_some()),
            secret,
            guesses: saved.round.guesses().map(str::to_owned).collect(),
            seen,
            status: model.status().id().to_owned(),
            help: saved.help,
            voyage: saved.voyage,
            on_time: saved.on_time,
            is_replay: saved.is_replay,
            is_withheld: saved.is_withheld,
            played_at: now.timestamp().as_second(),
            played_on: now.date(),
        }
    }

    /// Whether there is anything in it that a player would miss.
    pub fn has_moves(&self) -> bool {
        !self.guesses.is_empty() || self.is_over()
    }

    fn is_over(&self) -> bool {
        self.status != Status::Playing.id()
    }
}

fn lines(guesses: &[String]) -> String {
    guesses.iter().flat_map(|guess| [guess, "\n"]).collect()
}

impl Db<'_> {
    /// Whether another program has made a move in this round that this one has not seen.
    pub(in crate::store) fn is_overtaken(&self, round: &RoundRow) -> Outcome<bool> {
        let sql = "SELECT guesses, status FROM rounds WHERE token = ?";
        let stored: Option<(String, String)> =
            self.row(sql, [round.key.0], |row| row.try_into())?;
        let Some((guesses, status)) = stored else {
            return Ok(false);
        };

        let seen = lines(&round.guesses[..round.seen.min(round.guesses.len())]);
        let has_ended = status != Status::Playing.id();
        let has_unseen_guess = !seen.starts_with(&guesses);
        Ok(has_ended || has_unseen_guess)
    }

    pub(in crate::store) fn save_round(&self, round: &RoundRow) -> Outcome<()> {
        self.put_round(round)?;
        if !round.is_over() {
            return Ok(());
        }

        match round.voyage {
            Some(test) if round.is_withheld => self.release_if_ended(test, round.played_on),
            _ => self.count_rounds("token = ?", [round.key.0], round.played_on),
        }
    }

    fn put_round(&self, round: &RoundRow) -> Outcome<()> {
        let rules = &round.rules;
        let (pegs, colours, repeats) = match rules.guess_kind() {
            GuessKind::Code {
                pegs,
                colours,
                repeats,
            } => (Some(pegs), Some(colours), Some(repeats)),
            _ => (None, None, None),
        };

        let mut secret = round.secret.clone().into_bytes();
        veil(&mut secret, round.key.0.cast_unsigned());
        let (words, dictionary) = self.put_texts(&round.texts)?;

        self.execute(
            "INSERT INTO rounds (
                 token, player, game, allowance, language, hard, pegs, colours, repeats, keeper, daily,
                 list_name, words, dictionary, secret, guesses, status, hinted, looked, counted, played_at,
                 voyage, on_time, is_replay, withheld, spelling, sequence
             ) VALUES (
                 :token, :player, :game, :allowance, :language, :hard, :pegs, :colours, :repeats, :keeper, :daily,
                 :list_name, :words, :dictionary, :secret, :guesses, :status, :hinted, :looked, 0, :played_at,
                 :voyage, :on_time, :is_replay, :withheld, :spelling, (SELECT coalesce(max(sequence), 0) + 1 FROM rounds)
             ) ON CONFLICT (token) DO UPDATE SET
                 secret = :secret, guesses = :guesses, status = :status, withheld = :withheld,
                 hinted = hinted OR :hinted, looked = looked OR :looked, on_time = on_time OR :on_time,
                 played_at = :played_at, sequence = excluded.sequence",
            named_params! {
                ":token": round.key.0,
                ":player": round.player,
                ":game": rules.game().id(),
                ":allowance": rules.allowance(),
                ":language": rules.language().code(),
                ":hard": rules.is_hard(),
                ":pegs": pegs,
                ":colours": colours,
                ":repeats": repeats,
                ":keeper": round.keeper,
                ":daily": round.daily,
                ":list_name": round.list_name,
                ":words": words,
                ":dictionary": dictionary,
                ":secret": secret,
                ":guesses": lines(&round.guesses),
                ":status": round.status,
                ":hinted": round.help.advised,
                ":looked": round.help.looked,
                ":played_at": round.played_at,
                ":voyage": round.voyage.map(|voyage| voyage.0),
                ":on_time": round.on_time,
                ":is_replay": round.is_replay,
                ":withheld": round.is_withheld,
                ":spelling": rules.spelling_rule_id(),
            },
        )
    }

    /// Counts and shows a test's rounds, if the last of them has ended.
    fn release_if_ended(&self, test: VoyageKey, today: Date) -> Outcome<()> {
        let is_unfinished = self.exists(
            "SELECT 1 FROM voyages WHERE token = ?1
             AND stops > (SELECT count(*) FROM rounds WHERE voyage = ?1 AND status <> 'playing')",
            [test.0],
        )?;
        if is_unfinished {
            return Ok(());
        }

        self.count_rounds("voyage = ? AND withheld", [test.0], today)?;
        self.execute("UPDATE rounds SET withheld = 0 WHERE voyage = ?", [test.0])
    }

    /// Adds the finished rounds that meet a condition to the totals, and to practice.
    fn count_rounds(&self, condition: &str, values: impl Params, today: Date) -> Outcome<()> {
        let sql = format!("SELECT * FROM rounds WHERE {condition} ORDER BY sequence");
        let rounds = self.rows(&sql, values, |row| replayed(row, Lexicon::default()))?;
        for saved in rounds {
            if saved.round.setup().rules.is_spelling() {
                self.remember(&saved, today)?;
            }
            self.count(&saved)?;
        }
        Ok(())
    }

    pub(in crate::store) fn note_help(&self, key: RoundKey, help: Help) -> Outcome<()> {
        self.execute(
            "UPDATE rounds SET hinted = hinted OR ?, looked = looked OR ? WHERE token = ? AND status = 'playing'",
            (help.advised, help.looked, key.0),
        )
    }
}
