//! The top of the search, spread over all cores.
//!
//! Each task has its own cache and its own share of the work, and none sees another's result
//! until all have ended. So the answer is the same on any number of threads.

use rayon::prelude::*;

use super::{
    board::{Board, Cost, Id, LOSS, Node, Ranked, Ranking, Split, UNBOUNDED, Wanted},
    branch_and_bound::{Path, Search},
    effort::Effort,
    nodes::{child, won_outright},
};
use crate::progress::{Cancelled, Progress};

/// How many rivals are weighed against one ceiling before it is lowered. It is fixed, and not the
/// number of cores, so that every machine prunes alike.
const BATCH: usize = 8;

/// A first guess, with the strategy that follows it.
pub struct Line {
    pub guess: Id,
    pub cost: Cost,
    pub paths: Vec<Path>,
    /// Whether every guess after the first was searched, or excluded by a bound.
    pub exhaustive: bool,
}

impl Line {
    pub fn loses_a_round(&self) -> bool {
        self.cost >= LOSS
    }
}

/// The node where a search begins, and how hard to look.
pub struct Root<'a> {
    pub board: &'a dyn Board,
    pub node: Node<'a>,
    pub effort: Effort,
    pub progress: &'a Progress,
}

impl Root<'_> {
    /// The best line found. `None` only if no guess tells the secrets apart.
    ///
    /// `share` is its part of the whole job, for the progress bar.
    pub fn best(&self, share: f32) -> Result<Option<Line>, Cancelled> {
        let quick = self.board.quick_value(&self.node);
        if let Some(guess) = quick.guess {
            return self.line(guess, share).map(Some);
        }

        let Some(best) = self.best_ranked(share)? else {
            return Ok(None);
        };
        let is_loss_unproven = best.loses_a_round() && quick.cost < LOSS && !best.exhaustive;
        if self.effort.has_safety_search() && is_loss_unproven {
            let safe = self.safe_line(&self.node, &[])?;
            return Ok(Some(safe.unwrap_or(best)));
        }
        Ok(Some(best))
    }

    /// The best line that starts with a first-ranked guess.
    fn best_ranked(&self, share: f32) -> Result<Option<Line>, Cancelled> {
        let ranking = self.rank(None, UNBOUNDED, self.effort.root_width);
        let Some((first, rivals)) = ranking.guesses.split_first() else {
            return Ok(None);
        };
        let share_each = share / ranking.guesses.len() as f32;

        let mut best = self.line(first.guess, share_each)?;
        let mut exhaustive = best.exhaustive && !ranking.narrowed;
        for batch in rivals.chunks(BATCH) {
            for line in self.rival_lines(batch, best.cost, share_each)? {
                exhaustive &= line.exhaustive;
                if line.cost < best.cost {
                    best = line;
                }
            }
        }
        Ok(Some(Line { exhaustive, ..best }))
    }

    /// The lines of those rivals whose bound is under `ceiling`, searched in parallel.
    fn rival_lines(
        &self,
        rivals: &[Ranked],
        ceiling: Cost,
        share_each: f32,
    ) -> Result<Vec<Line>, Cancelled> {
        let line_of = |rival: &Ranked| {
            let may_be_better = rival.bound < ceiling;
            let line = may_be_better.then(|| self.line_under(rival.guess, ceiling));
            self.progress.advance(share_each);
            line
        };
        rivals.par_iter().filter_map(line_of).collect()
    }

    /// The first-ranked few of the guesses that have their bit set, or of all.
    pub fn rank(&self, among: Option<&[u64]>, ceiling: Cost, width: usize) -> Ranking {
        let floor = self.board.quick_value(&self.node).cost;
        let wanted = Wanted {
            floor,
            ceiling,
            width,
            among,
        };
        self.board.rank(&self.node, wanted)
    }

    /// The best play after this guess. `share` is its part of the whole job.
    pub fn line(&self, guess: Id, share: f32) -> Result<Line, Cancelled> {
        let mut split = Split::default();
        self.board.split(&self.node, guess, &mut split);

        let mut parts = self.solve_groups(guess, &split, share)?;
        self.retry_losing_groups(guess, &split, &mut parts)?;

        let cost = split.paid + parts.iter().map(|part| part.cost).sum::<Cost>();
        let exhaustive = parts.iter().all(|part| part.exhaustive);
        let mut paths = Vec::new();
        if let Some(secret) = won_outright(&self.node, &split) {
            paths.push((secret, vec![guess]));
        }
        paths.extend(parts.into_iter().flat_map(|part| part.paths));

        Ok(Line {
            guess,
            cost,
            paths,
            exhaustive,
        })
    }

    /// The best play in each group that `guess` leaves, searched in parallel with no safety search.
    fn solve_groups(&self, guess: Id, split: &Split, share: f32) -> Result<Vec<Line>, Cancelled> {
        let solve = |group: usize| {
            let child = child(self.board, &self.node, guess, split, group);
            let part = self.solve_group(guess, &child);

            let group_share = share * child.secrets.len() as f32 / self.node.secrets.len() as f32;
            self.progress.advance(group_share);
            part
        };
        (0..split.groups.len()).into_par_iter().map(solve).collect()
    }

    fn solve_group(&self, guess: Id, child: &Node<'_>) -> Result<Line, Cancelled> {
        let effort = self.effort.without_safety_search();
        let mut search = Search::new(self.board, effort, child.secrets.len(), self.progress);
        let floor = self.board.floor(child.secrets.len(), child.left);
        let cost = if floor.is_reached {
            floor.cost
        } else {
            search.settle(child)?.cost
        };

        let mut paths = Vec::new();
        search.trace(child, &[guess], &mut paths)?;
        Ok(Line {
            guess,
            cost,
            paths,
            exhaustive: search.exhaustive,
        })
    }

    /// Replaces each part that loses a round with a safe one, if the effort allows for that.
    ///
    /// One group past saving makes the guess unsafe, so the rest are then not worth the work.
    fn retry_losing_groups(
        &self,
        guess: Id,
        split: &Split,
        parts: &mut [Line],
    ) -> Result<(), Cancelled> {
        let is_proven_loss = |part: &Line| part.loses_a_round() && part.exhaustive;
        if !self.effort.has_safety_search() || parts.iter().any(is_proven_loss) {
            return Ok(());
        }

        for (group, part) in parts.iter_mut().enumerate() {
            if !part.loses_a_round() {
                continue;
            }
            let child = child(self.board, &self.node, guess, split, group);
            let Some(safe) = self.safe_line(&child, &[guess])? else {
                break;
            };
            *part = safe;
        }
        Ok(())
    }

    /// This guess's line if it costs less than `ceiling`. Otherwise a bound, with no paths.
    pub fn line_under(&self, guess: Id, ceiling: Cost) -> Result<Line, Cancelled> {
        let mut search = self.search(self.node.secrets.len());
        let cost = search.weigh(&self.node, guess, ceiling)?;

        let mut paths = Vec::new();
        if cost < ceiling {
            search.trace_guess(&self.node, guess, &[], &mut paths)?;
        }
        Ok(Line {
            guess,
            cost,
            paths,
            exhaustive: search.exhaustive,
        })
    }

    /// A line from this node that loses no round, however far down the ranking its guesses are.
    fn safe_line(&self, node: &Node<'_>, so_far: &[Id]) -> Result<Option<Line>, Cancelled> {
        let mut search = self.search(node.secrets.len());
        let safe = search.best_safe(node)?;
        let Some(guess) = safe.guess else {
            return Ok(None);
        };

        let mut paths = Vec::new();
        search.trace_guess(node, guess, so_far, &mut paths)?;
        Ok(Some(Line {
            guess,
            cost: safe.cost,
            paths,
            exhaustive: search.exhaustive,
        }))
    }

    fn search(&self, secrets: usize) -> Search<'_> {
        Search::new(self.board, self.effort, secrets, self.progress)
    }
}
