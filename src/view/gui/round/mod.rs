//! A round in the window: its screen, its boards and its keys.

mod bar;
pub mod board;
pub mod celebration;
pub mod distribution;
mod ending;
pub mod first_words;
mod holes;
mod input;
mod keyboard;
mod layouts;
mod narrator;
pub mod phrase;
pub mod picture;
mod places;
mod press;
mod screen;
pub mod spelling;
mod state;
pub mod status;
mod strip;
pub mod tools;
mod typing;
mod view;

pub use screen::RoundScreen;
pub use state::RoundState;
pub use view::View;
