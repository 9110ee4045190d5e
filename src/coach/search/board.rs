//! What the search needs to know of a game.

use std::ops::Range;

use super::{required::Required, symmetry::History};

/// Guesses (or misses) summed over a set of secrets, plus [`LOSS`] for each secret not found.
pub type Cost = u64;
/// Larger than any total, so that more wins always beat fewer guesses.
pub const LOSS: Cost = 1 << 32;
pub const UNBOUNDED: Cost = 1 << 62;

/// A secret or a guess, as a board numbers them.
pub type Id = u32;

/// What the path to a node adds to its set of secrets.
#[derive(Clone, Copy, Default)]
pub struct PathState {
    pub required: Required,
    pub history: History,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// In ascending order.
    pub secrets: &'a [Id],
    pub left: u8,
    pub path_state: PathState,
}

/// A cost that is certain if it has its guess, and otherwise a lower bound.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub cost: Cost,
    pub guess: Option<Id>,
}

impl Value {
    pub fn at_least(cost: Cost) -> Self {
        Self { cost, guess: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked {
    /// Lower is more promising.
    pub order: u64,
    pub guess: Id,
    pub bound: Cost,
}

/// Which guesses a ranking is to hold.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    /// No guess costs less than this.
    pub floor: Cost,
    /// A guess that cannot cost less than this is left out.
    pub ceiling: Cost,
    /// The most to keep.
    pub width: usize,
    /// A bit for each row that may be offered. `None` is all of them.
    pub among: Option<&'a [u64]>,
}

pub struct Ranking {
    /// Best first.
    pub guesses: Vec<Ranked>,
    /// No guess that was left out for its bound can cost less than this.
    pub rest: Cost,
    /// Whether a guess was left out only for want of width.
    pub narrowed: bool,
    pub work: u64,
}

impl Ranking {
    pub fn keep_best(&mut self, width: usize) {
        if self.guesses.len() > width {
            self.guesses.select_nth_unstable(width);
            self.guesses.truncate(width);
            self.narrowed = true;
        }
        self.guesses.sort_unstable();
    }
}

/// A node's secrets, grouped by clue. A secret that the guess wins outright is in no group.
#[derive(Default)]
pub struct Split {
    /// What the guess itself costs, over all the secrets.
    pub paid: Cost,
    pub secrets: Vec<Id>,
    pub groups: Vec<Group>,
}

pub struct Group {
    pub range: Range<usize>,
    pub left: u8,
}

impl Split {
    /// Groups `clue << 32 | secret` keys. `left` gives the allowance after a clue.
    pub fn fill(&mut self, keys: &mut [u64], left: impl Fn(u32) -> u8) {
        keys.sort_unstable();
        self.secrets.clear();
        self.groups.clear();
        for group in keys.chunk_by(|one, other| one >> 32 == other >> 32) {
            let start = self.secrets.len();
            self.secrets.extend(group.iter().map(|&key| key as Id));
            self.groups.push(Group {
                range: start..self.secrets.len(),
                left: left((group[0] >> 32) as u32),
            });
        }
    }
}

pub trait Board: Sync {
    /// A lower bound from the number of secrets alone, and whether it is always reached.
    fn floor(&self, secrets: usize, left: u8) -> (Cost, bool);

    /// The answer where a closed form or a quick look gives it; otherwise a lower bound.
    fn quick_value(&self, node: &Node<'_>) -> Value;

    fn rank(&self, node: &Node<'_>, wanted: Wanted<'_>) -> Ranking;

    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split);

    /// The trail after `guess` has had the clue that `secret` gives.
    fn follow(&self, path_state: &PathState, guess: Id, secret: Id) -> PathState;

    /// Adds the guesses that win once only this secret is left.
    fn finish(&self, secret: Id, path: &mut Vec<Id>);

    fn text(&self, guess: Id) -> String;
}
