//! The search for a strategy that loses the fewest rounds, however many guesses it takes.
//!
//! With no total to improve, a node is done at its first safe guess. That makes it far cheaper than
//! branch and bound, so it can go a long way down the rankings where a round is at risk.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::{
    board::{Board, Cost, Id, LOSS, Node, Ranking, Split, UNBOUNDED, Wanted},
    nodes::{SPLIT_WORK, child, key_of},
};
use crate::progress::{Cancelled, Progress};

/// A number of lost rounds.
pub type Lost = u64;
/// More than any list can lose.
pub const ANY_LOST: Lost = UNBOUNDED / LOSS;

/// How many times longer a ranking is than the width, as families rule out most of its guesses.
const RANKED_PER_SEARCH: usize = 8;
/// The most families that are searched for a node's floor. Smaller ones seldom add to it.
const MOST_FAMILIES: usize = 4;
/// The work of finding a node's families, for each of its secrets.
const FAMILY_WORK: u64 = 40;

/// What is known of a node.
#[derive(Clone, Copy)]
struct Known {
    /// The best guess found, and what it loses. Until there is one, that is [`ANY_LOST`].
    guess: Id,
    lost: Lost,
    /// The least that the node seemed to lose, to a search of this width.
    floor: Lost,
    width: usize,
}

/// A search of a row game that can be resumed at a greater width.
#[derive(Clone)]
pub struct Survival<'a> {
    pub board: &'a dyn Board,
    pub progress: &'a Progress,
    /// How many guesses a node may search, not counting those that their floors rule out.
    width: usize,
    /// When this much is spent, a node tries only one guess.
    work: u64,
    pub spent: u64,
    cache: HashMap<u128, Known>,
}

impl<'a> Survival<'a> {
    pub fn new(board: &'a dyn Board, progress: &'a Progress) -> Self {
        Self {
            board,
            progress,
            width: 1,
            work: 0,
            spent: 0,
            cache: HashMap::default(),
        }
    }

    /// Goes on at this width, with this much more work. The strategies found so far are kept.
    pub fn resume(&mut self, width: usize, work: u64) {
        self.width = width;
        self.work = self.spent.saturating_add(work);
    }

    /// The guess of the best strategy found for this node.
    pub fn guess(&mut self, node: &Node<'_>) -> Result<Id, Cancelled> {
        self.lost(node, ANY_LOST)?;
        let known = self.cache.get(&key_of(node));
        Ok(known.map_or(node.secrets[0], |known| known.guess))
    }

    /// Whether no round need be lost after this guess, which makes this split.
    pub fn is_safe(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        split: &Split,
    ) -> Result<bool, Cancelled> {
        let groups = self.groups_under(node, guess, split, 1)?;
        match groups {
            Some(groups) => Ok(self.lost_in_groups(&groups, 1)? == 0),
            None => Ok(false),
        }
    }

    /// The rounds that a node loses, if they are under `ceiling`; otherwise a floor no less than that.
    pub fn lost(&mut self, node: &Node<'_>, ceiling: Lost) -> Result<Lost, Cancelled> {
        if let Some(lost) = lost_one_by_one(node) {
            return Ok(lost);
        }

        let mut known = self.known(node)?;
        if known.floor < known.lost.min(ceiling) {
            self.progress.check()?;
            self.try_guesses(node, &mut known, ceiling)?;
            known.floor = known.lost.min(ceiling);
            self.cache.insert(key_of(node), known);
        }
        Ok(known.floor)
    }

    /// What is known of a node. A floor that a narrower search found is worked out again.
    fn known(&mut self, node: &Node<'_>) -> Result<Known, Cancelled> {
        let key = key_of(node);
        let (guess, lost) = match self.cache.get(&key) {
            Some(&known) if known.lost == 0 || known.width >= self.width => return Ok(known),
            Some(known) => (known.guess, known.lost),
            None => (node.secrets[0], ANY_LOST),
        };

        let by_size = self.board.floor(node.secrets.len(), node.left).cost / LOSS;
        let floor = by_size.max(self.lost_in_families(node)?).min(lost);
        let known = Known {
            guess,
            lost,
            floor,
            width: self.width,
        };
        self.cache.insert(key, known);
        Ok(known)
    }

    /// A floor: what a node's separate families lose, even if each has every guess to itself.
    ///
    /// They are small, and the same ones come up again and again, so this is soon in the cache.
    fn lost_in_families(&mut self, node: &Node<'_>) -> Result<Lost, Cancelled> {
        // With two attempts left, one ranking settles the node itself.
        if node.left == 2 {
            return Ok(0);
        }
        self.spent += node.secrets.len() as u64 * FAMILY_WORK;

        let mut lost = 0;
        let mut counted: Vec<Id> = Vec::new();
        for secrets in self.board.families(node).iter().take(MOST_FAMILIES) {
            let is_whole = secrets.len() == node.secrets.len();
            if is_whole || secrets.iter().any(|secret| counted.contains(secret)) {
                continue;
            }

            let lost_here = self.lost(&Node { secrets, ..*node }, ANY_LOST)?;
            if lost_here > 0 {
                lost += lost_here;
                counted.extend(secrets);
            }
        }
        Ok(lost)
    }

    /// Tries the best guess so far, and ranks others only if that one is not enough, as it mostly is.
    fn try_guesses(
        &mut self,
        node: &Node<'_>,
        known: &mut Known,
        ceiling: Lost,
    ) -> Result<(), Cancelled> {
        let first = if known.lost < ANY_LOST {
            Some(known.guess)
        } else {
            self.by_spread(node, 1, ceiling * LOSS).first().copied()
        };
        let Some(first) = first else {
            return Ok(());
        };

        let mut searched = usize::from(self.try_guess(node, first, known, ceiling)?);
        // With two attempts left, the first-ranked guess is the best.
        if node.left == 2 || self.is_done(known, searched) {
            return Ok(());
        }

        for guess in self.rivals(node, first) {
            searched += usize::from(self.try_guess(node, guess, known, ceiling)?);
            if self.is_done(known, searched) {
                break;
            }
        }
        Ok(())
    }

    fn is_done(&self, known: &Known, searched: usize) -> bool {
        known.lost <= known.floor || searched >= self.width || self.spent >= self.work
    }

    /// The guesses to try after `first`: those of least risk and those of most spread, in turn.
    fn rivals(&mut self, node: &Node<'_>, first: Id) -> Vec<Id> {
        let length = self.width * RANKED_PER_SEARCH;
        let by_risk = self.pay_for(self.board.rank_by_risk(node, length));
        let by_spread = self.by_spread(node, length, UNBOUNDED);

        let mut rivals = Vec::new();
        let in_turn = (0..length).flat_map(|place| [by_risk.get(place), by_spread.get(place)]);
        for &guess in in_turn.flatten() {
            if guess != first && !rivals.contains(&guess) {
                rivals.push(guess);
            }
        }
        rivals
    }

    fn by_spread(&mut self, node: &Node<'_>, width: usize, ceiling: Cost) -> Vec<Id> {
        let wanted = Wanted {
            floor: 0,
            ceiling,
            width,
            among: None,
        };
        self.pay_for(self.board.rank(node, wanted))
    }

    /// A ranking's guesses, once its work is counted.
    fn pay_for(&mut self, ranking: Ranking) -> Vec<Id> {
        self.spent += ranking.work;
        ranking.ids().collect()
    }

    /// Keeps this guess if it is the best so far. False if its groups' floors spared a search.
    fn try_guess(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        known: &mut Known,
        ceiling: Lost,
    ) -> Result<bool, Cancelled> {
        let mut split = Split::default();
        self.board.split(node, guess, &mut split);
        self.spent += node.secrets.len() as u64 * SPLIT_WORK;

        let to_beat = known.lost.min(ceiling);
        let Some(groups) = self.groups_under(node, guess, &split, to_beat)? else {
            return Ok(false);
        };
        let lost = self.lost_in_groups(&groups, to_beat)?;
        if lost < to_beat {
            known.guess = guess;
            known.lost = lost;
        }
        Ok(true)
    }

    /// The groups that might lose a round, each with its floor. `None` if those reach `ceiling`.
    ///
    /// The largest comes first, as the likeliest to show that the guess is no good.
    fn groups_under<'b>(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        split: &'b Split,
        ceiling: Lost,
    ) -> Result<Option<Vec<(Node<'b>, Lost)>>, Cancelled> {
        let size = |group: usize| split.groups[group].range.len();
        let mut at_risk: Vec<usize> = (0..split.groups.len()).collect();
        at_risk.retain(|&group| size(group) > split.groups[group].left.into());
        at_risk.sort_by_key(|&group| Reverse(size(group)));

        let mut total = 0;
        let mut groups = Vec::new();
        for group in at_risk {
            let child = child(self.board, node, guess, split, group);
            let floor = match lost_one_by_one(&child) {
                Some(lost) => lost,
                None => self.known(&child)?.floor,
            };

            total += floor;
            if total >= ceiling {
                return Ok(None);
            }
            groups.push((child, floor));
        }
        Ok(Some(groups))
    }

    /// Replaces the groups' floors with what they lose, until the total reaches `ceiling`.
    fn lost_in_groups(
        &mut self,
        groups: &[(Node<'_>, Lost)],
        ceiling: Lost,
    ) -> Result<Lost, Cancelled> {
        let mut total: Lost = groups.iter().map(|(_, floor)| floor).sum();
        for (group, floor) in groups {
            total -= floor;
            total += self.lost(group, ceiling - total)?;
            if total >= ceiling {
                break;
            }
        }
        Ok(total)
    }
}

/// What a node loses, where naming its secrets one by one is as good as anything.
fn lost_one_by_one(node: &Node<'_>) -> Option<Lost> {
    let lost = node.secrets.len().saturating_sub(node.left.into());
    (lost == 0 || node.left <= 1).then_some(lost as Lost)
}
