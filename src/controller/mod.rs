//! The one place where things happen. A front end reads its state, sends it [`Command`]s and reacts
//! to the [`Event`]s that come back.
//!
//! Each activity is a module with its own state and commands. The controller only routes, and lends
//! them a [`Context`].

mod class;
mod coach;
mod command;
mod context;
mod deal;
mod event;
mod failure;
mod job;
mod lists;
mod play;
mod profile;
#[cfg(test)]
pub mod tests;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use self::{
    class::{homework, sheet},
    coach::{review, solve, tables},
    lists::{choice, draft, preview},
    play::{daily, round, share, voyage},
    profile::{logbook::Logbook, players},
};
pub use class::homework::HomeworkCommand;
pub use class::outgoing::Account;
pub use class::outgoing::Letter;
pub use class::results::{Opened, Results, ResultsCommand};
pub use class::sheet::SheetCommand;
pub use class::worksheet::{SheetKind, Worksheet};
pub use coach::review::{Findings, Review, ReviewCommand};
pub use coach::solve::SolveCommand;
pub use coach::tables::{Parrot, TablesCommand, TurnedTables};
pub use command::Command;
use context::Context;
pub use context::Surroundings;
pub use deal::options::VoyageOptions;
pub use deal::options::{Dealer, Options};
pub use deal::request::{ListChoice, Request, Secret, WordSource};
pub use event::Event;
pub use failure::{Clash, Failure};
use jiff::{Timestamp, civil::Date};
pub use lists::choice::ListCommand;
pub use lists::draft::{Draft, DraftCommand};
pub use lists::edits::Field;
pub use lists::edits::RowEdits;
pub use lists::library::{Library, ListInfo};
pub use lists::named::NamedList;
pub use lists::preview::{Preview, PreviewCommand, Reading, read_file};
pub use play::daily::{Daily, Day};
pub use play::recap::{Codes, Recap, Shared};
pub use play::share::ShareCommand;
pub use play::voyage::VoyageCommand;
pub use play::{
    event::{AdviceStep, Ending, RoundEvent},
    round::{CurrentRound, RoundCommand},
};
pub use profile::logbook::{LogbookCommand, Overview, Pages};
pub use profile::players::PlayerCommand;
pub use profile::settings::{KeyOrder, Settings, ThemeChoice};

use crate::{
    classwork::{self, ClassFile},
    model::{
        Game,
        voyage::{Voyage, homework::Homework},
    },
};
// What the views show of the layers below. They never reach those layers themselves.
pub use crate::{
    builtin::{Level, languages as word_languages, parts_of as built_in_parts},
    classwork::{ClassFileError, EXTENSION, is_class_file},
    coach::{Merit, Solution, Verdict},
    import::{
        Column, ENCODINGS, ReadOptions, Report, Warning,
        save::{csv_writer, guard},
    },
    store::{HomeworkSummary, PRACTICE, RoundKey, RoundSummary, SavedVoyage, Totals},
};

pub struct Controller {
    context: Context,
    round: Option<CurrentRound>,
    voyage: Option<SavedVoyage>,
    review: Option<Review>,
    tables: Option<TurnedTables>,
    solver: solve::Solver,
    lists: choice::Lists,
    preview: Option<Preview>,
    draft: Option<Draft>,
    logbook: Logbook,
    homework: homework::HomeworkDesk,
    results: Results,
}

/// `GANGPLANK_HOME`, or the system's own place for a program's data.
pub fn default_folder() -> Option<PathBuf> {
    crate::platform::DataFolder::usual().map(|folder| folder.path().to_owned())
}

impl Controller {
    /// With no folder, nothing is stored and the player is told so.
    pub fn new(folder: Option<&Path>, surroundings: Surroundings) -> Self {
        Self {
            context: Context::new(folder, surroundings),
            round: None,
            voyage: None,
            review: None,
            tables: None,
            solver: solve::Solver::default(),
            lists: choice::Lists::default(),
            preview: None,
            draft: None,
            logbook: Logbook::default(),
            homework: homework::HomeworkDesk::default(),
            results: Results::default(),
        }
    }

    /// A failure leaves everything as it was. Any event on the way to it comes with the next call.
    pub fn run(&mut self, command: impl Into<Command>) -> Result<Vec<Event>, Failure> {
        let context = &mut self.context;
        match command.into() {
            Command::Round(command) => round::run(&mut self.round, context, command)?,
            Command::Voyage(command) => self.helm().run(command)?,
            Command::Review(command) => {
                review::run(&mut self.review, context, self.round.as_ref(), command)?;
            }
            Command::Tables(command) => tables::run(&mut self.tables, context, command)?,
            Command::Solve(command) => self.solver.run(context, command)?,
            Command::Lists(command) => self.lists.run(context, command)?,
            Command::Preview(command) => preview::run(&mut self.preview, context, command)?,
            Command::Draft(command) => draft::run(&mut self.draft, context, command)?,
            Command::Logbook(command) => self.logbook.run(context, command),
            Command::Players(command) => players::run(context, command)?,
            Command::Homework(command) => self.homework.run(
                &mut voyage::Helm {
                    voyage: &mut self.voyage,
                    round: &mut self.round,
                    context,
                },
                command,
            )?,
            Command::Results(command) => self.results.run(
                &mut voyage::Helm {
                    voyage: &mut self.voyage,
                    round: &mut self.round,
                    context,
                },
                command,
            )?,
            Command::Share(command) => share::run(context, self.round.as_ref(), command)?,
            Command::Sheet(command) => sheet::make(context, command)?,
            Command::Open(paths) => match paths.as_slice() {
                [first, ..] if !paths.iter().any(|path| classwork::is_classwork(path)) => {
                    return self.run(PreviewCommand::Open(first.clone(), ReadOptions::default()));
                }
                [only] if !only.is_dir() => {
                    self.receive(Some(only.clone()), ClassFile::all_at(only))?;
                }
                _ => return self.run(ResultsCommand::Collect(paths)),
            },
            Command::PasteClasswork(text) => {
                self.receive(None, ClassFile::all_in(text.as_bytes()))?;
            }
            Command::Flush => context.store.flush(),
            Command::Write {
                path,
                text,
                replace,
            } => context.write(path, text, replace)?,
            Command::BackUp { path, replace } => context.back_up(path, replace)?,
            Command::Restore(path) => context.restore(path)?,
            Command::MakeChallenge(request) => share::make_challenge(context, &request)?,
            Command::Configure(settings) => context.configure(*settings),
        }
        Ok(self.take_events())
    }

    /// Opens what one file or message holds: results if it has any, and otherwise homework.
    fn receive(
        &mut self,
        path: Option<PathBuf>,
        files: Vec<Result<ClassFile, ClassFileError>>,
    ) -> Result<(), Failure> {
        if !files
            .iter()
            .any(|file| matches!(file, Ok(ClassFile::Result { .. })))
        {
            return self.homework.open(&mut self.context, path, files);
        }
        let received = files.into_iter().map(|file| (path.clone(), file)).collect();
        self.results.collect(&mut self.context, |_| received);
        Ok(())
    }

    /// Takes in whatever background work has ended.
    pub fn poll(&mut self) -> Vec<Event> {
        let context = &mut self.context;
        let outcomes = [
            self.round.as_mut().map(|round| round.poll(context)),
            self.review.as_mut().map(Review::poll),
            self.tables.as_mut().map(|tables| tables.poll(context)),
            self.preview.as_mut().map(Preview::poll),
            Some(self.solver.poll(context)),
            Some(self.lists.poll(context)),
            Some(self.results.poll(context)),
        ];
        for failure in outcomes.into_iter().flatten().filter_map(Result::err) {
            context.tell(Event::Failed(failure));
        }
        self.take_events()
    }

    /// Polls until the background work has ended, calling `tick` with its progress.
    pub fn wait(&mut self, mut tick: impl FnMut(f32)) -> Vec<Event> {
        let mut events = self.poll();
        while let Some(fraction) = self.progress() {
            tick(fraction);
            // A job wakes the thread that started it.
            std::thread::park_timeout(Duration::from_millis(100));
            events.extend(self.poll());
        }
        events
    }

    fn helm(&mut self) -> voyage::Helm<'_> {
        voyage::Helm {
            voyage: &mut self.voyage,
            round: &mut self.round,
            context: &mut self.context,
        }
    }

    /// An activity that depends on another hears of it here, before any view does.
    fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.context.take_events();
        for event in &events {
            round::hear(&mut self.round, &self.context, event);
            self.helm().hear(event);
            self.logbook.hear(&mut self.context, event);
        }
        events.extend(self.context.take_events());
        events
    }

    /// How far the background work has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        let jobs = [
            self.preview().and_then(Preview::progress),
            self.lists.progress(),
            self.round().and_then(CurrentRound::progress),
            self.tables().and_then(TurnedTables::progress),
            self.review().and_then(Review::progress),
            self.solver.progress(),
            self.results.progress(),
        ];
        jobs.into_iter().flatten().next()
    }

    /// Empty for someone playing alone.
    pub fn player(&self) -> &str {
        &self.context.player
    }

    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    pub fn library(&self) -> &Library {
        &self.context.library
    }

    pub fn round(&self) -> Option<&CurrentRound> {
        self.round.as_ref()
    }

    pub fn voyage(&self) -> Option<&Voyage> {
        self.voyage.as_ref().map(|saved| &saved.voyage)
    }

    /// The voyage that the current round belongs to, and which of its stops that is.
    pub fn stop(&self) -> Option<(&Voyage, usize)> {
        let saved = self.voyage.as_ref()?;
        Some((&saved.voyage, self.round()?.stop_of(saved)?))
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// The homework that a pupil opened last.
    pub fn opened_homework(&self) -> Option<&Homework> {
        self.homework.opened()
    }

    /// The player of this name, whatever its case, if there is one.
    pub fn namesake(&self, name: &str) -> Option<&str> {
        players::namesake(&self.overview().players, name)
    }

    /// A name for someone new who is called this.
    pub fn free_name(&self, name: &str) -> String {
        players::free_name(&self.overview().players, name)
    }

    /// Whether some work would be lost if the program ended now.
    pub fn has_unsaved_work(&self) -> bool {
        self.context.store.has_unsaved_work()
    }

    /// The id of the homework that the voyage is an attempt at.
    pub fn homework(&self) -> Option<i64> {
        self.voyage.as_ref()?.homework
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn tables(&self) -> Option<&TurnedTables> {
        self.tables.as_ref()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn overview(&self) -> &Overview {
        &self.logbook.overview
    }

    pub fn pages(&self) -> Option<&Pages> {
        self.logbook.pages.as_ref()
    }

    /// How far the reading of a dictionary has come.
    pub fn attaching(&self) -> Option<f32> {
        self.lists.progress()
    }

    pub fn data_folder(&self) -> Option<PathBuf> {
        self.context.store.folder()
    }

    pub fn today(&self) -> Date {
        self.context.today()
    }

    pub fn until_tomorrow(&self) -> jiff::SignedDuration {
        daily::until_tomorrow(&self.context.now())
    }

    /// The date of a moment, where the player is now.
    pub fn date_of(&self, moment: Timestamp) -> Date {
        moment
            .to_zoned_datetime(self.context.now().time_zone().clone())
            .date()
    }

    /// The date of a moment given in Unix seconds.
    pub fn date_at(&self, seconds: i64) -> Option<Date> {
        Some(self.date_of(Timestamp::from_second(seconds).ok()?))
    }

    /// A round of this game with the player's remembered options and chosen list.
    pub fn usual_request(&self, game: Game) -> Request {
        Request::usual(game, self.settings())
    }
}
