//! A list with the name that it goes by.

use crate::{
    model::{Lexicon, WordList},
    untrusted::harmless,
};

#[derive(Clone, Debug)]
pub struct NamedList {
    pub name: String,
    pub lexicon: Lexicon,
}

impl NamedList {
    /// With the name that a player typed, unless that is blank.
    pub(in crate::controller) fn named_or(typed: &str, unnamed: &str, list: WordList) -> Self {
        let name = harmless(typed);
        Self::new(
            Some(name.trim())
                .filter(|name| !name.is_empty())
                .unwrap_or(unnamed),
            list,
        )
    }
    pub(in crate::controller) fn new(name: &str, list: WordList) -> Self {
        Self {
            name: name.to_owned(),
            lexicon: Lexicon::new(list),
        }
    }
}
