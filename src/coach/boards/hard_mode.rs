//! Hard mode inside the search: which guesses a path of clues still allows.

use foldhash::HashMap;

use super::kernel::LANES;
use crate::coach::search::{
    board::{Id, label_of, labelled, secret_of},
    required::{Required, copies},
};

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

/// A word's letters, without the one in the `open` place.
fn stem(letters: &[u16], open: usize) -> impl Iterator<Item = u16> {
    let others = letters
        .iter()
        .enumerate()
        .filter(move |&(place, _)| place != open);
    others.map(|(_, &letter)| letter)
}

fn hash_of(stem: impl Iterator<Item = u16>) -> u32 {
    /// A prime above the size of most alphabets, so that few stems share a hash.
    const BASE: u32 = 61;

    stem.fold(0u32, |hash, letter| {
        hash.wrapping_mul(BASE).wrapping_add(letter.into())
    })
}

/// The largest set of these secrets that differ in one place only, as those of `-IGHT` do.
pub fn largest_family<'a>(secrets: &[Id], letters: impl Fn(Id) -> &'a [u16]) -> Vec<Id> {
    let mut by_stem: Vec<u64> = Vec::with_capacity(secrets.len());
    let mut largest: Vec<Id> = Vec::new();

    for open in 0..letters(secrets[0]).len() {
        let stem_of = |secret: Id| stem(letters(secret), open);
        by_stem.clear();
        by_stem.extend(
            secrets
                .iter()
                .map(|&secret| labelled(hash_of(stem_of(secret)), secret)),
        );
        by_stem.sort_unstable();

        for family in by_stem.chunk_by(|&one, &other| label_of(one) == label_of(other)) {
            if family.len() > largest.len() {
                // Different stems may share a hash, so each is checked against the first.
                let first = secret_of(family[0]);
                let members = family.iter().map(|&key| secret_of(key));
                largest = members
                    .filter(|&member| stem_of(member).eq(stem_of(first)))
                    .collect();
            }
        }
    }
    largest
}
