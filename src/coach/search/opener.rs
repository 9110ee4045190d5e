//! One first guess in a race, with a survival search for each group that it leaves.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    board::{Cost, Id, LOSS, Node, Split},
    branch_and_bound::{Path, Search},
    nodes::{child, won_outright},
    root::{Line, Root},
    survival::{ANY_LOST, Lost, Survival},
};
use crate::progress::Cancelled;

/// The narrowest survival search that is worth its work. At width 1 every opener looks alike.
pub const NARROWEST: usize = 2;

pub struct Opener<'a> {
    root: &'a Root<'a>,
    guess: Id,
    split: Split,
    parts: Vec<Part<'a>>,
}

/// The search of one group, and the fewest rounds that it has been found to lose.
struct Part<'a> {
    search: Survival<'a>,
    lost: Lost,
}

impl<'a> Opener<'a> {
    pub fn new(root: &'a Root<'a>, guess: Id) -> Self {
        let mut split = Split::default();
        root.board.split(&root.node, guess, &mut split);

        let part = |_| Part {
            search: Survival::new(root.board, root.progress),
            lost: ANY_LOST,
        };
        let parts = split.groups.iter().map(part).collect();
        Self {
            root,
            guess,
            split,
            parts,
        }
    }

    pub fn lost(&self) -> Lost {
        self.parts.iter().map(|part| part.lost).sum()
    }

    pub fn spent(&self) -> u64 {
        self.parts.iter().map(|part| part.search.spent).sum()
    }

    /// Searches the groups that still lose a round again, at this width. They share the work by size.
    pub fn widen(&mut self, width: usize, work: u64) -> Result<(), Cancelled> {
        let groups = groups(self.root, self.guess, &self.split);
        let mut losing: Vec<_> = self.parts.iter_mut().zip(groups).collect();
        losing.retain(|(part, _)| part.lost > 0);
        let secrets: usize = losing.iter().map(|(_, group)| group.secrets.len()).sum();

        losing.into_par_iter().try_for_each(|(part, group)| {
            part.search.resume(width, share_of(work, &group, secrets));
            part.lost = part.search.lost(&group, ANY_LOST)?;
            Ok(())
        })
    }

    /// The secrets of a group for which no safe strategy is found, up to this width. `None` if the
    /// opener is safe.
    ///
    /// Openers fail in much the same places, so groups like the `failed` ones are tried first.
    pub fn find_failure(
        &mut self,
        failed: &[Vec<Id>],
        widest: usize,
        work: u64,
    ) -> Result<Option<Vec<Id>>, Cancelled> {
        let likeness = self.likeness_to(failed);
        let groups = groups(self.root, self.guess, &self.split);
        let mut order: Vec<usize> = (0..groups.len()).collect();
        order.sort_by_key(|&group| Reverse((likeness[group], groups[group].secrets.len())));

        for group in order {
            if !self.parts[group].make_safe(&groups[group], widest, work)? {
                return Ok(Some(groups[group].secrets.to_vec()));
            }
        }
        Ok(None)
    }

    /// For each group, the greatest percentage that it holds of any of these sets.
    fn likeness_to(&self, sets: &[Vec<Id>]) -> Vec<usize> {
        let mut group_of = vec![None; self.root.node.secrets.len()];
        for (index, group) in self.split.groups.iter().enumerate() {
            for &secret in &self.split.secrets[group.range.clone()] {
                group_of[secret as usize] = Some(index);
            }
        }

        let mut likeness = vec![0; self.parts.len()];
        for set in sets {
            let mut held = vec![0; self.parts.len()];
            for group in set.iter().filter_map(|&secret| group_of[secret as usize]) {
                held[group] += 1;
            }
            for (most, held) in likeness.iter_mut().zip(held) {
                *most = (100 * held / set.len()).max(*most);
            }
        }
        likeness
    }

    /// The strategy found, shortened by branch and bound at each of these widths while the work lasts.
    pub fn line(&self, widths: &[usize], work: u64) -> Result<Line, Cancelled> {
        let node = &self.root.node;
        let groups = groups(self.root, self.guess, &self.split);
        let shorten = |(part, group): (&Part<'a>, Node<'_>)| {
            let work = share_of(work, &group, node.secrets.len());
            part.shortest_paths(&group, self.guess, widths, work)
        };
        let parts: Result<Vec<_>, _> = self.parts.par_iter().zip(groups).map(shorten).collect();

        let mut paths = parts?.concat();
        if let Some(secret) = won_outright(node, &self.split) {
            paths.push((secret, vec![self.guess]));
        }
        Ok(Line {
            guess: self.guess,
            cost: cost_of(&paths),
            paths,
            exhaustive: false,
        })
    }
}

impl Part<'_> {
    /// Doubles the width until the group is safe. False if it is not by the `widest`.
    fn make_safe(&mut self, group: &Node<'_>, widest: usize, work: u64) -> Result<bool, Cancelled> {
        let mut width = NARROWEST;
        while self.lost > 0 && width <= widest {
            self.search
                .resume(width, work.saturating_sub(self.search.spent));
            if self.search.lost(group, 1)? == 0 {
                self.lost = 0;
            }
            width *= 2;
        }
        Ok(self.lost == 0)
    }

    /// The group's games, from the best of the searches at these widths.
    fn shortest_paths(
        &self,
        group: &Node<'_>,
        opener: Id,
        widths: &[usize],
        work: u64,
    ) -> Result<Vec<Path>, Cancelled> {
        let mut best = Vec::new();
        for &width in widths {
            let mut guide = self.search.clone();
            // The guide vets every guess, so it is kept narrower than the search.
            guide.resume(width.div_ceil(2), work);
            let mut search = Search::guided(guide, width, work);

            let mut paths = Vec::new();
            search.trace(group, &[opener], &mut paths)?;
            if best.is_empty() || cost_of(&paths) < cost_of(&best) {
                best = paths;
            }
            if !search.has_work_left() {
                break;
            }
        }
        Ok(best)
    }
}

fn groups<'a>(root: &Root<'_>, guess: Id, split: &'a Split) -> Vec<Node<'a>> {
    let group = |group| child(root.board, &root.node, guess, split, group);
    (0..split.groups.len()).map(group).collect()
}

/// A group's part of some work that so many secrets share.
fn share_of(work: u64, group: &Node<'_>, secrets: usize) -> u64 {
    work / secrets as u64 * group.secrets.len() as u64
}

/// The cost of these games of rows, where a secret is found by guessing it.
fn cost_of(paths: &[Path]) -> Cost {
    let cost = |(secret, guesses): &Path| {
        let is_lost = guesses.last() != Some(secret);
        guesses.len() as Cost + Cost::from(is_lost) * LOSS
    };
    paths.iter().map(cost).sum()
}
