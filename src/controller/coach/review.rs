//! A finished round, with the coach's verdict on each move.

use crate::{
    coach::{self, Scores, Taste, Verdict},
    controller::{
        Event, Failure, Request, RoundKey,
        activity::Activity,
        context::Context,
        deal::{
            puzzle::{check_has_coach, lend_dictionary},
            secret::{Purpose, deal},
        },
        job::{self, Job},
        play::spoilers::Spoilers,
    },
    model::{
        Dictionary, Game, Guess, Keeper, Model, Position, Round, Rules, Setup, Standing, Status,
        Turn,
    },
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

#[derive(Default)]
pub struct Reviewing {
    pub review: Option<Review>,
}

impl Activity for Reviewing {
    type Command = ReviewCommand;

    fn run(&mut self, context: &mut Context, command: ReviewCommand) -> Result<(), Failure> {
        let (round, spoilers) = match command {
            ReviewCommand::Open(key) => load(context, key)?,
            ReviewCommand::Latest(game) => load_latest(context, game)?,
            ReviewCommand::Guesses(request, guesses) => {
                (played_elsewhere(context, *request, &guesses)?, None)
            }
            ReviewCommand::Close => {
                self.review = None;
                return Ok(());
            }
        };
        check_has_coach(round.setup().rules.game())?;

        self.review = Some(Review::start(context, round, spoilers));
        context.tell(Event::ReviewBegan);
        Ok(())
    }

    fn poll(&mut self, _: &mut Context) -> Result<(), Failure> {
        match &mut self.review {
            Some(review) => review.poll(),
            None => Ok(()),
        }
    }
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
        spoilers: Option<Spoilers>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        if setup.keeper == Keeper::Friend {
            lend_dictionary(&mut position.lexicon, &position.rules, position.shape.len());
            setup.lexicon = position.lexicon.clone();
        }
        if let Some(spoilers) = spoilers {
            setup.lexicon = spoilers.lexicon_for_coach(&setup);
            position.lexicon = setup.lexicon.clone();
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
        let Some(advice) = advice else {
            break;
        };
        let played = round.play(Guess::of(&advice.guess));
        if played.is_err() {
            break;
        }
    }
    Ok(Some(round))
}

/// Another game may allow more rows than ours, and take words that our dictionary lacks.
fn played_elsewhere(
    context: &mut Context,
    mut request: Request,
    guesses: &[String],
) -> Result<Round, Failure> {
    let usual = Rules::new(request.game);
    if usual.has_rows()
        && request.options.attempts.is_none()
        && guesses.len() > usual.allowance().into()
    {
        request.options.attempts = u8::try_from(guesses.len())
            .ok()
            .filter(|rows| Rules::ALLOWANCES.contains(rows));
    }
    let mut setup = deal(context, &request, Purpose::Look)?;

    let language = setup.rules.language();
    if let Some(known) = &setup.lexicon.dictionary {
        let is_unknown = |guess: &&str| {
            guess.chars().all(char::is_alphabetic)
                && !setup.lexicon.accepts(language, &language.spell(guess))
        };
        let unknown = guesses
            .iter()
            .map(String::as_str)
            .filter(is_unknown)
            .map(|guess| (guess, Standing::Shunned));
        setup.lexicon.dictionary = Some(Dictionary::new(known.words().chain(unknown)));
    }
    Ok(Round::replay(setup, guesses.iter().map(String::as_str))?)
}

/// A round, with the words of its voyage that must not show.
fn load(context: &mut Context, key: RoundKey) -> Result<(Round, Option<Spoilers>), Failure> {
    let saved = context
        .must_read(|db, _| db.round(key))?
        .ok_or(Failure::UnreadableRound)?;
    let Some(voyage_key) = saved.voyage else {
        return Ok((saved.round, None));
    };

    let voyage = context
        .must_read(|db, _| db.voyage(voyage_key))?
        .ok_or(Failure::UnreadableRound)?
        .voyage;
    Ok((saved.round, Spoilers::of(&voyage, voyage_key.place_of(key))))
}

fn load_latest(context: &mut Context, game: Game) -> Result<(Round, Option<Spoilers>), Failure> {
    let mut finished = context.must_read(|db, player| db.finished(player, Some(game), 0, 1))?;
    let latest = finished.pop().ok_or(Failure::NothingToReview(game))?;
    load(context, latest.key)
}

impl Review {
    fn start(context: &mut Context, round: Round, spoilers: Option<Spoilers>) -> Self {
        let position = round.position();
        let setup = round.setup().clone();
        let job =
            context.spawn(move |progress| Findings::of(position, setup, spoilers, progress).ok());
        Self {
            round,
            findings: None,
            job: Some(job),
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    pub(in crate::controller) fn poll(&mut self) -> Result<(), Failure> {
        if let Some(findings) = job::finish(&mut self.job)? {
            self.findings = findings;
        }
        Ok(())
    }
}
