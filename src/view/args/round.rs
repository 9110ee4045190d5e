//! The options that both programs take for a round and its word file.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{locale::heading, values};
use crate::{controller::Column, model::Language, wording::say};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = heading(say!("args-list")))]
pub struct ListArgs {
    #[arg(long, value_name = "CODE", value_parser = values::language)]
    #[arg(help = say!("arg-language"))]
    pub language: Option<Language>,
    #[arg(long, value_name = "NAME", help = say!("arg-encoding"))]
    pub encoding: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = say!("arg-separator"))]
    pub separator: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::word_column)]
    #[arg(help = say!("arg-word-column"))]
    pub word_column: Option<Column>,
    #[arg(long, value_name = "N", value_parser = values::hint_column)]
    #[arg(help = say!("arg-hint-column"))]
    pub hint_column: Option<Column>,
    #[arg(long = "sheet", value_name = "NAME|N|all", help = say!("arg-sheet"))]
    pub sheets: Vec<String>,
    #[arg(long, help = say!("arg-swap"))]
    pub swap: bool,
    #[arg(long, help = say!("arg-other-reading"))]
    pub other_reading: bool,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = heading(say!("args-round")))]
pub struct RoundArgs {
    #[arg(long, value_name = "FILE", conflicts_with = "list", help = say!("arg-words"))]
    pub words: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = say!("arg-list"))]
    pub list: Option<String>,
    #[arg(long, conflicts_with_all = ["words", "list"], help = say!("arg-level"))]
    pub level: Option<Level>,
    #[arg(long, value_name = "FILE", help = say!("arg-dictionary"))]
    pub dictionary: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", num_args = 0..=1, help = say!("arg-secret"))]
    #[arg(conflicts_with_all = ["keeper", "date", "seed"])]
    #[expect(
        clippy::option_option,
        reason = "clap's way to say that the value is optional"
    )]
    pub secret: Option<Option<String>>,
    #[arg(long = "clue", value_name = "TEXT", requires = "secret", help = say!("arg-clue"))]
    pub hint: Option<String>,
    #[arg(long, value_name = "N", help = say!("arg-seed"))]
    pub seed: Option<u64>,
    #[arg(long, help = say!("arg-keeper"))]
    pub keeper: Option<KeeperName>,
    #[arg(long, value_name = "YYYY-MM-DD", help = say!("arg-date"))]
    pub date: Option<Date>,
    #[arg(long, value_name = "CODE", help = say!("arg-challenge"))]
    pub challenge: Option<String>,
    #[arg(long, value_name = "N", help = say!("arg-attempts"))]
    pub attempts: Option<u8>,
    #[arg(long, value_name = "N", help = say!("arg-length"))]
    pub length: Option<usize>,
    #[arg(long, help = say!("arg-hard"))]
    pub hard: bool,
    #[arg(long, value_name = "N", help = say!("arg-pegs"))]
    pub pegs: Option<u8>,
    #[arg(long, value_name = "N", alias = "colors", help = say!("arg-colours"))]
    pub colours: Option<u8>,
    #[arg(long, help = say!("arg-no-repeats"))]
    pub no_repeats: bool,
    #[command(flatten)]
    pub reading: ListArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    Young,
    Easy,
    Normal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum KeeperName {
    Random,
    Preset,
    Daily,
    Devious,
}
