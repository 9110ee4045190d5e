//! What a screen can ask for.

use std::path::PathBuf;

use super::{dialogs::Dialog, sound::Cue};
use crate::{
    controller::{Command, Controller, Request, Settings},
    model::Game,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Harbour,
    Round,
    Review,
    Tables,
    Lists,
    Preview,
    Editor,
    Logbook,
    Settings,
    About,
}

/// What a file is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Words,
    Dictionary,
    /// To save the list of this name, or with `None` the editor's.
    Save(Option<String>),
}

#[derive(Clone, Debug)]
pub enum Action {
    Run(Command),
    /// A round with the player's usual options and list.
    Play(Game),
    Go(Screen),
    Back,
    Open(Dialog),
    CloseDialog,
    Tell(String),
    Sound(Cue),
    /// Shows the desktop's file picker.
    Browse(Purpose),
    UseFile {
        purpose: Purpose,
        path: PathBuf,
        replace: bool,
    },
    /// Opens the list of this name in the editor, or an empty one.
    Edit(Option<String>),
    KeepEdited,
    DropEdited,
    MakeChallenge(Box<Request>),
    Quit,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Run(command)
    }
}

impl From<Screen> for Action {
    fn from(screen: Screen) -> Self {
        Self::Go(screen)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Open(dialog)
    }
}

/// A screen's link to the rest: the state to draw, and the actions asked for so far.
pub struct Link<'a> {
    pub controller: &'a Controller,
    pub actions: Vec<Action>,
}

impl Link<'_> {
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
            Command::Configure(Box::new(settings)),
        );
    }
}
