//! A game's options, as they are chosen and remembered.

use crate::{
    builtin::Level,
    model::{Game, GuessKind, Rules, SetupError, voyage::Manner},
};
use serde::{Deserialize, Serialize};

/// A game's options. Whatever is `None` has the game's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub attempts: Option<u8>,
    pub length: Option<usize>,
    pub hard: bool,
    pub level: Level,
    pub pegs: Option<u8>,
    pub colours: Option<u8>,
    pub no_repeats: bool,
    /// Which keeper the window uses when a game's card is clicked.
    pub dealer: Dealer,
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

impl Options {
    pub fn rules(&self, game: Game) -> Result<Rules, SetupError> {
        let mut rules = Rules::new(game);
        rules = rules.with_allowance(self.attempts.unwrap_or(rules.allowance()))?;
        if self.hard {
            rules = rules.with_hard_mode()?;
        }

        let has_code_options = self.pegs.is_some() || self.colours.is_some() || self.no_repeats;
        if has_code_options {
            let (pegs, colours) = match rules.guess_kind() {
                GuessKind::Code { pegs, colours, .. } => (pegs, colours),
                _ => (0, 0),
            };
            rules = rules.with_code(
                self.pegs.unwrap_or(pegs),
                self.colours.unwrap_or(colours),
                !self.no_repeats,
            )?;
        }
        Ok(rules)
    }

    pub fn of(rules: &Rules) -> Self {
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct VoyageOptions {
    pub count: Option<usize>,
    pub crews: Vec<String>,
    pub manner: Manner,
}
