//! The words that the coach works from.

use std::ops::Range;

use crate::model::{Dictionary, GuessKind, Pool, Position, Rules, Standing, Symbol};

/// Every word of one shape that may be the secret or a guess.
pub struct Vocabulary {
    pub rules: Rules,
    /// The list's words, then the dictionary's, then any others that were played.
    pub pool: Pool,
    /// How many of them are the list's.
    pub listed: usize,
    /// For each word that may be suggested, whether it is familiar.
    familiar: Vec<bool>,
    /// Whether the dictionary marks its familiar words.
    pub is_graded: bool,
}

impl Vocabulary {
    /// The words for this position. `played` are guesses that must be weighed even though they may
    /// be no words.
    pub fn new<'a>(position: &'a Position, played: impl Iterator<Item = &'a str>) -> Self {
        let pool = position.secrets();
        let listed = pool.len();
        let mut vocabulary = Self {
            rules: position.rules,
            pool,
            listed,
            familiar: vec![true; listed],
            is_graded: false,
        };

        if let GuessKind::Words { .. } = position.rules.guess_kind() {
            vocabulary.add_dictionary(position);
            let played = played.map(|guess| (guess, ()));
            vocabulary.pool.extend(&position.shape, played);
        }
        vocabulary
    }

    fn add_dictionary(&mut self, position: &Position) {
        let words = position
            .lexicon
            .dictionary
            .iter()
            .flat_map(Dictionary::words);
        // A familiar word of any shape shows that the dictionary is graded.
        let offered = words
            .filter(|&(_, standing)| standing != Standing::Shunned)
            .map(|(word, standing)| (word, standing == Standing::Familiar))
            .inspect(|&(_, is_familiar)| self.is_graded |= is_familiar);

        let added = self.pool.extend(&position.shape, offered);
        self.familiar.extend(added);
    }

    /// The secrets that fit every clue. If none of the list's does, and a word of the dictionary
    /// does, all of the dictionary becomes the list.
    pub fn candidates(&mut self, position: &Position) -> Vec<u32> {
        let listed = position.sift(&self.pool, self.secrets());
        if !listed.is_empty() {
            return listed;
        }

        // A game of word rows has had the dictionary from the start.
        if !self.rules.has_rows() {
            self.add_dictionary(position);
        }
        let known = position.sift(&self.pool, self.pool.all());
        if !known.is_empty() {
            self.listed = self.pool.len();
        }
        known
    }

    pub fn secrets(&self) -> Vec<u32> {
        (0..self.listed as u32).collect()
    }

    /// The words that may be suggested: all but those that were only played.
    pub fn suggestible(&self) -> Range<u32> {
        0..self.familiar.len() as u32
    }

    pub fn is_familiar(&self, word: u32) -> bool {
        self.familiar
            .get(word as usize)
            .is_some_and(|&familiar| familiar)
    }

    /// The pool's word with these letters.
    pub fn find(&self, row: &[Symbol]) -> Option<u32> {
        let (ids, alphabet) = self.pool.letter_ids();
        let wanted: Vec<usize> = row
            .iter()
            .map(|symbol| alphabet.iter().position(|&letter| letter == symbol.letter))
            .collect::<Option<_>>()?;

        (0..self.pool.len() as u32).find(|&word| {
            let cells = self.pool.cells(word).iter();
            let letters = cells.map(|&cell| usize::from(ids[usize::from(cell)]));
            letters.eq(wanted.iter().copied())
        })
    }
}
