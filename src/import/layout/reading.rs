//! Scores each way to read a part, and picks the best.

use foldhash::HashSet;

use super::{
    divide,
    plan::RowPlan,
    prior,
    proposal::{Proposal, Shape},
    propose,
    sample::SAMPLE,
    score,
};
use crate::{
    import::{
        Cause, Format, Layout, ReadOptions, Warning,
        blocks::{Blocks, Part},
    },
    progress::Progress,
};

/// A reading that scores at least this share of the best one's score is offered beside it.
const CLOSE: f64 = 0.75;
/// Its entries must also look about as much like words. A reading that is merely possible helps nobody.
const AS_FITTING: f64 = 0.93;
/// Readings that share so many words in a hundred are too alike for a choice between them to help.
const ALIKE_PERCENT: usize = 70;

/// One way to read a part, with its score from 0 to about 1.
pub struct ScoredLayout {
    proposal: Proposal,
    plan: RowPlan,
    pub score: f64,
    /// The score before the likelihood of its shape is weighed.
    fit: f64,
    /// The words that it finds in the sample.
    words: Vec<String>,
}

/// The best reading, and the next best that is close to it and yet finds other words.
pub fn rank(
    part: &Part,
    options: &ReadOptions,
) -> Result<(ScoredLayout, Option<ScoredLayout>), Cause> {
    let mut readings = Vec::new();
    let mut failure = None;
    for proposal in propose::all(part, options) {
        match ScoredLayout::of(part, proposal, options) {
            Ok(reading) => readings.extend(reading),
            Err(cause) => failure = failure.or(Some(cause)),
        }
    }

    // The sort is stable, so among equals the plainer proposal, which comes first, stays first.
    readings.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut readings = readings.into_iter();
    let best = readings.next().ok_or(failure.unwrap_or(Cause::Empty))?;
    let rival = readings.find(|other| {
        other.score >= best.score * CLOSE
            && other.fit >= best.fit * AS_FITTING
            && other.differs_from(&best)
    });
    Ok((best, rival))
}

impl ScoredLayout {
    /// A proposal, tried on the sample. `None` where the rows give it no ground.
    fn of(part: &Part, proposal: Proposal, options: &ReadOptions) -> Result<Option<Self>, Cause> {
        let rows = divide::divide(part, &proposal, SAMPLE, &Progress::default())?;
        let plan = RowPlan::of(&rows, &part.stated, &proposal, options)?;
        let Some(prior) = prior::of(&proposal, &rows, &plan, options) else {
            return Ok(None);
        };

        let (fit, words) = score::fit(&rows, &plan);
        Ok(Some(Self {
            proposal,
            plan,
            score: fit * prior,
            fit,
            words,
        }))
    }

    pub fn entries(&self) -> usize {
        self.words.len()
    }

    fn differs_from(&self, other: &Self) -> bool {
        let known: HashSet<&String> = other.words.iter().collect();
        let shared = self
            .words
            .iter()
            .filter(|word| known.contains(word))
            .count();
        let most = self.words.len().max(other.words.len());
        !self.words.is_empty() && shared * 100 < most * ALIKE_PERCENT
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
    ) -> Result<(Blocks, RowPlan), Cause> {
        let rows = divide::divide(part, &self.proposal, usize::MAX, progress)?;
        let mut plan = RowPlan::of(&rows, &part.stated, &self.proposal, options)?;
        if self.proposal.shape == Shape::Stacked {
            plan.warnings
                .extend(divide::first_uneven_row(&part.blocks).map(Warning::UnevenCells));
        }
        Ok((rows, plan))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::{part, text};

    fn best(lines: &[&str]) -> ScoredLayout {
        rank(&part(text(lines)), &ReadOptions::default()).unwrap().0
    }

    fn has_rival(lines: &[&str]) -> bool {
        rank(&part(text(lines)), &ReadOptions::default())
            .unwrap()
            .1
            .is_some()
    }

    #[test]
    fn the_reading_with_the_best_words_wins() {
        assert_eq!(best(&["cat = a pet", "dog = a pal"]).words, ["cat", "dog"]);
    }

    #[test]
    fn readings_differ_only_if_they_share_few_words() {
        let pets = best(&["cat", "dog", "pig", "hen"]);
        assert!(!pets.differs_from(&best(&["cat", "dog", "pig", "owl"])));
        assert!(pets.differs_from(&best(&["cat", "dog", "cow", "owl"])));
    }

    #[test]
    fn a_rival_must_score_nearly_as_well() {
        assert!(has_rival(&["cat,dog", "pig,hen"]));
        assert!(!has_rival(&["cat dog horse sheep bird"]));
    }
}
