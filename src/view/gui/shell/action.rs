//! What a screen can ask for.

use std::path::PathBuf;

use super::place::Place;
use crate::controller::OutgoingFile;
use crate::{
    controller::{Codes, Command, DataCommand, DraftCommand, ListCommand, Shared},
    model::{Game, Rules},
    platform::sound::Cue,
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
    Open(Prompt),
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

/// A dialog, as a plain value to ask for.
#[derive(Clone, Debug)]
pub enum Prompt {
    Help(Rules),
    Options(Game),
    Voyage(Game),
    Friend(Game),
    Tables(Game),
    EnterCode,
    ShowCode(Codes),
    Share(Box<Shared>),
    Elsewhere,
    Path(FileUse),
    Players,
    Rename,
    /// A name that a player has already, and what follows once it is known whose it is.
    Namesake {
        name: String,
        then: Box<Action>,
    },
    Homework,
    Send(Box<OutgoingFile>),
    Sheets,
    /// `cost` says what would be lost, and `actions` follow from the button.
    Confirm {
        title: String,
        cost: String,
        button: String,
        actions: Vec<Action>,
    },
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

impl From<Prompt> for Action {
    fn from(prompt: Prompt) -> Self {
        Self::Open(prompt)
    }
}
