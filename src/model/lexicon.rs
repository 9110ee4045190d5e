//! The words that a round is played with.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::{Glyph, Language, SetupError, Symbol, WordList, graphemes, is_block};
use crate::model::Obstacle;

/// More keys than this make no keyboard that a person could use.
const MOST_LETTERS: usize = 120;

/// The list that secrets come from, and the dictionary of other valid guesses. Cloning is cheap.
///
/// ```
/// use gangplank::{Game, Guess, Lexicon, Rules};
///
/// let round = Rules::new(Game::QWords).start("float", &Lexicon::built_in(Game::QWords))?;
/// assert!(round.check(Guess::Word("balsa")).is_ok());
/// assert!(round.check(Guess::Word("zzzzz")).is_err());
/// # Ok::<(), gangplank::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    pub(crate) list: WordList,
    pub(crate) dictionary: Option<Dictionary>,
}

/// Valid guesses. It is a list whose hints hold each word's [`Standing`].
#[derive(Clone, Debug, PartialEq)]
pub struct Dictionary(pub WordList);

/// Whether the coach should offer a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Familiar,
    Plain,
    Shunned,
}

impl Dictionary {
    pub fn new<'a>(words: impl Iterator<Item = (&'a str, Standing)>) -> Self {
        let mut lines = String::new();
        for (word, standing) in words {
            lines.push_str(word);
            lines.push_str(match standing {
                Standing::Familiar => "\t+\n",
                Standing::Plain => "\n",
                Standing::Shunned => "\t-\n",
            });
        }
        Self(WordList::from_lines(Language::default(), lines))
    }

    pub fn of(list: &WordList) -> Self {
        Self::new(list.entries().map(|entry| (entry.text, Standing::Plain)))
    }

    pub fn words(&self) -> impl Iterator<Item = (&str, Standing)> {
        self.0.entries().map(|entry| match entry.hint {
            Some("+") => (entry.text, Standing::Familiar),
            Some(_) => (entry.text, Standing::Shunned),
            None => (entry.text, Standing::Plain),
        })
    }
}

impl Lexicon {
    /// A list with no dictionary, so that Q-Words accepts any letters.
    #[must_use]
    pub fn new(list: WordList) -> Self {
        Self {
            list,
            dictionary: None,
        }
    }

    /// Makes Q-Words accept only these words and the list's own.
    #[must_use]
    pub fn with_dictionary(self, words: &WordList) -> Self {
        Self {
            dictionary: Some(Dictionary::of(words)),
            ..self
        }
    }

    /// The list that secrets come from.
    #[must_use]
    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub(crate) fn accepts(&self, language: Language, row: &[Symbol]) -> bool {
        let Some(dictionary) = &self.dictionary else {
            return true;
        };
        // A dictionary has a few dozen graphemes, and folding one is slow.
        let mut known: HashMap<&str, Option<Glyph>> = HashMap::default();
        let mut letter = |grapheme| match str::len(grapheme) {
            1 => language.symbol(grapheme).letter,
            _ => *known
                .entry(grapheme)
                .or_insert_with(|| language.symbol(grapheme).letter),
        };
        let mut words = dictionary.0.entries().chain(self.list.entries());
        words.any(|entry| {
            graphemes(entry.text)
                .map(&mut letter)
                .eq(row.iter().map(|symbol| symbol.letter))
        })
    }

    fn letters(&self, language: Language) -> BTreeSet<Glyph> {
        self.list
            .graphemes()
            .iter()
            .filter(|grapheme| !grapheme.starts_with(is_block))
            .flat_map(|grapheme| {
                language
                    .keys_of(&language.symbol(grapheme))
                    .collect::<Vec<_>>()
            })
            .collect()
    }

    pub(crate) fn check_script(&self, language: Language) -> Result<(), SetupError> {
        match self.letters(language).len() {
            0..=MOST_LETTERS => Ok(()),
            letters => Err(Obstacle::TooManyLetters {
                letters,
                most: MOST_LETTERS,
            }
            .into()),
        }
    }

    /// The on-screen keys: the language's alphabet, then the list's other letters. A friend's
    /// letter that is in neither brings company, so that its key gives nothing away.
    pub(crate) fn keys(&self, language: Language, secret: &str) -> Vec<Glyph> {
        let mut extras = self.letters(language);
        let borrows_latin =
            language == Language::Other && extras.iter().any(|letter| letter.as_str().is_ascii());
        let alphabet = if borrows_latin {
            Language::English.alphabet()
        } else {
            language.alphabet()
        };
        let alphabet: Vec<Glyph> = alphabet.chars().map(Glyph::from).collect();
        for letter in language
            .spell(secret)
            .iter()
            .flat_map(|symbol| language.keys_of(symbol))
        {
            if !alphabet.contains(&letter) && !extras.contains(&letter) {
                let company = company_of(letter);
                extras.extend(
                    company
                        .chars()
                        .filter_map(|c| language.symbol(&c.to_string()).letter)
                        .chain([letter]),
                );
            }
        }
        extras.retain(|letter| !alphabet.contains(letter));
        alphabet.into_iter().chain(extras).collect()
    }
}

fn company_of(letter: Glyph) -> String {
    let mut families = Language::ALL
        .into_iter()
        .map(Language::alphabet)
        .chain(["ÆŒÐÞẞ"])
        .collect::<Vec<_>>();
    families.sort_by_key(|family| family.len());
    if let Some(family) = families
        .into_iter()
        .find(|family| family.contains(letter.as_str()))
    {
        return family.to_owned();
    }
    let first = letter.as_str().chars().next().map_or(0, u32::from) & !15;
    (first..first + 16).filter_map(char::from_u32).collect()
}
