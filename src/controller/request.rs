//! What a player asks for when starting a round.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Failure, NamedList, Settings};
use crate::{
    builtin::{self, Level},
    import::ReadOptions,
    model::{
        Game, GuessKind, Keeper, Language, Rules, Setup, SetupError, WordList,
        round::challenge::Challenge,
    },
};

#[derive(Clone, Debug)]
pub struct Request {
    pub game: Game,
    pub options: Options,
    pub list: ListChoice,
    pub secret: Secret,
    pub language: Option<Language>,
    /// Replaces the list's own dictionary, or the built-in one.
    pub dictionary: Option<WordSource>,
    pub seed: Option<u64>,
}

/// A game's options. Whatever is `None` has the game's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub attempts: Option<u8>,
    pub length: Option<usize>,
    pub hard: bool,
    #[serde(alias = "easy", deserialize_with = "level_or_easy")]
    pub level: Level,
    pub pegs: Option<u8>,
    pub colours: Option<u8>,
    pub no_repeats: bool,
    /// Which keeper the window uses when a game's card is clicked.
    pub dealer: Dealer,
}

/// The first release stored only whether the level was easy.
fn level_or_easy<'de, D: serde::Deserializer<'de>>(stored: D) -> Result<Level, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Easy(bool),
        Level(Level),
    }
    Ok(match Stored::deserialize(stored)? {
        Stored::Easy(true) => Level::Easy,
        Stored::Easy(false) => Level::Normal,
        Stored::Level(level) => level,
    })
}

/// The keepers that need nothing more from the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dealer {
    #[default]
    Random,
    Preset,
    Devious,
}

#[derive(Clone, Debug)]
pub enum ListChoice {
    BuiltIn,
    Named(String),
    Given(NamedList),
    /// Once a round has been dealt from it, it is stored, so that it outlives the file.
    File(PathBuf, ReadOptions),
}

#[derive(Clone, Debug)]
pub enum WordSource {
    File(PathBuf),
    Given(WordList),
}

impl From<Option<String>> for ListChoice {
    fn from(name: Option<String>) -> Self {
        name.map_or(Self::BuiltIn, Self::Named)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Secret {
    Dealt(Dealer),
    Friend {
        secret: String,
        hint: Option<String>,
    },
    /// A friend's secret from a challenge code. Entering the code again goes on with its round.
    Challenge {
        secret: String,
        hint: Option<String>,
    },
    Daily(Date),
    /// A word that was missed in the list.
    Practice,
}

impl Secret {
    pub(super) fn keeper(&self) -> Keeper {
        match *self {
            Self::Dealt(Dealer::Random) | Self::Practice => Keeper::Random,
            Self::Dealt(Dealer::Preset) => Keeper::Preset,
            Self::Dealt(Dealer::Devious) => Keeper::Devious,
            Self::Friend { .. } | Self::Challenge { .. } => Keeper::Friend,
            Self::Daily(date) => Keeper::Daily(date),
        }
    }
}

impl From<Dealer> for Secret {
    fn from(dealer: Dealer) -> Self {
        Self::Dealt(dealer)
    }
}

impl Options {
    pub fn rules(&self, game: Game) -> Result<Rules, SetupError> {
        let mut rules = Rules::new(game);
        rules = rules.with_allowance(self.attempts.unwrap_or(rules.allowance()))?;
        if self.hard {
            rules = rules.with_hard_mode()?;
        }
        if self.pegs.is_some() || self.colours.is_some() || self.no_repeats {
            let (pegs, colours) = if let GuessKind::Code { pegs, colours, .. } = rules.guess_kind()
            {
                (pegs, colours)
            } else {
                (0, 0)
            };
            rules = rules.with_code(
                self.pegs.unwrap_or(pegs),
                self.colours.unwrap_or(colours),
                !self.no_repeats,
            )?;
        }
        Ok(rules)
    }

    fn of(rules: &Rules) -> Self {
        let options = Self {
            attempts: Some(rules.allowance()),
            hard: rules.is_hard(),
            ..Self::default()
        };
        match rules.guess_kind() {
            GuessKind::Code {
                pegs,
                colours,
                repeats,
            } => Self {
                pegs: Some(pegs),
                colours: Some(colours),
                no_repeats: !repeats,
                ..options
            },
            _ => options,
        }
    }
}

impl Request {
    pub fn new(game: Game) -> Self {
        let (options, secret) = (Options::default(), Dealer::Random.into());
        Self {
            game,
            options,
            list: ListChoice::BuiltIn,
            secret,
            language: None,
            dictionary: None,
            seed: None,
        }
    }

    /// With the player's remembered options and chosen list.
    pub(super) fn usual(game: Game, settings: &Settings) -> Self {
        let options = settings.options(game);
        let list = settings
            .list
            .clone()
            .filter(|_| Rules::new(game).uses_words());
        Self {
            list: list.into(),
            secret: options.dealer.into(),
            options,
            ..Self::new(game)
        }
    }

    pub fn daily(game: Game, date: Date, language: Language, hard: bool) -> Self {
        Self {
            language: Rules::new(game).uses_words().then_some(language),
            secret: Secret::Daily(date),
            options: Options {
                hard,
                ..Options::default()
            },
            ..Self::new(game)
        }
    }

    pub fn challenge(code: &str) -> Result<Self, Failure> {
        let Challenge {
            rules,
            secret,
            hint,
        } = Challenge::from_code(code).map_err(Failure::Unplayable)?;
        let language = rules.uses_words().then_some(rules.language());
        Ok(Self {
            options: Options::of(&rules),
            secret: Secret::Challenge { secret, hint },
            language,
            ..Self::new(rules.game())
        })
    }

    /// A request for more rounds like this stored one.
    pub(super) fn like(setup: &Setup, list: ListChoice) -> Self {
        let dealer = match setup.keeper {
            Keeper::Preset => Dealer::Preset,
            Keeper::Devious => Dealer::Devious,
            _ => Dealer::Random,
        };
        let name_at = |level| builtin::name_for(setup.rules.game(), level, setup.rules.language());
        let is_built_in = [Level::Easy, Level::Normal]
            .map(name_at)
            .contains(&Some(setup.list_name.clone()));
        let length = setup
            .rules
            .fit(&setup.secret)
            .filter(|_| setup.rules.has_rows() && is_built_in);
        Self {
            options: Options {
                length,
                ..Options::of(&setup.rules)
            },
            list,
            secret: dealer.into(),
            ..Self::new(setup.rules.game())
        }
    }

    /// The round after this one. A friend's secret and a daily come only once.
    pub(super) fn next(&self) -> Self {
        let again = Self {
            seed: self.seed.map(|seed| seed.wrapping_add(1)),
            ..self.clone()
        };
        match (&self.secret, &self.list) {
            (Secret::Dealt(_) | Secret::Practice, _) => again,
            (_, ListChoice::BuiltIn) => Self {
                secret: Dealer::Random.into(),
                language: None,
                ..again
            },
            _ => Self {
                secret: Dealer::Random.into(),
                ..again
            },
        }
    }
}
