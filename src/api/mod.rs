//! The parts of the released library that no layer needs for itself. Their sentences are English.

pub mod coach;
