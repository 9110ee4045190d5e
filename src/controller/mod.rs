//! The one place where things happen. Both front ends read its state and send it [`Command`]s.

mod deal;
mod job;
mod library;
mod logbook;
mod message;
mod play;
mod request;
mod settings;
mod share;
mod tables;
#[cfg(test)]
mod tests;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

pub use deal::Failure;
use job::Job;
pub use library::{Library, ListInfo, NamedList, Reading};
pub use logbook::{Logbook, Overview, today};
pub use message::{Ending, Message};
pub use play::CurrentRound;
pub use request::{Dealer, ListChoice, Options, Request, Secret};
pub use settings::{KeyOrder, Settings, ThemeChoice};
pub use share::Codes;
pub use tables::{Parrot, TurnedTables};

// What the views show of the layers below. They never reach those layers themselves.
use crate::{
    coach::{self, SolveError},
    model::{Clue, Game, Guess, Round, Slot, WordList},
    store::Store,
    wordlist,
};
pub use crate::{
    coach::{Solution, Verdict},
    store::{RoundKey, RoundSummary, Tally, default_folder},
    wordlist::{
        Column, ENCODINGS, ReadOptions, Report,
        language::of_list as language_of,
        save::{SaveError, guard},
    },
};

#[derive(Clone, Debug)]
pub enum Command {
    Start(Request),
    Resume(RoundKey),
    /// Another round like the last.
    Again,
    Letter(String),
    Word(String),
    GiveUp,
    /// The list's hint.
    ShowHint,
    /// The coach's hint: the next step, or straight to the guess.
    Advise {
        at_once: bool,
    },
    Review(RoundKey),
    /// Stops whatever is running in the background.
    Cancel,

    OpenFile(PathBuf, ReadOptions),
    Paste(String),
    Reread(ReadOptions),
    AcceptPreview,
    ClosePreview,
    /// `None` goes back to each game's built-in list.
    ChooseList(Option<String>),
    /// From the editor. `replaces` is the stored list that it began as.
    KeepList {
        name: String,
        replaces: Option<String>,
        list: WordList,
    },
    RemoveList(String),
    /// For the chosen list. `None` takes its dictionary off.
    AttachDictionary(Option<PathBuf>),

    TurnTables {
        request: Request,
        shape: Vec<Slot>,
    },
    /// The clue for the parrot's guess of this index: its latest, or an earlier one to correct.
    Answer {
        index: usize,
        clue: Clue,
    },

    Configure(Box<Settings>),
    /// Also remembers the player for the next time that the window opens.
    SwitchPlayer(String),
    /// Reads the overview again, as another program may have played.
    Refresh,
    OpenLogbook {
        month: jiff::civil::Date,
        page: u32,
    },
}

/// A round with the coach's verdict on it, once that has come.
pub struct Reviewing {
    pub round: Round,
    pub moves: Option<Vec<Verdict>>,
    job: Option<Job<Vec<Verdict>>>,
}

pub struct Controller {
    store: Store,
    /// Empty for someone playing alone.
    player: String,
    settings: Settings,
    library: Library,
    play: Option<CurrentRound>,
    review: Option<Reviewing>,
    tables: Option<TurnedTables>,
    overview: Overview,
    logbook: Logbook,
    notices: Vec<String>,
    /// The list for which "any letters are accepted" has been said.
    told_any_letters: Option<String>,
}

impl Controller {
    /// With no folder, nothing is stored and the player is told so.
    pub fn new(folder: Option<&Path>) -> Self {
        let mut store = Store::open(folder);
        let settings = Settings::from_rows(store.settings());
        Self {
            library: Library::new(&mut store),
            store,
            player: String::new(),
            settings,
            play: None,
            review: None,
            tables: None,
            overview: Overview::default(),
            logbook: Logbook::default(),
            notices: Vec::new(),
            told_any_letters: None,
        }
    }

    /// A failure leaves everything as it was.
    pub fn run(&mut self, command: Command) -> Result<(), Failure> {
        match command {
            Command::Start(request) => self.start(request)?,
            Command::Resume(key) => self.resume(key)?,
            Command::Again => self.again()?,
            Command::Letter(letter) => self.guess(Guess::Letter(&letter)),
            Command::Word(word) => self.guess(Guess::Word(&word)),
            Command::GiveUp => self.give_up(),
            Command::ShowHint => self.play.iter_mut().for_each(CurrentRound::show_hint),
            Command::Advise { at_once } => self
                .play
                .iter_mut()
                .for_each(|play| play.ask_coach(at_once)),
            Command::Review(key) => {
                let round = self.round(key)?;
                self.begin_review(round);
            }
            Command::Cancel => self.cancel(),
            Command::OpenFile(path, options) => self.library.open(path, &options),
            Command::Paste(text) => self.library.paste(text),
            Command::Reread(options) => self.library.reread(options),
            Command::AcceptPreview => {
                if let Some(name) = self.library.accept_preview(&mut self.store) {
                    self.choose_list(Some(name))?;
                }
            }
            Command::ClosePreview => self.library.close_preview(),
            Command::ChooseList(name) => self.choose_list(name)?,
            Command::KeepList {
                name,
                replaces,
                list,
            } => {
                let name =
                    self.library
                        .keep_edited(&mut self.store, &name, replaces.as_deref(), list);
                self.choose_list(Some(name))?;
            }
            Command::RemoveList(name) => {
                self.library.remove(&mut self.store, &name);
                self.choose_list(self.settings.list.clone().filter(|chosen| *chosen != name))?;
            }
            Command::AttachDictionary(path) => {
                let name = self
                    .settings
                    .list
                    .as_deref()
                    .ok_or_else(|| Failure::other("Choose a list first."))?;
                self.library.attach(&mut self.store, name, path)?;
            }
            Command::TurnTables { request, shape } => {
                self.tables = Some(TurnedTables::new(self.table_for(&request, shape)?));
            }
            Command::Answer { index, clue } => {
                self.tables
                    .iter_mut()
                    .for_each(|tables| tables.answer(index, clue.clone()));
            }
            Command::Configure(settings) => self.configure(*settings),
            Command::SwitchPlayer(name) => {
                self.set_player(&name);
                self.configure(Settings {
                    player: self.player.clone(),
                    ..self.settings.clone()
                });
                self.open_logbook(today(), 0);
            }
            Command::Refresh => self.refresh(),
            Command::OpenLogbook { month, page } => self.open_logbook(month, page),
        }
        Ok(())
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    /// For this run only. The window remembers its player through [`Settings`].
    pub fn set_player(&mut self, name: &str) {
        let name = crate::prose::harmless(name);
        let name = if name.trim().is_empty() {
            String::new()
        } else {
            self.store.add_player(name.trim())
        };
        if name != self.player {
            (self.player, self.play) = (name, None);
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn play(&self) -> Option<&CurrentRound> {
        self.play.as_ref()
    }

    pub fn review(&self) -> Option<&Reviewing> {
        self.review.as_ref()
    }

    pub fn tables(&self) -> Option<&TurnedTables> {
        self.tables.as_ref()
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    pub fn logbook(&self) -> &Logbook {
        &self.logbook
    }

    pub fn data_folder(&self) -> Option<&Path> {
        self.store.folder()
    }

    /// What the player should be told outside any round, each only once.
    pub fn take_notices(&mut self) -> Vec<String> {
        [
            self.store
                .take_notices()
                .iter()
                .map(ToString::to_string)
                .collect(),
            std::mem::take(&mut self.notices),
        ]
        .concat()
    }

    /// A round of this game with the player's remembered options and chosen list.
    pub fn usual_request(&self, game: Game) -> Request {
        let options = self.settings.options(game);
        let list = self
            .settings
            .list
            .clone()
            .filter(|_| crate::model::Rules::new(game).uses_words());
        Request {
            list: list.map_or(ListChoice::BuiltIn, ListChoice::Named),
            secret: options.dealer.into(),
            options,
            ..Request::new(game)
        }
    }

    fn configure(&mut self, settings: Settings) {
        let changed = settings.rows_unlike(&self.settings);
        if !changed.is_empty() {
            self.store.set_settings(&changed);
        }
        self.settings = settings;
    }

    fn choose_list(&mut self, list: Option<String>) -> Result<(), Failure> {
        if let Some(name) = &list {
            self.library.load(&mut self.store, name)?;
        }
        if let Some(play) = &mut self.play {
            play.go_on_with(list.clone().map_or(ListChoice::BuiltIn, ListChoice::Named));
        }
        self.configure(Settings {
            list,
            ..self.settings.clone()
        });
        Ok(())
    }

    /// A built-in or stored list, to edit or to save as a file.
    pub fn list(&mut self, name: &str) -> Result<WordList, Failure> {
        Ok(self.library.load(&mut self.store, name)?.lexicon.list)
    }

    pub fn save_list(list: &WordList, path: &Path, replace: bool) -> Result<(), SaveError> {
        wordlist::save::save(list, path, replace)
    }

    fn round(&mut self, key: RoundKey) -> Result<Round, Failure> {
        // The round in play is taken from memory, in case it could not be saved.
        match self.play.as_ref().filter(|play| play.key() == key) {
            Some(play) => Ok(Round::replay(
                play.round().setup().clone(),
                play.round().guesses(),
            )?),
            None => self
                .store
                .round(key)
                .map(|saved| saved.round)
                .ok_or_else(|| Failure::other("That round could not be read.")),
        }
    }

    /// Reviews a round that was never played here.
    pub fn review_guesses(&mut self, request: &Request, guesses: &[String]) -> Result<(), Failure> {
        let round = Round::replay(
            self.deal(request, false)?,
            guesses.iter().map(String::as_str),
        )?;
        self.begin_review(round);
        Ok(())
    }

    fn begin_review(&mut self, round: Round) {
        let position = round.position();
        let job =
            Job::spawn(move |progress| coach::review(&position, progress).unwrap_or_default());
        self.review = Some(Reviewing {
            round,
            moves: None,
            job: Some(job),
        });
    }

    /// Plays every secret, calling `tick` with the progress now and then.
    pub fn solve(
        &mut self,
        request: &Request,
        opener: Option<String>,
        exact: bool,
        tick: impl FnMut(f32),
    ) -> Result<Solution, Failure> {
        let (rules, lexicon, length) = self.puzzle(request)?;
        let job = Job::spawn(move |progress| {
            coach::solve(&rules, &lexicon, length, opener.as_deref(), exact, progress)
        });
        job.wait(tick)
            .unwrap_or(Err(SolveError::Cancelled))
            .map_err(Failure::other)
    }

    fn cancel(&mut self) {
        self.play.iter_mut().for_each(CurrentRound::cancel_coach);
        self.review.iter_mut().for_each(|review| review.job = None);
        self.tables.iter_mut().for_each(TurnedTables::cancel);
        self.library.cancel();
    }

    /// How far the background work has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        let advice = self.play.as_ref().and_then(CurrentRound::progress);
        let tables = self.tables.as_ref().and_then(TurnedTables::progress);
        self.library
            .progress()
            .or(advice)
            .or(tables)
            .or(self.review.as_ref().and_then(Reviewing::progress))
    }

    /// Takes in whatever background work has ended.
    pub fn poll(&mut self) {
        if let Some(play) = &mut self.play
            && play.poll_coach()
        {
            self.store.mark_advised(play.key());
        }
        if let Some(review) = &mut self.review
            && let Some(moves) = job::finish(&mut review.job)
        {
            review.moves = Some(moves);
        }
        self.tables.iter_mut().for_each(TurnedTables::poll);
        self.notices.extend(self.library.poll(&mut self.store));
    }

    /// Blocks until the background work has ended, calling `tick` with its progress.
    pub fn wait(&mut self, mut tick: impl FnMut(f32)) {
        loop {
            self.poll();
            let Some(fraction) = self.progress() else {
                return;
            };
            tick(fraction);
            // A job wakes the thread that started it.
            std::thread::park_timeout(Duration::from_millis(100));
        }
    }
}

impl Reviewing {
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }
}
