//! A round, or a day of them, as a grid that gives nothing away.

use crate::{
    controller::{Recap, Shared},
    model::{Clue, Keeper, Mark, Spelt, Turn},
    wording::{self, say},
};

/// The signs differ in shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Exact,
    Elsewhere,
    Absent,
    Miss,
    Black,
    White,
}

/// A few lines of words, over a grid.
pub struct Block {
    pub lines: Vec<String>,
    pub rows: Vec<Vec<Sign>>,
}

impl Sign {
    fn emoji(self) -> char {
        match self {
            Self::Exact => '🟩',
            Self::Elsewhere => '🟡',
            Self::Absent => '➖',
            Self::Miss => '❌',
            Self::Black => '⚫',
            Self::White => '⚪',
        }
    }
}

fn signs(turn: &Turn) -> Vec<Sign> {
    let marked = |mark: &Mark| match mark {
        Mark::Exact => Sign::Exact,
        Mark::Elsewhere => Sign::Elsewhere,
        Mark::Absent => Sign::Absent,
    };
    let spelt = |&place: &Spelt| {
        if place == Spelt::Right {
            Sign::Exact
        } else {
            Sign::Absent
        }
    };
    match &turn.clue {
        Clue::Places(_) | Clue::Phrase(_) if turn.cost == 0 => vec![Sign::Exact],
        Clue::Places(_) | Clue::Phrase(_) => vec![Sign::Miss; turn.cost.into()],
        Clue::Spelling(places) => places.iter().map(spelt).collect(),
        Clue::Marks(marks) => marks.iter().map(marked).collect(),
        &Clue::Counts { black, white } => {
            let mut keys = [
                vec![Sign::Black; black.into()],
                vec![Sign::White; white.into()],
            ]
            .concat();
            keys.resize(turn.guess.len(), Sign::Absent);
            keys
        }
    }
}

impl Block {
    fn with_title(recap: &Recap, title: String, keeper: Option<String>) -> Self {
        let Recap { rules, turns, .. } = recap;
        let score = match (recap.won, rules.has_whole_guesses()) {
            (true, true) => say!(
                "share-won-rows",
                tries = turns.len(),
                allowance = rules.allowance()
            ),
            (true, false) => say!(
                "share-won-letters",
                misses = rules.allowance() - rules.left_after(turns)
            ),
            (false, _) => say!("share-lost"),
        };
        let rows = turns.iter().map(signs);
        Self {
            lines: vec![
                wording::facts([
                    Some(title),
                    keeper,
                    rules.is_hard().then(|| say!("share-hard")),
                ]),
                wording::facts([Some(score), recap.advised.then(|| say!("with-advice"))]),
            ],
            rows: if rules.has_whole_guesses() {
                rows.collect()
            } else {
                vec![rows.flatten().collect()]
            },
        }
    }

    pub fn of(recap: &Recap) -> Self {
        let keeper = match recap.keeper {
            Keeper::Daily(date) => Some(say!("share-daily", date = date.to_string())),
            Keeper::Devious => Some(say!("share-devious")),
            _ => None,
        };
        Self::with_title(recap, format!("Gangplank: {}", recap.rules.game()), keeper)
    }

    pub fn text(&self) -> String {
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().map(|sign| sign.emoji()).collect());
        self.lines
            .iter()
            .cloned()
            .chain(rows)
            .collect::<Vec<String>>()
            .join("\n")
    }
}

pub fn blocks(shared: &Shared) -> Vec<Block> {
    match shared {
        Shared::Round(recap, _) => vec![Block::of(recap)],
        Shared::Day {
            date,
            recaps,
            streak,
        } => {
            let title = say!("share-day", date = date.to_string());
            let heading = Block {
                lines: [title]
                    .into_iter()
                    .chain(wording::daily::streak(*streak))
                    .collect(),
                rows: Vec::new(),
            };
            let games = recaps
                .iter()
                .map(|recap| Block::with_title(recap, recap.rules.game().to_string(), None));
            [heading].into_iter().chain(games).collect()
        }
    }
}

pub fn text(shared: &Shared) -> String {
    blocks(shared)
        .iter()
        .map(Block::text)
        .collect::<Vec<_>>()
        .join("\n\n")
}
