//! What the parrot says.

use crate::{model::Setup, platform::Utterance};

/// A hint of so many words is taken for a sentence.
const FEWEST_IN_SENTENCE: usize = 3;

/// The word, and then its hint if that is a sentence, which tells "knight" from "night".
pub fn utterance(setup: &Setup, is_slow: bool) -> Utterance {
    let language = setup.rules.language();
    // A voice spells capitals out.
    let word = language.lower_case(&setup.secret);

    let text = match &setup.hint {
        Some(hint) if !is_slow && hint.split(' ').count() >= FEWEST_IN_SENTENCE => {
            let sentence = hint.replace("___", &word);
            format!("{word}.\n{}.\n{word}.", sentence.trim_end_matches('.'))
        }
        _ => word,
    };
    Utterance {
        text,
        language,
        is_slow,
    }
}
