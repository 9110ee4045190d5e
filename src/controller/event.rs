//! What has happened. Sound, animation, announcements and changes of screen all follow from these.

use super::{Codes, Failure, OutgoingFile, RoundEvent, Shared, Solution, Worksheet};
use crate::{
    import::{Skipped, Warning},
    platform::{FileName, OutputFile},
    store::{SavedVoyage, StoreNotice},
};

#[derive(Clone, Debug)]
pub enum Event {
    Round(RoundEvent),
    /// A voyage is stored, and its next round is about to open.
    VoyageReady(Box<SavedVoyage>),
    ChartOpened,
    HomeworkOpened,
    ResultsOpened,
    FileWritten(Box<OutgoingFile>),
    SheetMade(Box<Worksheet>),
    HomeworkRemoved(i64),
    ReviewBegan,
    TablesTurned,
    ParrotSpoke,
    Solved(Solution),
    PreviewOpened,
    DraftOpened,
    DraftKept,
    SetKept {
        name: String,
        lists: usize,
    },
    /// Another window had changed the list, so the draft was kept under this name.
    KeptApart(String),
    /// So many pasted lines were left out, of which this is the first.
    PasteSkipped {
        lines: usize,
        first: Skipped,
    },
    /// `None` is each game's built-in list.
    ListChosen(Option<String>),
    /// A request's file was read with no preview, so that this is all the player hears of it.
    FileRead {
        name: String,
        warnings: Vec<Warning>,
        skipped: usize,
    },
    DictionaryAttached {
        list: String,
        words: usize,
    },
    /// A list as CSV, for a view to save.
    ListExported(OutputFile),
    /// The whole store, for a view to save.
    BackedUp(OutputFile),
    CodesMade(Codes),
    Shared(Box<Shared>),
    /// The player had made or played this challenge's code, so the round will not count.
    CodeKnown,
    PlayerChanged,
    /// A backup has taken the place of the store, which is kept at this path.
    Restored {
        earlier: FileName,
    },
    LanguageChanged,
    Store(StoreNotice),
    /// Background work came to nothing.
    Failed(Failure),
}

impl From<RoundEvent> for Event {
    fn from(event: RoundEvent) -> Self {
        Self::Round(event)
    }
}
