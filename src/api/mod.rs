//! The parts of the released library that no layer needs for itself. Their sentences are English.

pub mod coach;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
#[cfg(not(target_family = "wasm"))]
mod word_file;
