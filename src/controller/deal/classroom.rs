//! What the Classroom setting keeps out of a round.

use crate::{
    builtin,
    model::{Glyph, Language, Setup},
};

/// Whether a text holds a word of its language's deny list that the teacher's own list lacks.
pub fn refuses(setup: &Setup, text: &str) -> bool {
    if !setup.rules.uses_words() {
        return false;
    }

    let language = setup.rules.language();
    let typed = letters(language, text);
    let is_listed = |word: &[Option<Glyph>]| {
        setup
            .lexicon
            .list
            .entries()
            .any(|entry| holds(&letters(language, entry.text), word))
    };

    let mut denied = builtin::denied(language).map(|word| letters(language, word));
    denied.any(|word| holds(&typed, &word) && !is_listed(&word))
}

fn letters(language: Language, text: &str) -> Vec<Option<Glyph>> {
    language
        .spell(text)
        .iter()
        .map(|symbol| symbol.letter)
        .collect()
}

fn holds(text: &[Option<Glyph>], word: &[Option<Glyph>]) -> bool {
    text.split(Option::is_none).any(|own| own == word)
}
