//! Who chooses the secret, and how.

use std::cmp::Reverse;

use jiff::civil::{Date, date};

use crate::model::{
    Game, Position, Symbol,
    scramble::{hash, seeded},
};

/// The day that dailies are counted from. Changing it would change every date's secret.
const FIRST_DAILY: Date = date(2026, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeper {
    Random,
    Preset,
    Friend,
    Daily(Date),
    Devious,
}

impl Keeper {
    pub fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Preset => "preset",
            Self::Friend => "friend",
            Self::Daily(_) => "daily",
            Self::Devious => "devious",
        }
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self {
            Some(date)
        } else {
            None
        }
    }
}

/// Which of a frozen list's `count` secrets belongs to a date.
pub fn daily(game: Game, day: Date, count: usize) -> usize {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_cached_key(|index| hash(&format!("daily {} {index}", game.id())));

    let days = day.duration_since(FIRST_DAILY).as_hours() / 24;
    order[days.rem_euclid(count as i64) as usize]
}

/// A secret from the largest group of candidates that would share one clue for this guess; among
/// equals, the group whose clue reveals least. `salt` picks within the group.
pub fn dodge(position: &Position, guess: &[Symbol], salt: u64) -> Option<String> {
    let pool = position.secrets();
    let candidates = position.sift(&pool, pool.all());
    let groups = pool.groups(&candidates, &position.rules, guess);

    let (_, group) = groups
        .iter()
        .min_by_key(|(clue, group)| (Reverse(group.len()), clue.revealed()))?;
    Some(pool.text(group[seeded(salt, group.len())]))
}
