//! The options of a voyage, and of the files that come of one.

use crate::{controller::VoyageOptions, model::voyage::Manner, wording::say};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct VoyageArgs {
    #[arg(long, value_name = "N", help = say!("arg-count"))]
    pub count: Option<usize>,
    #[arg(long, help = say!("arg-test"))]
    pub test: bool,
    #[arg(long, help = say!("arg-show-clues"))]
    pub show_clues: bool,
}

#[derive(Debug, clap::Args)]
pub struct PlayVoyageArgs {
    #[arg(value_parser = super::values::game())]
    pub game: Option<crate::model::Game>,
    #[command(flatten)]
    pub voyage: VoyageArgs,
    #[arg(long = "crew", value_name = "NAME", help = say!("arg-crew"))]
    pub crews: Vec<String>,
    #[arg(long, help = say!("arg-resume-voyage"))]
    pub resume: bool,
    #[arg(long, value_name = "FILE", help = say!("arg-homework"))]
    #[arg(conflicts_with_all = ["game", "crews", "resume", "practise", "VoyageArgs", "words", "list", "seed", "attempts"])]
    pub homework: Option<std::path::PathBuf>,
    #[arg(long, conflicts_with_all = ["game", "words", "list", "resume"], help = say!("arg-practise"))]
    pub practise: bool,
    #[arg(long, value_name = "WORD", requires = "practise", help = say!("arg-strike"))]
    pub strike: Option<String>,
    #[arg(long, help = say!("arg-play-json"))]
    pub json: bool,
    #[command(flatten)]
    pub round: super::RoundArgs,
}

#[derive(Debug, clap::Args)]
pub struct HomeworkArgs {
    #[arg(value_parser = super::values::game())]
    pub game: crate::model::Game,
    #[command(flatten)]
    pub voyage: VoyageArgs,
    #[arg(long, help = say!("arg-new"))]
    pub new: bool,
    #[arg(long, value_name = "NAME", help = say!("arg-class"))]
    pub class: Option<String>,
    #[arg(long, value_name = "NAME", requires = "class", help = say!("arg-group"))]
    pub group: Option<String>,
    #[arg(long, value_name = "YYYY-MM-DD", help = say!("arg-due"))]
    pub due: Option<jiff::civil::Date>,
    #[arg(long, requires = "test", help = say!("arg-stages"))]
    pub stages: bool,
    #[command(flatten)]
    pub out: OutArgs,
    #[command(flatten)]
    pub round: super::RoundArgs,
}

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("way").required(true).multiple(true)))]
pub struct SendArgs {
    #[arg(value_name = "HOMEWORK_FILE")]
    pub homework: std::path::PathBuf,
    #[arg(long, value_name = "SITE", group = "way", help = say!("arg-link"))]
    pub link: Option<String>,
    #[arg(long, value_name = "FILE", group = "way", help = say!("arg-page"))]
    pub page: Option<std::path::PathBuf>,
    #[arg(long, requires = "page", help = say!("arg-replace"))]
    pub replace: bool,
}

impl VoyageArgs {
    pub fn options(&self, crews: Vec<String>) -> VoyageOptions {
        VoyageOptions {
            count: self.count,
            crews,
            manner: Manner {
                is_test: self.test,
                shows_hints: self.show_clues,
                ..Manner::default()
            },
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
pub struct OutArgs {
    #[arg(long, value_name = "FILE", help = say!("arg-out"))]
    pub out: std::path::PathBuf,
    #[arg(long, help = say!("arg-replace"))]
    pub replace: bool,
}
