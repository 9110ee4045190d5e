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
    /// One of the player's homework is open at its stages.
    HomeworkShown,
    /// Its words, to be seen and heard.
    LessonReady(Box<Worksheet>),
    DictationReady(Box<Worksheet>),
    /// Files of results are being read.
    Collecting,
    /// Results for this homework have been stored.
    Collected(Vec<crate::store::HomeworkSummary>),
    /// The ids of a homework and of a child.
    MarksOpened(i64),
    ChildOpened(i64),
    /// A week's homework has been set, with this due date.
    WeekSet(jiff::civil::Date),
    FileWritten(Box<OutgoingFile>),
    SheetsMade(Vec<Worksheet>),
    RoomOpened,
    /// A call for a view to send to the room that its page came from.
    RoomCalled(String),
    /// The room has given the player their homework.
    Seated(Box<crate::classwork::ClassFile>),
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
