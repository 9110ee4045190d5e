//! Hides a word in its own hint.

use std::{ops::Range, slice};

use crate::model::{Glyph, Language, graphemes, is_letter};

const BLANK: &str = "___";

/// The endings that the commoner languages of word lists inflect with, in capitals and without accents.
const ENDINGS: &str = "S ES D ED ING ER EST LY R ST E N EN ERN ET T TE A O I AS OS X AR OR NA IES IED IER IEST ILY VES";

/// The few endings that a short word may take. More would make other words of it.
const SHORT_WORD_ENDINGS: [&str; 6] = ["", "S", "ES", "D", "ED", "ING"];

/// What a word may lose before an ending, as `bake`, `berry` and `leaf` do.
const DROPPED: [&str; 9] = ["E", "Y", "F", "FE", "A", "O", "ER", "AR", "EN"];

/// The letters in a short word, which starts many words that are no form of it.
const SHORT_WORD: usize = 3;

/// The fewest letters that still tell which word an ending was put on.
const SHORTEST_STEM: usize = 3;

/// A run of letters in a text.
struct Word {
    /// In bytes.
    place: Range<usize>,
    keys: String,
}

impl Word {
    fn is_short(&self) -> bool {
        self.keys.chars().count() <= SHORT_WORD
    }
}

/// The hint with the secret, and its plain inflections, as blanks.
pub fn blank_secret(hint: &str, secret: &str, language: Language) -> String {
    // A script with no case often has no spaces either.
    let is_caseless = !secret.is_empty() && secret.to_lowercase() == secret.to_uppercase();
    let hint = if is_caseless {
        hint.replace(secret, BLANK)
    } else {
        hint.to_owned()
    };

    let hint_words = words(&hint, language);
    let secret_words = words(secret, language);
    let mut hidden = vec![false; hint_words.len()];
    hide(&secret_words, &hint_words, &mut hidden);

    // In `die Laterne` or `to paddle`, one word is the whole answer.
    if let [first, main] = secret_words.as_slice()
        && first.is_short()
        && !main.is_short()
    {
        hide(slice::from_ref(main), &hint_words, &mut hidden);
    }

    with_blanks(&hint, &hint_words, &hidden)
}

/// A sentence with the word in each of its blanks. `None` if it has none.
pub fn fill_blanks(sentence: &str, word: &str) -> Option<String> {
    /// Three dots are an ellipsis, and more are a line to write on.
    const FEWEST_DOTS: usize = 4;

    let chars: Vec<char> = sentence.chars().collect();
    let mut filled = String::new();
    let mut has_blank = false;
    for run in chars.chunk_by(char::eq) {
        let is_blank = run[0] == '_'
            || (run[0] == '.' && run.len() >= FEWEST_DOTS)
            || (run[0] == '…' && run.len() > 1);
        if is_blank {
            filled.push_str(word);
        } else {
            filled.extend(run);
        }
        has_blank |= is_blank;
    }
    has_blank.then_some(filled)
}

/// Marks as hidden each run of the hint's words that is a form of the phrase.
fn hide(phrase: &[Word], hint_words: &[Word], hidden: &mut [bool]) {
    for (start, run) in hint_words.windows(phrase.len().max(1)).enumerate() {
        let is_phrase = run
            .iter()
            .zip(phrase)
            .all(|(form, word)| is_form_of(&form.keys, &word.keys));
        if is_phrase {
            hidden[start..start + phrase.len()].fill(true);
        }
    }
}

fn with_blanks(hint: &str, hint_words: &[Word], hidden: &[bool]) -> String {
    let mut blanked = String::new();
    let mut copied = 0;
    for (word, &is_hidden) in hint_words.iter().zip(hidden) {
        if is_hidden {
            // An apostrophe or a hyphen between two blanks would tell how the word is spelled.
            let between = &hint[copied..word.place.start];
            let is_same_word = copied > 0
                && !between.contains(char::is_whitespace)
                && between.chars().count() == 1;
            if !is_same_word {
                blanked.push_str(between);
                blanked.push_str(BLANK);
            }
            copied = word.place.end;
        }
    }
    blanked + &hint[copied..]
}

fn words(text: &str, language: Language) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut end = 0;
    for grapheme in graphemes(text) {
        let start = end;
        end += grapheme.len();
        if !is_letter(grapheme) {
            continue;
        }

        let letter = language.symbol(grapheme).letter;
        let key = letter.as_ref().map_or("", Glyph::as_str);
        match words.last_mut() {
            Some(word) if word.place.end == start => {
                word.place.end = end;
                word.keys.push_str(key);
            }
            _ => words.push(Word {
                place: start..end,
                keys: key.to_owned(),
            }),
        }
    }
    words
}

fn is_form_of(form: &str, word: &str) -> bool {
    match word.chars().count() {
        ..SHORT_WORD => form == word,
        SHORT_WORD => is_form_of_short(form, word),
        _ => is_form_of_long(form, word),
    }
}

fn is_form_of_short(form: &str, word: &str) -> bool {
    let adds_ending = form
        .strip_prefix(word)
        .is_some_and(|ending| SHORT_WORD_ENDINGS.contains(&ending));
    let changes_y = word
        .strip_suffix('Y')
        .is_some_and(|stem| matches!(form.strip_prefix(stem), Some("IES" | "IED")));
    adds_ending || doubles_last_letter(form, word) || changes_y
}

fn is_form_of_long(form: &str, word: &str) -> bool {
    let mut stems = DROPPED.iter().filter_map(|end| word.strip_suffix(end));
    form.starts_with(word)
        || doubles_last_letter(form, word)
        || stems.any(|stem| stem.chars().count() >= SHORTEST_STEM && inflects(form, stem))
}

/// Whether the form is made as `running` is from `run`.
fn doubles_last_letter(form: &str, word: &str) -> bool {
    let doubled: String = word.chars().chain(word.chars().last()).collect();
    inflects(form, &doubled)
}

/// Whether the form is the stem and one of the endings.
fn inflects(form: &str, stem: &str) -> bool {
    form.strip_prefix(stem)
        .is_some_and(|rest| ENDINGS.split(' ').any(|ending| ending == rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_never_spells_its_word() {
        for (secret, hint, shown) in [
            (
                "anchor",
                "An Anchor holds; anchors, anchored.",
                "An ___ holds; ___, ___.",
            ),
            (
                "bake",
                "She is baking at the back",
                "She is ___ at the back",
            ),
            ("berry", "Berries grow here", "___ grow here"),
            ("leaf", "Autumn leaves", "Autumn ___"),
            ("run", "Running is a runner's joy", "___ is a ___'s joy"),
            (
                "cat",
                "Cats catch the cat's tail",
                "___ catch the ___'s tail",
            ),
            ("CAFÉ", "Le cafe du coin", "Le ___ du coin"),
            (
                "treasure map",
                "A map to treasure: a treasure-map",
                "A map to treasure: a ___",
            ),
            (
                "die Laterne",
                "Zwei Laternen, die leuchten",
                "Zwei ___, die leuchten",
            ),
            ("学校", "私は学校へ行く", "私は___へ行く"),
        ] {
            assert_eq!(blank_secret(hint, secret, Language::English), shown);
        }
    }
}
