//! The screens. Each owns its state, which lasts for one visit.

mod about;
mod cabin;
mod calendar;
mod cells;
mod chart;
mod child;
mod editor;
mod harbour;
mod lists;
mod logbook;
mod open;
mod preview;
mod pupils;
mod recital;
mod results;
mod review;
mod roll;
pub mod room;
pub mod screen;
mod settings;
mod stages;
mod tables;

pub use editor::{after_dropping_draft, has_unkept_draft, keep_draft};
pub use open::open;
pub use screen::Screen;
