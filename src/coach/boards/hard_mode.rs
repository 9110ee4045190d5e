//! Hard mode inside the search: which guesses a path of clues still allows.

use foldhash::HashMap;

use super::kernel::LANES;
use crate::coach::search::required::{Required, copies};

/// One thing that hard mode can require: a letter in a place, or so many copies of a letter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    At(usize, u16),
    AtLeast(usize, u16),
}

/// For each thing that can be required, a bit for each guess that has it.
pub struct Features(HashMap<Feature, Vec<u64>>);

/// Each letter with its place, leaving out the zeros that stand for none.
fn filled(letters: &[u16]) -> impl Iterator<Item = (usize, u16)> {
    letters
        .iter()
        .copied()
        .enumerate()
        .filter(|&(_, letter)| letter != 0)
}

fn counted(letters: &[u16]) -> impl Iterator<Item = Feature> {
    filled(letters)
        .map(|(place, letter)| Feature::AtLeast(copies(&letters[..=place], letter), letter))
}

fn placed(letters: &[u16]) -> impl Iterator<Item = Feature> {
    filled(letters).map(|(place, letter)| Feature::At(place, letter))
}

impl Features {
    /// The features of these guesses, which have `width` letters each.
    pub fn new(guesses: &[u16], width: usize) -> Self {
        let blocks = (guesses.len() / width).div_ceil(LANES);
        let mut sets: HashMap<Feature, Vec<u64>> = HashMap::default();
        for (index, guess) in guesses.chunks_exact(width).enumerate() {
            for feature in placed(guess).chain(counted(guess)) {
                let set = sets.entry(feature).or_insert_with(|| vec![0; blocks]);
                set[index / LANES] |= 1 << (index % LANES);
            }
        }
        Self(sets)
    }

    /// Clears the bit of each guess that lacks something required.
    pub fn narrow(&self, required: &Required, allowed: &mut [u64]) {
        let features = placed(&required.placed).chain(counted(&required.present));
        for set in features.filter_map(|feature| self.0.get(&feature)) {
            for (bits, mask) in allowed.iter_mut().zip(set) {
                *bits &= mask;
            }
        }
    }
}
