//! What a screen can ask for.

use std::path::PathBuf;

use crate::{
    controller::{Command, Controller, DataCommand, DraftCommand, ListCommand, Settings},
    platform::sound::Cue,
    view::gui::{art::motion::Clock, dialogs::Dialog, screens::Place, styles::StyleChoices},
};

/// What a file is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileUse {
    Words,
    Dictionary,
    /// To save the list of this name, or with `None` the editor's.
    Save(Option<String>),
    /// To write this text, in a file that might have this name.
    Write {
        name: String,
        text: String,
    },
    /// A folder of them.
    Results,
    /// To back the store up in a file that might have this name.
    BackUp(String),
    Restore,
}

impl FileUse {
    /// The name to offer for a file that is to be written.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::Save(list) => Some(super::desktop::file_name(
                list.as_deref().unwrap_or_default(),
                "csv",
            )),
            Self::Write { name, .. } | Self::BackUp(name) => Some(name.clone()),
            _ => None,
        }
    }

    /// `replace` is for a path that the system's own dialog has already asked about.
    pub fn command(&self, path: PathBuf, replace: bool) -> Command {
        match self.clone() {
            Self::BackUp(_) => DataCommand::BackUp { path, replace }.into(),
            Self::Restore => DataCommand::Restore(path).into(),
            Self::Words | Self::Results => Command::open(vec![path]),
            Self::Write { text, .. } => DataCommand::Write {
                path,
                text,
                replace,
            }
            .into(),
            Self::Dictionary => ListCommand::AttachDictionary(Some(path)).into(),
            Self::Save(Some(name)) => ListCommand::Save {
                name,
                path,
                replace,
            }
            .into(),
            Self::Save(None) => DraftCommand::Save { path, replace }.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Run(Command),
    Go(Place),
    Back,
    Open(Dialog),
    CloseDialog,
    Tell(String),
    Sound(Cue),
    Speak(crate::platform::native::voice::Utterance),
    /// Shows the desktop's file picker.
    Browse(FileUse),
    Quit,
    /// Closes the window though some work could not be saved.
    QuitAnyway,
}

impl<T: Into<Command>> From<T> for Action {
    fn from(command: T) -> Self {
        Self::Run(command.into())
    }
}

impl From<Place> for Action {
    fn from(place: Place) -> Self {
        Self::Go(place)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

/// A screen's shell to the rest: the state to draw, and the actions asked for so far.
pub struct Shell<'a> {
    pub controller: &'a Controller,
    pub clock: &'a Clock,
    pub desktop: &'a dyn super::desktop::Desktop,
    pub styles: &'a mut StyleChoices,
    pub actions: Vec<Action>,
}

impl Shell<'_> {
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn ask_if(&mut self, wanted: bool, action: impl Into<Action>) {
        if wanted {
            self.ask(action);
        }
    }

    /// Lets `change` edit the settings, and stores them if it did.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.controller.settings().clone();
        change(&mut settings);
        self.ask_if(
            settings != *self.controller.settings(),
            DataCommand::Configure(Box::new(settings)),
        );
    }
}
