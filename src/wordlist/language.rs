//! Guessing a list's language from its spelling.
//!
//! Detectors for prose lean on little words that a word list lacks, so this one learns letter
//! trigrams from short vocabulary lists.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_script::{Script, UnicodeScript};

use super::dictionary::is_english;
use crate::model::{Language, WordList};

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

/// In a key of `counts`: any letter at all.
const ANY: char = '*';

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| {
        c.is_whitespace() || c.is_ascii() && !c.is_ascii_alphabetic() || "‘’“”–—…«»".contains(c)
    });
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.replace('İ', "i").to_lowercase())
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
        word.chars().all(|c| {
            self.accented.contains(c)
                || self
                    .language
                    .alphabet()
                    .contains(self.language.symbol(&c.to_string()).shown.as_str())
        })
    }

    fn log_chance(&self, word: &str) -> f64 {
        let count = |key| f64::from(self.counts.get(&key).copied().unwrap_or(0));
        let chance = |[a, b, c]: [char; 3]| {
            let single = (count([ANY, ANY, c]) + 0.05) / count([ANY; 3]);
            let pair = (count([ANY, b, c]) + 8.0 * single) / (count([ANY, b, ANY]) + 8.0);
            ((count([a, b, c]) + 8.0 * pair) / (count([a, b, ANY]) + 8.0)).ln()
        };
        trigrams(word).map(chance).sum()
    }

    /// `None` if too many of the words have letters that the language never writes.
    fn score(&self, words: &[String]) -> Option<f64> {
        let foreign = words.iter().filter(|word| !self.writes(word)).count();
        (foreign * 10 <= words.len()).then(|| {
            words.iter().map(|word| self.log_chance(word)).sum::<f64>() - 10.0 * foreign as f64
        })
    }
}

pub fn of_list(list: &WordList) -> Language {
    let step = list.len().div_ceil(400).max(1);
    of_text(
        &(0..list.len())
            .step_by(step)
            .map(|index| list.entry(index).text)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

/// The language of a text that is mostly in a script which only one of the languages is written in.
pub fn of_script(text: &str) -> Option<Language> {
    const SCRIPTS: [(Script, Language); 3] = [
        (Script::Hebrew, Language::Hebrew),
        (Script::Arabic, Language::Arabic),
        (Script::Devanagari, Language::Hindi),
    ];
    let letters = || text.chars().filter(|c| c.is_alphabetic()).take(2_000);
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
    let english = words
        .iter()
        .filter(|word| word.is_ascii() && (word.len() < 3 || is_english(word)))
        .count();
    if english * 10 >= words.len() * 9 {
        return Language::English;
    }
    // English is the likeliest before any evidence, and its dictionary is evidence of its own.
    let head_start = 5.0 + 4.0 * (english as f64 - 0.45 * words.len() as f64).max(0.0);
    let score = |profile: &Profile| {
        Some((
            profile.language,
            profile.score(&words)?
                + if profile.language == Language::English {
                    head_start
                } else {
                    0.0
                },
        ))
    };
    PROFILES
        .iter()
        .filter_map(score)
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map_or(Language::Other, |best| best.0)
}
