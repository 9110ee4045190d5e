//! The arguments of `gangplank-cli`.

use std::path::PathBuf;

use super::{
    RoundArgs,
    class::{ClassArgs, RoomArgs, WhomArgs},
    round::ListArgs,
    values,
    voyage::{HomeworkArgs, OutArgs, PlayVoyageArgs, SendArgs},
};
use crate::{
    controller::SheetKind,
    model::{Game, Language},
    wording::say,
};

#[derive(Debug, clap::Parser)]
#[command(name = "gangplank-cli", version)]
#[command(about = say!("terminal-about"))]
#[command(after_help = say!("terminal-after-help"))]
pub struct TerminalArgs {
    #[arg(long, global = true, value_name = "NAME", help = say!("arg-player"))]
    pub player: Option<String>,
    #[arg(long, global = true, value_name = "CODE", value_parser = super::locale::Code)]
    #[arg(help = say!("arg-locale"))]
    pub locale: Option<Language>,
    #[command(subcommand)]
    pub task: Option<Task>,
}

#[derive(Debug, clap::Subcommand)]
pub enum Task {
    #[command(about = say!("task-play"))]
    Play {
        #[arg(value_parser = values::game(), required_unless_present = "challenge")]
        game: Option<Game>,
        #[command(flatten)]
        round: RoundArgs,
        #[arg(long, requires = "game", help = say!("arg-resume"))]
        resume: bool,
        #[arg(long, help = say!("arg-play-json"))]
        json: bool,
    },
    #[command(about = say!("task-voyage"))]
    Voyage(PlayVoyageArgs),
    #[command(about = say!("task-homework"))]
    Homework(HomeworkArgs),
    #[command(about = say!("task-send"))]
    Send(SendArgs),
    #[command(about = say!("task-hand-in"))]
    HandIn {
        #[arg(long, help = say!("arg-unfinished"))]
        unfinished: bool,
        #[command(flatten)]
        out: OutArgs,
    },
    #[command(about = say!("task-room"))]
    Room(RoomArgs),
    #[command(about = say!("task-class"))]
    Class(ClassArgs),
    #[command(about = say!("task-missed"))]
    Missed(WhomArgs),
    #[command(about = say!("task-report"))]
    Report {
        #[command(flatten)]
        whom: WhomArgs,
        #[command(flatten)]
        out: OutArgs,
    },
    #[command(about = say!("task-markbook"))]
    Markbook {
        #[arg(long, value_name = "NAME", help = say!("arg-class"))]
        class: String,
        #[command(flatten)]
        out: OutArgs,
    },
    #[command(about = say!("task-results"))]
    Results {
        #[arg(value_name = "FILE_OR_FOLDER")]
        paths: Vec<PathBuf>,
        #[arg(long, conflicts_with = "csv", help = say!("arg-json"))]
        json: bool,
        #[arg(long, help = say!("arg-csv"))]
        csv: bool,
    },
    #[command(about = say!("task-sheet"))]
    Sheet {
        #[arg(value_parser = values::sheet_kind())]
        kind: SheetKind,
        #[arg(long, value_name = "N", help = say!("arg-sheet-count"))]
        count: Option<usize>,
        #[command(flatten)]
        out: OutArgs,
        #[command(flatten)]
        round: RoundArgs,
    },
    #[command(about = say!("task-words"))]
    Words {
        file: PathBuf,
        #[command(flatten)]
        list: ListArgs,
        #[arg(long, help = say!("arg-json"))]
        json: bool,
    },
    #[command(about = say!("task-keep"))]
    Keep {
        file: PathBuf,
        #[arg(long, help = say!("arg-each"))]
        each: bool,
        #[command(flatten)]
        list: ListArgs,
    },
    #[command(about = say!("task-share"))]
    Share {
        #[arg(long, value_name = "YYYY-MM-DD", help = say!("arg-share-date"))]
        date: Option<jiff::civil::Date>,
        #[arg(long, value_name = "CODE", value_parser = values::language, help = say!("arg-language"))]
        language: Option<Language>,
    },
    #[command(about = say!("task-lists"))]
    Lists {
        #[arg(long, value_name = "CODE", value_parser = values::language, help = say!("arg-language"))]
        language: Option<Language>,
    },
    #[command(about = say!("task-stats"))]
    Stats {
        #[arg(long, conflicts_with = "csv", help = say!("arg-json"))]
        json: bool,
        #[arg(long, help = say!("arg-csv"))]
        csv: bool,
    },
    #[command(about = say!("task-challenge"))]
    Challenge {
        #[arg(value_parser = values::game())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        #[arg(long = "with-clue", help = say!("arg-with-clue"))]
        with_hint: bool,
    },
    #[command(about = say!("task-guess"))]
    Guess {
        #[arg(value_parser = values::game())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
    },
    #[command(about = say!("task-review"))]
    Review {
        #[arg(value_parser = values::game())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        #[arg(value_name = "GUESS", help = say!("arg-guesses"))]
        guesses: Vec<String>,
        #[arg(long, help = say!("arg-json"))]
        json: bool,
    },
    #[command(about = say!("task-solve"))]
    Solve {
        #[arg(value_parser = values::game())]
        game: Game,
        #[command(flatten)]
        round: RoundArgs,
        #[arg(long, value_name = "GUESS", help = say!("arg-opener"))]
        opener: Option<String>,
        #[arg(long, help = say!("arg-exact"))]
        exact: bool,
        #[arg(long, help = say!("arg-json"))]
        json: bool,
    },
}
