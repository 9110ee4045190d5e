//! Why a command was not carried out.

use jiff::civil::Date;

use crate::{
    classwork::ClassFileError,
    coach::SolveError,
    import::ReadError,
    model::{Fault, Game, Language, Need, SetupError},
    platform::FileName,
    store::BackupError,
};

#[derive(Clone, Debug)]
pub enum Failure {
    Usage(Clash),
    /// A list or a challenge code, rather than the options, stands in the way.
    Unplayable(SetupError),
    Read(ReadError),

    Solve(SolveError),
    /// `others` are the games that the list does fit.
    NoWordFits {
        list: String,
        need: Need,
        others: Vec<Game>,
    },
    RightToLeftList(String),
    /// The words are in Chinese characters or Korean syllables, and this game is played by letters.
    NoKeys(Game),
    NoSuchList(String),
    NoListChosen,
    NoBuiltInWords(Language),
    Backup(FileName, BackupError),
    NotForClass,
    DictionaryForBuiltIn,
    NothingMissed,
    /// `None` is pasted text.
    ClassFile(Option<FileName>, ClassFileError),
    HomeworkTooBig,
    /// A link that the browser was opened with cannot be read.
    Link(ClassFileError),
    LinkTooLong,
    NoWebAddress(String),
    NoSiteFiles,
    HomeworkDamaged,
    NotSetHere,
    /// All for whom some homework was set have left its group, or the class.
    NobodyToSeat,
    NothingToHandIn,
    /// Acting without knowing what is stored could do harm.
    StoreUnreadable,
    NoHints,
    NameTaken,
    SetNameTaken,
    TooManyNames(usize),
    NoName,
    /// A register holds none.
    NoNames,
    ClassNameTaken,
    NoSuchClass(String),
    NoSuchGroup(String),
    /// The name fits nobody in the class, or more than one.
    NoSuchChild(String),
    TestUnderWay,
    NoNetwork,
    /// The room cannot listen at this address.
    CannotListen(String, crate::system_error::SystemError),
    /// Nothing is being saved, so the room could keep no marks.
    RoomUnsaved,
    SeatTaken,
    RoomClosed,
    NothingDue,
    NotInPractice(String),
    UnreadableRound,
    NothingToReview(Game),
    NoDailyFinished(Date),
    /// The number counts from 1.
    BadRow {
        number: usize,
        text: String,
        fault: Fault,
    },
    EmptyDraft,
    NothingTicked,
    /// A list can be played, but will be gone when the program ends.
    NotStored,
    /// Background work could not start, or died.
    JobFailed,
}

/// Options that cannot be played as they are.
#[derive(Clone, Debug)]
pub enum Clash {
    Rules(SetupError),
    WordsForCodes(Game),
    Length(Need),
    SecretLength(usize),
    NeedlessDictionary(Game),
    PresetForWords,
    PresetWithoutRepeats,
    DailyWithOptions,
    WordCount,
    CrewCount,
    CrewName,
    TwinCrews(String),
    VoyageKeeper,
    TestGame,
    DeviousChallenge,
    /// A coach, a daily or a devious keeper was wanted for a game that has none.
    NotDeduced(Game),
}

impl Failure {
    pub fn is_usage(&self) -> bool {
        matches!(self, Self::Usage(_))
    }
}

impl From<Clash> for Failure {
    fn from(clash: Clash) -> Self {
        Self::Usage(clash)
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Clash::Rules(error).into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}
