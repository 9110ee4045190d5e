//! A round's keyboard: which keys it has, and what is known of each.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{
    Clue, Glyph, Guess, Language, Mark, Refusal, Round, Symbol, is_block,
    letters::letter::graphemes,
    scramble::{self, order},
};

/// The most accents and signs that a list adds to the keyboard, which has to stay usable.
const MOST_EXTRAS: usize = 24;

impl Round {
    /// The keys of the on-screen keyboard, the alphabet first.
    pub fn keys(&self) -> Vec<Glyph> {
        let rules = &self.setup().rules;
        let language = rules.language();
        let secret = self.model().hidden();
        let keyed = if rules.is_spelling() {
            secret.replace(is_block, "")
        } else {
            secret.clone()
        };

        let mut keys = self.setup().lexicon.keys(language, &keyed);
        if rules.has_whole_guesses() {
            keys.extend(language.signs().chars().map(Glyph::from));
        }
        if rules.is_spelling() {
            let extras = self.spelling_extras(&secret, &keys);
            keys.extend(extras);
        }
        keys
    }

    /// The accented letters and signs that a spelling needs beyond `keys`. The whole list's are
    /// offered, so that the keys do not give the word's away.
    fn spelling_extras(&self, secret: &str, keys: &[Glyph]) -> BTreeSet<Glyph> {
        let language = self.setup().rules.language();
        let rule = self.setup().rules.spelling_rule();
        let is_extra = |symbol: &Symbol| {
            let is_typed_in_parts = language == Language::Hindi && symbol.letter.is_some();
            !keys.contains(&symbol.shown) && symbol.shown.as_str() != " " && !is_typed_in_parts
        };
        let extras_of = |text: &str| {
            language
                .spell(&rule.word(language, text))
                .into_iter()
                .filter(is_extra)
                .map(|symbol| symbol.shown)
        };

        let graphemes = self.setup().lexicon.list.graphemes();
        let listed: BTreeSet<Glyph> = graphemes
            .iter()
            .flat_map(|grapheme| extras_of(grapheme))
            .collect();
        let needed = extras_of(secret).chain(extras_of("-'"));
        listed.into_iter().take(MOST_EXTRAS).chain(needed).collect()
    }

    /// Refuses a letter with no key, which was typed with the wrong keyboard layout. Stored rounds
    /// may hold such guesses, so the rules themselves accept them.
    pub(in crate::model) fn check_keys(&self, guess: Guess<'_>) -> Result<(), Refusal> {
        if self.is_over() || !self.setup().rules.uses_words() {
            return Ok(());
        }

        match self.first_off_keyboard(guess) {
            Some(letter) if !self.is_dictionary_word(guess) => Err(Refusal::NotOnKeyboard {
                letter: letter.to_string(),
            }),
            _ => Ok(()),
        }
    }

    fn first_off_keyboard(&self, guess: Guess<'_>) -> Option<Glyph> {
        let rules = &self.setup().rules;
        let language = rules.language();
        let keys = self.keys();
        let needs_no_key = |key: &Glyph| rules.is_spelling() && key.as_str().starts_with(is_block);

        let symbols = if rules.is_spelling() {
            language.spell(&rules.spelling_rule().attempt(
                language,
                guess.text(),
                &self.setup().secret,
            ))
        } else {
            language.spell(guess.text())
        };
        symbols
            .iter()
            .flat_map(|symbol| language.keys_of(symbol))
            .find(|key| !keys.contains(key) && !needs_no_key(key))
    }

    fn is_dictionary_word(&self, guess: Guess<'_>) -> bool {
        self.setup().rules.needs_real_words()
            && self.setup().lexicon.dictionary.is_some()
            && self.model().check(guess).is_ok()
    }

    /// The keys for a child's first words, in small letters and in order: the word's own, and so many more.
    pub fn few_keys(&self, more: usize) -> Vec<String> {
        let language = self.setup().rules.language();
        let secret = self.model().hidden();
        let mut keys: Vec<&str> = graphemes(&secret).collect();

        let others: Vec<&str> = graphemes(language.alphabet())
            .filter(|key| !keys.contains(key))
            .collect();
        let chosen = order(scramble::hash(&secret) as u64, others.len(), more);
        keys.extend(chosen.into_iter().map(|index| others[index]));

        let place = |key: &str| {
            language
                .alphabet()
                .find(language.symbol(key).letter?.as_str())
        };
        keys.sort_by_key(|&key| (place(key), key));
        keys.dedup();
        keys.into_iter()
            .map(|key| language.lower_case(key))
            .collect()
    }

    /// The best that is known of each letter tried.
    pub fn key_marks(&self) -> BTreeMap<Glyph, Mark> {
        let language = self.setup().rules.language();
        let mut best = BTreeMap::new();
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
