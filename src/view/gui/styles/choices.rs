//! Which style each game is drawn in.

use std::collections::BTreeMap;

use crate::{model::Game, view::shared::style::Style};

pub const ALL: [Style; 3] = [Style::Plank, Style::Classic, Style::Console];

/// The style that each game is drawn in, for as long as the window is open.
pub struct StyleChoices {
    /// The command line's style, for the games whose style has not been switched.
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
        let switched = self.switched.get(&game).copied();
        switched.or(self.usual).unwrap_or_else(|| own_style(game))
    }

    pub fn set(&mut self, game: Game, style: Style) {
        self.switched.insert(game, style);
    }

    /// The style that follows a game's present one.
    pub fn next(&self, game: Game) -> Style {
        let place = ALL
            .iter()
            .position(|&style| style == self.of(game))
            .unwrap_or_default();
        ALL[(place + 1) % ALL.len()]
    }

    pub fn cycle(&mut self, game: Game) {
        self.set(game, self.next(game));
    }
}

/// The style of a game for which none has been chosen.
fn own_style(game: Game) -> Style {
    if matches!(game, Game::Plank | Game::ParrotSays) {
        Style::Plank
    } else {
        Style::Classic
    }
}
