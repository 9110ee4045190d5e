//! What a letter is, in each language.

pub mod language;
pub mod letter;
