//! A finished round, with the coach's verdict on each move.

use super::{
    CurrentRound, Event, Failure, Request, RoundKey,
    context::Context,
    deal::{Purpose, deal},
    job::{self, Job},
};
use crate::{
    coach::{self, Verdict},
    model::{Game, Round},
};

#[derive(Clone, Debug)]
pub enum ReviewCommand {
    Open(RoundKey),
    Latest(Game),
    /// A round that was never played here.
    Guesses(Box<Request>, Vec<String>),
    Close,
}

pub struct Review {
    pub round: Round,
    /// `None` until the coach has them.
    pub verdicts: Option<Vec<Verdict>>,
    job: Option<Job<Vec<Verdict>>>,
}

pub(super) fn run(
    slot: &mut Option<Review>,
    context: &mut Context,
    current: Option<&CurrentRound>,
    command: ReviewCommand,
) -> Result<(), Failure> {
    let round = match command {
        ReviewCommand::Open(key) => load(context, current, key)?,
        ReviewCommand::Latest(game) => {
            let latest = context
                .store
                .finished(&context.player, Some(game), 0, 1)
                .pop();
            load(
                context,
                current,
                latest.ok_or(Failure::NothingToReview(game))?.key,
            )?
        }
        ReviewCommand::Guesses(request, guesses) => Round::replay(
            deal(context, &request, Purpose::Look)?,
            guesses.iter().map(String::as_str),
        )?,
        ReviewCommand::Close => {
            *slot = None;
            return Ok(());
        }
    };
    super::puzzle::check_has_coach(round.setup().rules.game())?;
    let position = round.position();
    let job = context.spawn(move |progress| coach::review(&position, progress).unwrap_or_default());
    *slot = Some(Review {
        round,
        verdicts: None,
        job: Some(job),
    });
    context.tell(Event::ReviewBegan);
    Ok(())
}

fn load(
    context: &mut Context,
    current: Option<&CurrentRound>,
    key: RoundKey,
) -> Result<Round, Failure> {
    // The round in play is taken from memory, in case it could not be saved.
    match current
        .filter(|current| current.key() == key)
        .map(CurrentRound::round)
    {
        Some(round) => Ok(Round::replay(round.setup().clone(), round.guesses())?),
        None => Ok(context
            .store
            .round(key)
            .ok_or(Failure::UnreadableRound)?
            .round),
    }
}

impl Review {
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    pub(super) fn poll(&mut self) -> Result<(), Failure> {
        if let Some(verdicts) = job::finish(&mut self.job)? {
            self.verdicts = Some(verdicts);
        }
        Ok(())
    }
}
