//! All that depends on the system beneath the program.

mod folder;

pub use folder::{DataFolder, Stamp, make_private};
