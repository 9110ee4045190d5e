//! The lists and meanings under `words/`. English has the top folder, and each other language its own.

use std::borrow::Cow;

use memchr::memrchr;
use serde::{Deserialize, Serialize};

use super::packed;
use crate::model::{Game, Language, WordList, graphemes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Young,
    Easy,
    #[default]
    Normal,
}

const THEMES: [&str; 10] = [
    "animals",
    "countries",
    "food",
    "jobs",
    "music",
    "nature",
    "ocean",
    "school",
    "space",
    "sports",
];
pub const YOUNG: &str = "young";

// The games' own lists, each at the normal level and then the easy one.
const PIRATE_WORDS: [&str; 2] = ["piratewords", "piratewords-easy"];
const SECRET_WORDS: [&str; 2] = ["secretwords", "secretwords-easy"];
const COMMON_WORDS: [&str; 2] = ["common", "common-easy"];

/// Hangman's words have at least this many letters.
const SHORTEST_FOR_HANGMAN: usize = 5;

/// Where one of a language's files is.
pub fn path(language: Language, file: &str) -> String {
    match language {
        Language::English => format!("words/{file}"),
        _ => format!("words/{}/{file}", language.code()),
    }
}

pub fn text(language: Language, stem: &str) -> Option<&'static str> {
    packed::text(&path(language, &format!("{stem}.txt")))
}

pub fn has_words(language: Language) -> bool {
    packed::has(&path(language, "secrets-normal.txt"))
}

pub fn languages() -> impl Iterator<Item = Language> {
    Language::ALL
        .into_iter()
        .filter(|&language| has_words(language))
}

/// The list in a built-in file. These are tidy already, as a test shows, so only a count line needs
/// to go.
fn list_in(language: Language, text: &'static str) -> WordList {
    let entries = match text.split_once('\n') {
        Some((first, rest)) if first.parse::<usize>().is_ok() => rest,
        _ => text,
    };
    WordList::from_lines(language, entries)
}

/// A list's name, as it is stored with rounds: `animals` in English, and `fr/animals` in French.
pub fn name_in(language: Language, kind: &str) -> String {
    match language {
        Language::English => kind.to_owned(),
        _ => format!("{}/{kind}", language.code()),
    }
}

fn kinds() -> impl Iterator<Item = &'static str> {
    THEMES
        .into_iter()
        .chain(PIRATE_WORDS)
        .chain(SECRET_WORDS)
        .chain(COMMON_WORDS)
        .chain([YOUNG])
}

/// The language and the kind of the built-in list of this name, in any case.
pub fn parts_of(name: &str) -> Option<(Language, &'static str)> {
    let (code, kind) = name
        .split_once('/')
        .unwrap_or((Language::English.code(), name));
    let language = languages().find(|language| language.code().eq_ignore_ascii_case(code))?;
    let kind = kinds().find(|known| known.eq_ignore_ascii_case(kind))?;
    Some((language, kind))
}

/// Each list's name and number of entries.
pub fn sizes(language: Language) -> impl Iterator<Item = (String, usize)> {
    kinds().filter_map(move |kind| {
        let size = of_kind(language, kind)?.len();
        Some((name_in(language, kind), size))
    })
}

pub fn named(name: &str) -> Option<WordList> {
    let (language, kind) = parts_of(name)?;
    of_kind(language, kind)
}

/// One of a language's lists. A kind with no file of its own is made from the language's secrets.
fn of_kind(language: Language, kind: &str) -> Option<WordList> {
    let secrets = if kind.ends_with("-easy") {
        "secrets-easy"
    } else {
        "secrets-normal"
    };
    let stem: Cow<'_, str> = if THEMES.contains(&kind) {
        format!("themes/{kind}").into()
    } else if COMMON_WORDS.contains(&kind) {
        secrets.into()
    } else {
        kind.into()
    };

    match text(language, &stem) {
        Some(text) => Some(list_in(language, text)),
        None => longer_secrets(language, secrets),
    }
}

/// The longer words of a file of secrets, which serve a language that has no list for Hangman.
fn longer_secrets(language: Language, stem: &str) -> Option<WordList> {
    let lines = text(language, stem)?.split_inclusive('\n');
    let longer = lines.filter(|line| graphemes(line.trim_end()).count() >= SHORTEST_FOR_HANGMAN);
    Some(WordList::from_lines(language, longer.collect::<String>()))
}

/// The name of the list that a game plays unless the player chooses one.
pub fn name_for(game: Game, level: Level, language: Language) -> Option<String> {
    let [normal, easy] = match game {
        Game::Plank => PIRATE_WORDS,
        Game::Hangman | Game::ParrotSays => SECRET_WORDS,
        Game::WordMastermind | Game::QWords => COMMON_WORDS,
        Game::CodeMaker => return None,
    };
    let kind = match level {
        Level::Young => YOUNG,
        Level::Easy => easy,
        Level::Normal => normal,
    };
    Some(name_in(language, kind))
}

pub fn default_for(game: Game, level: Level, language: Language) -> Option<WordList> {
    named(&name_for(game, level, language)?)
}

/// The frozen list of a game's dailies.
pub fn daily(game: Game, language: Language) -> WordList {
    let stem = format!("daily/{}", game.id());
    list_in(language, text(language, &stem).unwrap_or_default())
}

/// The entries of a language's `deny.txt`, without its comments.
pub fn denied(language: Language) -> impl Iterator<Item = &'static str> {
    let lines = text(language, "deny").unwrap_or_default().lines();
    lines.filter(|line| !line.starts_with('#'))
}

/// Up to three senses of an English word.
pub fn meanings(word: &str) -> Vec<&'static str> {
    fields_of(Language::English, "meanings", word).unwrap_or_default()
}

/// The sentence for a child that explains an English word. The dictionary's own senses are no sentences.
pub fn plain_meaning(word: &str) -> Option<&'static str> {
    match meanings(word)[..] {
        [only] if only.starts_with(char::is_uppercase) && only.ends_with('.') => Some(only),
        _ => None,
    }
}

/// A sentence with a blank, for a word that sounds like another.
pub fn sentence(language: Language, word: &str) -> Option<&'static str> {
    fields_of(language, "sentences", word)?.pop()
}

/// Whether the voice cannot make this word plain, so that it is not dealt to be spelled.
pub fn is_unspoken(language: Language, word: &str) -> bool {
    fields_of(language, "unspoken", word).is_some()
}

/// What follows a word on its line, in a sorted file of words in lower case.
pub fn fields_of(language: Language, stem: &str, word: &str) -> Option<Vec<&'static str>> {
    let word = word.to_lowercase();
    let rest = seek(text(language, stem)?, |line| {
        line.split('\t').next() < Some(&word)
    });

    let mut fields = rest.lines().next()?.split('\t');
    (fields.next() == Some(&word)).then(|| fields.collect())
}

/// The rest of a sorted text, from the first line that is not before the one wanted.
pub fn seek(text: &str, is_before: impl Fn(&str) -> bool) -> &str {
    let mut low: usize = 0;
    let mut high = text.len();
    while low < high {
        let middle = low.midpoint(high);
        let previous_end = memrchr(b'\n', &text.as_bytes()[..middle]);
        let start = previous_end.map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();

        if is_before(line) {
            low = start + line.len() + 1;
        } else {
            high = start;
        }
    }
    text.get(low..).unwrap_or_default()
}
