//! The voyage under way. Its rounds are ordinary ones, and it learns from them as they end.

use rand::RngExt;

use super::{
    CurrentRound, Dealer, Event, Failure, Itinerary, Request, RoundEvent, context::Context,
    itinerary::WHOLE, round,
};
use crate::{
    model::{
        Game, Lexicon, Rules, WordList,
        voyage::{self, Leg, Manner, Plan, Voyage},
    },
    store::{PRACTICE, SavedVoyage, VoyageKey},
};

#[derive(Clone, Debug)]
pub enum VoyageCommand {
    Start(Box<Request>, Itinerary),
    /// With the player's remembered options and chosen list.
    StartUsual(Game, Itinerary),
    /// The player's words that are due.
    Practise,
    /// The words that this voyage missed.
    SailMissed,
    /// To its chart.
    Resume(VoyageKey),
    /// Straight to its next word. It does nothing if there is no unfinished voyage.
    ResumeLatest(Option<Game>),
    Discard(VoyageKey),
    ShowChart,
    /// Opens the round of the next word, or goes on with it.
    SailOn,
    Adjust {
        crew: usize,
        coins: i32,
    },
}

/// The activities that a voyage moves.
pub(super) struct Helm<'a> {
    pub voyage: &'a mut Option<SavedVoyage>,
    pub round: &'a mut Option<CurrentRound>,
    pub context: &'a mut Context,
}

impl Helm<'_> {
    pub fn run(&mut self, command: VoyageCommand) -> Result<(), Failure> {
        let context = &mut *self.context;
        match (command, self.voyage.as_mut()) {
            (VoyageCommand::Start(request, itinerary), _) => {
                let (plan, lexicon) = itinerary.plan(context, *request)?;
                self.set_sail(plan, lexicon, None)?;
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
                let lexicon = lexicon_of(&plan);
                self.set_sail(plan, lexicon, None)?;
            }
            (VoyageCommand::Resume(key), _) => {
                *self.voyage = Some(context.store.voyage(key).ok_or(Failure::UnreadableRound)?);
                context.tell(Event::ChartOpened);
            }
            (VoyageCommand::ResumeLatest(game), _) => {
                if let Some(latest) = context
                    .store
                    .unfinished_voyages(&context.player, game)
                    .first()
                {
                    self.run(VoyageCommand::Resume(latest.key))?;
                    self.sail_on()?;
                }
            }
            (VoyageCommand::Discard(key), _) => {
                context.store.discard_voyage(key);
                self.round.take_if(|current| {
                    self.voyage
                        .as_ref()
                        .is_some_and(|saved| saved.key == key && current.stop_of(saved).is_some())
                });
                self.voyage.take_if(|saved| saved.key == key);
                context.tell(Event::Removed);
            }
            (_, None) => {}
            (VoyageCommand::SailMissed, Some(saved)) => {
                let missed = saved.voyage.missed();
                let order = voyage::order(context.rng().random(), missed.len(), missed.len());
                let plan = Plan {
                    stops: order
                        .into_iter()
                        .map(|index| missed[index].clone())
                        .collect(),
                    ..saved.voyage.plan.clone()
                };
                let lexicon = saved.lexicon.clone();
                self.set_sail(plan, lexicon, None)?;
            }
            (VoyageCommand::ShowChart, Some(_)) => context.tell(Event::ChartOpened),
            (VoyageCommand::SailOn, Some(_)) => self.sail_on()?,
            (VoyageCommand::Adjust { crew, coins }, Some(saved)) => {
                if crew < saved.voyage.plan.crews.len() {
                    saved.voyage.adjustments[crew] += coins.max(-saved.voyage.coins(crew));
                    context.store.put_voyage(&context.player, saved);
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
        if plan.stops.is_empty() {
            return Err(Failure::NothingMissed);
        }
        let saved = SavedVoyage {
            key: VoyageKey::new(self.context.rng().random()),
            voyage: Voyage::new(plan),
            lexicon,
            homework,
        };
        self.context.store.put_voyage(&self.context.player, &saved);
        *self.voyage = Some(saved);
        self.sail_on()
    }

    pub fn sail_on(&mut self) -> Result<(), Failure> {
        let Some(saved) = self.voyage else {
            return Ok(());
        };
        // Another program may have sailed further.
        while let Some(ended) = self
            .context
            .store
            .round(saved.key.round(saved.voyage.legs.len()))
            .filter(|next| next.round.is_over())
        {
            saved.voyage.legs.push(Leg::of(&ended.round, ended.advised));
        }
        match saved.voyage.next_stop() {
            Some(stop) => *self.round = Some(round::start::at_stop(self.context, saved, stop)?),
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
                && current.key() == saved.key.round(saved.voyage.legs.len()) =>
            {
                saved
                    .voyage
                    .legs
                    .push(Leg::of(current.round(), current.was_advised()));
            }
            _ => {}
        }
    }
}

/// For a plan that comes from no list.
pub(super) fn lexicon_of(plan: &Plan) -> Lexicon {
    Lexicon::new(WordList::new(
        plan.rules.language(),
        plan.stops.iter().map(|stop| (stop.secret.as_str(), None)),
    ))
}

/// One language at a time, starting with the word that is longest overdue.
fn practice(context: &mut Context) -> Result<Plan, Failure> {
    let now = context.now().timestamp();
    let due = context.store.due(&context.player, now);
    let language = due.first().ok_or(Failure::NothingDue)?.0;
    let stops = due
        .into_iter()
        .filter(|word| word.0 == language)
        .map(|(_, stop)| stop)
        .take(WHOLE)
        .collect();
    Ok(Plan {
        title: PRACTICE.to_owned(),
        rules: Rules::new(Game::ParrotSays).with_language(language),
        stops,
        crews: Vec::new(),
        manner: Manner::default(),
    })
}
