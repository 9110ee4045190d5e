//! How much a word file may hold.

pub const MOST_BYTES: u64 = 100 << 20;

pub const MOST_ENTRIES: usize = 5_000_000;

/// In characters.
pub const LONGEST_HINT: usize = 2000;

pub const DEEPEST: usize = 64;
