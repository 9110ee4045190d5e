//! What the parrot says of a word to spell.

use crate::{
    builtin,
    import::language,
    model::{Language, Rules, SpellingRule, blank_secret, fill_blanks, graphemes},
    platform::Utterance,
};

/// A hint of so many words is taken for a sentence.
const FEWEST_IN_SENTENCE: usize = 3;
/// The most letters in a friend's word in capitals that is taken for an abbreviation.
const LONGEST_ABBREVIATION: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Script {
    language: Language,
    word: String,
    /// It has the word in it, or says what the word means.
    pub sentence: Option<String>,
    /// Whether the hint is in another language, so that it must be shown and not said.
    pub has_foreign_hint: bool,
}

impl Script {
    pub fn of(rules: &Rules, secret: &str, hint: Option<&str>, is_friends: bool) -> Self {
        let language = rules.language();
        let word = as_spoken(rules, secret, is_friends);
        let hint = hint.filter(|hint| hint.contains(char::is_alphabetic));

        let in_use = hint.and_then(|hint| with_word_in_it(hint, &word, language));
        let has_foreign_hint =
            in_use.is_none() && hint.is_some_and(|hint| !language::could_be(language, hint));
        let built_in = || fill_blanks(builtin::sentence(language, secret)?, &word);
        let meaning =
            hint.filter(|hint| !has_foreign_hint && hint.split(' ').count() >= FEWEST_IN_SENTENCE);

        let sentence = in_use.or_else(built_in).or(meaning.map(str::to_owned));
        Self {
            language,
            word,
            sentence,
            has_foreign_hint,
        }
    }

    /// The word, any sentence, and the word again. Said slowly, it is the word alone.
    pub fn utterance(&self, is_slow: bool) -> Utterance {
        let word = &self.word;
        let text = match &self.sentence {
            Some(sentence) if !is_slow => {
                format!("{word}.\n{}.\n{word}.", sentence.trim_end_matches('.'))
            }
            _ => word.clone(),
        };
        Utterance {
            is_slow,
            ..Utterance::new(text, self.language)
        }
    }
}

/// A voice spells out a word in capitals, which is right for `US` and gives any other away.
fn as_spoken(rules: &Rules, secret: &str, is_friends: bool) -> String {
    let is_abbreviation = rules.spelling_rule() == SpellingRule::Capitals
        || (is_friends && graphemes(secret).count() <= LONGEST_ABBREVIATION);
    if secret.contains(char::is_lowercase) || is_abbreviation {
        secret.to_owned()
    } else {
        rules.language().lower_case(secret)
    }
}

/// The hint as a sentence that uses the word, if it has a blank for it or holds it already.
fn with_word_in_it(hint: &str, word: &str, language: Language) -> Option<String> {
    let holds_word = blank_secret(hint, word, language) != hint && hint.contains(' ');
    fill_blanks(hint, word).or_else(|| holds_word.then(|| hint.to_owned()))
}
