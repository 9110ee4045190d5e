//! The first blocks of a part, by which it is judged.

use crate::import::blocks::{Block, Blocks, Kind};

/// How many blocks a reading is judged by. Every proposal is tried, so none may cost the whole file.
pub const SAMPLE: usize = 600;

/// The rows of tables among the first blocks.
pub fn sampled_rows(blocks: &Blocks) -> Vec<Block<'_>> {
    blocks
        .iter()
        .take(SAMPLE)
        .filter(|block| block.tag.kind == Kind::Row)
        .collect()
}
