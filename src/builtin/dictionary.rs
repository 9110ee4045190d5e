//! The built-in dictionaries of accepted guesses. `words/README.md` gives their formats.

use std::{
    ops::RangeInclusive,
    sync::{Mutex, OnceLock, PoisonError},
};

use foldhash::HashSet;

use super::{Level, packed, seek};
use crate::{
    builtin,
    model::{Dictionary, Game, Language, Lexicon, Standing},
};

/// The other languages' files, with the lengths that each holds.
const PARTS: [(&str, RangeInclusive<usize>); 2] = [
    ("dictionary-short.zst", 3..=6),
    ("dictionary-long.zst", 7..=12),
];
/// How many dictionaries are kept once they are read. The oldest makes way for a new one.
const MOST_CACHED: usize = 12;

static CACHE: Mutex<Vec<Cached>> = Mutex::new(Vec::new());

struct Cached {
    language: Language,
    lengths: Vec<usize>,
    dictionary: Dictionary,
}

/// The English words, sorted by length and then by bytes, so that they are searched where they lie.
fn english() -> Option<&'static str> {
    static WORDS: OnceLock<&str> = OnceLock::new();

    // A failure is not kept: a browser may be able to fetch them later.
    if let Some(words) = WORDS.get() {
        return Some(words);
    }
    let words = builtin::text(Language::English, "dictionary")?;
    Some(WORDS.get_or_init(|| words))
}

pub fn is_english(word: &str) -> bool {
    let rest = seek(english().unwrap_or_default(), |line| {
        (line.len(), line) < (word.len(), word)
    });
    rest.lines().next() == Some(word)
}

/// A language's words of these lengths, or all its words if no length is given. `None` if it has no dictionary.
pub fn of(language: Language, lengths: &[usize]) -> Option<Dictionary> {
    let mut lengths = lengths.to_vec();
    lengths.sort_unstable();
    lengths.dedup();

    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let known = cache
        .iter()
        .find(|cached| cached.language == language && cached.lengths == lengths);
    if let Some(known) = known {
        return Some(known.dictionary.clone());
    }

    let dictionary = read(language, &lengths)?;
    if cache.len() == MOST_CACHED {
        cache.remove(0);
    }
    cache.push(Cached {
        language,
        lengths,
        dictionary: dictionary.clone(),
    });
    Some(dictionary)
}

fn read(language: Language, lengths: &[usize]) -> Option<Dictionary> {
    let secrets = builtin::text(language, "secrets-normal")?.to_lowercase();
    let familiar: HashSet<&str> = secrets.lines().collect();
    let shunned: HashSet<&str> = builtin::denied(language).collect();
    let standing = |word: &str| {
        if shunned.contains(word) {
            Standing::Shunned
        } else if familiar.contains(word) {
            Standing::Familiar
        } else {
            Standing::Plain
        }
    };

    let is_wanted = |length: usize| lengths.is_empty() || lengths.contains(&length);
    let unpacked;
    let words = if language == Language::English {
        english_spanning(lengths)?
    } else {
        unpacked = unpack(language, is_wanted)?;
        &unpacked
    };

    let graded = words
        .lines()
        .filter(|word| is_wanted(word.chars().count()))
        .map(|word| (word, standing(word)));
    Some(Dictionary::new(graded))
}

/// The English words from the first of these sorted lengths to the last, a line each.
fn english_spanning(lengths: &[usize]) -> Option<&'static str> {
    let least = lengths.first().copied().unwrap_or(0);
    let most = lengths.last().copied().unwrap_or(usize::MAX);

    let long_enough = seek(english()?, |line| line.len() < least);
    let too_long = seek(long_enough, |line| line.len() <= most);
    Some(&long_enough[..long_enough.len() - too_long.len()])
}

/// Another language's words of the lengths wanted, a line each.
fn unpack(language: Language, is_wanted: impl Fn(usize) -> bool + Copy) -> Option<String> {
    let parts = PARTS
        .into_iter()
        .filter(|(_, held)| held.clone().any(is_wanted));
    let texts = parts.map(|(name, _)| packed::text(&builtin::path(language, name)));
    texts.map(|text| Some(unfold(text?, is_wanted))).collect()
}

/// The words of the lengths wanted, a line each. Each folded line starts with a sign for how many
/// letters to drop from the word before, and goes on with those to add.
fn unfold(folded: &str, is_wanted: impl Fn(usize) -> bool) -> String {
    let mut words = String::new();
    let mut word = String::new();
    let mut length = 0;
    let mut is_line_start = true;

    for c in folded.chars() {
        if is_line_start {
            is_line_start = false;
            for _ in '0'..c {
                let dropped = word.pop();
                length -= usize::from(dropped.is_some());
            }
        } else if c == '\n' {
            is_line_start = true;
            if is_wanted(length) {
                words.extend([&word, "\n"]);
            }
        } else {
            word.push(c);
            length += 1;
        }
    }
    words
}

impl Lexicon {
    /// A game's built-in list, with the English dictionary.
    #[must_use]
    pub fn built_in(game: Game) -> Self {
        Self {
            list: builtin::default_for(game, Level::Normal, Language::English).unwrap_or_default(),
            dictionary: of(Language::English, &[]),
        }
    }
}
