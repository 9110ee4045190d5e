//! The words that a round is played with.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::model::{Glyph, Language, Obstacle, SetupError, Symbol, WordList, graphemes, is_block};

/// The most keys that make a keyboard which a person could use.
const MOST_LETTERS: usize = 120;

/// How many neighbouring code points stand in for an alphabet, for a letter that is in none.
const NEIGHBOURS: u32 = 16;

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

    /// Whether a row spells a known word. With no dictionary, every row does.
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

    /// The keys that find the list's letters.
    fn letters(&self, language: Language) -> BTreeSet<Glyph> {
        let mut letters = BTreeSet::new();
        for grapheme in self.list.graphemes() {
            if !grapheme.starts_with(is_block) {
                let symbol = language.symbol(grapheme);
                letters.extend(language.keys_of(&symbol));
            }
        }
        letters
    }

    /// Refuses a list with too many different letters for a keyboard.
    pub(crate) fn check_script(&self, language: Language) -> Result<(), SetupError> {
        let letters = self.letters(language).len();
        if letters > MOST_LETTERS {
            let most = MOST_LETTERS;
            return Err(Obstacle::TooManyLetters { letters, most }.into());
        }
        Ok(())
    }

    /// The on-screen keys: the language's alphabet, then the list's other letters. A friend's
    /// letter that is in neither brings decoys, so that its key gives nothing away.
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

        let secret = language.spell(secret);
        for letter in secret.iter().flat_map(|symbol| language.keys_of(symbol)) {
            if !alphabet.contains(&letter) && !extras.contains(&letter) {
                let key_of = |c: char| language.symbol(&c.to_string()).letter;
                extras.extend(decoys_for(letter).chars().filter_map(key_of));
                extras.insert(letter);
            }
        }

        extras.retain(|letter| !alphabet.contains(letter));
        alphabet.into_iter().chain(extras).collect()
    }
}

/// The letters to hide one among: the shortest alphabet that has it, or else its neighbours in Unicode.
fn decoys_for(letter: Glyph) -> String {
    let shortest = Language::ALL
        .into_iter()
        .map(Language::alphabet)
        .chain(["ÆŒÐÞẞ"])
        .filter(|alphabet| alphabet.contains(letter.as_str()))
        .min_by_key(|alphabet| alphabet.len());
    if let Some(alphabet) = shortest {
        return alphabet.to_owned();
    }

    let code_point = letter.as_str().chars().next().map_or(0, u32::from);
    let first = code_point - code_point % NEIGHBOURS;
    (first..first + NEIGHBOURS)
        .filter_map(char::from_u32)
        .collect()
}
