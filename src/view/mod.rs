//! The two front ends, and what they share. They draw the controller's state, send it commands and
//! react to its events.

pub mod args;
mod complaint;
pub mod gui;
mod notation;
mod pictures;
mod results;
mod share;
mod sheet;
mod style;
pub mod text;
mod voice;
