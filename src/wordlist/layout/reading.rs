//! Scores each way to read a part, and picks the best.

use super::{divide, plan::Plan, proposal::Proposal, propose, sample::SAMPLE, score};
use crate::{
    progress::Progress,
    wordlist::{
        Cause, Format, Layout, ReadOptions,
        blocks::{Blocks, Part},
    },
};

/// A reading that scores at least this share of the best one's score is offered beside it.
const CLOSE: f64 = 0.75;

/// One way to read a part, with its score from 0 to about 1.
pub struct Reading {
    proposal: Proposal,
    plan: Plan,
    pub score: f64,
    /// The words that it finds in the sample.
    words: Vec<String>,
}

/// The best reading, and the next best that is close to it and yet finds other words.
pub fn rank(part: &Part, options: &ReadOptions) -> Result<(Reading, Option<Reading>), Cause> {
    let (mut readings, mut failure) = (Vec::new(), None);
    for proposal in propose::all(part, options) {
        match Reading::of(part, proposal, options) {
            Ok(reading) => readings.extend(reading),
            Err(cause) => failure = failure.or(Some(cause)),
        }
    }
    // The sort is stable, so among equals the plainer proposal, which comes first, stays first.
    readings.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut readings = readings.into_iter();
    let best = readings.next().ok_or(failure.unwrap_or(Cause::Empty))?;
    let rival =
        readings.find(|other| other.score >= best.score * CLOSE && other.differs_from(&best));
    Ok((best, rival))
}

impl Reading {
    /// `None` where the rows, once they are seen, give the proposal no ground.
    fn of(part: &Part, proposal: Proposal, options: &ReadOptions) -> Result<Option<Self>, Cause> {
        let rows = divide::divide(part, &proposal, SAMPLE, &Progress::default())?;
        let plan = Plan::of(&rows, &part.stated, &proposal, options)?;
        Ok(proposal.prior(&rows, &plan, options).map(|prior| {
            let (fit, words) = score::fit(&rows, &plan);
            Self {
                proposal,
                plan,
                score: fit * prior,
                words,
            }
        }))
    }

    pub fn entries(&self) -> usize {
        self.words.len()
    }

    fn differs_from(&self, other: &Self) -> bool {
        let known: foldhash::HashSet<&String> = other.words.iter().collect();
        let shared = self
            .words
            .iter()
            .filter(|word| known.contains(word))
            .count();
        !self.words.is_empty() && shared * 10 < self.words.len().max(other.words.len()) * 7
    }

    pub fn describe(&self, format: Format) -> Layout {
        self.plan.describe(format)
    }

    /// The whole part, read in this way.
    pub fn apply(
        &self,
        part: &Part,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<(Blocks, Plan), Cause> {
        let rows = divide::divide(part, &self.proposal, usize::MAX, progress)?;
        let plan = Plan::of(&rows, &part.stated, &self.proposal, options)?;
        Ok((rows, plan))
    }
}
