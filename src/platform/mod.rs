//! All that depends on the system beneath the program.

pub mod native;
pub mod sound;

pub use native::folder::{DataFolder, Stamp, make_private};
