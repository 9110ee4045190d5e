//! All that a front end can ask for.

use std::path::PathBuf;

use super::{
    DraftCommand, HomeworkCommand, ListCommand, LogbookCommand, PlayerCommand, PreviewCommand,
    Request, ResultsCommand, ReviewCommand, RoundCommand, Settings, ShareCommand, SheetCommand,
    SolveCommand, TablesCommand, VoyageCommand,
};

#[derive(Clone, Debug)]
pub enum Command {
    Voyage(VoyageCommand),
    Round(RoundCommand),
    Review(ReviewCommand),
    Tables(TablesCommand),
    Solve(SolveCommand),
    Lists(ListCommand),
    Preview(PreviewCommand),
    Draft(DraftCommand),
    Logbook(LogbookCommand),
    Players(PlayerCommand),
    Homework(HomeworkCommand),
    Results(ResultsCommand),
    Share(ShareCommand),
    Sheet(SheetCommand),
    /// Files of any kind: a word list, homework or results.
    Open(Vec<PathBuf>),
    /// Homework or results, as text.
    PasteClasswork(String),
    /// Tries at once to save any work that waits.
    Flush,
    /// Saves what a view has written.
    Write {
        path: PathBuf,
        text: String,
        replace: bool,
    },
    BackUp {
        path: PathBuf,
        replace: bool,
    },
    Restore(PathBuf),
    MakeChallenge(Box<Request>),
    Configure(Box<Settings>),
}

macro_rules! routes {
    ($($activity:ident($command:ty)),* $(,)?) => {$(
        impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$activity(command)
            }
        }
    )*};
}

routes! {
    Homework(HomeworkCommand),
    Results(ResultsCommand),
    Share(ShareCommand), Sheet(SheetCommand),
    Voyage(VoyageCommand),
    Round(RoundCommand),
    Review(ReviewCommand),
    Tables(TablesCommand),
    Solve(SolveCommand),
    Lists(ListCommand),
    Preview(PreviewCommand),
    Draft(DraftCommand),
    Logbook(LogbookCommand),
    Players(PlayerCommand),
}
