//! The options of the commands that are about a class.

use std::path::PathBuf;

use crate::wording::say;

#[derive(Debug, clap::Args)]
pub struct ClassArgs {
    #[arg(value_name = "NAME")]
    pub name: String,
    #[arg(long, value_name = "FILE", help = say!("arg-register"))]
    pub register: Option<PathBuf>,
    #[arg(long, help = say!("arg-json"))]
    pub json: bool,
}

/// A class, or some of it.
#[derive(Debug, clap::Args)]
pub struct WhomArgs {
    #[arg(long, value_name = "NAME", help = say!("arg-class"))]
    pub class: String,
    #[arg(long, value_name = "NAME", help = say!("arg-group"))]
    pub group: Option<String>,
    #[arg(long, value_name = "NAME", conflicts_with = "group", help = say!("arg-pupil"))]
    pub pupil: Option<String>,
}

#[derive(Debug, clap::Args)]
pub struct RoomArgs {
    #[arg(value_name = "HOMEWORK_FILE")]
    pub homework: PathBuf,
    #[arg(long, value_name = "NAME", help = say!("arg-class"))]
    pub class: Option<String>,
    #[arg(long, value_name = "IP:PORT", help = say!("arg-address"))]
    pub address: Option<String>,
}
