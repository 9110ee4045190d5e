//! The voyage under way. Its rounds are ordinary ones, and it learns from them as they end.

use rand::RngExt;

use crate::{
    controller::{
        CurrentRound, Dealer, Event, Failure, Request, RoundEvent, VoyageOptions,
        class::setting::lexicon_of, context::Context, deal::plan::WHOLE,
    },
    model::{
        Game, Lexicon, Rules,
        voyage::{self, Manner, Plan, RoundResult, Voyage, homework::Accepted},
    },
    store::{Change, PRACTICE, SavedVoyage, VoyageKey},
};

#[derive(Clone, Debug)]
pub enum VoyageCommand {
    Start(Box<Request>, VoyageOptions),
    /// With the player's remembered options and chosen list.
    StartUsual(Game, VoyageOptions),
    /// The player's words that are due.
    Practise,
    /// The words that this voyage missed.
    PlayMissed,
    /// To its chart.
    Resume(VoyageKey),
    /// Straight to its next word. It does nothing if there is no unfinished voyage.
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

/// The activities that a voyage moves.
pub(in crate::controller) struct Helm<'a> {
    pub voyage: &'a mut Option<SavedVoyage>,
    pub round: &'a mut Option<CurrentRound>,
    pub context: &'a mut Context,
}

impl Helm<'_> {
    pub fn run(&mut self, command: VoyageCommand) -> Result<(), Failure> {
        let context = &mut *self.context;
        match (command, self.voyage.as_mut()) {
            (VoyageCommand::Start(request, itinerary), _) => {
                let planned = itinerary.plan(context, *request)?;
                planned.intake.keep(context);
                self.set_sail(planned.plan, planned.lexicon, None)?;
            }
            (VoyageCommand::StartUsual(game, itinerary), _) => {
                let request = Request {
                    secret: Dealer::Random.into(),
                    ..Request::usual(game, &context.settings)
                };
                self.run(VoyageCommand::Start(Box::new(request), itinerary))?;
            }
            (VoyageCommand::Practise, _) => {
                let plan = practice(context)?;
                let lexicon = lexicon_of(&plan, &Accepted::default());
                self.set_sail(plan, lexicon, None)?;
            }
            (VoyageCommand::Resume(key), _) => {
                *self.voyage = Some(
                    context
                        .must_read(|db, _| db.voyage(key))?
                        .ok_or(Failure::UnreadableRound)?,
                );
                context.tell(Event::ChartOpened);
            }
            (VoyageCommand::ResumeLatest(game), _) => {
                if let Some(latest) = context
                    .must_read(|db, player| db.unfinished_voyages(player, game))?
                    .first()
                {
                    self.run(VoyageCommand::Resume(latest.key))?;
                    self.sail_on()?;
                }
            }
            (VoyageCommand::Discard(key), _) => {
                context.store.change(Change::DiscardVoyage(key));
                self.round.take_if(|current| {
                    self.voyage
                        .as_ref()
                        .is_some_and(|saved| saved.key == key && current.stop_of(saved).is_some())
                });
                self.voyage.take_if(|saved| saved.key == key);
                context.tell(Event::Removed);
            }
            (_, None) => {}
            (VoyageCommand::PlayMissed, Some(saved)) if !saved.voyage.shows_marks() => {}
            (VoyageCommand::PlayMissed, Some(saved)) => {
                let missed = saved.voyage.missed();
                let order = voyage::order(context.rng().random(), missed.len(), missed.len());
                let words = order.into_iter().map(|index| missed[index].clone());
                let plan = saved.voyage.plan.for_learning(words.collect());
                let lexicon = saved.lexicon.clone();
                self.set_sail(plan, lexicon, None)?;
            }
            (VoyageCommand::ShowChart, Some(_)) => context.tell(Event::ChartOpened),
            (VoyageCommand::NextRound, Some(_)) => self.sail_on()?,
            (VoyageCommand::Adjust { crew, coins }, Some(saved)) => {
                if crew < saved.voyage.plan.crews.len() {
                    saved.voyage.adjustments[crew] += coins.max(-saved.voyage.coins(crew));
                    context.save_voyage(saved);
                }
            }
        }
        Ok(())
    }

    pub fn set_sail(
        &mut self,
        plan: Plan,
        lexicon: Lexicon,
        homework: Option<i64>,
    ) -> Result<(), Failure> {
        if plan.words.is_empty() {
            return Err(Failure::NothingMissed);
        }
        let saved = SavedVoyage {
            key: VoyageKey::new(self.context.rng().random()),
            voyage: Voyage::new(plan),
            lexicon,
            homework,
        };
        self.context.save_voyage(&saved);
        *self.voyage = Some(saved);
        self.sail_on()
    }

    pub fn sail_on(&mut self) -> Result<(), Failure> {
        let Some(saved) = self.voyage else {
            return Ok(());
        };
        // Another program may have sailed further.
        let further = self.context.store.read(|db| db.further_results(saved));
        saved.voyage.results.extend(further.unwrap_or_default());

        match saved.voyage.next_word() {
            Some(stop) => *self.round = Some(super::start::at_stop(self.context, saved, stop)?),
            None => self.context.tell(Event::ChartOpened),
        }
        Ok(())
    }

    pub fn hear(&mut self, event: &Event) {
        match (event, self.voyage.as_mut(), self.round.as_ref()) {
            (Event::PlayerChanged, ..) => *self.voyage = None,
            (
                Event::Round(RoundEvent::Ended(_) | RoundEvent::Refused(_)),
                Some(saved),
                Some(current),
            ) if current.round().is_over()
                && current.key() == saved.key.round(saved.voyage.results.len()) =>
            {
                saved
                    .voyage
                    .results
                    .push(RoundResult::of(current.round(), current.help()));
            }
            _ => {}
        }
    }
}

/// One language at a time, starting with the word that is longest overdue.
fn practice(context: &mut Context) -> Result<Plan, Failure> {
    let now = context.now().timestamp();
    let due = context.must_read(|db, player| db.due(player, now))?;
    let language = due.first().ok_or(Failure::NothingDue)?.0;
    let words = due
        .into_iter()
        .filter(|word| word.0 == language)
        .map(|(_, stop)| stop)
        .take(WHOLE)
        .collect();
    Ok(Plan {
        title: PRACTICE.to_owned(),
        rules: Rules::new(Game::ParrotSays).with_language(language),
        words,
        crews: Vec::new(),
        manner: Manner::default(),
    })
}
