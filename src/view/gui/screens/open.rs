//! Makes the screen for a place.

use super::{
    Screen, about, cabin, chart, child, editor, harbour, lists, logbook, preview, recital, results,
    review, roll, room, settings, stages, tables,
};
use crate::view::gui::{round::RoundScreen, shell::place::Place};

pub fn open(place: Place) -> Box<dyn Screen> {
    match place {
        Place::Harbour => Box::<harbour::Harbour>::default(),
        Place::Round => Box::<RoundScreen>::default(),
        Place::Chart => Box::<chart::ChartScreen>::default(),
        // Nothing leads there in a browser, and this leaves their code out of it.
        Place::Cabin | Place::Results | Place::Child | Place::Room
            if cfg!(target_family = "wasm") =>
        {
            Box::<harbour::Harbour>::default()
        }
        Place::Cabin => Box::<cabin::CabinScreen>::default(),
        Place::Results => Box::<results::ResultsScreen>::default(),
        Place::Child => Box::<child::ChildScreen>::default(),
        Place::Recital => Box::<recital::RecitalScreen>::default(),
        Place::Stages => Box::new(stages::StagesScreen),
        Place::Room => Box::<room::RoomScreen>::default(),
        Place::Roll => Box::<roll::RollScreen>::default(),
        Place::Review => Box::new(review::ReviewScreen),
        Place::Tables => Box::<tables::TablesScreen>::default(),
        Place::Lists => Box::<lists::ListsScreen>::default(),
        Place::Preview => Box::<preview::PreviewScreen>::default(),
        Place::Editor => Box::<editor::Editor>::default(),
        Place::Logbook => Box::<logbook::LogbookScreen>::default(),
        Place::Settings => Box::<settings::SettingsScreen>::default(),
        Place::About => Box::new(about::About),
    }
}
