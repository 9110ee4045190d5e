//! All that a front end can ask for.

use super::{
    DraftCommand, ListCommand, LogbookCommand, PlayerCommand, PreviewCommand, Request,
    ReviewCommand, RoundCommand, Settings, SolveCommand, TablesCommand, VoyageCommand,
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
