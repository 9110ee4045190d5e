//! The one place where things happen. A front end reads its state, sends it [`Command`]s and reacts
//! to the [`Event`]s that come back.
//!
//! Each activity has its own state and commands, and `command.rs` has the table of them. The controller
//! only routes, and lends them a context.

mod activity;
mod class;
mod coach;
mod command;
mod context;
mod deal;
mod event;
mod facade;
mod failure;
mod job;
mod lists;
mod opening;
mod play;
mod profile;
mod room;
#[cfg(test)]
pub mod tests;

pub use class::{
    book::Book,
    cabin::CabinCommand,
    homework::HomeworkCommand,
    marking::Opened,
    outgoing::{Account, OutgoingFile},
    register::{Register, RegisterCommand},
    results::{Results, ResultsCommand},
    setting::Terms,
    sheet::{SheetCommand, SheetWords},
    stages::practice_games,
    week::{extra_due, next_due, next_lists, usual_set},
    worksheet::{SheetKind, Worksheet},
};
pub use coach::{
    review::{Findings, Review, ReviewCommand},
    solve::SolveCommand,
    tables::{Parrot, TablesCommand, TurnedTables},
};
pub use command::Command;
pub use context::Surroundings;
pub use deal::{
    options::{Dealer, Options, VoyageOptions},
    request::{ListChoice, Request, Secret, WordSource},
};
pub use event::Event;
pub use facade::Controller;
pub use failure::{Clash, Failure};
pub use lists::{
    choice::ListCommand,
    draft::{Draft, DraftCommand},
    edits::{Field, RowEdits},
    library::{Library, ListInfo},
    named::NamedList,
    preview::{Preview, PreviewCommand, Reading},
};
pub use play::{
    activity::{RoundCommand, VoyageCommand},
    daily::{Daily, Day},
    event::{AdviceStep, Ending, RoundEvent},
    recap::{Codes, Recap, Shared},
    round::CurrentRound,
    share::ShareCommand,
};
pub use profile::{
    logbook::{LogbookCommand, Overview, Pages},
    players::PlayerCommand,
    saved_data::DataCommand,
    settings::{KeyOrder, Settings, ThemeChoice},
};
pub use room::{
    host::{OpenRoom, RoomCommand, RoomWork},
    joining::{JoinCommand, Joining},
    seating::Seat,
};

// What the views show of the layers below. They never reach those layers themselves.
#[cfg(target_family = "wasm")]
pub use crate::store::VoyageKey;
pub use crate::{
    builtin::{
        Level, drawing, languages as word_languages, notice as word_notice,
        parts_of as built_in_parts,
    },
    classwork::{ClassFileError, EXTENSION},
    coach::{Merit, Solution, Verdict},
    import::{
        Column, ColumnInfo, ColumnUse, Correction, ENCODINGS, LeftOut, LineUse, ReadOptions,
        Report, Section, SourceLine, Warning, read_file,
        save::{csv_writer, guard},
    },
    store::{
        Holding, HomeworkSummary, PRACTICE, PractisedWord, RoundKey, RoundSummary, Totals,
        VoyageSummary,
    },
};
pub use opening::{ANY_FILES, BACKUP_FILE, WORD_FILE};
