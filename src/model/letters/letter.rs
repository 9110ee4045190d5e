//! What a letter is: a grapheme, compared after its language has folded it.

use std::fmt;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::model::Language;

/// One grapheme, held inline so that a million words compare without a heap. Marks piled past
/// [`Glyph::BYTES`] are dropped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Glyph([u8; Self::BYTES]);

impl Glyph {
    const BYTES: usize = 24;

    pub fn as_str(&self) -> &str {
        let length = self
            .0
            .iter()
            .position(|&byte| byte == 0)
            .unwrap_or(Self::BYTES);
        std::str::from_utf8(&self.0[..length]).unwrap_or_default()
    }
}

impl FromIterator<char> for Glyph {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        let mut bytes = [0; Self::BYTES];
        let mut length = 0;
        for c in chars {
            if length + c.len_utf8() > Self::BYTES {
                break;
            }
            length += c.encode_utf8(&mut bytes[length..]).len();
        }
        Self(bytes)
    }
}

impl From<char> for Glyph {
    fn from(c: char) -> Self {
        Self::from_iter([c])
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// One place of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol {
    /// As a tile shows it: a capital with its accent.
    pub shown: Glyph,
    /// The key that finds it. `None` for spaces, digits and punctuation.
    pub letter: Option<Glyph>,
}

impl Symbol {
    /// What a whole-phrase guess is compared by: letters and digits alone.
    pub fn significant(&self) -> Option<Glyph> {
        if self.letter.is_some() {
            return self.letter;
        }
        let is_digit = self.shown.as_str().starts_with(char::is_numeric);
        is_digit.then_some(self.shown)
    }
}

pub fn text_of(symbols: &[Symbol]) -> String {
    symbols.iter().map(|symbol| symbol.shown.as_str()).collect()
}

/// Splits text into graphemes, consulting the Unicode tables only where characters can combine.
pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    let stands_alone = |c| matches!(c, ' '..='\u{2FF}' | '\u{370}'..='\u{482}');
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut chars = rest.chars();
        let first = chars.next()?;
        let length = if stands_alone(first) && chars.next().is_none_or(stands_alone) {
            first.len_utf8()
        } else {
            rest.graphemes(true).next()?.len()
        };

        let (grapheme, tail) = rest.split_at(length);
        rest = tail;
        Some(grapheme)
    })
}

pub fn is_letter(grapheme: &str) -> bool {
    grapheme.starts_with(|c: char| {
        if c.is_ascii() {
            c.is_ascii_alphabetic()
        } else {
            c.is_alphabetic() && !is_combining_mark(c) && !is_modifier(c)
        }
    })
}

/// Whether a text is one emoji, which as a hint is shown as a picture.
pub fn is_picture(text: &str) -> bool {
    // Before this come letters, punctuation, arrows and mathematics.
    const FIRST_PICTURE: char = '\u{2300}';

    graphemes(text).count() == 1 && !is_letter(text) && text.starts_with(|c| c >= FIRST_PICTURE)
}

/// Whether Unicode calls it a letter though players do not: the apostrophes and accents that a dead
/// key types, and Arabic's stretch.
fn is_modifier(c: char) -> bool {
    matches!(c, 'ª' | 'º' | '\u{2B0}'..='\u{2FF}' | '\u{374}' | '\u{640}')
}

pub fn is_right_to_left(c: char) -> bool {
    c >= '\u{590}'
        && matches!(
            c.script(),
            Script::Arabic
                | Script::Hebrew
                | Script::Syriac
                | Script::Thaana
                | Script::Nko
                | Script::Adlam
        )
}

/// Whether it is a Chinese character or a Korean syllable. No keyboard has keys for those thousands.
pub fn is_block(c: char) -> bool {
    c >= '\u{1100}' && matches!(c.script(), Script::Han | Script::Hangul)
}

/// The letters that a syllable is written with, without their signs.
fn letters_in(syllable: &str) -> impl Iterator<Item = Glyph> {
    syllable
        .nfd()
        .filter(|&c| c.is_alphabetic() && !is_combining_mark(c))
        .map(Glyph::from)
}

impl Language {
    /// The keys that find a tile in the letter games. A Hindi syllable has one for each consonant.
    pub(crate) fn keys_of(self, symbol: &Symbol) -> impl Iterator<Item = Glyph> {
        let is_syllable =
            self == Self::Hindi && symbol.letter.is_some() && !symbol.shown.as_str().is_ascii();
        let (whole, parts) = if is_syllable {
            (None, Some(letters_in(symbol.shown.as_str())))
        } else {
            (symbol.letter, None)
        };
        whole.into_iter().chain(parts.into_iter().flatten())
    }

    pub(crate) fn finds(self, key: Glyph, symbol: &Symbol) -> bool {
        if self == Self::Hindi {
            self.keys_of(symbol).any(|held| held == key)
        } else {
            symbol.letter == Some(key)
        }
    }

    pub(crate) fn spell(self, text: &str) -> Vec<Symbol> {
        graphemes(text)
            .map(|grapheme| self.symbol(grapheme))
            .collect()
    }

    pub(crate) fn capitals(self, text: &str) -> String {
        text_of(&self.spell(text))
    }

    pub(crate) fn lower_case(self, capitals: &str) -> String {
        match self {
            Self::Turkish => capitals.replace('I', "ı").replace('İ', "i").to_lowercase(),
            _ => capitals.to_lowercase(),
        }
    }

    pub(crate) fn symbol(self, grapheme: &str) -> Symbol {
        // ASCII needs no tables, except that the Turkish capital of `i` keeps its dot.
        if let &[byte] = grapheme.as_bytes()
            && (byte != b'i' || self != Self::Turkish)
        {
            let shown = Glyph::from(char::from(byte.to_ascii_uppercase()));
            return Symbol {
                shown,
                letter: byte.is_ascii_alphabetic().then_some(shown),
            };
        }

        if !is_letter(grapheme) {
            return Symbol {
                shown: grapheme.nfc().collect(),
                letter: None,
            };
        }

        let is_point = |c: char| {
            self.is_right_to_left()
                && grapheme.starts_with(is_right_to_left)
                && is_combining_mark(c)
        };
        let shown: Glyph = grapheme
            .nfc()
            .filter(|&c| !is_point(c))
            .flat_map(|c| self.capital(c))
            .nfc()
            .collect();
        Symbol {
            shown,
            letter: Some(self.fold(shown)),
        }
    }

    fn capital(self, c: char) -> impl Iterator<Item = char> {
        let c = match c {
            'ß' => 'ẞ',
            'i' if self == Self::Turkish => 'İ',
            _ => c,
        };

        // A capital that is two letters, as for a ligature, would not fit one tile.
        let splits = c
            .to_uppercase()
            .skip(1)
            .any(|rest| !is_combining_mark(rest));
        let (capital, unchanged) = if splits {
            (None, Some(c))
        } else {
            (Some(c.to_uppercase()), None)
        };
        capital.into_iter().flatten().chain(unchanged)
    }

    /// The key that finds a capital.
    fn fold(self, capital: Glyph) -> Glyph {
        let Some(first) = capital.as_str().chars().next() else {
            return capital;
        };
        let is_own_key =
            self == Self::Other || (self == Self::Hindi && first.script() == Script::Devanagari);
        if is_own_key {
            return capital;
        }

        if self.alphabet().contains(first) {
            return first.into();
        }
        if let Some(letter) = self.plain_form(first) {
            return letter.into();
        }
        if !matches!(first.script(), Script::Latin | Script::Greek) {
            return capital;
        }

        match first.nfd().next() {
            // The bare letter may fold further, as `Ǿ` does by way of `Ø`.
            Some(bare) if bare != first => self.fold(self.capital(bare).collect()),
            _ => first.into(),
        }
    }

    /// The letter that a capital is a form of, where dropping a Latin or Greek accent does not find it.
    fn plain_form(self, capital: char) -> Option<char> {
        match capital {
            // Each final form stands just before its letter in Unicode.
            'ך' | 'ם' | 'ן' | 'ף' | 'ץ' if self == Self::Hebrew => {
                char::from_u32(u32::from(capital) + 1)
            }
            'أ' | 'إ' | 'آ' | 'ٱ' if self == Self::Arabic => Some('ا'),
            'Ё' if self == Self::Russian => Some('Е'),
            'Î' if self == Self::Turkish => Some('İ'),
            // Unicode does not take a stroke for an accent, though players do.
            'Ø' => Some('O'),
            'Ł' => Some('L'),
            'Đ' => Some('D'),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn the_shortcut_splits_as_unicode_does() {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..20_000 {
            let text: String = (0..6)
                .filter_map(|_| char::from_u32(rng.random_range(0..0x500)))
                .collect();
            assert!(graphemes(&text).eq(text.graphemes(true)), "{text:?}");
        }
    }

    #[test]
    fn a_shown_letter_and_its_key_both_find_it() {
        for language in Language::ALL {
            for c in ('A'..'\u{530}').chain('\u{1E00}'..'\u{2000}') {
                let symbol = language.symbol(&c.to_string());
                if let Some(key) = symbol.letter {
                    assert_eq!(
                        language.spell(symbol.shown.as_str()),
                        [symbol],
                        "{language:?} {c}"
                    );
                    assert_eq!(
                        language.symbol(key.as_str()).letter,
                        Some(key),
                        "{language:?} {c}"
                    );
                }
            }
        }
    }
}
