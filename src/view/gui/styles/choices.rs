//! Which style each game is drawn in.

use std::collections::BTreeMap;

use crate::{model::Game, view::style::Style};

pub const ALL: [Style; 3] = [Style::Plank, Style::Classic, Style::Console];

/// The style that each game is drawn in, for as long as the window is open.
pub struct StyleChoices {
    /// From the command line: for the games whose style has not been switched.
    usual: Option<Style>,
    switched: BTreeMap<Game, Style>,
}

impl StyleChoices {
    pub fn new(usual: Option<Style>) -> Self {
        Self {
            usual,
            switched: BTreeMap::new(),
        }
    }

    pub fn of(&self, game: Game) -> Style {
        let native = if matches!(game, Game::Plank | Game::ParrotSays) {
            Style::Plank
        } else {
            Style::Classic
        };
        self.switched
            .get(&game)
            .copied()
            .or(self.usual)
            .unwrap_or(native)
    }

    pub fn set(&mut self, game: Game, style: Style) {
        self.switched.insert(game, style);
    }

    pub fn cycle(&mut self, game: Game) {
        let place = ALL
            .iter()
            .position(|&style| style == self.of(game))
            .unwrap_or_default();
        self.set(game, ALL[(place + 1) % ALL.len()]);
    }
}
