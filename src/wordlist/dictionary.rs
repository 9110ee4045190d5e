//! The built-in dictionaries of accepted guesses. `words/README.md` gives their formats.

use std::{
    ops::RangeInclusive,
    sync::{LazyLock, Mutex},
};

use foldhash::HashSet;

use super::built_in::{self, Level, seek};
use crate::{
    model::{Dictionary, Game, Language, Lexicon, Standing},
    packed,
};

/// Sorted by length and then by bytes, so that it is searched where it lies.
static ENGLISH: LazyLock<&str> =
    LazyLock::new(|| built_in::text(Language::English, "dictionary").unwrap_or_default());
/// The other languages' files, with the lengths that each holds.
const PARTS: [(&str, RangeInclusive<usize>); 2] = [
    ("dictionary-short.zst", 3..=6),
    ("dictionary-long.zst", 7..=12),
];
const MOST_REMEMBERED: usize = 12;

pub fn is_english(word: &str) -> bool {
    seek(&ENGLISH, |line| (line.len(), line) < (word.len(), word))
        .lines()
        .next()
        == Some(word)
}

/// A language's words of these lengths, or with none given of all. `None` if it has no dictionary.
pub fn of(language: Language, lengths: &[usize]) -> Option<Dictionary> {
    type Known = Vec<(Language, Vec<usize>, Dictionary)>;
    static KNOWN: Mutex<Known> = Mutex::new(Vec::new());
    let mut lengths = lengths.to_vec();
    lengths.sort_unstable();
    lengths.dedup();
    let mut known = KNOWN
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner);
    if let Some((.., dictionary)) = known
        .iter()
        .find(|one| one.0 == language && one.1 == lengths)
    {
        return Some(dictionary.clone());
    }
    let dictionary = read(language, &lengths)?;
    if known.len() == MOST_REMEMBERED {
        known.remove(0);
    }
    known.push((language, lengths, dictionary.clone()));
    Some(dictionary)
}

fn read(language: Language, lengths: &[usize]) -> Option<Dictionary> {
    let familiar: HashSet<&str> = built_in::text(language, "secrets-normal")?
        .lines()
        .collect();
    let shunned: HashSet<&str> = built_in::denied(language).collect();
    let is_wanted = |length| lengths.is_empty() || lengths.contains(&length);
    let unpacked;
    let words = if language == Language::English {
        let (least, most) = (
            lengths.first().copied().unwrap_or(0),
            lengths.last().copied().unwrap_or(usize::MAX),
        );
        let from = seek(&ENGLISH, |line| line.len() < least);
        &from[..from.len() - seek(from, |line| line.len() <= most).len()]
    } else {
        let parts = PARTS
            .into_iter()
            .filter(|(_, held)| held.clone().any(is_wanted));
        let texts = parts.map(|(name, _)| packed::text(&built_in::path(language, name)));
        unpacked = texts
            .map(|text| Some(unfold(text?, is_wanted)))
            .collect::<Option<String>>()?;
        &unpacked
    };
    let graded = words
        .lines()
        .filter(|word| is_wanted(word.chars().count()))
        .map(|word| match word {
            _ if shunned.contains(word) => (word, Standing::Shunned),
            _ if familiar.contains(word) => (word, Standing::Familiar),
            _ => (word, Standing::Plain),
        });
    Some(Dictionary::new(graded))
}

/// Each line starts with a sign for how many letters to drop from the word before, and goes on with
/// those to add. Gives the words of the lengths wanted, a line each.
fn unfold(folded: &str, is_wanted: impl Fn(usize) -> bool) -> String {
    let (mut words, mut word, mut length) = (String::new(), String::new(), 0);
    let mut is_line_start = true;
    for c in folded.chars() {
        if std::mem::take(&mut is_line_start) {
            for _ in '0'..c {
                length -= usize::from(word.pop().is_some());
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
            list: built_in::default_for(game, Level::Normal, Language::English).unwrap_or_default(),
            dictionary: of(Language::English, &[]),
        }
    }
}
