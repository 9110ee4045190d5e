//! The window. Screens draw the controller's state and ask for `Action`s, which `App` carries out.

mod art;
mod dialogs;
mod round;
mod screens;
mod shell;
mod styles;
#[cfg(test)]
mod tests;
mod widgets;

#[cfg(not(target_family = "wasm"))]
pub use shell::launch::{main, silent_app};
