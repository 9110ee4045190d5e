//! The parts of the released library that no layer needs for itself. Their sentences are English.

pub mod coach;
#[cfg(not(target_family = "wasm"))]
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod word_file;
