//! The table of activities, and from it all that a front end can ask for.

use super::{
    Event, Failure,
    activity::Activity,
    class::{
        cabin::{Cabin, CabinCommand},
        homework::{HomeworkCommand, HomeworkDesk},
        register::RegisterCommand,
        results::{Results, ResultsCommand},
        sheet::{SheetCommand, Sheets},
    },
    coach::{
        review::{ReviewCommand, Reviewing},
        solve::{SolveCommand, Solver},
        tables::{TablesCommand, TurningTables},
    },
    context::Context,
    lists::{
        choice::{ListCommand, Lists},
        draft::{DraftCommand, Editing},
        preview::{PreviewCommand, Previewing},
    },
    play::{
        activity::{Play, PlayCommand, RoundCommand, VoyageCommand},
        share::{ShareCommand, Sharing},
    },
    profile::{
        logbook::{Logbook, LogbookCommand},
        players::{PlayerCommand, Players},
        saved_data::{DataCommand, SavedData},
    },
    room::{
        host::{Host, RoomCommand},
        joining::{JoinCommand, Joining},
    },
};

/// Makes [`Command`] and [`Activities`] from one table, so that no activity can be left out of either.
macro_rules! activities {
    ($($variant:ident($command:ty) => $field:ident: $activity:ty,)*) => {
        #[derive(Clone, Debug)]
        pub enum Command {
            $($variant($command),)*
        }

        $(impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$variant(command)
            }
        })*

        #[derive(Default)]
        pub struct Activities {
            $(pub $field: $activity,)*
        }

        impl Activities {
            pub fn run(&mut self, context: &mut Context, command: Command) -> Result<(), Failure> {
                match command {
                    $(Command::$variant(command) => self.$field.run(context, command),)*
                }
            }

            pub fn poll(&mut self, context: &mut Context) {
                $(
                    let outcome = self.$field.poll(context);
                    context.tell_if_failed(outcome);
                )*
            }

            pub fn hear(&mut self, context: &mut Context, event: &Event) {
                $(
                    let outcome = self.$field.hear(context, event);
                    context.tell_if_failed(outcome);
                )*
            }
        }
    };
}

activities! {
    Play(PlayCommand) => play: Play,
    Share(ShareCommand) => sharing: Sharing,
    Review(ReviewCommand) => reviewing: Reviewing,
    Tables(TablesCommand) => turning_tables: TurningTables,
    Solve(SolveCommand) => solver: Solver,
    Lists(ListCommand) => lists: Lists,
    Preview(PreviewCommand) => previewing: Previewing,
    Draft(DraftCommand) => editing: Editing,
    Homework(HomeworkCommand) => homework: HomeworkDesk,
    Results(ResultsCommand) => results: Results,
    Cabin(CabinCommand) => cabin: Cabin,
    Room(RoomCommand) => host: Host,
    Join(JoinCommand) => joining: Joining,
    Sheet(SheetCommand) => sheets: Sheets,
    Logbook(LogbookCommand) => logbook: Logbook,
    Players(PlayerCommand) => players: Players,
    Data(DataCommand) => saved_data: SavedData,
}

impl From<RoundCommand> for Command {
    fn from(command: RoundCommand) -> Self {
        Self::Play(PlayCommand::Round(command))
    }
}

impl From<VoyageCommand> for Command {
    fn from(command: VoyageCommand) -> Self {
        Self::Play(PlayCommand::Voyage(command))
    }
}

impl From<RegisterCommand> for Command {
    fn from(command: RegisterCommand) -> Self {
        Self::Cabin(command.into())
    }
}
