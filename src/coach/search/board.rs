//! What the search needs to know of a game.

use std::ops::Range;

use super::{required::Required, symmetry::History};

/// Guesses (or misses) summed over a set of secrets, plus [`LOSS`] for each secret not found.
pub type Cost = u64;
/// Larger than any total, so that more wins always beat fewer guesses.
pub const LOSS: Cost = 1 << 32;
/// Larger than any cost, and small enough to add to.
pub const UNBOUNDED: Cost = 1 << 62;

/// A secret or a guess, as a board numbers them.
pub type Id = u32;

/// What the path to a node adds to its set of secrets.
#[derive(Clone, Copy, Default)]
pub struct PathState {
    pub required: Required,
    pub history: History,
}

/// A point in the search: the secrets that are still possible, and the allowance left.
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
    #[inline]
    pub fn certain(cost: Cost, guess: Id) -> Self {
        Self {
            cost,
            guess: Some(guess),
        }
    }

    pub fn at_least(cost: Cost) -> Self {
        Self { cost, guess: None }
    }
}

/// A lower bound on a node's cost, from the number of its secrets alone.
#[derive(Clone, Copy)]
pub struct Floor {
    pub cost: Cost,
    /// Whether every set of so many secrets costs just this.
    pub is_reached: bool,
}

/// A guess in a ranking. The fields are compared in turn, so a tie goes to the earlier guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked {
    /// Lower is more promising.
    pub order: u64,
    pub guess: Id,
    /// The least that it can cost.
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

/// The guesses worth trying at a node, and what is known of the others.
pub struct Ranking {
    /// Best first.
    pub guesses: Vec<Ranked>,
    /// No guess that was left out for its bound can cost less than this.
    pub rest: Cost,
    /// Whether a guess was left out only for want of width.
    pub narrowed: bool,
    /// What it took to make, in the units of an effort.
    pub work: u64,
}

impl Ranking {
    #[inline]
    pub fn empty(work: u64) -> Self {
        Self {
            guesses: Vec::new(),
            rest: UNBOUNDED,
            narrowed: false,
            work,
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.guesses.iter().map(|ranked| ranked.guess)
    }

    /// Notes that a guess with this bound was left out.
    #[inline]
    pub fn leave_out(&mut self, bound: Cost) {
        self.rest = self.rest.min(bound);
    }

    /// Sorts the guesses, and keeps at most `width` of them.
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

/// The secrets that give one clue.
pub struct Group {
    /// Where they are in [`Split::secrets`].
    pub range: Range<usize>,
    pub left: u8,
}

/// A secret and a label, such as its clue, in one number that sorts by label first.
#[inline]
pub fn labelled(label: u32, secret: Id) -> u64 {
    u64::from(label) << 32 | u64::from(secret)
}

#[inline]
pub fn label_of(key: u64) -> u32 {
    (key >> 32) as u32
}

#[inline]
pub fn secret_of(key: u64) -> Id {
    key as Id
}

impl Split {
    /// Groups secrets that are [`labelled`] with their clues. `left` gives the allowance after a clue.
    pub fn fill(&mut self, keys: &mut [u64], left: impl Fn(u32) -> u8) {
        keys.sort_unstable();
        self.secrets.clear();
        self.groups.clear();

        for group in keys.chunk_by(|&one, &other| label_of(one) == label_of(other)) {
            let start = self.secrets.len();
            self.secrets.extend(group.iter().map(|&key| secret_of(key)));
            self.groups.push(Group {
                range: start..self.secrets.len(),
                left: left(label_of(group[0])),
            });
        }
    }
}

/// One game's secrets and guesses, by number.
pub trait Board: Sync {
    fn floor(&self, secrets: usize, left: u8) -> Floor;

    /// The answer where a closed form or a quick look gives it; otherwise a lower bound.
    fn quick_value(&self, node: &Node<'_>) -> Value;

    fn rank(&self, node: &Node<'_>, wanted: Wanted<'_>) -> Ranking;

    /// The sets of a node's secrets that are too alike to be tried one by one, largest first.
    fn families(&self, _node: &Node<'_>) -> Vec<Vec<Id>> {
        Vec::new()
    }

    /// The guesses that do most to break up the node's families. It is empty if there are none.
    fn rank_by_risk(&self, _node: &Node<'_>, _width: usize) -> Ranking {
        Ranking::empty(0)
    }

    /// Overwrites `split` with the groups that `guess` makes.
    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split);

    /// The state after `guess` has had the clue that `secret` gives.
    fn follow(&self, path_state: &PathState, guess: Id, secret: Id) -> PathState;

    /// Adds the guesses that win once only this secret is left.
    fn finish(&self, secret: Id, path: &mut Vec<Id>);

    fn text(&self, guess: Id) -> String;
}
