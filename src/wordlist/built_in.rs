//! The lists, dictionary and meanings under `words/`, embedded in the programs.

use std::sync::{LazyLock, OnceLock};

use foldhash::HashSet;

use crate::model::{Dictionary, Game, Language, Lexicon, Standing, WordList};

macro_rules! words {
    ($name:expr) => {
        include_str!(concat!("../../words/", $name, ".txt"))
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    #[default]
    Normal,
}

macro_rules! themes {
    ($($name:literal),*) => { [$(($name, words!(concat!("themes/", $name)))),*] };
}

const STANDARD: [(&str, &str); 6] = [
    ("piratewords", words!("piratewords")),
    ("piratewords-easy", words!("piratewords-easy")),
    ("secretwords", words!("secretwords")),
    ("secretwords-easy", words!("secretwords-easy")),
    ("common", words!("secrets-normal")),
    ("common-easy", words!("secrets-easy")),
];
const THEMES: [(&str, &str); 10] = themes![
    "animals",
    "countries",
    "food",
    "jobs",
    "music",
    "nature",
    "ocean",
    "school",
    "space",
    "sports"
];

/// Sorted by length and then by bytes, so that it is searched where it lies.
static DICTIONARY: &str = words!("dictionary");
static MEANINGS: &str = words!("meanings");

/// These files are tidy already, as a test shows, so only a count line needs to go.
fn list(text: &'static str) -> WordList {
    let counted = text
        .split_once('\n')
        .filter(|(first, _)| first.parse::<usize>().is_ok());
    WordList::from_lines(Language::English, counted.map_or(text, |(_, rest)| rest))
}

/// Each list's name and number of entries.
pub fn sizes() -> impl Iterator<Item = (&'static str, usize)> {
    THEMES
        .into_iter()
        .chain(STANDARD)
        .map(|(name, text)| (name, list(text).len()))
}

pub fn named(name: &str) -> Option<WordList> {
    THEMES
        .into_iter()
        .chain(STANDARD)
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|(_, text)| list(text))
}

/// The name of the list that a game plays unless the player chooses one.
pub fn name_for(game: Game, level: Level) -> Option<&'static str> {
    let normal = match game {
        Game::Plank => 0,
        Game::Hangman | Game::ParrotSays => 2,
        Game::WordMastermind | Game::QWords => 4,
        Game::CodeMaker => return None,
    };
    Some(STANDARD[normal + usize::from(level == Level::Easy)].0)
}

/// A game's list at the normal level. It is made once, so what is measured of it is remembered.
pub fn default_for(game: Game) -> Option<WordList> {
    static LISTS: [OnceLock<Option<WordList>>; Game::ALL.len()] =
        [const { OnceLock::new() }; Game::ALL.len()];
    LISTS[game as usize]
        .get_or_init(|| name_for(game, Level::Normal).and_then(named))
        .clone()
}

/// The frozen list of a game's dailies.
pub fn daily(game: Game) -> WordList {
    list(match game {
        Game::Plank => words!("daily/plank"),
        Game::Hangman => words!("daily/hangman"),
        Game::WordMastermind => words!("daily/word-mastermind"),
        Game::QWords => words!("daily/q-words"),
        Game::CodeMaker | Game::ParrotSays => "",
    })
}

/// The rest of a sorted text, from the first line that is not `before` the one wanted.
fn seek(text: &str, before: impl Fn(&str) -> bool) -> &str {
    let (mut low, mut high) = (0, text.len());
    while low < high {
        let middle = low.midpoint(high);
        let start = memchr::memrchr(b'\n', &text.as_bytes()[..middle]).map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        if before(line) {
            low = start + line.len() + 1;
        } else {
            high = start;
        }
    }
    text.get(low..).unwrap_or_default()
}

pub fn denied() -> impl Iterator<Item = &'static str> {
    words!("deny").lines().filter(|line| !line.starts_with('#'))
}

pub fn is_english(word: &str) -> bool {
    seek(DICTIONARY, |line| (line.len(), line) < (word.len(), word))
        .lines()
        .next()
        == Some(word)
}

/// The English dictionary's words of one length, or of all.
pub fn dictionary(length: Option<usize>) -> Dictionary {
    static BY_LENGTH: [OnceLock<Dictionary>; 13] = [const { OnceLock::new() }; 13];
    static SHUNNED: LazyLock<HashSet<&str>> = LazyLock::new(|| words!("deny").lines().collect());
    let build = || {
        let of_length = |text: &'static str| {
            let start = seek(text, |line| {
                length.is_some_and(|length| line.len() < length)
            });
            start
                .lines()
                .take_while(move |line| length.is_none_or(|length| line.len() == length))
        };
        let familiar: HashSet<&str> = of_length(STANDARD[4].1).collect();
        Dictionary::new(of_length(DICTIONARY).map(|word| match word {
            _ if SHUNNED.contains(word) => (word, Standing::Shunned),
            _ if familiar.contains(word) => (word, Standing::Familiar),
            _ => (word, Standing::Plain),
        }))
    };
    BY_LENGTH
        .get(length.unwrap_or(0))
        .map_or_else(build, |cached| cached.get_or_init(build).clone())
}

/// Up to three senses of an English word.
pub fn meanings(word: &str) -> Vec<&'static str> {
    let word = word.to_lowercase();
    let found = seek(MEANINGS, |line| line.split('\t').next() < Some(&word))
        .lines()
        .next()
        .unwrap_or_default();
    let mut fields = found.split('\t');
    if fields.next() == Some(&word) {
        fields.collect()
    } else {
        Vec::new()
    }
}

impl Lexicon {
    /// A game's built-in list, with the English dictionary.
    #[must_use]
    pub fn built_in(game: Game) -> Self {
        let list = default_for(game).unwrap_or_default();
        Self {
            list,
            dictionary: Some(dictionary(None)),
        }
    }
}
