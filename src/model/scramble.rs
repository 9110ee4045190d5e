//! Numbers and masks that are the same in every release.
//!
//! They use SHA-256 rather than a random generator, whose output may change between versions.

use sha2::{Digest, Sha256};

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
