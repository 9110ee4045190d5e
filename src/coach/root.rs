//! The top of the search, spread over all cores.
//!
//! Each task has its own cache and its own share of the work, and none sees another's result
//! until all have ended. So the answer is the same on any number of threads.

use rayon::prelude::*;

use super::{
    Effort,
    board::{Board, Cost, Id, Node, Split, UNBOUNDED},
    search::{Path, Search, child, won_outright},
};
use crate::progress::{Cancelled, Progress};

/// How many rivals are weighed against one ceiling before it is lowered.
const WAVE: usize = 8;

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
        // Small sets get more than their share: they are cheap, and there each guess counts most.
        let work = self
            .effort
            .work_per_secret
            .saturating_mul(secrets as u64 + 50);
        Search::new(self.board, self.effort.width, work, self.progress)
    }

    /// The best play after this guess. `share` is its part of the whole job.
    pub fn line(&self, guess: Id, share: f32) -> Result<Line, Cancelled> {
        let mut split = Split::default();
        self.board.split(&self.node, guess, &mut split);
        let settle = |group| {
            let child = child(self.board, &self.node, guess, &split, group);
            let mut search = self.search(child.secrets.len());
            let (floor, certain) = self.board.floor(child.secrets.len(), child.left);
            let cost = if certain {
                floor
            } else {
                search.settle(&child)?.cost
            };
            let mut paths = Vec::new();
            search.trace(&child, &[guess], &mut paths)?;
            self.progress
                .advance(share * child.secrets.len() as f32 / self.node.secrets.len() as f32);
            Ok(Line {
                guess,
                cost,
                paths,
                exhaustive: search.exhaustive,
            })
        };
        let paths = won_outright(&self.node, &split)
            .map(|secret| (secret, vec![guess]))
            .into_iter()
            .collect();
        let mut line = Line {
            guess,
            cost: split.paid,
            paths,
            exhaustive: true,
        };
        for part in (0..split.groups.len())
            .into_par_iter()
            .map(settle)
            .collect::<Result<Vec<_>, _>>()?
        {
            line.cost += part.cost;
            line.paths.extend(part.paths);
            line.exhaustive &= part.exhaustive;
        }
        Ok(line)
    }

    /// This guess's line if it costs less than `ceiling`. Otherwise a bound, with no paths.
    pub fn challenge(&self, guess: Id, ceiling: Cost) -> Result<Line, Cancelled> {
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
        let glance = self.board.glance(&self.node);
        if let Some(guess) = glance.guess {
            return self.line(guess, share).map(Some);
        }
        let ranking = self
            .board
            .rank(&self.node, glance.cost, UNBOUNDED, self.effort.root_width);
        let Some((first, rivals)) = ranking.guesses.split_first() else {
            return Ok(None);
        };
        let each = share / ranking.guesses.len() as f32;

        let mut best = self.line(first.guess, each)?;
        let mut exhaustive = best.exhaustive && !ranking.narrowed;
        for wave in rivals.chunks(WAVE) {
            let ceiling = best.cost;
            let lines = wave.par_iter().filter_map(|rival| {
                let line = (rival.bound < ceiling).then(|| self.challenge(rival.guess, ceiling));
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
