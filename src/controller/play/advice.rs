//! The coach's advice for the present turn, given a step at a time.

use super::{
    event::{AdviceStep, RoundEvent},
    spoilers::Spoilers,
};
use crate::{
    coach::{self, Advice},
    controller::{
        Failure,
        context::Context,
        deal::puzzle::lend_dictionary,
        job::{self, Job},
    },
    model::{Position, Refusal, Round},
};

/// The advice for one turn. A move replaces it whole, which cancels its job.
#[derive(Default)]
pub struct Coaching {
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
    /// The position that the job was given, if no move had been played.
    opening: Option<Position>,
    /// The last step asked for.
    step: Option<AdviceStep>,
}

impl Coaching {
    pub fn ask(
        &mut self,
        context: &mut Context,
        round: &Round,
        spoilers: Option<&Spoilers>,
        at_once: bool,
    ) {
        if round.is_over() {
            return context.tell(RoundEvent::Refused(Refusal::RoundOver));
        }
        if !round.setup().rules.game().is_deduced() {
            return context.tell(RoundEvent::NoCoach(round.setup().rules.game()));
        }

        let step = match (at_once, self.step) {
            (false, None) => AdviceStep::Count,
            (false, Some(AdviceStep::Count)) => AdviceStep::Nudge,
            _ => AdviceStep::Guess,
        };
        self.step = Some(step);

        if let Some(advice) = &self.advice {
            return context.tell(RoundEvent::Advised(advice.clone(), step));
        }
        if self.job.is_none() {
            match spoilers {
                Some(spoilers) => self.think_without(context, round, spoilers.clone()),
                None => self.think(context, round.position()),
            }
        }
        context.tell(RoundEvent::Thinking);
    }

    fn think(&mut self, context: &mut Context, mut position: Position) {
        // The first hint is the dearest, and the same in every round of a list.
        let known = match &context.opening_advice {
            Some((opening, advice)) if *opening == position => Some(advice.clone()),
            _ => None,
        };
        self.opening = position.turns.is_empty().then(|| position.clone());

        self.job = Some(context.spawn(move |progress| {
            if known.is_some() {
                return known;
            }
            if !position.listed {
                lend_dictionary(&mut position.lexicon, &position.rules, position.shape.len());
            }
            coach::advise(&position, progress).ok().flatten()
        }));
    }

    fn think_without(&mut self, context: &mut Context, round: &Round, spoilers: Spoilers) {
        let mut position = round.position();
        let setup = round.setup().clone();
        self.job = Some(context.spawn(move |progress| {
            position.lexicon = spoilers.lexicon_for_coach(&setup);
            coach::advise(&position, progress).ok().flatten()
        }));
    }

    pub fn cancel(&mut self, context: &mut Context) {
        if self.job.is_some() {
            *self = Self::default();
            context.tell(RoundEvent::AdviceCancelled);
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    /// Takes in the coach's answer. True if advice has just been given.
    pub fn poll(&mut self, context: &mut Context) -> Result<bool, Failure> {
        let answer = job::finish(&mut self.job);
        if answer.is_err() {
            context.tell(RoundEvent::AdviceCancelled);
        }
        let Some(advice) = answer? else {
            return Ok(false);
        };

        let event = match &advice {
            Some(advice) => RoundEvent::Advised(advice.clone(), self.step.unwrap_or_default()),
            None => RoundEvent::NoCandidates,
        };
        context.tell(event);

        let opening = self.opening.take();
        if let Some(opening) = opening
            && let Some(advice) = &advice
        {
            context.opening_advice = Some((opening, advice.clone()));
        }
        self.advice = advice;
        Ok(self.advice.is_some())
    }
}
