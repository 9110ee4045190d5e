//! What the controller lends to every activity.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{ZonedDateTime, civil::Date};
use rand::rngs::StdRng;

use super::{
    Command, Event, Failure, Library, Settings,
    job::{self, Job, Spawn},
};
use crate::{
    coach::Advice, model::Position, progress::Progress, store::Store, wordlist::save::SaveError,
};

/// All that makes one run differ from the next. Tests put their own in its place.
pub struct Surroundings {
    pub clock: Box<dyn Fn() -> ZonedDateTime + Send>,
    pub rng: StdRng,
    pub spawn: Spawn,
    /// How long another program's lock on the store is waited for.
    pub patience: Duration,
}

impl Surroundings {
    pub fn real() -> Self {
        Self {
            clock: Box::new(ZonedDateTime::now),
            rng: rand::make_rng(),
            spawn: job::on_a_thread,
            patience: Duration::from_secs(5),
        }
    }
}

pub struct Context {
    pub store: Store,
    pub library: Library,
    /// Empty for someone playing alone.
    pub player: String,
    pub settings: Settings,
    /// The latest first hint, with the position that it was for.
    pub opening_advice: Option<(Position, Advice)>,
    surroundings: Surroundings,
    events: Vec<Event>,
}

impl Context {
    pub fn new(folder: Option<&Path>, surroundings: Surroundings) -> Self {
        let mut store = Store::open(folder, surroundings.patience);
        Self {
            settings: Settings::from_rows(store.settings()),
            library: Library::new(&mut store),
            store,
            player: String::new(),
            opening_advice: None,
            surroundings,
            events: Vec::new(),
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
        &self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        Job::spawn(self.surroundings.spawn, work)
    }

    pub fn tell(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// The store's notices come first, as they bear on all the rest.
    pub fn take_events(&mut self) -> Vec<Event> {
        let notices = self.store.take_notices().into_iter().map(Event::Store);
        notices.chain(self.events.drain(..)).collect()
    }

    pub fn configure(&mut self, settings: Settings) {
        let changed = settings.rows_unlike(&self.settings);
        if !changed.is_empty() {
            self.store.set_settings(&changed);
        }
        self.settings = settings;
    }

    pub fn write(&mut self, path: PathBuf, text: String, replace: bool) -> Result<(), Failure> {
        let outcome = crate::wordlist::save::save_with(&path, replace, |file| {
            std::io::Write::write_all(file, text.as_bytes())
        });
        self.tell_saved(path, outcome, |path| Command::Write {
            path,
            text,
            replace: true,
        })
    }

    pub fn back_up(&mut self, path: PathBuf, replace: bool) -> Result<(), Failure> {
        let bytes = self
            .store
            .snapshot()
            .map_err(|error| Failure::Backup(path.clone(), error))?;
        let outcome = crate::wordlist::save::save_with(&path, replace, |file| {
            std::io::Write::write_all(file, &bytes)
        });
        self.tell_saved(path, outcome, |path| Command::BackUp {
            path,
            replace: true,
        })
    }

    pub fn restore(&mut self, path: PathBuf) -> Result<(), Failure> {
        let earlier = self
            .store
            .restore(&path)
            .map_err(|error| Failure::Backup(path, error))?;
        self.settings = Settings::from_rows(self.store.settings());
        self.player.clone_from(&self.settings.player);
        let language = self.library.language();
        self.library = Library::new(&mut self.store);
        super::lists::take_up_language(self, language);
        // Whatever was in play belongs to the store that is gone.
        self.tell(Event::PlayerChanged);
        self.tell(Event::Restored { earlier });
        Ok(())
    }

    /// Tells how the writing of a file went. `replace` makes the command that would overwrite it.
    pub fn tell_saved(
        &mut self,
        path: PathBuf,
        outcome: Result<(), SaveError>,
        replace: impl FnOnce(PathBuf) -> Command,
    ) -> Result<(), Failure> {
        match outcome {
            Ok(()) => self.tell(Event::Saved(path)),
            Err(SaveError::Exists(_)) => {
                self.tell(Event::FileExists {
                    replace: Box::new(replace(path.clone())),
                    path,
                });
            }
            Err(error) => return Err(Failure::Save(error)),
        }
        Ok(())
    }
}
