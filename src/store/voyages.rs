//! Voyages: saved as a plan, with all the rest read from their rounds.

use rusqlite::{Connection, OptionalExtension, params};

use super::{
    Outcome, RoundKey, Store,
    lists::{get_lexicon, put_lexicon},
    nonsense,
    rounds::game_of,
};
use crate::model::{
    Game, Lexicon,
    keeper::veil,
    voyage::{Leg, Voyage},
};

/// Names a voyage in any store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VoyageKey(pub(super) i64);

impl VoyageKey {
    pub fn new(random: i64) -> Self {
        Self(random)
    }

    /// Two programs that sail on at once come to the same round.
    pub fn round(self, stop: usize) -> RoundKey {
        RoundKey::new(self.0.wrapping_add(1 + stop as i64))
    }
}

#[derive(Clone)]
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
    pub sailed: u32,
    pub stops: u32,
    /// Homework cannot be discarded, or the first attempt could be taken back.
    pub is_homework: bool,
}

/// Adds the legs that have been stored since it was last read.
fn catch_up(
    db: &Connection,
    SavedVoyage {
        key,
        voyage,
        lexicon,
        ..
    }: &mut SavedVoyage,
) -> Outcome<()> {
    let mut ended =
        db.prepare("SELECT guesses, hinted FROM rounds WHERE token = ? AND status <> 'playing'")?;
    while let Some(stop) = voyage.next_stop() {
        let found = ended
            .query_row([key.round(voyage.legs.len()).0], |row| row.try_into())
            .optional()?;
        let Some::<(String, bool)>((guesses, advised)) = found else {
            break;
        };
        let leg = Leg::replay(voyage.plan.setup(stop, lexicon), guesses.lines(), advised);
        voyage
            .legs
            .push(leg.ok_or_else(|| super::unknown("guesses"))?);
    }
    Ok(())
}

impl Store {
    pub fn put_voyage(&mut self, player: &str, saved: &SavedVoyage) {
        let player = player.to_owned();
        self.write_surely(saved, |saved| Some(saved.clone()), move |db, SavedVoyage { key, voyage, lexicon, homework }| {
            let (plan, (words, dictionary)) = (&voyage.plan, put_lexicon(db, lexicon)?);
            let mut veiled = serde_json::to_vec(plan).map_err(nonsense)?;
            veil(&mut veiled, key.0.cast_unsigned());
            let adjustments = serde_json::to_string(&voyage.adjustments).map_err(nonsense)?;
            db.execute(
                "INSERT INTO voyages (token, player, game, list_name, stops, plan, language, words, dictionary, adjustments, homework)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                 ON CONFLICT (token) DO UPDATE SET adjustments = excluded.adjustments",
                params![key.0, player, plan.rules.game().id(), plan.title, plan.stops.len() as u32, veiled, plan.rules.language().code(), words, dictionary, adjustments, homework],
            )
        });
    }

    pub fn voyage(&mut self, key: VoyageKey) -> Option<SavedVoyage> {
        let load = |db: &Connection, row: &rusqlite::Row<'_>| {
            let mut plan: Vec<u8> = row.get("plan")?;
            veil(&mut plan, key.0.cast_unsigned());
            let voyage = Voyage {
                adjustments: serde_json::from_str(&row.get::<_, String>("adjustments")?)
                    .map_err(nonsense)?,
                ..Voyage::new(serde_json::from_slice(&plan).map_err(nonsense)?)
            };
            let mut saved = SavedVoyage {
                key,
                voyage,
                lexicon: get_lexicon(db, row)?,
                homework: row.get("homework")?,
            };
            catch_up(db, &mut saved).map(|()| saved)
        };
        self.read(|db| {
            db.query_row("SELECT * FROM voyages WHERE token = ?", [key.0], |row| {
                load(db, row)
            })
            .optional()
        })?
    }

    /// The latest few, latest first.
    pub fn unfinished_voyages(&mut self, player: &str, game: Option<Game>) -> Vec<VoyageSummary> {
        let sql = "SELECT token, game, list_name, stops, homework NOT NULL AS is_homework,
                (SELECT count(*) FROM rounds WHERE voyage = v.token AND status <> 'playing') AS sailed
            FROM voyages v WHERE player = ? AND game = coalesce(?, game) AND sailed < stops
            ORDER BY (SELECT max(sequence) FROM rounds WHERE voyage = v.token) DESC LIMIT 20";
        let summary = |row: &rusqlite::Row<'_>| {
            Ok(VoyageSummary {
                key: VoyageKey(row.get("token")?),
                game: game_of(row)?,
                title: row.get("list_name")?,
                sailed: row.get("sailed")?,
                stops: row.get("stops")?,
                is_homework: row.get("is_homework")?,
            })
        };
        self.read(|db| {
            db.prepare(sql)?
                .query_map(params![player, game.map(Game::id)], summary)?
                .collect()
        })
        .unwrap_or_default()
    }
}
