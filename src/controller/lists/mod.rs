//! Choosing, reading and editing word lists.

pub mod choice;
pub mod draft;
pub mod edits;
pub mod library;
pub mod named;
pub mod preview;
