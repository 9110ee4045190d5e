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
    /// A list with the name that a player typed, unless that is blank.
    pub(in crate::controller) fn named_or(typed: &str, unnamed: &str, list: WordList) -> Self {
        let typed = harmless(typed);
        let typed = typed.trim();
        let name = if typed.is_empty() { unnamed } else { typed };
        Self::new(name, list)
    }

    pub(in crate::controller) fn new(name: &str, list: WordList) -> Self {
        Self {
            name: name.to_owned(),
            lexicon: Lexicon::new(list),
        }
    }
}
