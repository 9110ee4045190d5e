//! Both programs' arguments.

mod checks;
mod class;
mod errors;
mod locale;
mod request;
mod round;
mod terminal;
mod values;
mod voyage;
mod window;

use clap::CommandFactory;
pub use class::{ClassArgs, RoomArgs, WhomArgs};
pub use locale::parse;
pub use request::{result_files, word_file};
pub use round::RoundArgs;
pub use terminal::{Task, TerminalArgs};
pub use voyage::{HomeworkArgs, OutArgs, PlayVoyageArgs, SendArgs};
pub use window::WindowArgs;

/// Both programs' command lines, for their manual pages and completions.
#[must_use]
pub fn commands() -> [clap::Command; 2] {
    [WindowArgs::command(), TerminalArgs::command()]
}
