//! Hard mode inside the search: which guesses a path of clues still allows.

use foldhash::HashMap;

use super::kernel::LANES;
use crate::coach::search::{
    board::Id,
    required::{Required, copies},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    At(usize, u16),
    AtLeast(usize, u16),
}

/// For each thing that can be required, a bit for each guess that has it.
pub struct Features(HashMap<Feature, Vec<u64>>);

fn counted(letters: &[u16]) -> impl Iterator<Item = Feature> {
    let letters_only = letters
        .iter()
        .enumerate()
        .filter(|&(_, &letter)| letter != 0);
    letters_only
        .map(|(place, &letter)| Feature::AtLeast(copies(&letters[..=place], letter), letter))
}

fn placed(letters: &[u16]) -> impl Iterator<Item = Feature> {
    letters
        .iter()
        .enumerate()
        .filter(|&(_, &letter)| letter != 0)
        .map(|(place, &letter)| Feature::At(place, letter))
}

impl Features {
    pub fn new(guesses: &[u16], width: usize) -> Self {
        let blocks = (guesses.len() / width).div_ceil(LANES);
        let mut sets: HashMap<Feature, Vec<u64>> = HashMap::default();
        for (index, guess) in guesses.chunks_exact(width).enumerate() {
            for feature in placed(guess).chain(counted(guess)) {
                sets.entry(feature).or_insert_with(|| vec![0; blocks])[index / LANES] |=
                    1 << (index % LANES);
            }
        }
        Self(sets)
    }

    pub fn narrow(&self, required: &Required, allowed: &mut [u64]) {
        for set in placed(&required.placed)
            .chain(counted(&required.present))
            .filter_map(|feature| self.0.get(&feature))
        {
            allowed
                .iter_mut()
                .zip(set)
                .for_each(|(bits, mask)| *bits &= mask);
        }
    }
}

/// The largest set of these secrets that differ in one place only, as those of `-IGHT` do.
pub fn largest_family<'a>(secrets: &[Id], letters: impl Fn(Id) -> &'a [u16]) -> Vec<Id> {
    let mut stems = Vec::with_capacity(secrets.len());
    let mut largest = Vec::new();
    for open in 0..letters(secrets[0]).len() {
        let stem = |secret| {
            let letters = letters(secret).iter().enumerate();
            letters
                .filter(|&(place, _)| place != open)
                .map(|(_, &letter)| letter)
        };
        let hash = |secret| {
            stem(secret).fold(0u32, |hash, letter| {
                hash.wrapping_mul(61).wrapping_add(letter.into())
            })
        };
        stems.clear();
        stems.extend(
            secrets
                .iter()
                .map(|&secret| u64::from(hash(secret)) << 32 | u64::from(secret)),
        );
        stems.sort_unstable();
        for family in stems.chunk_by(|one, other| one >> 32 == other >> 32) {
            if family.len() > largest.len() {
                let members = family.iter().map(|&key| key as Id);
                largest = members
                    .filter(|&member| stem(member).eq(stem(family[0] as Id)))
                    .collect();
            }
        }
    }
    largest
}
