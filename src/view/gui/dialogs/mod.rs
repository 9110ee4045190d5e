//! The dialogs: one at a time, over the screen that opened it.

mod class;
mod codes;
mod confirm;
mod elsewhere;
mod files;
mod frame;
mod help;
mod lists;
mod open;
mod options;
mod players;
mod prompts;
mod register;
mod round_menu;
mod send;
mod share;
mod to_learn;
mod voyage;
mod week;

pub use open::OpenDialog;
