//! The lists and meanings under `words/`. English has the top folder, and each other language its own.

use std::{borrow::Cow, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{
    model::{Game, Language, WordList, graphemes},
    packed,
};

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
const YOUNG: &str = "young";
/// Each at the normal level, then the easy one.
const STANDARD: [&str; 6] = [
    "piratewords",
    "piratewords-easy",
    "secretwords",
    "secretwords-easy",
    "common",
    "common-easy",
];
/// Hangman's words have at least this many letters.
const SHORTEST_HANGED: usize = 5;

/// Where one of a language's files is.
pub(super) fn path(language: Language, file: &str) -> String {
    match language {
        Language::English => format!("words/{file}"),
        _ => format!("words/{}/{file}", language.code()),
    }
}

pub(super) fn text(language: Language, stem: &str) -> Option<&'static str> {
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

/// These files are tidy already, as a test shows, so only a count line needs to go.
fn list(language: Language, text: &'static str) -> WordList {
    let counted = text
        .split_once('\n')
        .filter(|(first, _)| first.parse::<usize>().is_ok());
    WordList::from_lines(language, counted.map_or(text, |(_, rest)| rest))
}

/// A list's name is stored with rounds: `animals` in English, and `fr/animals` in French.
pub fn name_in(language: Language, kind: &str) -> String {
    match language {
        Language::English => kind.to_owned(),
        _ => format!("{}/{kind}", language.code()),
    }
}

fn kinds() -> impl Iterator<Item = &'static str> {
    THEMES.into_iter().chain(STANDARD).chain([YOUNG])
}

/// The language and the kind of the built-in list of this name, in any case.
pub fn parts_of(name: &str) -> Option<(Language, &'static str)> {
    let (code, kind) = name
        .split_once('/')
        .unwrap_or((Language::English.code(), name));
    let language = languages().find(|language| language.code().eq_ignore_ascii_case(code))?;
    Some((
        language,
        kinds().find(|known| known.eq_ignore_ascii_case(kind))?,
    ))
}

/// Each list's name and number of entries.
pub fn sizes(language: Language) -> impl Iterator<Item = (String, usize)> {
    kinds().filter_map(move |kind| Some((name_in(language, kind), of_kind(language, kind)?.len())))
}

pub fn named(name: &str) -> Option<WordList> {
    parts_of(name).and_then(|(language, kind)| of_kind(language, kind))
}

fn of_kind(language: Language, kind: &str) -> Option<WordList> {
    let secrets = if kind.ends_with("-easy") {
        "secrets-easy"
    } else {
        "secrets-normal"
    };
    let stem: Cow<'_, str> = match kind {
        _ if THEMES.contains(&kind) => format!("themes/{kind}").into(),
        "common" | "common-easy" => secrets.into(),
        _ => kind.into(),
    };
    text(language, &stem)
        .map(|text| list(language, text))
        .or_else(|| {
            // A language with no list for Hangman lends it the longer of its secrets.
            let words = text(language, secrets)?.split_inclusive('\n');
            let longer = words.filter(|line| graphemes(line.trim_end()).count() >= SHORTEST_HANGED);
            Some(WordList::from_lines(language, longer.collect::<String>()))
        })
}

/// The name of the list that a game plays unless the player chooses one.
pub fn name_for(game: Game, level: Level, language: Language) -> Option<String> {
    let normal = match game {
        Game::Plank => 0,
        Game::Hangman | Game::ParrotSays => 2,
        Game::WordMastermind | Game::QWords => 4,
        Game::CodeMaker => return None,
    };
    let kind = match level {
        Level::Young => YOUNG,
        Level::Easy => STANDARD[normal + 1],
        Level::Normal => STANDARD[normal],
    };
    Some(name_in(language, kind))
}

pub fn default_for(game: Game, level: Level, language: Language) -> Option<WordList> {
    named(&name_for(game, level, language)?)
}

/// The frozen list of a game's dailies.
pub fn daily(game: Game, language: Language) -> WordList {
    list(
        language,
        text(language, &format!("daily/{}", game.id())).unwrap_or_default(),
    )
}

pub fn denied(language: Language) -> impl Iterator<Item = &'static str> {
    let lines = text(language, "deny").unwrap_or_default().lines();
    lines.filter(|line| !line.starts_with('#'))
}

/// Up to three senses of an English word.
pub fn meanings(word: &str) -> Vec<&'static str> {
    static MEANINGS: LazyLock<&str> =
        LazyLock::new(|| text(Language::English, "meanings").unwrap_or_default());
    let word = word.to_lowercase();
    let found = seek(&MEANINGS, |line| line.split('\t').next() < Some(&word))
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

/// The rest of a sorted text, from the first line that is not `before` the one wanted.
pub(super) fn seek(text: &str, before: impl Fn(&str) -> bool) -> &str {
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
