//! Keeps a voyage's later words out of all that is said about one of its rounds.

use foldhash::HashSet;

use crate::{
    builtin::{self, Level},
    model::{
        Dictionary, Language, Lexicon, Setup, WordList, blank_secret, graphemes, voyage::Voyage,
    },
};

/// With fewer candidates than this, the coach's count alone would nearly name the secret.
const FEWEST_CANDIDATES: usize = 20;

/// The words of a voyage that are still to come.
#[derive(Clone)]
pub struct Spoilers {
    words: Vec<String>,
    language: Language,
}

impl Spoilers {
    /// The spoilers for the round at one place. `None` once the voyage is over, and for codes, where a candidate tells nothing of the plan.
    pub fn of(voyage: &Voyage, place: usize) -> Option<Self> {
        let rules = voyage.plan.rules;
        if !rules.uses_words() || voyage.is_over() {
            return None;
        }

        let to_come = voyage.to_come(place);
        Some(Self {
            words: to_come.iter().map(|word| word.secret.clone()).collect(),
            language: rules.language(),
        })
    }

    /// A text with each of them as a blank.
    pub fn blank_in(&self, text: &str) -> String {
        let blank = |text: String, word: &String| blank_secret(&text, word, self.language);
        self.words.iter().fold(text.to_owned(), blank)
    }

    /// The words that the coach may work from: the round's own without these, and built-in ones if that leaves too few.
    pub fn lexicon_for_coach(&self, setup: &Setup) -> Lexicon {
        let secret = self.keys(&setup.secret);
        let length = graphemes(&setup.secret).count();
        let mut barred: HashSet<String> = self.words.iter().map(|word| self.keys(word)).collect();
        barred.remove(&secret);
        let is_allowed =
            |word: &str| graphemes(word).count() == length && !barred.contains(&self.keys(word));

        let dictionary = setup.lexicon.dictionary.as_ref();
        let dictionary = dictionary
            .map(|known| Dictionary::new(known.words().filter(|(word, _)| is_allowed(word))));

        let listed = setup.lexicon.list.entries().map(|entry| entry.text);
        let mut candidates: Vec<&str> = listed.filter(|word| is_allowed(word)).collect();
        let built_in;
        if candidates.len() < FEWEST_CANDIDATES {
            built_in = builtin::default_for(setup.rules.game(), Level::Normal, self.language)
                .unwrap_or_default();
            let is_accepted = self.guess_filter(setup, dictionary.as_ref());
            let extra = built_in.entries().map(|entry| entry.text);
            candidates.extend(extra.filter(|word| is_allowed(word) && is_accepted(word)));
            // The list's own words would stand out if they came first.
            candidates.sort_by_cached_key(|word| self.keys(word));
        }

        let list = WordList::new(
            self.language,
            candidates.into_iter().map(|word| (word, None)),
        );
        Lexicon { list, dictionary }
    }

    /// A test of whether the round would take a word from outside its list as a guess.
    fn guess_filter(
        &self,
        setup: &Setup,
        dictionary: Option<&Dictionary>,
    ) -> impl Fn(&str) -> bool {
        let real_words: Option<HashSet<String>> = match dictionary {
            Some(dictionary) if setup.rules.needs_real_words() => Some(
                dictionary
                    .words()
                    .map(|(word, _)| self.keys(word))
                    .collect(),
            ),
            _ => None,
        };
        move |word| {
            real_words
                .as_ref()
                .is_none_or(|words| words.contains(&self.keys(word)))
        }
    }

    /// A word as the keys that type it, so that neither case nor a folded accent tells two apart.
    fn keys(&self, word: &str) -> String {
        let mut keys = String::with_capacity(word.len());
        for symbol in self.language.spell(word) {
            keys.push_str(symbol.letter.unwrap_or(symbol.shown).as_str());
        }
        keys
    }
}
