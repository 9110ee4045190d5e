//! The file, and all that can go wrong with it.

pub mod backlog;
pub mod backup;
pub mod disk;
pub mod journal;
pub mod notice;
pub mod open;
pub mod salvage;
pub mod state;
