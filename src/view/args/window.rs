//! The arguments of `gangplank`.

use std::path::PathBuf;

use super::{RoundArgs, locale, values};
use crate::{
    model::{Game, Language},
    view::shared::style::Style,
    wording::say,
};

#[derive(Debug, Default, clap::Parser)]
#[command(name = "gangplank", version)]
#[command(about = say!("window-about"))]
#[command(after_help = say!("window-after-help"))]
pub struct WindowArgs {
    #[arg(conflicts_with_all = ["words", "list"], help = say!("arg-word-file"))]
    pub word_file: Option<PathBuf>,
    #[arg(long, value_parser = values::game(), help = say!("arg-game"))]
    pub game: Option<Game>,
    #[arg(long, help = say!("arg-style"))]
    pub style: Option<Style>,
    #[arg(long, value_name = "NAME", help = say!("arg-player"))]
    pub player: Option<String>,
    #[arg(long, value_name = "CODE", value_parser = locale::Code, help = say!("arg-locale"))]
    pub locale: Option<Language>,
    #[command(flatten)]
    pub round: RoundArgs,
}
