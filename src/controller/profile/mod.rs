//! Players, their logbooks and the settings.

pub mod logbook;
pub mod players;
pub mod saved_data;
pub mod settings;
