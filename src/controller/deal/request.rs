//! What a player asks for when starting a round.

use jiff::civil::Date;

use super::options::{Dealer, Options};
use crate::{
    builtin::{self, Level},
    controller::{Failure, NamedList, Settings},
    import::ReadOptions,
    model::{Game, Keeper, Language, Rules, Setup, WordList, round::challenge::Challenge},
    platform::InputFile,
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

#[derive(Clone, Debug)]
pub enum ListChoice {
    BuiltIn,
    Named(String),
    Given(NamedList),
    /// A file's list. Once a round has been dealt from it, it is stored, so that it outlives the file.
    File(InputFile, Box<ReadOptions>),
}

#[derive(Clone, Debug)]
pub enum WordSource {
    File(InputFile),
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
    pub(in crate::controller) fn keeper(&self) -> Keeper {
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

impl Request {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            options: Options::default(),
            list: ListChoice::BuiltIn,
            secret: Dealer::Random.into(),
            language: None,
            dictionary: None,
            seed: None,
        }
    }

    /// A request with the player's remembered options and chosen list.
    pub(in crate::controller) fn usual(game: Game, settings: &Settings) -> Self {
        let options = settings.options(game);
        let list = if Rules::new(game).uses_words() {
            settings.list.clone().into()
        } else {
            ListChoice::BuiltIn
        };
        Self {
            list,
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
    pub(in crate::controller) fn like(setup: &Setup, list: ListChoice) -> Self {
        let dealer = match setup.keeper {
            Keeper::Preset => Dealer::Preset,
            Keeper::Devious => Dealer::Devious,
            _ => Dealer::Random,
        };

        let name_at = |level| builtin::name_for(setup.rules.game(), level, setup.rules.language());
        let is_built_in = [Level::Easy, Level::Normal]
            .map(name_at)
            .contains(&Some(setup.list_name.clone()));
        let length = if setup.rules.has_rows() && is_built_in {
            setup.rules.fit(&setup.secret)
        } else {
            None
        };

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
    pub(in crate::controller) fn next(&self) -> Self {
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
