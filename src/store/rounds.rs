//! Rounds: saved as rules, secret and guesses, and loaded by replay.

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};

use super::{
    Outcome, Store, VoyageKey,
    lists::{get_lexicon, put_lexicon},
    memories, nonsense, statistics,
};
use crate::{
    model::{
        Game, GuessKind, Keeper, Language, Lexicon, Round, Rules, Setup, Status, keeper::veil,
    },
    store::unknown,
};

/// Names a round in any store. It is random, so a round can start before it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundKey(pub(super) i64);

pub struct SavedRound {
    pub key: RoundKey,
    pub player: String,
    pub round: Round,
    /// Whether the coach gave a hint.
    pub advised: bool,
    pub voyage: Option<VoyageKey>,
    /// Whether it is a daily that had a move on its own date.
    pub on_time: bool,
    /// Whether it is a challenge whose code the player knew.
    pub is_replay: bool,
}

impl RoundKey {
    pub fn new(random: i64) -> Self {
        Self(random)
    }
}

impl SavedRound {
    pub fn new(key: RoundKey, player: &str, round: Round) -> Self {
        Self {
            key,
            player: player.to_owned(),
            round,
            advised: false,
            voyage: None,
            on_time: false,
            is_replay: false,
        }
    }
}

pub enum Saving {
    Done,
    /// Another program has moved first. This is the round as it now stands.
    Overtaken(Box<SavedRound>),
}

/// A round as a list of them shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSummary {
    pub key: RoundKey,
    pub game: Game,
    pub keeper: Keeper,
    pub list_name: String,
    pub status: Status,
    pub tries: usize,
    pub advised: bool,
    /// Whether there is anything to lose by starting afresh.
    pub is_begun: bool,
    pub played_at: Timestamp,
    /// `None` while it is in play.
    pub secret: Option<String>,
}

/// A round is begun once it has a guess, the coach's advice, or a secret that a friend typed.
pub(super) const SUMMARIES: &str =
    "SELECT *, (guesses <> '' OR hinted OR keeper = 'friend') AS begun FROM rounds";

pub(super) fn game_of(row: &Row<'_>) -> Outcome<Game> {
    Game::from_id(&row.get::<_, String>("game")?).ok_or_else(|| unknown("game"))
}

fn rules_of(row: &Row<'_>) -> Outcome<Rules> {
    let language = Language::from_code(&row.get::<_, String>("language")?)
        .ok_or_else(|| unknown("language"))?;
    let rules = Rules::new(game_of(row)?)
        .with_language(language)
        .with_allowance(row.get("allowance")?)
        .map_err(nonsense)?;
    match row.get("pegs")? {
        Some(pegs) => rules
            .with_code(pegs, row.get("colours")?, row.get("repeats")?)
            .map_err(nonsense),
        None if row.get("hard")? => rules.with_hard_mode().map_err(nonsense),
        None => Ok(rules),
    }
}

fn secret_of(row: &Row<'_>) -> Outcome<(String, Option<String>)> {
    let mut bytes: Vec<u8> = row.get("secret")?;
    veil(&mut bytes, row.get::<_, i64>("token")?.cast_unsigned());
    let text = String::from_utf8(bytes).map_err(nonsense)?;
    Ok(text
        .split_once('\t')
        .map_or((text.clone(), None), |(secret, hint)| {
            (secret.to_owned(), Some(hint.to_owned()))
        }))
}

fn summary_of(row: &Row<'_>) -> Outcome<RoundSummary> {
    let (keeper, status): (String, String) = (row.get("keeper")?, row.get("status")?);
    let keeper = match row.get::<_, Option<String>>("daily")? {
        Some(date) => Keeper::Daily(date.parse().map_err(nonsense)?),
        None => [
            Keeper::Random,
            Keeper::Preset,
            Keeper::Friend,
            Keeper::Devious,
        ]
        .into_iter()
        .find(|known| known.id() == keeper)
        .ok_or_else(|| unknown("keeper"))?,
    };
    let status = [Status::Playing, Status::Won, Status::Lost]
        .into_iter()
        .find(|known| known.id() == status)
        .ok_or_else(|| unknown("status"))?;
    Ok(RoundSummary {
        key: RoundKey(row.get("token")?),
        game: game_of(row)?,
        keeper,
        list_name: row.get("list_name")?,
        status,
        tries: row.get::<_, String>("guesses")?.lines().count(),
        advised: row.get("hinted")?,
        is_begun: row.get("begun")?,
        played_at: Timestamp::from_second(row.get("played_at")?).map_err(nonsense)?,
        secret: (status != Status::Playing).then_some(secret_of(row)?.0),
    })
}

fn load(db: &Connection, key: RoundKey) -> Outcome<SavedRound> {
    db.query_row(&format!("{SUMMARIES} WHERE token = ?"), [key.0], |row| {
        replayed(row, get_lexicon(db, row)?)
    })
}

pub(super) fn replayed(row: &Row<'_>, lexicon: Lexicon) -> Outcome<SavedRound> {
    let RoundSummary {
        key,
        keeper,
        list_name,
        status,
        advised,
        ..
    } = summary_of(row)?;
    let (secret, hint) = secret_of(row)?;
    let setup = Setup {
        rules: rules_of(row)?,
        keeper,
        lexicon,
        list_name,
        secret,
        hint,
    };
    let mut round =
        Round::replay(setup, row.get::<_, String>("guesses")?.lines()).map_err(nonsense)?;
    if status == Status::Lost {
        round.give_up();
    }
    Ok(SavedRound {
        key,
        player: row.get("player")?,
        round,
        advised,
        voyage: row.get::<_, Option<i64>>("voyage")?.map(VoyageKey),
        on_time: row.get("on_time")?,
        is_replay: row.get("is_replay")?,
    })
}

fn write(db: &Connection, saved: &SavedRound, guesses: &str, now: Timestamp) -> Outcome<()> {
    let (setup, model) = (saved.round.setup(), saved.round.model());
    let rules = &setup.rules;
    let mut secret = [Some(model.hidden()), setup.hint.clone()]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\t")
        .into_bytes();
    veil(&mut secret, saved.key.0.cast_unsigned());
    let code = if let GuessKind::Code {
        pegs,
        colours,
        repeats,
    } = rules.guess_kind()
    {
        Some((pegs, colours, repeats))
    } else {
        None
    };
    let (words, dictionary) = put_lexicon(db, &setup.lexicon)?;
    db.execute(
        "INSERT INTO rounds (
             token, player, game, allowance, language, hard, pegs, colours, repeats, keeper, daily,
             list_name, words, dictionary, secret, guesses, status, hinted, counted, played_at, voyage,
             on_time, is_replay, sequence
         ) VALUES (
             :token, :player, :game, :allowance, :language, :hard, :pegs, :colours, :repeats, :keeper,
             :daily, :list_name, :words, :dictionary, :secret, :guesses, :status, :hinted, 0, :now, :voyage,
             :on_time, :is_replay,
             (SELECT coalesce(max(sequence), 0) + 1 FROM rounds)
         ) ON CONFLICT (token) DO UPDATE SET
             secret = :secret, guesses = :guesses, status = :status, hinted = hinted OR :hinted,
             on_time = on_time OR :on_time, played_at = :now, sequence = excluded.sequence",
        named_params! {
            ":token": saved.key.0,
            ":player": saved.player,
            ":game": rules.game().id(),
            ":allowance": rules.allowance(),
            ":language": rules.language().code(),
            ":hard": rules.is_hard(),
            ":pegs": code.map(|code| code.0),
            ":colours": code.map(|code| code.1),
            ":repeats": code.map(|code| code.2),
            ":keeper": setup.keeper.id(),
            ":daily": setup.keeper.date().map(|date| date.to_string()),
            ":list_name": setup.list_name,
            ":words": words,
            ":dictionary": dictionary,
            ":secret": secret,
            ":guesses": guesses,
            ":status": model.status().id(),
            ":hinted": saved.advised,
            ":on_time": saved.on_time,
            ":is_replay": saved.is_replay,
            ":now": now.as_second(),
            ":voyage": saved.voyage.map(|voyage| voyage.0),
        },
    )?;
    if saved.round.is_over() && rules.is_spelling() {
        memories::remember(db, saved, now)?;
    }
    if saved.round.is_over() {
        statistics::count(db, saved, saved.key.0)
    } else {
        Ok(())
    }
}

fn save(db: &Connection, saved: &SavedRound, seen: usize, now: Timestamp) -> Outcome<Saving> {
    let lines = |count| {
        saved
            .round
            .guesses()
            .take(count)
            .flat_map(|guess| [guess, "\n"])
            .collect::<String>()
    };
    let stored = db
        .query_row(
            "SELECT guesses, status FROM rounds WHERE token = ?",
            [saved.key.0],
            |row| row.try_into(),
        )
        .optional()?;
    match stored {
        Some::<(String, String)>((guesses, status))
            if status != Status::Playing.id() || !lines(seen).starts_with(&guesses) =>
        {
            Ok(Saving::Overtaken(Box::new(load(db, saved.key)?)))
        }
        _ => write(db, saved, &lines(usize::MAX), now).map(|()| Saving::Done),
    }
}

impl Store {
    /// Saves a round that had `seen` guesses before its latest move.
    pub fn save(&mut self, saved: &SavedRound, seen: usize, now: Timestamp) -> Saving {
        let copy = |saved: &SavedRound| {
            Some(SavedRound {
                player: saved.player.clone(),
                round: saved.round.copy().ok()?,
                ..*saved
            })
        };
        self.write_surely(saved, copy, move |db, saved| save(db, saved, seen, now))
            .unwrap_or(Saving::Done)
    }

    pub fn mark_advised(&mut self, key: RoundKey) {
        let sql = "UPDATE rounds SET hinted = 1 WHERE token = ? AND status = 'playing'";
        self.write_owned(move |db| db.execute(sql, [key.0]));
    }

    pub fn has_rounds(&mut self) -> Option<bool> {
        self.read(|db| db.prepare("SELECT 1 FROM rounds")?.exists([]))
    }

    pub fn round(&mut self, key: RoundKey) -> Option<SavedRound> {
        self.read(|db| load(db, key).optional())?
    }

    fn summaries(&mut self, clauses: &str, values: &[&dyn rusqlite::ToSql]) -> Vec<RoundSummary> {
        let sql = format!("{SUMMARIES} WHERE player = ?1 AND {clauses}");
        self.read(|db| db.prepare(&sql)?.query_map(values, summary_of)?.collect())
            .unwrap_or_default()
    }

    /// The latest few, latest first. `begun` leaves out those with nothing to lose.
    pub fn unfinished(
        &mut self,
        player: &str,
        game: Option<Game>,
        begun: bool,
    ) -> Vec<RoundSummary> {
        let clauses = "status = 'playing' AND voyage IS NULL AND game = coalesce(?2, game) AND (NOT ?3 OR begun)
            ORDER BY sequence DESC LIMIT 20";
        self.summaries(clauses, params![player, game.map(Game::id), begun])
    }

    /// The latest round in play that has this friend's secret, under these rules.
    pub fn unfinished_challenge(&mut self, player: &str, setup: &Setup) -> Option<RoundKey> {
        self.read(|db| {
        let mut statement = db.prepare("SELECT * FROM rounds WHERE player = ? AND status = 'playing' AND keeper = 'friend' ORDER BY sequence DESC")?;
        let mut rows = statement.query([player])?;
        while let Some(row) = rows.next()? {
            if rules_of(row)? == setup.rules && secret_of(row)?.0 == setup.secret {
                return Ok(Some(RoundKey(row.get("token")?)));
            }
        }
        Ok(None)
    })?
    }

    /// Latest first.
    pub fn finished(
        &mut self,
        player: &str,
        game: Option<Game>,
        skip: u32,
        most: u32,
    ) -> Vec<RoundSummary> {
        let clauses = "status <> 'playing' AND game = coalesce(?2, game) ORDER BY sequence DESC LIMIT ?3 OFFSET ?4";
        self.summaries(clauses, params![player, game.map(Game::id), most, skip])
    }

    /// For each game and date of one language: the round that counted, or else those still in play, latest first.
    pub fn dailies(
        &mut self,
        player: &str,
        language: Language,
        first: Date,
        last: Date,
    ) -> Vec<RoundSummary> {
        let clauses = "daily BETWEEN ?2 AND ?3 AND (language = ?4 OR pegs NOT NULL)
            AND (counted OR status = 'playing') ORDER BY counted DESC, sequence DESC";
        self.summaries(
            clauses,
            params![player, first.to_string(), last.to_string(), language.code()],
        )
    }
}
