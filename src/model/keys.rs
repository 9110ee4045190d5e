//! A round's keyboard: which keys it has, and what is known of each.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Clue, Glyph, Guess, Language, Mark, Refusal, Round, Symbol, is_block, spelling_game::typed,
};

const MOST_EXTRAS: usize = 24;

impl Round {
    /// The keys of the on-screen keyboard, the alphabet first.
    pub fn keys(&self) -> Vec<Glyph> {
        let (rules, lexicon) = (&self.setup().rules, &self.setup().lexicon);
        let (language, secret) = (rules.language(), self.model().hidden());
        let keyed = if rules.is_spelling() {
            secret.replace(is_block, "")
        } else {
            secret.clone()
        };
        let mut keys = lexicon.keys(language, &keyed);
        if rules.has_whole_guesses() {
            keys.extend(language.signs().chars().map(Glyph::from));
        }
        if rules.is_spelling() {
            // Accents count here. The whole list's are offered, so that the keys do not give the word's away.
            let is_typed_in_parts =
                |symbol: &Symbol| language == Language::Hindi && symbol.letter.is_some();
            let is_extra = |symbol: &Symbol| {
                !keys.contains(&symbol.shown)
                    && symbol.shown.as_str() != " "
                    && !is_typed_in_parts(symbol)
            };
            let extras_of = |text: &str| {
                typed(language, text)
                    .into_iter()
                    .filter(is_extra)
                    .map(|symbol| symbol.shown)
            };
            let listed: BTreeSet<Glyph> = lexicon
                .list
                .graphemes()
                .iter()
                .flat_map(|grapheme| extras_of(grapheme))
                .collect();
            let needed = extras_of(&secret).chain(extras_of("'-"));
            let extras: BTreeSet<Glyph> =
                listed.into_iter().take(MOST_EXTRAS).chain(needed).collect();
            keys.extend(extras);
        }
        keys
    }

    /// A letter with no key was typed with the wrong keyboard layout. Stored rounds may hold such
    /// guesses, so the rules themselves accept them.
    pub(super) fn check_keys(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        let (rules, lexicon) = (&self.setup().rules, &self.setup().lexicon);
        let is_real_word = || {
            rules.needs_real_words()
                && lexicon.dictionary.is_some()
                && self.model().check(guess).is_ok()
        };
        if self.is_over() || !rules.uses_words() {
            return Ok(());
        }
        let (language, keys) = (rules.language(), self.keys());
        let is_stray = |key: &Glyph| {
            !(keys.contains(key) || rules.is_spelling() && key.as_str().starts_with(is_block))
        };
        match language
            .spell(guess.text())
            .iter()
            .flat_map(|symbol| language.keys_of(symbol))
            .find(is_stray)
        {
            Some(letter) if !is_real_word() => Err(Refusal::NotOnKeyboard {
                letter: letter.to_string(),
            }),
            _ => Ok(()),
        }
    }

    /// The best that is known of each letter tried.
    pub fn key_marks(&self) -> BTreeMap<Glyph, Mark> {
        let (language, mut best) = (self.setup().rules.language(), BTreeMap::new());
        for turn in self.model().turns() {
            let marks = match &turn.clue {
                // A syllable's mark says nothing sure of the keys that it was typed with.
                Clue::Marks(_) if language == Language::Hindi => continue,
                Clue::Marks(marks) => marks.clone(),
                Clue::Places(places) if places.is_empty() => vec![Mark::Absent],
                Clue::Places(_) => vec![Mark::Exact],
                Clue::Phrase(_) | Clue::Counts { .. } | Clue::Spelling(_) => continue,
            };
            let letters = language
                .spell(&turn.guess)
                .into_iter()
                .filter_map(|symbol| symbol.letter);
            for (letter, mark) in letters.zip(marks) {
                let known = best.entry(letter).or_insert(mark);
                *known = mark.max(*known);
            }
        }
        best
    }
}
