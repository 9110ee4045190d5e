//! The round and the voyage in play. A voyage's rounds are ordinary ones, and it learns from them as they end.

use jiff::civil::Date;

use super::{event::RoundEvent, round::CurrentRound, start, voyage};
use crate::{
    controller::{
        Dealer, Event, Failure, Request, VoyageOptions, activity::Activity, context::Context,
        play::first_words,
    },
    model::{Game, Guess, voyage::RoundResult},
    store::{Change, RoundKey, SavedVoyage, VoyageKey},
};

#[derive(Clone, Debug)]
pub enum PlayCommand {
    Round(RoundCommand),
    Voyage(VoyageCommand),
}

#[derive(Clone, Debug)]
pub enum RoundCommand {
    Start(Box<Request>),
    /// Starts one with the player's remembered options and chosen list.
    StartUsual(Game),
    /// Opens a daily as it stands, so that a finished one can be reviewed and shared.
    OpenDaily(Game, Date),
    Resume(RoundKey),
    Discard(RoundKey),
    /// Resumes the game's latest unfinished round, if it has one.
    ResumeLatest(Game),
    /// The next daily after a daily, if one is left, and otherwise another round like the last.
    Again,
    Letter(String),
    Word(String),
    GiveUp,
    ShowHint,
    /// Shows the word to spell. In a test, a word that has a clue gives that instead.
    Look,
    /// The next step of the coach's advice, or straight to its guess.
    Advise {
        at_once: bool,
    },
    CancelAdvice,
}

impl From<Request> for RoundCommand {
    fn from(request: Request) -> Self {
        Self::Start(Box::new(request))
    }
}

#[derive(Clone, Debug)]
pub enum VoyageCommand {
    Start(Box<Request>, VoyageOptions),
    /// Starts one with the player's remembered options and chosen list.
    StartUsual(Game, VoyageOptions),
    /// Goes on with the player's first words, or starts some.
    FirstWords,
    /// The player's words that are due.
    Practise,
    /// The words that this voyage missed.
    PlayMissed,
    /// Resumes a voyage at its chart.
    Resume(VoyageKey),
    /// Resumes the latest unfinished voyage, if there is one, at its next word.
    ResumeLatest(Option<Game>),
    Discard(VoyageKey),
    ShowChart,
    /// Opens the round of the next word, or goes on with it.
    NextRound,
    Adjust {
        crew: usize,
        coins: i32,
    },
}

#[derive(Default)]
pub struct Play {
    pub round: Option<CurrentRound>,
    pub voyage: Option<SavedVoyage>,
}

impl Activity for Play {
    type Command = PlayCommand;

    fn run(&mut self, context: &mut Context, command: PlayCommand) -> Result<(), Failure> {
        match command {
            PlayCommand::Round(command) => self.run_round(context, command),
            PlayCommand::Voyage(command) => self.run_voyage(context, command),
        }
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        match &mut self.round {
            Some(round) => round.poll(context),
            None => Ok(()),
        }
    }

    fn hear(&mut self, context: &mut Context, event: &Event) -> Result<(), Failure> {
        match event {
            Event::PlayerChanged => *self = Self::default(),
            Event::ListChosen(name) => {
                if let Some(round) = &mut self.round {
                    round.follow_list(context, name.as_deref());
                }
            }
            Event::VoyageReady(saved) => {
                self.voyage = Some((**saved).clone());
                self.next_round(context)?;
            }
            Event::HomeworkRemoved(id) => {
                _ = self.voyage.take_if(|saved| saved.homework == Some(*id));
            }
            // A move is refused when another program has ended the round.
            Event::Round(RoundEvent::Ended(_) | RoundEvent::Refused(_)) => self.note_result(),
            _ => {}
        }
        Ok(())
    }
}

impl Play {
    fn run_round(&mut self, context: &mut Context, command: RoundCommand) -> Result<(), Failure> {
        match (command, &mut self.round) {
            (RoundCommand::Start(request), slot) => *slot = Some(start::new(context, *request)?),
            (RoundCommand::StartUsual(game), slot) => *slot = Some(start::usual(context, game)?),
            (RoundCommand::OpenDaily(game, date), slot) => {
                let language = context.library.language();
                *slot = Some(start::daily(context, game, date, language)?);
            }
            (RoundCommand::Resume(key), slot) => *slot = Some(start::resume(context, key)?),
            (RoundCommand::ResumeLatest(game), slot) => {
                let latest = context.must_read(|db, player| db.latest_unfinished(player, game))?;
                if let Some(latest) = latest {
                    *slot = Some(start::resume(context, latest)?);
                }
            }
            (RoundCommand::Discard(key), slot) => {
                context.store.change(Change::DiscardRound(key));
                slot.take_if(|round| round.key() == key);
            }

            // The rest are for the round in play.
            (_, None) => {}
            (RoundCommand::Again, Some(round)) => *round = start::again(context, round)?,
            (RoundCommand::Letter(letter), Some(round)) => {
                round.make_move(context, Some(Guess::Letter(&letter)));
            }
            (RoundCommand::Word(word), Some(round)) => {
                round.make_move(context, Some(Guess::Word(&word)));
            }
            (RoundCommand::GiveUp, Some(round)) => round.make_move(context, None),
            (RoundCommand::ShowHint, Some(round)) => {
                context.tell(RoundEvent::HintShown(round.hint()));
            }
            (RoundCommand::Look, Some(round)) => round.look(context),
            (RoundCommand::Advise { at_once }, Some(round)) => round.advise(context, at_once),
            (RoundCommand::CancelAdvice, Some(round)) => round.coaching.cancel(context),
        }
        Ok(())
    }

    fn run_voyage(&mut self, context: &mut Context, command: VoyageCommand) -> Result<(), Failure> {
        match (command, &mut self.voyage) {
            (VoyageCommand::Start(request, options), _) => {
                start_voyage(context, *request, &options)?;
            }
            (VoyageCommand::StartUsual(game, options), _) => {
                let request = Request {
                    secret: Dealer::Random.into(),
                    ..Request::usual(game, &context.settings)
                };
                start_voyage(context, request, &options)?;
            }
            (VoyageCommand::FirstWords, _) => first_words::resume_or_start(context)?,
            (VoyageCommand::Practise, _) => voyage::practise(context)?,
            (VoyageCommand::Resume(key), _) => self.resume_voyage(context, key)?,
            (VoyageCommand::ResumeLatest(game), _) => {
                let unfinished =
                    context.must_read(|db, player| db.unfinished_voyages(player, game))?;
                if let Some(latest) = unfinished.first() {
                    self.resume_voyage(context, latest.key)?;
                    let opened = self.next_round(context);
                    context.tell_if_failed(opened);
                }
            }
            (VoyageCommand::Discard(key), _) => self.discard_voyage(context, key),

            // The rest are for the voyage under way.
            (_, None) => {}
            (VoyageCommand::PlayMissed, Some(saved)) => voyage::play_missed(context, saved)?,
            (VoyageCommand::ShowChart, Some(_)) => context.tell(Event::ChartOpened),
            (VoyageCommand::NextRound, Some(_)) => self.next_round(context)?,
            (VoyageCommand::Adjust { crew, coins }, Some(saved)) => {
                adjust_coins(context, saved, crew, coins);
            }
        }
        Ok(())
    }

    fn resume_voyage(&mut self, context: &mut Context, key: VoyageKey) -> Result<(), Failure> {
        let saved = context.must_read(|db, _| db.voyage(key))?;
        self.voyage = Some(saved.ok_or(Failure::UnreadableRound)?);
        context.tell(Event::ChartOpened);
        Ok(())
    }

    fn discard_voyage(&mut self, context: &mut Context, key: VoyageKey) {
        context.store.change(Change::DiscardVoyage(key));
        let discarded = self.voyage.take_if(|saved| saved.key == key);
        if let Some(saved) = discarded {
            self.round.take_if(|round| round.place_in(&saved).is_some());
        }
    }

    /// Opens the round of the voyage's next word, or after the last its chart.
    fn next_round(&mut self, context: &mut Context) -> Result<(), Failure> {
        let Some(saved) = &mut self.voyage else {
            return Ok(());
        };
        // Another program may have played further.
        let further = context.store.read(|db| db.further_results(saved));
        saved.voyage.results.extend(further.unwrap_or_default());

        match saved.voyage.next_word() {
            Some(word) => self.round = Some(start::in_voyage(context, saved, word)?),
            None => context.tell(Event::ChartOpened),
        }
        Ok(())
    }

    /// Adds the round's result to its voyage, if the round has just ended.
    fn note_result(&mut self) {
        let (Some(saved), Some(round)) = (&mut self.voyage, &self.round) else {
            return;
        };
        let results = &mut saved.voyage.results;
        if round.round().is_over() && round.key() == saved.key.round(results.len()) {
            results.push(RoundResult::of(round.round(), round.help()));
        }
    }
}

fn start_voyage(
    context: &mut Context,
    request: Request,
    options: &VoyageOptions,
) -> Result<(), Failure> {
    let planned = options.plan(context, request)?;
    planned.intake.keep(context);
    context.start_voyage(planned.plan, planned.lexicon, None)
}

/// Gives a crew coins, or takes away at most those that it has.
fn adjust_coins(context: &mut Context, saved: &mut SavedVoyage, crew: usize, coins: i32) {
    if crew < saved.voyage.plan.crews.len() {
        let held = saved.voyage.coins(crew);
        saved.voyage.adjustments[crew] += coins.max(-held);
        context.save_voyage(saved);
    }
}
