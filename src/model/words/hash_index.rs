//! Finds a list's earlier entries by their hashes.
//!
//! A table of a million entries is far bigger than the processor's cache, and waiting for it once
//! an entry was half the cost of reading a file. So a small sieve answers for most new entries, and
//! they go into the table in batches, whose waits overlap.

use hashbrown::HashTable;

const BATCH: usize = 512;
/// About one new entry in twenty then passes for a known one.
const ENTRIES_PER_SIEVE_WORD: usize = 8;

#[derive(Default)]
pub struct HashIndex {
    /// Each entry's, in order.
    hashes: Vec<u32>,
    /// The indices of all entries but the latest batch.
    table: HashTable<u32>,
    /// A Bloom filter, in which a hash sets two bits of one word.
    sieve: Vec<u64>,
}

impl HashIndex {
    pub fn reserve(&mut self, entries: usize) {
        self.hashes.reserve(entries);
        self.table
            .reserve(entries, |&index| spread(self.hashes[index as usize]));
        self.fit_sieve(self.hashes.len() + entries);
    }

    /// The index of the entry that has this hash, and is the one wanted.
    pub fn find(&self, hash: u32, mut is_wanted: impl FnMut(u32) -> bool) -> Option<u32> {
        let (word, bits) = self.place_in_sieve(hash);
        if self.sieve.get(word)? & bits != bits {
            return None;
        }

        let mut is_it = |index: &u32| self.hashes[*index as usize] == hash && is_wanted(*index);
        let mut batch = self.table.len() as u32..self.hashes.len() as u32;
        let in_table = self.table.find(spread(hash), &mut is_it).copied();
        in_table.or_else(|| batch.find(is_it))
    }

    /// Adds the next entry.
    pub fn push(&mut self, hash: u32) {
        self.fit_sieve(self.hashes.len() + 1);
        self.hashes.push(hash);
        self.sift(hash);

        if self.hashes.len() - self.table.len() == BATCH {
            let hash_of = |index: &u32| spread(self.hashes[*index as usize]);
            for index in self.table.len() as u32..self.hashes.len() as u32 {
                self.table.insert_unique(hash_of(&index), index, hash_of);
            }
        }
    }

    fn fit_sieve(&mut self, entries: usize) {
        let words = entries.div_ceil(ENTRIES_PER_SIEVE_WORD);
        if words > self.sieve.len() {
            self.sieve = vec![0; words.max(2 * self.sieve.len())];
            (0..self.hashes.len()).for_each(|index| self.sift(self.hashes[index]));
        }
    }

    fn sift(&mut self, hash: u32) {
        let (word, bits) = self.place_in_sieve(hash);
        self.sieve[word] |= bits;
    }

    /// The hash's top bits choose the word, and its bottom ones the two bits.
    fn place_in_sieve(&self, hash: u32) -> (usize, u64) {
        let word = (u64::from(hash) * self.sieve.len() as u64) >> u32::BITS;
        (word as usize, 1 << (hash & 63) | 1 << (hash >> 6 & 63))
    }
}

/// Widens a hash for the table, which reads both its top and its bottom bits.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn every_entry_is_found_in_its_batch_and_after_it() {
        let mut rng = StdRng::seed_from_u64(5);
        let mut index = HashIndex::default();
        let mut hashes: Vec<u32> = Vec::new();
        for next in 0..3 * BATCH as u32 {
            // Few different hashes, so that entries share them.
            let hash = rng.random_range(0..500u32).wrapping_mul(0x9E37_79B9);
            assert_eq!(index.find(hash, |_| true).is_some(), hashes.contains(&hash));
            index.push(hash);
            hashes.push(hash);

            for wanted in [next, rng.random_range(0..=next)] {
                assert_eq!(
                    index.find(hashes[wanted as usize], |found| found == wanted),
                    Some(wanted)
                );
            }
        }
    }
}
