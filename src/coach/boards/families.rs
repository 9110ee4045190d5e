//! Families of words that differ in one place only, as those of `-IGHT` do. They are what loses rounds.

use std::cmp::Reverse;

use crate::coach::search::board::{Id, label_of, labelled, secret_of};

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

/// The families of at least `fewest` of these secrets, largest first. A secret may be in several.
pub fn families<'a>(
    secrets: &[Id],
    fewest: usize,
    letters: impl Fn(Id) -> &'a [u16],
) -> Vec<Vec<Id>> {
    let mut by_stem: Vec<u64> = Vec::with_capacity(secrets.len());
    let mut families: Vec<Vec<Id>> = Vec::new();

    for open in 0..letters(secrets[0]).len() {
        let stem_of = |secret: Id| stem(letters(secret), open);
        by_stem.clear();
        by_stem.extend(
            secrets
                .iter()
                .map(|&secret| labelled(hash_of(stem_of(secret)), secret)),
        );
        by_stem.sort_unstable();

        let alike = by_stem.chunk_by(|&one, &other| label_of(one) == label_of(other));
        for keys in alike.filter(|keys| keys.len() >= fewest) {
            // Different stems may share a hash, so each is checked against the first.
            let first = secret_of(keys[0]);
            let members = keys.iter().map(|&key| secret_of(key));
            let family = members.filter(|&member| stem_of(member).eq(stem_of(first)));
            families.push(family.collect());
        }
    }

    families.retain(|family| family.len() >= fewest);
    families.sort_by_key(|family| Reverse(family.len()));
    families
}
