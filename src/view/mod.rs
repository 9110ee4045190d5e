//! The two front ends. They draw the controller's state and send it commands.

pub mod gui;
mod help;
pub mod text;
