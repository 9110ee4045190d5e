//! The two front ends, and what they share. They draw the controller's state, send it commands and
//! react to its events.

#[cfg(not(target_family = "wasm"))]
pub mod args;
pub mod gui;
mod shared;
#[cfg(feature = "terminal")]
pub mod text;
