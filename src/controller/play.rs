//! The round in play. Every move is stored before its result is shown.

use super::{
    Codes, Controller, Ending, Failure, ListChoice, Message, Request, Secret,
    job::{self, Job},
    share,
};
use crate::{
    coach::{self, Advice},
    model::{Game, Glyph, Guess, GuessKind, Keeper, Language, Model, Refusal, Round, Status},
    store::{RoundKey, SavedRound, Saving, Store, Tally},
    wordlist::built_in,
};

const LAST_ADVICE_STEP: u8 = 3;

pub struct CurrentRound {
    saved: SavedRound,
    request: Request,
    pub message: Message,
    /// Counts the messages, so that a view can tell a repeated one from a standing one.
    pub serial: u32,
    pub hint_shown: bool,
    pub keys: Vec<Glyph>,
    pub tally: Tally,
    coach: Coaching,
}

/// The hint for the present turn. A move replaces it whole, which cancels its job.
#[derive(Default)]
struct Coaching {
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
    step: u8,
}

impl CurrentRound {
    pub fn key(&self) -> RoundKey {
        self.saved.key
    }

    pub fn round(&self) -> &Round {
        &self.saved.round
    }

    pub fn model(&self) -> &dyn Model {
        self.saved.round.model()
    }

    pub fn is_practice(&self) -> bool {
        self.request.secret == Secret::Practice
    }

    /// What the secret means, once the round is over: the list's own words first.
    pub fn meanings(&self) -> Vec<&str> {
        let setup = self.round().setup();
        let is_english = setup.rules.uses_words() && setup.rules.language() == Language::English;
        let known = if is_english && setup.hint.is_none() {
            built_in::meanings(&setup.secret)
        } else {
            Vec::new()
        };
        setup
            .hint
            .as_deref()
            .into_iter()
            .chain(known)
            .filter(|_| self.round().is_over())
            .collect()
    }

    pub fn share_text(&self) -> String {
        share::grid(self.round(), self.saved.advised)
    }

    pub fn challenge_codes(&self) -> Codes {
        let setup = self.round().setup();
        Codes::of(setup.rules, &self.model().hidden(), setup.hint.clone())
    }

    /// Changes the list of the rounds to come, and leaves this one as it is.
    pub(super) fn go_on_with(&mut self, list: ListChoice) {
        if self.model().rules().uses_words() && !self.is_practice() {
            self.request = Request {
                list,
                language: None,
                dictionary: None,
                ..self.request.clone()
            };
        }
    }

    fn say(&mut self, message: Message) {
        (self.message, self.serial) = (message, self.serial + 1);
    }

    pub(super) fn show_hint(&mut self) {
        let hint = self.round().setup().hint.clone();
        self.hint_shown = hint.is_some();
        self.say(Message::Hint(hint));
    }

    pub(super) fn ask_coach(&mut self, at_once: bool) {
        if self.round().is_over() {
            return self.say(Message::Refused(Refusal::RoundOver));
        }
        self.coach.step = if at_once {
            LAST_ADVICE_STEP
        } else {
            (self.coach.step + 1).min(LAST_ADVICE_STEP)
        };
        if let Some(advice) = self.coach.advice.clone() {
            return self.say(Message::Advised(advice, self.coach.step));
        }
        let position = self.round().position();
        self.coach.job.get_or_insert_with(|| {
            Job::spawn(move |progress| coach::advise(&position, progress).ok().flatten())
        });
        self.say(Message::Thinking);
    }

    pub(super) fn cancel_coach(&mut self) {
        if self.coach.job.is_some() {
            self.coach = Coaching::default();
            self.say(Message::Cancelled);
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.coach.job.as_ref().map(Job::fraction)
    }

    /// True if a hint has just been given.
    pub(super) fn poll_coach(&mut self) -> bool {
        let Some(advice) = job::finish(&mut self.coach.job) else {
            return false;
        };
        self.say(advice.clone().map_or(Message::NoCandidates, |advice| {
            Message::Advised(advice, self.coach.step)
        }));
        self.saved.advised |= advice.is_some();
        self.coach.advice = advice;
        self.coach.advice.is_some()
    }

    /// Makes a move and stores it. If another program moved first, it is made again on top of that.
    fn make_move(&mut self, store: &mut Store, play: impl Fn(&mut Round) -> Result<(), Refusal>) {
        let outcome = loop {
            let seen = self.model().turns().len();
            if let Err(refusal) = play(&mut self.saved.round) {
                break Err(refusal);
            }
            self.coach = Coaching::default();
            match store.save(&self.saved, seen) {
                Saving::Done => break Ok(()),
                Saving::Overtaken(latest) => self.saved = *latest,
            }
        };
        let model = self.model();
        let message = match (outcome, Ending::of(model), model.turns().last()) {
            (Err(refusal), ..) => Message::Refused(refusal),
            (_, Some(ending), _) => Message::Ended(ending),
            (_, _, turn) => turn.map_or(Message::Resumed, |turn| {
                Message::Played(*model.rules(), turn.clone())
            }),
        };
        if self.round().is_over() {
            self.tally = store.tally(&self.saved.player, self.request.game);
        }
        self.say(message);
    }
}

impl Controller {
    fn take_up(&mut self, saved: SavedRound, request: Request) {
        let (setup, model) = (saved.round.setup(), saved.round.model());
        let unchecked = matches!(
            setup.rules.guess_kind(),
            GuessKind::Words {
                real_only: true,
                ..
            }
        ) && setup.lexicon.dictionary.is_none();
        let any_letters = unchecked
            && self
                .told_any_letters
                .replace(setup.list_name.clone())
                .as_ref()
                != Some(&setup.list_name);
        let message = match Ending::of(model) {
            Some(ending) => Message::Ended(ending),
            None if model.turns().is_empty() => Message::Start {
                rules: setup.rules,
                width: model.slots().len(),
                any_letters,
            },
            None => Message::Resumed,
        };
        let (keys, tally) = (
            saved.round.keys(),
            self.store.tally(&self.player, request.game),
        );
        self.play = Some(CurrentRound {
            saved,
            request,
            message,
            serial: 0,
            hint_shown: false,
            keys,
            tally,
            coach: Coaching::default(),
        });
    }

    pub(super) fn start(&mut self, request: Request) -> Result<(), Failure> {
        let setup = self.deal(&request, true)?;
        // A daily that was left half played goes on, so that it cannot be begun afresh.
        if let Keeper::Daily(date) = setup.keeper {
            let dailies = self.store.dailies(&self.player, date, date);
            let begun = dailies.iter().find(|daily| {
                daily.game == request.game && daily.status == Status::Playing && daily.tries > 0
            });
            if let Some(saved) = begun.and_then(|begun| self.store.round(begun.key)) {
                self.take_up(saved, request);
                return Ok(());
            }
        }
        let saved = SavedRound::new(&self.player, Round::new(setup)?);
        self.store.save(&saved, 0);
        self.take_up(saved, request);
        Ok(())
    }

    pub(super) fn resume(&mut self, key: RoundKey) -> Result<(), Failure> {
        let saved = self
            .store
            .round(key)
            .ok_or_else(|| Failure::other("That round could not be read."))?;
        let name = &saved.round.setup().list_name;
        let is_listed = self.library.lists().iter().any(|list| list.name == *name)
            && saved.round.setup().keeper != Keeper::Friend;
        let request = Request::like(
            saved.round.setup(),
            if is_listed {
                ListChoice::Named(name.clone())
            } else {
                ListChoice::BuiltIn
            },
        );
        self.take_up(saved, request);
        Ok(())
    }

    pub fn latest_unfinished(&mut self, game: Game) -> Option<RoundKey> {
        self.store
            .unfinished(&self.player, Some(game), false)
            .first()
            .map(|summary| summary.key)
    }

    pub fn latest_finished(&mut self, game: Game) -> Option<RoundKey> {
        self.store
            .finished(&self.player, Some(game), 0, 1)
            .first()
            .map(|summary| summary.key)
    }

    pub(super) fn again(&mut self) -> Result<(), Failure> {
        let Some(play) = &self.play else {
            return Ok(());
        };
        let (mut request, name) = (play.request.next(), play.round().setup().list_name.clone());
        if request.secret == Secret::Practice {
            let missed = self.missed_in(&name);
            request.game = missed
                .iter()
                .map(|&(_, game)| game)
                .min_by_key(|&game| game != request.game)
                .unwrap_or(request.game);
        }
        self.start(request)
    }

    pub(super) fn guess(&mut self, guess: Guess<'_>) {
        if let Some(play) = &mut self.play {
            play.make_move(&mut self.store, |round| round.play(guess));
        }
    }

    pub(super) fn give_up(&mut self) {
        if let Some(play) = &mut self.play {
            play.make_move(&mut self.store, |round| {
                if round.is_over() {
                    return Err(Refusal::RoundOver);
                }
                round.give_up();
                Ok(())
            });
        }
    }
}
