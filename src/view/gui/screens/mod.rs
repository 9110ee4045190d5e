//! The screens. Each owns its state, which lasts for one visit.

mod about;
mod calendar;
mod cells;
mod chart;
mod editor;
mod harbour;
mod lists;
mod logbook;
mod open;
mod preview;
mod results;
mod review;
pub mod screen;
mod settings;
mod tables;

pub use editor::{after_dropping_draft, has_unkept_draft, keep_draft};
pub use open::open;
pub use screen::Screen;
pub use settings::mute_button;
