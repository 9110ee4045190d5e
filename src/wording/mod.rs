//! Every sentence. The layers below make values, and this one puts them into words.
//!
//! The words themselves are in `assets/locales`. A value that is a whole sentence, or a name, has
//! its `Display` here.

pub mod aloud;
pub mod cabin;
mod catalogue;
pub mod class;
pub mod clues;
pub mod coach;
pub mod daily;
pub mod dates;
pub mod events;
mod failure;
mod files;
pub mod first_words;
pub mod help;
pub mod lists;
pub mod round;
pub mod rules;
mod store;
#[cfg(test)]
mod tests;
pub mod voyage;

pub use catalogue::{
    Argument, all_of, catalogue, decimal, grouped, in_locale, locale, locales, one_of, set_locale,
};
pub(crate) use catalogue::{displays, say};

/// Whole sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Short facts that each stand alone, in a row.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Short facts on one line, each of which may have commas of its own.
pub fn dotted(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
