//! The top of the search, spread over all cores.
//!
//! Each task has its own cache and its own share of the work, and none sees another's result
//! until all have ended. So the answer is the same on any number of threads.

use rayon::prelude::*;

use super::{
    board::{Board, Cost, Id, LOSS, Node, Ranking, Split, UNBOUNDED, Value, Wanted},
    branch_and_bound::{Path, Search, child, won_outright},
    effort::Effort,
};
use crate::progress::{Cancelled, Progress};

/// How many rivals are weighed against one ceiling before it is lowered.
const BATCH: usize = 8;

/// A first guess, with the strategy that follows it.
pub struct Line {
    pub guess: Id,
    pub cost: Cost,
    pub paths: Vec<Path>,
    pub exhaustive: bool,
}

pub struct Root<'a> {
    pub board: &'a dyn Board,
    pub node: Node<'a>,
    pub effort: Effort,
    pub progress: &'a Progress,
}

impl Root<'_> {
    fn search(&self, secrets: usize) -> Search<'_> {
        Search::new(self.board, self.effort, secrets, self.progress)
    }

    /// The best play after this guess. `share` is its part of the whole job.
    pub fn line(&self, guess: Id, share: f32) -> Result<Line, Cancelled> {
        let mut split = Split::default();
        self.board.split(&self.node, guess, &mut split);
        let child = |group| child(self.board, &self.node, guess, &split, group);
        let first_try = |group| {
            let part = self.follow(
                guess,
                &child(group),
                Effort {
                    safety_work_per_secret: 0,
                    ..self.effort
                },
            );
            self.progress.advance(
                share * split.groups[group].range.len() as f32 / self.node.secrets.len() as f32,
            );
            part
        };
        let mut parts: Vec<Line> = (0..split.groups.len())
            .into_par_iter()
            .map(first_try)
            .collect::<Result<_, _>>()?;

        // One group past saving makes the guess unsafe, so the rest are not worth the work.
        let is_lost = |part: &Line| part.cost >= LOSS;
        let may_be_saved = self.effort.safety_work_per_secret > 0
            && !parts.iter().any(|part| is_lost(part) && part.exhaustive);
        for (group, part) in parts
            .iter_mut()
            .enumerate()
            .filter(|(_, part)| may_be_saved && is_lost(part))
        {
            let Some(saved) = self.safe_line(&child(group), &[guess])? else {
                break;
            };
            *part = saved;
        }

        let won = won_outright(&self.node, &split).map(|secret| (secret, vec![guess]));
        Ok(Line {
            guess,
            cost: split.paid + parts.iter().map(|part| part.cost).sum::<Cost>(),
            exhaustive: parts.iter().all(|part| part.exhaustive),
            paths: won
                .into_iter()
                .chain(parts.into_iter().flat_map(|part| part.paths))
                .collect(),
        })
    }

    /// The best play in one of the groups that `guess` leaves.
    fn follow(&self, guess: Id, child: &Node<'_>, effort: Effort) -> Result<Line, Cancelled> {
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

    /// The best line found. `None` only if no guess tells the secrets apart.
    pub fn best(&self, share: f32) -> Result<Option<Line>, Cancelled> {
        let quick_value = self.board.quick_value(&self.node);
        if let Some(guess) = quick_value.guess {
            return self.line(guess, share).map(Some);
        }
        let best = self.best_ranked(share)?;
        let may_be_saved =
            |best: &Line| best.cost >= LOSS && quick_value.cost < LOSS && !best.exhaustive;
        if self.effort.safety_work_per_secret > 0 && best.as_ref().is_some_and(may_be_saved) {
            return Ok(self.safe_line(&self.node, &[])?.or(best));
        }
        Ok(best)
    }

    /// A line from this node that loses no round, however far down the ranking its guesses are.
    fn safe_line(&self, node: &Node<'_>, so_far: &[Id]) -> Result<Option<Line>, Cancelled> {
        let mut search = self.search(node.secrets.len());
        let Value {
            cost,
            guess: Some(guess),
        } = search.best_safe(node)?
        else {
            return Ok(None);
        };
        let mut paths = Vec::new();
        search.trace_guess(node, guess, so_far, &mut paths)?;
        Ok(Some(Line {
            guess,
            cost,
            paths,
            exhaustive: search.exhaustive,
        }))
    }

    /// The first-ranked few of the guesses that have their bit set, or of all.
    pub fn rank(&self, among: Option<&[u64]>, ceiling: Cost, width: usize) -> Ranking {
        let floor = self.board.quick_value(&self.node).cost;
        self.board.rank(
            &self.node,
            Wanted {
                floor,
                ceiling,
                width,
                among,
            },
        )
    }

    /// The best line that starts with a first-ranked guess.
    fn best_ranked(&self, share: f32) -> Result<Option<Line>, Cancelled> {
        let ranking = self.rank(None, UNBOUNDED, self.effort.root_width);
        let Some((first, rivals)) = ranking.guesses.split_first() else {
            return Ok(None);
        };
        let each = share / ranking.guesses.len() as f32;

        let mut best = self.line(first.guess, each)?;
        let mut exhaustive = best.exhaustive && !ranking.narrowed;
        for batch in rivals.chunks(BATCH) {
            let ceiling = best.cost;
            let lines = batch.par_iter().filter_map(|rival| {
                let line = (rival.bound < ceiling).then(|| self.line_under(rival.guess, ceiling));
                self.progress.advance(each);
                line
            });
            for line in lines.collect::<Result<Vec<_>, _>>()? {
                exhaustive &= line.exhaustive;
                if line.cost < best.cost {
                    best = line;
                }
            }
        }
        Ok(Some(Line { exhaustive, ..best }))
    }
}
