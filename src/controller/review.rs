//! A finished round, with the coach's verdict on each move.

use super::{
    CurrentRound, Event, Failure, Request, RoundKey,
    context::Context,
    deal::{Purpose, deal},
    job::{self, Job},
    puzzle::{check_has_coach, lend_dictionary},
};
use crate::{
    coach::{self, Scores, Taste, Verdict},
    model::{Game, Guess, Keeper, Model, Position, Round, Setup, Status, Turn},
    progress::{Cancelled, Progress},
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
    pub findings: Option<Findings>,
    job: Option<Job<Option<Findings>>>,
}

pub struct Findings {
    pub verdicts: Vec<Verdict>,
    pub scores: Option<Scores>,
    /// The game that the coach would have played, and how it would have ended.
    pub rematch: Vec<Turn>,
    pub rematch_status: Status,
}

impl Findings {
    fn of(
        mut position: Position,
        mut setup: Setup,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        if setup.keeper == Keeper::Friend {
            lend_dictionary(&mut position.lexicon, &position.rules, position.shape.len());
            setup.lexicon = position.lexicon.clone();
        }
        let verdicts = coach::review(&position, progress)?;
        let opener = verdicts
            .first()
            .and_then(|first| first.recommended.as_deref());
        let rematch = rematch(setup, opener, progress)?;
        let model = rematch.as_ref().map(Round::model);
        Ok(Self {
            scores: Scores::of(&verdicts, position.is_devious),
            rematch: model
                .map(|model| model.turns().to_vec())
                .unwrap_or_default(),
            rematch_status: model.map_or(Status::Playing, Model::status),
            verdicts,
        })
    }
}

/// The round that the coach plays from the same start, with familiar words. It sees only the clues.
fn rematch(
    setup: Setup,
    opener: Option<&str>,
    progress: &Progress,
) -> Result<Option<Round>, Cancelled> {
    let Ok(mut round) = Round::new(setup) else {
        return Ok(None);
    };
    if let Some(opener) = opener {
        _ = round.play(Guess::of(opener));
    }
    while !round.is_over() {
        let advice = coach::advise_with(Taste::Familiar, &round.position(), progress)?;
        if advice.is_none_or(|advice| round.play(Guess::of(&advice.guess)).is_err()) {
            break;
        }
    }
    Ok(Some(round))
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
    check_has_coach(round.setup().rules.game())?;
    let (position, setup) = (round.position(), round.setup().clone());
    let job = context.spawn(move |progress| Findings::of(position, setup, progress).ok());
    *slot = Some(Review {
        round,
        findings: None,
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
        Some(round) => Ok(round.copy()?),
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
        if let Some(findings) = job::finish(&mut self.job)? {
            self.findings = findings;
        }
        Ok(())
    }
}
