//! What counts in a spelling, and what cannot be heard.

use unicode_normalization::UnicodeNormalization;

use crate::{
    model::letters::{
        language::Language,
        letter::{Glyph, graphemes},
    },
    untrusted::harmless,
};

/// The punctuation that cannot be heard.
const UNHEARD: &str = ".,?!¿¡;:…()\"“”„‟«»‹›‚。、？！，،؛؟।";
const STRESS_MARKS: [char; 2] = ['\u{300}', '\u{301}'];
const LIGATURES: [(&str, [&str; 2]); 4] = [
    ("œ", ["oe", "oE"]),
    ("Œ", ["Oe", "OE"]),
    ("æ", ["ae", "aE"]),
    ("Æ", ["Ae", "AE"]),
];

/// How a spelling is marked. It is stored with the rules, so a round keeps the verdict that it had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SpellingRule {
    /// Every sign counts, and no capital does. Release 1.0.0 marked so.
    EverySign,
    #[default]
    AnyCase,
    /// The word's capitals count too.
    Capitals,
}

/// What was wrong with a spelling, where that was all of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Accent,
    Capital,
}

/// The text as a keyboard would type it: with one kind of apostrophe, hyphen and space.
pub fn as_typed(text: &str) -> String {
    if is_plain_word(text) {
        return text.to_owned();
    }

    let plain = harmless(text)
        .replace(['’', '‘', 'ʼ', '´', '`'], "'")
        .replace(['‐', '‑', '–'], "-");
    let words: Vec<&str> = plain.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// Such a word needs none of the rules here, and a markbook has thousands.
fn is_plain_word(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

pub fn is_capital(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_uppercase)
}

impl SpellingRule {
    /// What it is stored as. The rounds of release 1.0.0 have none.
    pub fn id(self) -> Option<&'static str> {
        match self {
            Self::EverySign => None,
            Self::AnyCase => Some("any-case"),
            Self::Capitals => Some("capitals"),
        }
    }

    pub fn from_id(id: Option<&str>) -> Option<Self> {
        [Self::EverySign, Self::AnyCase, Self::Capitals]
            .into_iter()
            .find(|rule| rule.id() == id)
    }

    /// What counts of a word.
    pub fn word(self, language: Language, word: &str) -> String {
        self.attempt(language, word, word)
    }

    /// What counts of a try, with any ligature written as the word writes it.
    pub fn attempt(self, language: Language, attempt: &str, word: &str) -> String {
        let attempt = as_typed(attempt);
        if self == Self::EverySign || is_plain_word(&attempt) && language != Language::French {
            return attempt;
        }

        let heard = as_typed(&attempt.replace(|c| UNHEARD.contains(c), ""));
        let heard = unquoted(&heard);
        match language {
            Language::French => with_ligatures_of(word, &heard),
            Language::Russian => as_typed(
                &heard
                    .nfd()
                    .filter(|c| !STRESS_MARKS.contains(c))
                    .collect::<String>(),
            ),
            _ => heard,
        }
    }

    /// What a grapheme is lined up by.
    pub(in crate::model) fn key(self, language: Language, grapheme: &str) -> Glyph {
        let symbol = language.symbol(grapheme);
        let is_yo =
            self != Self::EverySign && language == Language::Russian && symbol.shown == 'Ё'.into();
        if is_yo { 'Е'.into() } else { symbol.shown }
    }

    /// What is still wrong with a grapheme that has the key of the one wanted.
    pub(in crate::model) fn slip(
        self,
        language: Language,
        wanted: &str,
        given: &str,
    ) -> Option<Slip> {
        let is_yo = |grapheme| language.symbol(grapheme).shown == 'Ё'.into();
        if is_yo(wanted) && !is_yo(given) {
            return Some(Slip::Accent);
        }
        let lacks_capital = self == Self::Capitals && is_capital(wanted) && !is_capital(given);
        lacks_capital.then_some(Slip::Capital)
    }
}

/// A text without its pairs of single quotation marks, which are typed as apostrophes. `rock 'n' roll` has none.
fn unquoted(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    for first in 0..words.len() {
        while let Some(opened) = words[first]
            .strip_prefix('\'')
            .filter(|rest| !rest.eq_ignore_ascii_case("n'"))
        {
            let closes =
                |&last: &usize| if last == first { opened } else { words[last] }.ends_with('\'');
            let Some(last) = (first..words.len()).find(closes) else {
                break;
            };
            words[first] = opened;
            words[last] = &words[last][..words[last].len() - 1];
        }
    }
    as_typed(&words.join(" "))
}

fn with_ligatures_of(word: &str, text: &str) -> String {
    let word = word.to_lowercase();
    let mut text = text.to_owned();
    for (ligature, pairs) in LIGATURES {
        let is_always_joined =
            word.contains(&ligature.to_lowercase()) && !word.contains(&pairs[0].to_lowercase());
        if is_always_joined {
            text = text.replace(pairs[0], ligature).replace(pairs[1], ligature);
        } else {
            text = text.replace(ligature, pairs[0]);
        }
    }
    text
}

/// Whether two texts are the same but for their accents and case.
pub fn differ_only_in_accents(one: &str, other: &str) -> bool {
    let bare = |grapheme: &str| {
        let letter = Language::English.symbol(grapheme);
        letter.letter.unwrap_or(letter.shown).as_str().nfd().next()
    };
    graphemes(one).map(bare).eq(graphemes(other).map(bare))
}

#[cfg(test)]
mod tests;
