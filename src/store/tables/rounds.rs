//! Reading rounds. Each is stored as its rules, secret and guesses, and loaded by replay.

use jiff::{Timestamp, civil::Date};
use rusqlite::{Params, Row, params};

use super::{
    db::{Db, game_of, language_of},
    errors::{Outcome, nonsense},
    keys::{RoundKey, VoyageKey},
};
use crate::model::{
    Game, Keeper, Language, Lexicon, Round, Rules, Setup, SpellingRule, Status, scramble::veil,
    voyage::Help,
};

pub struct SavedRound {
    pub key: RoundKey,
    pub player: String,
    pub round: Round,
    pub help: Help,
    pub voyage: Option<VoyageKey>,
    /// Whether it is a daily that had a move on its own date.
    pub on_time: bool,
    /// Whether it is a challenge whose code the player knew.
    pub is_replay: bool,
    /// Whether it belongs to a test that has not ended.
    pub is_withheld: bool,
}

impl SavedRound {
    pub fn new(key: RoundKey, player: &str, round: Round) -> Self {
        Self {
            key,
            player: player.to_owned(),
            round,
            help: Help::default(),
            voyage: None,
            on_time: false,
            is_replay: false,
            is_withheld: false,
        }
    }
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

/// Whether a round is begun: it has a guess, the coach's advice, or a secret that a friend typed.
const IS_BEGUN: &str = "(guesses <> '' OR hinted OR keeper = 'friend')";
/// How many unfinished rounds are offered.
const MOST_UNFINISHED: u32 = 20;

fn rules_of(row: &Row<'_>) -> Outcome<Rules> {
    let spelling: Option<String> = row.get("spelling")?;
    let spelling_rule =
        SpellingRule::from_id(spelling.as_deref()).ok_or_else(|| nonsense("spelling"))?;
    let rules = Rules::new(game_of(row)?)
        .with_spelling_rule(spelling_rule)
        .with_language(language_of(row)?)
        .with_allowance(row.get("allowance")?)
        .map_err(|_| nonsense("allowance"))?;
    let with_options = match row.get("pegs")? {
        Some(pegs) => rules.with_code(pegs, row.get("colours")?, row.get("repeats")?),
        None if row.get("hard")? => rules.with_hard_mode(),
        None => Ok(rules),
    };
    with_options.map_err(|_| nonsense("game"))
}

/// The secret, and its hint.
fn secret_of(row: &Row<'_>) -> Outcome<(String, Option<String>)> {
    let mut bytes: Vec<u8> = row.get("secret")?;
    veil(&mut bytes, row.get::<_, i64>("token")?.cast_unsigned());
    let text = String::from_utf8(bytes).map_err(|_| nonsense("secret"))?;
    Ok(match text.split_once('\t') {
        Some((secret, hint)) => (secret.to_owned(), Some(hint.to_owned())),
        None => (text, None),
    })
}

fn keeper_of(row: &Row<'_>) -> Outcome<Keeper> {
    if let Some(date) = row.get::<_, Option<String>>("daily")? {
        return date
            .parse()
            .map(Keeper::Daily)
            .map_err(|_| nonsense("daily"));
    }

    let id: String = row.get("keeper")?;
    let keepers = [
        Keeper::Random,
        Keeper::Preset,
        Keeper::Friend,
        Keeper::Devious,
    ];
    let keeper = keepers.into_iter().find(|keeper| keeper.id() == id);
    keeper.ok_or_else(|| nonsense("keeper"))
}

fn status_of(row: &Row<'_>) -> Outcome<Status> {
    let id: String = row.get("status")?;
    let statuses = [Status::Playing, Status::Won, Status::Lost];
    let status = statuses.into_iter().find(|status| status.id() == id);
    status.ok_or_else(|| nonsense("status"))
}

pub fn help_of(row: &Row<'_>) -> Outcome<Help> {
    Ok(Help {
        advised: row.get("hinted")?,
        looked: row.get("looked")?,
    })
}

fn summary_of(row: &Row<'_>) -> Outcome<RoundSummary> {
    let status = status_of(row)?;
    let secret = rules_of(row)?.shown(&secret_of(row)?.0);

    Ok(RoundSummary {
        key: RoundKey(row.get("token")?),
        game: game_of(row)?,
        keeper: keeper_of(row)?,
        list_name: row.get("list_name")?,
        status,
        tries: row.get::<_, String>("guesses")?.lines().count(),
        advised: row.get("hinted")?,
        is_begun: row.get("begun")?,
        played_at: Timestamp::from_second(row.get("played_at")?)
            .map_err(|_| nonsense("played_at"))?,
        secret: (status != Status::Playing).then_some(secret),
    })
}

/// The round in a row. With an empty lexicon every guess is accepted, and no list has to be read.
pub fn replayed(row: &Row<'_>, lexicon: Lexicon) -> Outcome<SavedRound> {
    let (secret, hint) = secret_of(row)?;
    let setup = Setup {
        rules: rules_of(row)?,
        keeper: keeper_of(row)?,
        lexicon,
        list_name: row.get("list_name")?,
        secret,
        hint,
    };

    let guesses: String = row.get("guesses")?;
    let mut round = Round::replay(setup, guesses.lines()).map_err(|_| nonsense("guesses"))?;
    if status_of(row)? == Status::Lost {
        round.give_up();
    }

    Ok(SavedRound {
        key: RoundKey(row.get("token")?),
        player: row.get("player")?,
        round,
        help: help_of(row)?,
        voyage: row.get::<_, Option<i64>>("voyage")?.map(VoyageKey),
        on_time: row.get("on_time")?,
        is_replay: row.get("is_replay")?,
        is_withheld: row.get("withheld")?,
    })
}

impl Db<'_> {
    pub fn round(&self, key: RoundKey) -> Outcome<Option<SavedRound>> {
        self.row("SELECT * FROM rounds WHERE token = ?", [key.0], |row| {
            replayed(row, self.lexicon_of(row)?)
        })
    }

    /// A player's rounds that meet some clauses. The first of the `values` is the player.
    fn summaries(&self, clauses: &str, values: impl Params) -> Outcome<Vec<RoundSummary>> {
        let sql =
            format!("SELECT *, {IS_BEGUN} AS begun FROM rounds WHERE player = ?1 AND {clauses}");
        self.rows(&sql, values, summary_of)
    }

    /// The latest few rounds in play that have something to lose, latest first.
    pub fn begun_rounds(&self, player: &str) -> Outcome<Vec<RoundSummary>> {
        let clauses =
            "status = 'playing' AND voyage IS NULL AND begun ORDER BY sequence DESC LIMIT ?2";
        self.summaries(clauses, params![player, MOST_UNFINISHED])
    }

    pub fn latest_unfinished(&self, player: &str, game: Game) -> Outcome<Option<RoundKey>> {
        let clauses =
            "status = 'playing' AND voyage IS NULL AND game = ?2 ORDER BY sequence DESC LIMIT 1";
        let latest = self.summaries(clauses, params![player, game.id()])?.pop();
        Ok(latest.map(|round| round.key))
    }

    /// The latest round in play that has this friend's secret, under these rules.
    pub fn unfinished_challenge(&self, player: &str, setup: &Setup) -> Outcome<Option<RoundKey>> {
        let sql =
            "SELECT * FROM rounds WHERE player = ? AND status = 'playing' AND keeper = 'friend'
                   ORDER BY sequence DESC";
        let capitals = |text: &str| setup.rules.language().capitals(text);
        let matches = self.rows(sql, [player], |row| {
            let is_same = rules_of(row)? == setup.rules
                && capitals(&secret_of(row)?.0) == capitals(&setup.secret);
            Ok(is_same.then_some(RoundKey(row.get("token")?)))
        })?;
        Ok(matches.into_iter().flatten().next())
    }

    /// A page of finished rounds, latest first. Those of a test come only when it has ended.
    pub fn finished(
        &self,
        player: &str,
        game: Option<Game>,
        skip: u32,
        most: u32,
    ) -> Outcome<Vec<RoundSummary>> {
        let clauses = "status <> 'playing' AND NOT withheld AND game = coalesce(?2, game)
                       ORDER BY sequence DESC LIMIT ?3 OFFSET ?4";
        self.summaries(clauses, params![player, game.map(Game::id), most, skip])
    }

    /// For each game and date of one language: the round that counted, or else those still in play, latest first.
    pub fn dailies(
        &self,
        player: &str,
        language: Language,
        first: Date,
        last: Date,
    ) -> Outcome<Vec<RoundSummary>> {
        let clauses = "daily BETWEEN ?2 AND ?3 AND (language = ?4 OR pegs NOT NULL)
                       AND (counted OR status = 'playing') ORDER BY counted DESC, sequence DESC";
        self.summaries(
            clauses,
            params![player, first.to_string(), last.to_string(), language.code()],
        )
    }
}
