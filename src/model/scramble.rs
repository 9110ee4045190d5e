//! Numbers and masks that are the same in every release.
//!
//! They use SHA-256 rather than a random generator, whose output may change between versions.

use sha2::{Digest, Sha256};
use std::collections::HashMap;

/// How much of a digest [`hash`] keeps: what a `u128` holds.
const HASH_BYTES: usize = 16;

pub fn hash(text: &str) -> u128 {
    Sha256::digest(text)[..HASH_BYTES]
        .iter()
        .fold(0, |number, &byte| number << 8 | u128::from(byte))
}

/// Which of `count` secrets a seed chooses.
pub fn seeded(seed: u64, count: usize) -> usize {
    (hash(&format!("seed {seed}")) % count.max(1) as u128) as usize
}

/// Hides bytes from a glance, or brings them back. It is no cipher.
pub fn veil(bytes: &mut [u8], salt: u64) {
    for (index, block) in bytes.chunks_mut(HASH_BYTES).enumerate() {
        let masks = hash(&format!("veil {salt} {index}")).to_be_bytes();
        for (byte, mask) in block.iter_mut().zip(masks) {
            *byte ^= mask;
        }
    }
}

/// Moves a seed's low bits clear of the place that is mixed into it. Another number would change every order.
const SEED_ROTATION: u32 = 20;

/// `count` different numbers below `among`, in an order that the seed alone decides.
pub fn order(seed: u64, among: usize, count: usize) -> Vec<usize> {
    // A shuffle that holds only the places it has touched, so that a long list costs no more.
    let mut moved = HashMap::new();
    let draw = |place: usize| {
        let place_seed = seed.rotate_left(SEED_ROTATION) ^ place as u64;
        let other = place + seeded(place_seed, among - place);
        let here = moved.get(&place).copied().unwrap_or(place);
        moved.insert(other, here).unwrap_or(other)
    };
    (0..count.min(among)).map(draw).collect()
}
