//! The two front ends, and what they share. They draw the controller's state, send it commands and
//! react to its events.

pub mod args;
pub mod gui;
mod shared;
pub mod text;
