//! A list of entries, held as one text so that millions of them stay small.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt,
    hash::BuildHasher,
    sync::{Arc, OnceLock},
};

use sha2::{Digest, Sha256};
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_script::{Script, UnicodeScript};

use super::hash_index::HashIndex;
use crate::{
    model::{Language, graphemes, is_block, is_letter},
    untrusted::is_control,
};

/// The most graphemes that an entry or a secret may have.
pub const LONGEST_ENTRY: usize = 80;

/// The last bit of [`Lines::word_lengths`], which stands for every length from there up.
const LAST_LENGTH_BIT: usize = 127;

/// How many entries `Debug` shows, since a list may have millions.
const MOST_DEBUGGED: usize = 20;

/// Words and phrases, each with an optional hint. Cloning is cheap.
///
/// ```
/// use gangplank::{Language, WordList};
///
/// let list = WordList::new(Language::English, [("anchor", Some("Holds a ship")), ("ANCHOR", None), ("?", None)]);
/// assert_eq!(list.len(), 1);
/// assert_eq!(list.entries().next().unwrap().hint, Some("Holds a ship"));
/// ```
#[derive(Clone, Default)]
pub struct WordList {
    language: Language,
    lines: Arc<Lines>,
}

/// An entry a line, with a tab before its hint.
#[derive(Default)]
struct Lines {
    text: Cow<'static, str>,
    ends: Vec<u32>,
    digest: OnceLock<[u8; 32]>,
    graphemes: OnceLock<Vec<String>>,
    /// A bit for each length that some single word has.
    word_lengths: OnceLock<u128>,
}

impl Lines {
    fn entry(&self, index: usize) -> Entry<'_> {
        let start = index
            .checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize + 1);
        let line = &self.text[start..self.ends[index] as usize];

        match line.bytes().position(|byte| byte == b'\t') {
            Some(tab) => Entry {
                text: &line[..tab],
                hint: Some(&line[tab + 1..]),
            },
            None => Entry {
                text: line,
                hint: None,
            },
        }
    }
}

/// One word or phrase of a [`WordList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// As its author spelled it.
    pub text: &'a str,
    /// What the list says of it.
    pub hint: Option<&'a str>,
}

impl WordList {
    /// A list of these texts and hints. Texts that differ only in case are one entry; those with
    /// fewer than 2 letters or more than 80 characters are left out.
    pub fn new<'a>(
        language: Language,
        entries: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
    ) -> Self {
        let mut builder = ListBuilder::new(language);
        for (text, hint) in entries {
            _ = builder.push(text, hint.unwrap_or_default());
        }
        builder.finish()
    }

    /// Takes [`as_lines`](Self::as_lines) back, without checking the entries again.
    pub(crate) fn from_lines(language: Language, text: impl Into<Cow<'static, str>>) -> Self {
        let text = text.into();
        let ends = memchr::memchr_iter(b'\n', text.as_bytes())
            .map(|end| end as u32)
            .collect();
        Self {
            language,
            lines: Arc::new(Lines {
                text,
                ends,
                ..Lines::default()
            }),
        }
    }

    /// The language that it is written in.
    #[must_use]
    pub fn language(&self) -> Language {
        self.language
    }

    /// The number of entries.
    #[must_use]
    pub fn len(&self) -> usize {
        self.lines.ends.len()
    }

    /// Whether it has no entries.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The entries, in their author's order.
    #[must_use]
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        (0..self.len()).map(|index| self.entry(index))
    }

    pub(crate) fn entry(&self, index: usize) -> Entry<'_> {
        self.lines.entry(index)
    }

    pub(crate) fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn as_lines(&self) -> &str {
        &self.lines.text
    }

    pub(crate) fn digest(&self) -> [u8; 32] {
        *self
            .lines
            .digest
            .get_or_init(|| Sha256::digest(self.as_lines().as_bytes()).into())
    }

    /// The entry that is this text in capitals.
    pub(crate) fn find(&self, language: Language, text: &str) -> Option<Entry<'_>> {
        /// How far a text's length in bytes may be from that of its capitals. It spares capitalising most of a list.
        const SLACK: usize = 8;

        let capitals = language.capitals(text.trim());
        self.entries().find(|entry| {
            if entry.text.is_ascii() && capitals.is_ascii() {
                entry.text.eq_ignore_ascii_case(&capitals)
            } else {
                entry.text.len().abs_diff(capitals.len()) <= SLACK
                    && language.capitals(entry.text) == capitals
            }
        })
    }

    /// Whether some entry starts with a small letter. If none does, a capital at the start is only style.
    pub(crate) fn has_small_starts(&self) -> bool {
        let starts_small = |entry: Entry<'_>| {
            entry
                .text
                .chars()
                .find(|c| c.is_alphabetic())
                .is_some_and(char::is_lowercase)
        };
        self.entries().any(starts_small)
    }

    /// Whether some entry is a single word of so many letters.
    pub(crate) fn has_word_of(&self, length: usize) -> bool {
        let lengths = self.lines.word_lengths.get_or_init(|| {
            let words = self
                .entries()
                .filter(|entry| graphemes(entry.text).all(is_letter));
            words.fold(0, |bits, word| {
                bits | 1 << graphemes(word.text).count().min(LAST_LENGTH_BIT)
            })
        });
        length < LAST_LENGTH_BIT && lengths >> length & 1 == 1
    }

    /// Every different grapheme in the entries.
    pub(crate) fn graphemes(&self) -> &[String] {
        self.lines.graphemes.get_or_init(|| {
            let mut ascii = [false; 128];
            let mut others = foldhash::HashSet::default();
            for grapheme in self.entries().flat_map(|entry| graphemes(entry.text)) {
                match grapheme.as_bytes() {
                    &[byte] => ascii[usize::from(byte)] = true,
                    _ => _ = others.insert(grapheme),
                }
            }

            let ascii = (0..128u8)
                .filter(|&byte| ascii[usize::from(byte)])
                .map(|byte| char::from(byte).to_string());
            ascii.chain(others.into_iter().map(str::to_owned)).collect()
        })
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language && self.as_lines() == other.as_lines()
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entry(&self.language)
            .entries(self.entries().take(MOST_DEBUGGED))
            .finish_non_exhaustive()
    }
}

/// Why a text did not become an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooFewLetters,
    TooLong,
    Repeated,
}

/// Gathers entries: tidied, checked, and each only once.
#[derive(Default)]
pub struct ListBuilder {
    lines: Lines,
    seen: HashIndex,
    hasher: foldhash::fast::RandomState,
    /// The text being pushed, in lower case. It is kept to save an allocation for each entry.
    lowered: String,
    /// The same for an entry that the text is compared with.
    other_lowered: String,
    /// The language that decides which texts differ only in case.
    language: Language,
    /// The hints that repeats brought for entries that had none, by index.
    late_hints: BTreeMap<u32, String>,
}

impl ListBuilder {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            ..Self::default()
        }
    }

    /// Makes room for so many more entries at once, which costs far less than growing to them.
    pub fn reserve(&mut self, entries: usize) {
        self.seen.reserve(entries);
        self.lines.ends.reserve(entries);
    }

    pub fn push(&mut self, text: &str, hint: &str) -> Result<(), Fault> {
        let is_plain = (2..=LONGEST_ENTRY).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        let text = if is_plain {
            Cow::Borrowed(text)
        } else {
            checked(text)?
        };

        lower_into(self.language, &mut self.lowered, &text);
        let hash = self.hasher.hash_one(self.lowered.as_str()) as u32;
        if let Some(index) = self.find_lowered(hash) {
            self.keep_late_hint(index, hint);
            return Err(Fault::Repeated);
        }

        self.seen.push(hash);
        self.append(&text, hint);
        Ok(())
    }

    /// The index of the entry that is `self.lowered` in lower case, given the hash of that.
    fn find_lowered(&mut self, hash: u32) -> Option<u32> {
        self.seen.find(hash, |index| {
            let known = self.lines.entry(index as usize).text;
            lower_into(self.language, &mut self.other_lowered, known);
            self.other_lowered == self.lowered
        })
    }

    fn keep_late_hint(&mut self, index: u32, hint: &str) {
        if !hint.trim().is_empty() && self.lines.entry(index as usize).hint.is_none() {
            self.late_hints
                .entry(index)
                .or_insert_with(|| tidy(hint).into_owned());
        }
    }

    fn append(&mut self, text: &str, hint: &str) {
        let hint = if hint.is_empty() {
            Cow::Borrowed(hint)
        } else {
            tidy(hint)
        };

        let lines = self.lines.text.to_mut();
        lines.push_str(text);
        if !hint.is_empty() {
            lines.push('\t');
            lines.push_str(&hint);
        }
        self.lines.ends.push(lines.len() as u32);
        lines.push('\n');
    }

    pub fn finish(mut self) -> WordList {
        self.late_hints.retain(|_, hint| !hint.is_empty());
        if self.late_hints.is_empty() {
            return WordList {
                language: self.language,
                lines: Arc::new(self.lines),
            };
        }

        let mut text = String::with_capacity(self.lines.text.len());
        for (index, line) in (0..).zip(self.lines.text.lines()) {
            text.push_str(line);
            if let Some(hint) = self.late_hints.get(&index) {
                text.push('\t');
                text.push_str(hint);
            }
            text.push('\n');
        }
        WordList::from_lines(self.language, text)
    }
}

/// The text tidied, unless it is too long or too short to be an entry.
fn checked(text: &str) -> Result<Cow<'_, str>, Fault> {
    let text = tidy(text);
    if text.len() > LONGEST_ENTRY && graphemes(&text).nth(LONGEST_ENTRY).is_some() {
        return Err(Fault::TooLong);
    }

    let has_two_letters = graphemes(&text)
        .filter(|grapheme| is_letter(grapheme))
        .nth(1)
        .is_some();
    if has_two_letters || is_whole_syllable(&text) {
        Ok(text)
    } else {
        Err(Fault::TooFewLetters)
    }
}

/// The text in NFC, with single spaces between words, no printer's ligature and nothing invisible.
fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if is_tidy(text) {
        return text.into();
    }

    let mut visible = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if is_ligature(c) {
            visible.extend(c.nfkc());
        } else {
            visible.push(c);
        }
    }

    let words: Vec<&str> = visible
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").nfc().collect::<String>().into()
}

fn is_tidy(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return true;
    }
    let is_untidy = |c: char| (c != ' ' && is_gap(c)) || is_invisible(c) || is_ligature(c);
    !text.contains(is_untidy) && !text.contains("  ") && is_nfc(text)
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_control(c)
}

fn is_ligature(c: char) -> bool {
    matches!(c, 'ĳ' | 'Ĳ' | '\u{FB00}'..='\u{FB06}')
}

/// Whether the text is a written syllable that can be a whole word, such as `माँ` or `물`.
fn is_whole_syllable(text: &str) -> bool {
    let is_alphabet = |c: char| {
        matches!(
            c.script(),
            Script::Latin | Script::Greek | Script::Cyrillic | Script::Common
        )
    };

    let mut chars = text.chars();
    let is_more_than_a_letter = chars
        .next()
        .is_some_and(|first| !is_alphabet(first) && (is_block(first) || chars.next().is_some()));
    is_more_than_a_letter && graphemes(text).all(is_letter)
}

fn lower_into(language: Language, buffer: &mut String, text: &str) {
    buffer.clear();
    if text.is_ascii() && language != Language::Turkish {
        buffer.push_str(text);
        buffer.make_ascii_lowercase();
    } else {
        let plain = |c| match c {
            'ς' => 'σ',
            'İ' => 'i',
            'I' if language == Language::Turkish => 'ı',
            _ => c,
        };
        buffer.extend(text.chars().map(plain).flat_map(char::to_lowercase));
    }
}
