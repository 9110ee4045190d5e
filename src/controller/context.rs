//! What the controller lends to every activity.

use std::time::Duration;

use jiff::{ZonedDateTime, civil::Date};
use rand::{RngExt, rngs::StdRng};

use super::{
    Event, Failure, Library, Settings,
    job::{Job, Jobs},
};
use crate::{
    coach::Advice,
    model::{
        Lexicon, Position,
        voyage::{Plan, Voyage},
    },
    platform::{self, DataPlace, Spawn, threads},
    progress::Progress,
    store::{Change, Db, Fate, Outcome, SavedRound, SavedVoyage, Store, VoyageKey},
};

/// All that makes one run differ from the next. Tests put their own in its place.
pub struct Surroundings {
    pub clock: Box<dyn Fn() -> ZonedDateTime + Send>,
    pub rng: StdRng,
    pub spawn: Spawn,
    /// How long another program's lock on the store is waited for.
    pub lock_wait: Duration,
}

impl Surroundings {
    pub fn real() -> Self {
        Self {
            clock: Box::new(platform::now),
            rng: rand::make_rng(),
            spawn: threads::spawn,
            lock_wait: Duration::from_secs(5),
        }
    }
}

pub struct Context {
    pub store: Store,
    pub library: Library,
    /// Empty for someone playing alone.
    pub player: String,
    /// Whether the player's name is known to be stored.
    pub is_enrolled: bool,
    pub settings: Settings,
    /// The latest advice on a first move, with the position that it was for.
    pub opening_advice: Option<(Position, Advice)>,
    surroundings: Surroundings,
    events: Vec<Event>,
    jobs: Jobs,
}

impl Context {
    pub fn new(place: DataPlace, surroundings: Surroundings) -> Self {
        let store = Store::open(place, surroundings.lock_wait);
        Self {
            settings: Settings::read(&store),
            library: Library::new(&store),
            store,
            player: String::new(),
            is_enrolled: true,
            opening_advice: None,
            surroundings,
            events: Vec::new(),
            jobs: Jobs::default(),
        }
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.surroundings.clock)()
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    pub fn rng(&mut self) -> &mut StdRng {
        &mut self.surroundings.rng
    }

    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        self.jobs.start(self.surroundings.spawn, work)
    }

    /// How far the background work has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        self.jobs.progress()
    }

    /// Answers a query about the player. `None` if the store cannot be read.
    pub fn read<T>(&self, query: impl Fn(&Db<'_>, &str) -> Outcome<T>) -> Option<T> {
        self.store.read(|db| query(db, &self.player))
    }

    /// As [`read`](Self::read), for a command that would do harm without the answer.
    pub fn must_read<T>(&self, query: impl Fn(&Db<'_>, &str) -> Outcome<T>) -> Result<T, Failure> {
        self.read(query).ok_or(Failure::StoreUnreadable)
    }

    /// Stores the player's name, if it is new. A visitor's is left until there is something of theirs to store.
    pub fn enrol(&mut self) {
        if !self.is_enrolled {
            self.is_enrolled = true;
            let player = (self.player.clone(), self.rng().random());
            self.store.change(Change::AddPlayers(vec![player]));
        }
    }

    /// Stores a round that had `seen` guesses before its latest move.
    pub fn save_round(&mut self, saved: &SavedRound, seen: usize) -> Fate {
        self.enrol();
        let change = Change::round(saved, seen, &self.now());
        self.store.change(change)
    }

    pub fn save_voyage(&mut self, saved: &SavedVoyage) {
        self.enrol();
        self.store.change(Change::voyage(&self.player, saved));
    }

    pub fn tell(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Tells of a failure in what follows a change. The command itself has been carried out.
    pub fn tell_if_failed(&mut self, outcome: Result<(), Failure>) {
        if let Err(failure) = outcome {
            self.tell(Event::Failed(failure));
        }
    }

    /// Takes the events told so far. The store's notices come first, as they bear on all the rest.
    pub fn take_events(&mut self) -> Vec<Event> {
        let notices = self.store.take_notices().into_iter().map(Event::Store);
        notices.chain(self.events.drain(..)).collect()
    }

    /// Starts a voyage. The activity that plays it takes it from here.
    pub fn start_voyage(
        &mut self,
        plan: Plan,
        lexicon: Lexicon,
        homework: Option<i64>,
    ) -> Result<(), Failure> {
        if plan.words.is_empty() {
            return Err(Failure::NothingMissed);
        }

        let saved = SavedVoyage {
            key: VoyageKey::new(self.rng().random()),
            voyage: Voyage::new(plan),
            lexicon,
            homework,
        };
        self.save_voyage(&saved);
        self.tell(Event::VoyageReady(Box::new(saved)));
        Ok(())
    }

    pub fn configure(&mut self, settings: Settings) {
        let changed = settings.rows_unlike(&self.settings);
        if !changed.is_empty() {
            self.store.change(Change::PutSettings(changed));
        }
        self.settings = settings;
    }
}
