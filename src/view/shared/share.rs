//! A round, or a day of them, as a grid that gives nothing away.

use jiff::civil::Date;

use crate::{
    controller::{Recap, Shared},
    model::{Clue, GuessKind, Keeper, Mark, Spelt, Turn},
    wording::{self, say},
};

/// One cell of a grid. The signs differ in shape as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Exact,
    Elsewhere,
    Absent,
    /// A place with no key peg. A black square would look like a black one.
    Hole,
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
            Self::Absent => '⬛',
            Self::Hole => '🟫',
            Self::Miss => '❌',
            Self::Black => '⚫',
            Self::White => '⚪',
        }
    }

    fn of_mark(mark: Mark) -> Self {
        match mark {
            Mark::Exact => Self::Exact,
            Mark::Elsewhere => Self::Elsewhere,
            Mark::Absent => Self::Absent,
        }
    }

    fn of_spelt(place: Spelt) -> Self {
        match place {
            Spelt::Right => Self::Exact,
            Spelt::Wrong | Spelt::Extra | Spelt::Missing => Self::Absent,
        }
    }
}

fn signs(turn: &Turn) -> Vec<Sign> {
    match &turn.clue {
        Clue::Places(_) | Clue::Phrase(_) if turn.cost == 0 => vec![Sign::Exact],
        Clue::Places(_) | Clue::Phrase(_) => vec![Sign::Miss; turn.cost.into()],
        Clue::Spelling(places) => places.iter().copied().map(Sign::of_spelt).collect(),
        Clue::Marks(marks) => marks.iter().copied().map(Sign::of_mark).collect(),
        &Clue::Counts { black, white } => {
            let mut keys = vec![Sign::Black; black.into()];
            keys.extend(vec![Sign::White; white.into()]);
            keys.resize(turn.guess.len(), Sign::Hole);
            keys
        }
    }
}

/// A row for each whole guess, or one row for all the letters tried.
fn grid(recap: &Recap) -> Vec<Vec<Sign>> {
    let rows = recap.turns.iter().map(signs);
    match recap.rules.guess_kind() {
        GuessKind::Letters { .. } => vec![rows.flatten().collect()],
        GuessKind::Words { .. } | GuessKind::Code { .. } | GuessKind::Spelling => rows.collect(),
    }
}

fn score(recap: &Recap) -> String {
    if !recap.won {
        return say!("share-lost");
    }

    let allowance = recap.rules.allowance();
    match recap.rules.guess_kind() {
        GuessKind::Letters { .. } => {
            let misses = allowance - recap.rules.left_after(&recap.turns);
            say!("share-won-letters", misses)
        }
        GuessKind::Words { .. } | GuessKind::Code { .. } | GuessKind::Spelling => {
            say!("share-won-rows", tries = recap.turns.len(), allowance)
        }
    }
}

impl Block {
    fn with_title(recap: &Recap, title: String, keeper: Option<String>) -> Self {
        let hard = recap.rules.is_hard().then(|| say!("share-hard"));
        let advised = recap.advised.then(|| say!("with-advice"));
        Self {
            lines: vec![
                wording::facts([Some(title), keeper, hard]),
                wording::facts([Some(score(recap)), advised]),
            ],
            rows: grid(recap),
        }
    }

    fn day_heading(date: Date, streak: u32) -> Self {
        let mut lines = vec![say!("share-day", date = date.to_string())];
        lines.extend(wording::daily::streak(streak));
        Self {
            lines,
            rows: Vec::new(),
        }
    }

    pub fn of(recap: &Recap) -> Self {
        let keeper = match recap.keeper {
            Keeper::Daily(date) => Some(say!("share-daily", date = date.to_string())),
            Keeper::Devious => Some(say!("share-devious")),
            Keeper::Random | Keeper::Preset | Keeper::Friend => None,
        };
        Self::with_title(recap, format!("Gangplank: {}", recap.rules.game()), keeper)
    }

    pub fn text(&self) -> String {
        let mut lines = self.lines.clone();
        for row in &self.rows {
            lines.push(row.iter().map(|sign| sign.emoji()).collect());
        }
        lines.join("\n")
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
            let heading = Block::day_heading(*date, *streak);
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
