//! The controller as a front end sees it: commands in, events out, and state to read.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp, civil::Date};

use super::{
    Book, Command, CurrentRound, Draft, Event, Failure, Joining, Library, OpenRoom, Overview,
    Pages, Preview, Request, Results, Review, Settings, Surroundings, TurnedTables,
    command::Activities, context::Context, play::daily, profile::players,
};
use crate::{
    model::{
        Game, Language,
        voyage::{Voyage, homework::Homework},
    },
    platform::{DataPlace, FileName, threads},
    store::Revision,
};

/// How often [`Controller::wait`] reports progress.
const TICK: Duration = Duration::from_millis(100);

pub struct Controller {
    pub(super) context: Context,
    activities: Activities,
    logbook_inputs: LogbookInputs,
}

/// All that the logbook's figures depend on.
#[derive(Default, PartialEq)]
struct LogbookInputs {
    revision: Revision,
    player: String,
    language: Language,
    /// The minute since 1970. Words fall due, and midnight passes, with nothing stored.
    minute: i64,
}

impl Controller {
    /// Opens the store. With no place for it, nothing is stored and the player is told so.
    pub fn new(place: impl Into<DataPlace>, surroundings: Surroundings) -> Self {
        let mut context = Context::new(place.into(), surroundings);
        let logbook_inputs = LogbookInputs {
            revision: context.store.revision(),
            ..LogbookInputs::default()
        };
        Self {
            context,
            activities: Activities::default(),
            logbook_inputs,
        }
    }

    /// Carries out a command. A failure leaves everything as it was.
    ///
    /// Events told before a failure, such as the store's notices, come with the next `run` or `poll`.
    pub fn run(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
        self.forget_stale();
        self.activities.run(&mut self.context, command.into())?;
        Ok(self.take_events())
    }

    /// Takes in whatever background work has ended, and whatever other programs have stored.
    pub fn poll(&mut self) -> Vec<Event> {
        self.activities.poll(&mut self.context);
        self.take_events()
    }

    /// Polls until the background work has ended, calling `tick` with its progress.
    pub fn wait(&mut self, mut tick: impl FnMut(f32)) -> Vec<Event> {
        let mut events = self.poll();
        while let Some(fraction) = self.progress() {
            tick(fraction);
            // A job wakes the thread that started it.
            threads::rest(TICK);
            events.extend(self.poll());
        }
        events
    }

    /// Takes all that has been told. The activities hear each event first, and may tell more in answer.
    fn take_events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            let latest = self.context.take_events();
            if latest.is_empty() {
                break;
            }
            for event in &latest {
                self.activities.hear(&mut self.context, event);
            }
            events.extend(latest);
        }
        self.forget_stale();
        events
    }

    /// Forgets what was read from the store, if it may have changed.
    fn forget_stale(&mut self) {
        let context = &mut self.context;
        let logbook_inputs = LogbookInputs {
            revision: context.store.revision(),
            player: context.player.clone(),
            language: context.library.language(),
            minute: context.now().timestamp().as_second() / 60,
        };

        if logbook_inputs.revision.elsewhere != self.logbook_inputs.revision.elsewhere {
            context.library.reload(&context.store);
        }
        if logbook_inputs.revision != self.logbook_inputs.revision
            || logbook_inputs.player != self.logbook_inputs.player
        {
            self.activities.cabin.forget();
        }
        if logbook_inputs != self.logbook_inputs {
            self.activities.logbook.forget();
        }
        self.logbook_inputs = logbook_inputs;
    }

    /// How far the background work has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        self.context.progress()
    }

    pub fn round(&self) -> Option<&CurrentRound> {
        self.activities.play.round.as_ref()
    }

    pub fn voyage(&self) -> Option<&Voyage> {
        let saved = self.activities.play.voyage.as_ref()?;
        Some(&saved.voyage)
    }

    /// The voyage that the round in play belongs to, and the place of its word there.
    pub fn place_in_voyage(&self) -> Option<(&Voyage, usize)> {
        let saved = self.activities.play.voyage.as_ref()?;
        Some((&saved.voyage, self.round()?.place_in(saved)?))
    }

    #[cfg(target_family = "wasm")]
    pub fn voyage_key(&self) -> Option<crate::store::VoyageKey> {
        Some(self.activities.play.voyage.as_ref()?.key)
    }

    /// The id of the homework that the voyage is an attempt at.
    pub fn homework(&self) -> Option<i64> {
        self.activities.play.voyage.as_ref()?.homework
    }

    /// The homework that a pupil opened last.
    pub fn opened_homework(&self) -> Option<&Homework> {
        self.activities.homework.opened()
    }

    pub fn results(&self) -> &Results {
        &self.activities.results
    }

    /// The markbook of the class in hand.
    pub fn book(&self) -> &Book {
        self.activities.cabin.book(&self.context)
    }

    pub fn room(&self) -> Option<&OpenRoom> {
        self.activities.host.room.as_ref()
    }

    pub fn joining(&self) -> &Joining {
        &self.activities.joining
    }

    /// The settings, or else the homework in play, may ask for small letters.
    pub fn has_small_letters(&self) -> bool {
        self.settings().lower_case
            || self
                .round()
                .is_some_and(|round| round.manner().small_letters)
    }

    pub fn is_classroom(&self) -> bool {
        self.settings().classroom || self.round().is_some_and(|round| round.manner().classroom)
    }

    pub fn review(&self) -> Option<&Review> {
        self.activities.reviewing.review.as_ref()
    }

    pub fn tables(&self) -> Option<&TurnedTables> {
        self.activities.turning_tables.tables.as_ref()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.activities.previewing.preview.as_ref()
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.activities.editing.draft.as_ref()
    }

    /// How far the reading of a dictionary has come.
    pub fn attaching(&self) -> Option<f32> {
        self.activities.lists.progress()
    }

    pub fn library(&self) -> &Library {
        &self.context.library
    }

    /// The lengths that a game can be played at, with the player's options and chosen list.
    pub fn lengths(&self, game: Game) -> Vec<usize> {
        let Context {
            library,
            store,
            settings,
            ..
        } = &self.context;
        let level = settings.options(game).level;
        library.lengths(store, game, level, settings.list.as_deref())
    }

    /// A round of this game with the player's remembered options and chosen list.
    pub fn usual_request(&self, game: Game) -> Request {
        Request::usual(game, self.settings())
    }

    pub fn overview(&self) -> &Overview {
        self.activities.logbook.overview(&self.context)
    }

    pub fn pages(&self) -> &Pages {
        self.activities.logbook.pages(&self.context)
    }

    /// The player's name. Empty for someone playing alone.
    pub fn player(&self) -> &str {
        &self.context.player
    }

    /// The player of this name, whatever its case, if there is one.
    pub fn namesake(&self, name: &str) -> Option<&str> {
        players::namesake(&self.overview().players, name)
    }

    /// A name for someone new who is called this.
    pub fn free_name(&self, name: &str) -> String {
        players::free_name(&self.overview().players, name)
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Where the store is. `None` while nothing is being kept on disk.
    pub fn data_folder(&self) -> Option<FileName> {
        self.context.store.folder()
    }

    /// Whether what is stored outlives the program.
    pub fn is_saving(&self) -> bool {
        self.context.store.is_lasting()
    }

    /// Whether some work would be lost if the program ended now.
    pub fn has_unsaved_work(&self) -> bool {
        self.context.store.has_unsaved_work()
    }

    pub fn now(&self) -> Timestamp {
        self.context.now().timestamp()
    }

    pub fn today(&self) -> Date {
        self.context.today()
    }

    pub fn until_tomorrow(&self) -> SignedDuration {
        daily::until_tomorrow(&self.context.now())
    }

    /// The date of a moment, where the player is now.
    pub fn date_of(&self, moment: Timestamp) -> Date {
        let zone = self.context.now().time_zone().clone();
        moment.to_zoned_datetime(zone).date()
    }

    /// The date of a moment given in Unix seconds.
    pub fn date_at(&self, seconds: i64) -> Option<Date> {
        Some(self.date_of(Timestamp::from_second(seconds).ok()?))
    }
}
