//! A race between openers, for words among which safe strategies are rare.
//!
//! It first finds the openers that lose least, by survival searches, and only then counts guesses.
//! As in `root`, no task sees another's result until all have ended.

use rayon::prelude::*;

use super::{
    board::{Id, UNBOUNDED},
    effort::{MOST_LOSSES_SAVED, is_hopeless},
    opener::{NARROWEST, Opener},
    root::{Line, Root},
};
use crate::progress::Cancelled;

/// How far down the ranking safe openers are looked for, and how many are enough.
const MOST_SIFTED: usize = 400;
const ENOUGH_SAFE: usize = 6;
/// How many are sifted at once. It is fixed, so that every machine learns from failures alike.
const BATCH: usize = 4;
/// The width at which a sifted opener must be safe. Each doubling makes a failure far dearer.
const SIFTING_WIDTH: usize = 8;

/// How many openers enter the heats for their low risk, and how many for their spread.
const ENTERED_BY_RISK: usize = 14;
const ENTERED_BY_SPREAD: usize = 2;
/// The width of the last heat.
const WIDEST: usize = 256;

/// The widths at which the finalists' totals are compared, and at which the winner's is shortened.
const FINAL_WIDTHS: &[usize] = &[2];
const WINNER_WIDTHS: &[usize] = &[2, 8, 32];
/// Shortening a line may take one part in so many of the race's work, besides.
const SHORTENING_ONE_IN: u64 = 4;

/// The best line found with about this much work, starting with the `opener` if one is given.
///
/// `share` is its part of the whole job, for the progress bar.
pub fn race(
    root: &Root<'_>,
    opener: Option<Id>,
    work: u64,
    share: f32,
) -> Result<Option<Line>, Cancelled> {
    let mut race = Race {
        root,
        work,
        left: work,
        share,
    };

    let finalists = match opener {
        Some(opener) => race.heats(&[opener])?,
        None => race.finalists()?,
    };
    let line = race.winning_line(&finalists)?;
    race.spend(race.left);
    Ok(line)
}

struct Race<'a> {
    root: &'a Root<'a>,
    /// All the work for finding the finalists, and what is left of it.
    work: u64,
    left: u64,
    share: f32,
}

impl<'a> Race<'a> {
    /// The openers that lose least: safe ones from high in the ranking, or else the least risky.
    fn finalists(&mut self) -> Result<Vec<Opener<'a>>, Cancelled> {
        let ranked: Vec<Id> = self.root.rank(None, UNBOUNDED, MOST_SIFTED).ids().collect();
        let Some(&first) = ranked.first() else {
            return Ok(Vec::new());
        };
        let mut first = Opener::new(self.root, first);
        first.widen(NARROWEST, self.left)?;
        self.spend(first.spent());

        if first.lost() <= MOST_LOSSES_SAVED {
            let safe = self.sift(&ranked)?;
            if !safe.is_empty() {
                return Ok(safe);
            }
        }

        let by_risk = self
            .root
            .board
            .rank_by_risk(&self.root.node, ENTERED_BY_RISK);
        let mut entered: Vec<Id> = ranked.iter().copied().take(ENTERED_BY_SPREAD).collect();
        entered.retain(|&guess| by_risk.ids().all(|other| other != guess));
        entered.extend(by_risk.ids());
        self.heats(&entered)
    }

    /// The first few of these openers that are found safe. Until one is, work is kept for the heats.
    fn sift(&mut self, ranked: &[Id]) -> Result<Vec<Opener<'a>>, Cancelled> {
        let mut safe = Vec::new();
        let mut failed = Vec::new();
        for batch in ranked.chunks(BATCH) {
            let kept = if safe.is_empty() { self.work / 3 } else { 0 };
            if safe.len() >= ENOUGH_SAFE || self.left <= kept {
                break;
            }

            let work = self.left / BATCH as u64;
            let mut openers = self.openers(batch);
            let failures: Result<Vec<_>, _> = openers
                .par_iter_mut()
                .map(|opener| opener.find_failure(&failed, SIFTING_WIDTH, work))
                .collect();
            for (opener, failure) in openers.into_iter().zip(failures?) {
                self.spend(opener.spent());
                match failure {
                    Some(secrets) => failed.push(secrets),
                    None => safe.push(opener),
                }
            }
        }
        Ok(safe)
    }

    /// Those of these openers that lose least. Each heat doubles the width, and drops the worse half.
    fn heats(&mut self, entered: &[Id]) -> Result<Vec<Opener<'a>>, Cancelled> {
        let mut openers = self.openers(entered);
        let mut width = NARROWEST;
        loop {
            let work = self.left / openers.len() as u64;
            for opener in &mut openers {
                let before = opener.spent();
                opener.widen(width, work)?;
                self.spend(opener.spent() - before);
            }

            openers.sort_by_key(Opener::lost);
            let lost = openers[0].lost();
            let is_settled = lost == 0 || is_hopeless(lost, self.root.node.secrets.len());
            if is_settled || self.left == 0 || width == WIDEST {
                openers.retain(|opener| opener.lost() == lost);
                return Ok(openers);
            }

            openers.truncate(openers.len().div_ceil(2));
            width *= 2;
        }
    }

    /// The line of the finalist that takes the fewest guesses.
    fn winning_line(&self, finalists: &[Opener<'a>]) -> Result<Option<Line>, Cancelled> {
        let work = self.work / SHORTENING_ONE_IN;
        let mut costs = Vec::new();
        for finalist in finalists {
            costs.push(finalist.line(FINAL_WIDTHS, work)?.cost);
        }

        let winner = finalists.iter().zip(costs).min_by_key(|&(_, cost)| cost);
        winner
            .map(|(winner, _)| winner.line(WINNER_WIDTHS, work))
            .transpose()
    }

    fn openers(&self, guesses: &[Id]) -> Vec<Opener<'a>> {
        guesses
            .iter()
            .map(|&guess| Opener::new(self.root, guess))
            .collect()
    }

    fn spend(&mut self, work: u64) {
        let spent = work.min(self.left);
        self.left -= spent;
        self.root
            .progress
            .advance(self.share * spent as f32 / self.work as f32);
    }
}
