//! Guessing a list's language from its spelling.
//!
//! Detectors for prose lean on little words that a word list lacks, so this one learns letter
//! trigrams from short vocabulary lists.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_script::{Script, UnicodeScript};

use crate::{
    builtin::dictionary::is_english,
    model::{Language, WordList},
};

/// How many entries a list is judged by.
const SAMPLE_ENTRIES: usize = 400;
/// How many letters a text's script is judged by.
const SAMPLE_LETTERS: usize = 2_000;

/// Added to each letter's count, so that one which a sample lacks is not impossible.
const UNSEEN_LETTER_COUNT: f64 = 0.05;
/// How many sightings the chance from a shorter run of letters is worth, beside those of a longer.
const SHORTER_RUN_WEIGHT: f64 = 8.0;
/// A language is ruled out if more than one word in so many has a letter that it never writes.
const WORDS_PER_FOREIGN: usize = 10;
/// What each such word takes off a language's score.
const FOREIGN_WORD_COST: f64 = 10.0;

/// Shorter words are not looked up, and pass for English.
const SHORTEST_LOOKED_UP: usize = 3;
/// A text is English, with no need of scores, if so many tenths of its words are.
const SURELY_ENGLISH_TENTHS: usize = 9;
/// Added to the score of English, which is the likeliest language before any evidence.
const ENGLISH_PRIOR: f64 = 5.0;
/// Up to this share of English words is no evidence of English.
const ENGLISH_BY_CHANCE: f64 = 0.45;
/// What each English word past that share adds to the score of English.
const ENGLISH_WORD_WEIGHT: f64 = 4.0;

/// How a language spells.
struct Profile {
    language: Language,
    /// The letters that it writes beyond those of its alphabet.
    accented: &'static str,
    counts: HashMap<[char; 3], u32>,
}

macro_rules! profiles {
    ($($language:ident $code:literal $accented:literal),*) => {
        vec![$(Profile::learn(Language::$language, $accented, include_str!(concat!("language/samples/", $code, ".txt")))),*]
    };
}

static PROFILES: LazyLock<Vec<Profile>> = LazyLock::new(|| {
    profiles![
        English "en" "éèïñç", French "fr" "àâæçéèêëîïôœùûüÿ", Italian "it" "àèéìòù", Portuguese "pt" "áàâãçéêíóôõú",
        Dutch "nl" "éèëïöü", Spanish "es" "áéíóúü", German "de" "é", Finnish "fi" "šž", Swedish "sv" "é",
        Danish "da" "é", Norwegian "no" "é", Polish "pl" "", Czech "cs" "", Turkish "tr" "âîûı", Russian "ru" "ё",
        Ukrainian "uk" "", Greek "el" "άέήίόύώϊϋΐΰς"
    ]
});

/// Any letter at all, in a key of `counts`.
const ANY: char = '*';

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(divides_words)
        .filter(|word| !word.is_empty())
        .map(|word| word.replace('İ', "i").to_lowercase())
}

fn divides_words(c: char) -> bool {
    c.is_whitespace() || c.is_ascii() && !c.is_ascii_alphabetic() || "‘’“”–—…«»".contains(c)
}

fn trigrams(word: &str) -> impl Iterator<Item = [char; 3]> {
    word.chars().chain([' ']).scan([' '; 3], |window, next| {
        *window = [window[1], window[2], next];
        Some(*window)
    })
}

impl Profile {
    fn learn(language: Language, accented: &'static str, sample: &str) -> Self {
        let mut counts = HashMap::default();
        for [a, b, c] in sample.split_whitespace().flat_map(trigrams) {
            for key in [
                [a, b, c],
                [a, b, ANY],
                [ANY, b, c],
                [ANY, b, ANY],
                [ANY, ANY, c],
                [ANY; 3],
            ] {
                *counts.entry(key).or_default() += 1;
            }
        }

        Self {
            language,
            accented,
            counts,
        }
    }

    fn writes(&self, word: &str) -> bool {
        word.chars()
            .all(|c| self.accented.contains(c) || self.has_in_alphabet(c))
    }

    fn has_in_alphabet(&self, letter: char) -> bool {
        self.language
            .alphabet()
            .contains(self.language.symbol(&letter.to_string()).shown.as_str())
    }

    fn log_chance(&self, word: &str) -> f64 {
        trigrams(word)
            .map(|trigram| self.chance(trigram).ln())
            .sum()
    }

    /// The chance of a trigram's last letter, after the other two.
    fn chance(&self, [a, b, c]: [char; 3]) -> f64 {
        let count = |key: [char; 3]| f64::from(self.counts.get(&key).copied().unwrap_or(0));
        let blend = |seen: f64, out_of: f64, shorter: f64| {
            (seen + SHORTER_RUN_WEIGHT * shorter) / (out_of + SHORTER_RUN_WEIGHT)
        };

        let single = (count([ANY, ANY, c]) + UNSEEN_LETTER_COUNT) / count([ANY; 3]);
        let pair = blend(count([ANY, b, c]), count([ANY, b, ANY]), single);
        blend(count([a, b, c]), count([a, b, ANY]), pair)
    }

    /// How well the words fit the language. `None` if too many have letters that it never writes.
    fn score(&self, words: &[String]) -> Option<f64> {
        let foreign = words.iter().filter(|word| !self.writes(word)).count();
        if foreign * WORDS_PER_FOREIGN > words.len() {
            return None;
        }

        let log_chance: f64 = words.iter().map(|word| self.log_chance(word)).sum();
        Some(log_chance - FOREIGN_WORD_COST * foreign as f64)
    }
}

pub fn of_list(list: &WordList) -> Language {
    let step = list.len().div_ceil(SAMPLE_ENTRIES).max(1);
    let sample: Vec<_> = (0..list.len())
        .step_by(step)
        .map(|index| list.entry(index).text)
        .collect();
    of_text(&sample.join(" "))
}

/// Whether a short text, such as a hint, could be in a language. It looks nothing up, so a browser fetches nothing.
pub fn could_be(language: Language, text: &str) -> bool {
    /// How far the language's score may fall short of the best, since a few words are weak evidence.
    const MARGIN: f64 = 6.0;

    let words: Vec<String> = words(text).collect();
    let Some(own) = PROFILES.iter().find(|profile| profile.language == language) else {
        return of_script(text) == Some(language);
    };
    let best = PROFILES
        .iter()
        .filter_map(|profile| profile.score(&words))
        .fold(f64::MIN, f64::max);
    own.score(&words)
        .is_some_and(|score| score + MARGIN >= best)
}

/// The language of a text that is mostly in a script which only one of the languages is written in.
pub fn of_script(text: &str) -> Option<Language> {
    const SCRIPTS: [(Script, Language); 3] = [
        (Script::Hebrew, Language::Hebrew),
        (Script::Arabic, Language::Arabic),
        (Script::Devanagari, Language::Hindi),
    ];

    let letters = || {
        text.chars()
            .filter(|c| c.is_alphabetic())
            .take(SAMPLE_LETTERS)
    };
    let is_most =
        |script| letters().filter(|c| c.script() == script).count() * 2 > letters().count();
    SCRIPTS
        .into_iter()
        .find(|&(script, _)| is_most(script))
        .map(|(_, language)| language)
}

pub fn of_text(text: &str) -> Language {
    if let Some(language) = of_script(text) {
        return language;
    }

    let words: Vec<String> = words(text)
        .map(|word| word.replace(|c: char| !c.is_alphabetic(), ""))
        .collect();
    let english = words.iter().filter(|word| may_be_english(word)).count();
    if english * 10 >= words.len() * SURELY_ENGLISH_TENTHS {
        return Language::English;
    }

    let past_chance = (english as f64 - ENGLISH_BY_CHANCE * words.len() as f64).max(0.0);
    let head_start = ENGLISH_PRIOR + ENGLISH_WORD_WEIGHT * past_chance;
    best_fit(&words, head_start)
}

fn may_be_english(word: &str) -> bool {
    word.is_ascii() && (word.len() < SHORTEST_LOOKED_UP || is_english(word))
}

/// The language with the best score, once English has had its head start.
fn best_fit(words: &[String], head_start: f64) -> Language {
    let scores = PROFILES.iter().filter_map(|profile| {
        let bonus = if profile.language == Language::English {
            head_start
        } else {
            0.0
        };
        Some((profile.language, profile.score(words)? + bonus))
    });
    let best = scores.max_by(|one, other| one.1.total_cmp(&other.1));
    best.map_or(Language::Other, |(language, _)| language)
}
