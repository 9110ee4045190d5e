//! What a screen can ask for.

use eframe::egui::DroppedFileHandle;

use super::place::Place;
use crate::{
    controller::{Codes, Command, OutgoingFile, Shared, SheetWords, SourceLine},
    model::{
        Game, Rules,
        class::{Child, Whom},
    },
    platform::{Cue, OutputFile, Utterance},
};

/// What a file is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileUse {
    /// Words, or else homework or results.
    Words,
    Dictionary,
    /// A folder of them.
    Results,
    Register,
    Restore,
}

/// What is being saved, as far as that changes what the player is told.
#[derive(Clone, Copy, Debug)]
pub enum SaveKind {
    List,
    Backup,
    /// A page that is opening in the browser, which may not be able to read it.
    Printed,
    Other,
}

#[derive(Clone, Debug)]
pub enum Action {
    Run(Command),
    Go(Place),
    Back,
    /// Goes to the word lists, unless the screen shows them already.
    ShowLists,
    Open(Prompt),
    CloseDialog,
    Tell(String),
    Sound(Cue),
    Speak(Utterance),
    /// Opens a file through the desktop's picker.
    Browse(FileUse),
    OpenTyped(FileUse, String),
    OpenDropped(Vec<DroppedFileHandle>),
    /// Saves a file through the desktop's picker.
    BrowseToSave(OutputFile),
    SaveTyped {
        file: OutputFile,
        path: String,
        replace: bool,
    },
    /// Sends a file through the device's share sheet.
    Share(OutputFile),
    Paste,
    /// Opens a web page to be printed.
    Print {
        title: String,
        page: String,
    },
    Quit,
    /// Closes the window though some work could not be saved.
    QuitAnyway,
}

/// A dialog, as a plain value to ask for.
#[derive(Clone, Debug)]
pub enum Prompt {
    Help(Rules),
    Options(Game),
    RoundMenu,
    Voyage(Game),
    /// The same with a teacher's ways on: homework for these pupils, sheets and the room.
    Lesson(Game, Whom),
    SetWeek,
    ToLearn(Whom),
    /// Asks for the names of a new class, or for more. `text` is any that were pasted.
    Register {
        is_new: bool,
        text: String,
    },
    RenameClass,
    EditChild(Child),
    /// Asks whose the result with this token is.
    Whose(i64),
    Friend(Game),
    Tables(Game),
    EnterCode,
    ShowCode(Codes),
    Share(Box<Shared>),
    Elsewhere,
    /// Asks for the path of a dictionary or a backup.
    OpenFile(FileUse),
    SaveFile(SaveKind, OutputFile),
    Players,
    Rename,
    RenameSet(String),
    /// Asks what a line of the file in the preview is.
    Line(SourceLine),
    /// A name that a player has already, and what follows once it is known whose it is.
    Namesake {
        name: String,
        then: Box<Action>,
    },
    Homework,
    Send(Box<OutgoingFile>),
    Sheets(SheetWords),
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
