//! The view styles. Each draws a whole round, with its message, in the space that it is given.

mod button;
mod by_style;
mod choices;
mod classic;
mod console;
mod plank;
mod scene;

pub use button::button;
pub use by_style::show;
pub use choices::{ALL, StyleChoices};
