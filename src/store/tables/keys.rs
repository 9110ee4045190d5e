//! The names of rounds and voyages. They are random, so that play can start before anything is saved.

use serde::{Deserialize, Serialize};

/// Names a round in any store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundKey(pub(in crate::store) i64);

/// Names a voyage in any store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VoyageKey(pub(in crate::store) i64);

impl RoundKey {
    pub fn new(random: i64) -> Self {
        Self(random)
    }
}

impl VoyageKey {
    pub fn new(random: i64) -> Self {
        Self(random)
    }

    /// The key of its round for the word at this index. Two programs that play on at once come to the same round.
    pub fn round(self, index: usize) -> RoundKey {
        RoundKey(self.0.wrapping_add(1 + index as i64))
    }

    /// The index of the word that one of its rounds is for.
    pub fn place_of(self, round: RoundKey) -> usize {
        round.0.wrapping_sub(self.0).wrapping_sub(1) as usize
    }
}
