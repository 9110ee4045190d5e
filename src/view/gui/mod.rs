//! The window. Screens draw the controller's state and ask for `Action`s, which `App` carries out.

mod action;
mod app;
mod arrivals;
mod art;
mod banner;
mod bitmaps;
mod click_guard;
mod desktop;
mod dialogs;
mod focus;
mod launch;
mod locale;
mod motion;
mod pacer;
#[cfg(target_os = "linux")]
mod portal;
mod round;
mod screens;
mod sound;
mod stack;
mod styles;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use launch::{main, silent_app};
