//! What the clues on the way to a node require of a guess, in hard mode.

use super::hash::scatter;

/// The most letters in a row.
pub const WIDEST: usize = 12;

/// The letters that a guess must have. Letters count from 1, and 0 is none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Required {
    /// The letter that each place must have.
    pub placed: [u16; WIDEST],
    /// The letters that must be somewhere, with repeats, in descending order.
    pub present: [u16; WIDEST],
}

pub fn copies(letters: &[u16], letter: u16) -> usize {
    letters.iter().filter(|&&other| other == letter).count()
}

impl Required {
    /// What is required once `guess` has had the clue that `secret` gives.
    pub fn after(mut self, guess: &[u16], secret: &[u16]) -> Self {
        for (place, &letter) in guess.iter().enumerate() {
            if secret[place] == letter {
                self.placed[place] = letter;
            }

            let revealed = copies(guess, letter).min(copies(secret, letter));
            if copies(&self.present, letter) < revealed
                && let Some(free) = self.present.iter_mut().find(|slot| **slot == 0)
            {
                *free = letter;
            }
        }

        self.present.sort_unstable_by(|one, other| other.cmp(one));
        self
    }

    /// A hash for the cache's key. It is 0 when nothing is required.
    pub fn fingerprint(&self) -> u128 {
        if self.present[0] == 0 {
            return 0;
        }

        let slots = self.placed.iter().chain(&self.present).enumerate();
        let filled = slots.filter(|&(_, &letter)| letter != 0);
        filled.fold(0, |sum, (slot, &letter)| {
            // The high bit keeps it from being taken for a secret or an allowance.
            let demand = 1 << 60 | (slot as u64) << 16 | u64::from(letter);
            sum.wrapping_add(scatter(demand))
        })
    }
}
