//! All that a player knows of a round, and never the secret.

use crate::model::{GuessKind, Lexicon, Model, Pool, Rules, Slot, Turn};

/// The rules, the words and the clues so far: what the coach is given instead of the secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) lexicon: Lexicon,
    /// The secret as it looked before the first guess.
    pub(crate) shape: Vec<Slot>,
    pub(crate) turns: Vec<Turn>,
    /// False when the secret may be a word that the list lacks.
    pub(crate) listed: bool,
    /// True when the keeper chose each clue, so that none was luck.
    pub(crate) is_devious: bool,
}

impl Position {
    /// The position in a round whose secret comes from this lexicon's list.
    #[must_use]
    pub fn of(round: &dyn Model, lexicon: &Lexicon) -> Self {
        let blank = |slot| {
            if let Slot::Other(_) = slot {
                slot
            } else {
                Slot::Hidden
            }
        };
        Self {
            rules: *round.rules(),
            lexicon: lexicon.clone(),
            shape: round.slots().into_iter().map(blank).collect(),
            turns: round.turns().to_vec(),
            listed: true,
            is_devious: false,
        }
    }

    pub(crate) fn left(&self) -> u8 {
        self.rules.left_after(&self.turns)
    }

    /// Every secret that was possible before the first guess.
    pub(crate) fn secrets(&self) -> Pool {
        if let GuessKind::Code {
            pegs,
            colours,
            repeats,
        } = self.rules.guess_kind()
        {
            return Pool::codes(pegs, colours, repeats);
        }

        let texts = self.lexicon.list.entries().map(|entry| (entry.text, ()));
        let mut pool = Pool::new(&self.rules, self.shape.len());
        pool.extend(&self.shape, texts);
        pool
    }

    /// Those of these words that fit every clue.
    pub(crate) fn sift(&self, pool: &Pool, mut indices: Vec<u32>) -> Vec<u32> {
        for turn in &self.turns {
            pool.sift(&mut indices, &self.rules, turn);
        }
        indices
    }
}
