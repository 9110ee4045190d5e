//! The options of a voyage.

use crate::{controller::Itinerary, model::voyage::Manner, wording::say};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct VoyageArgs {
    #[arg(long, value_name = "N", help = say!("arg-count"))]
    pub count: Option<usize>,
    #[arg(long, help = say!("arg-test"))]
    pub test: bool,
    #[arg(long, help = say!("arg-show-clues"))]
    pub show_clues: bool,
}

impl VoyageArgs {
    pub fn itinerary(&self, crews: Vec<String>) -> Itinerary {
        Itinerary {
            count: self.count,
            crews,
            manner: Manner {
                is_test: self.test,
                shows_hints: self.show_clues,
            },
        }
    }
}
