//! Where a part's tables start and end, and how wide they are.

use super::sample::SAMPLE;
use crate::wordlist::blocks::{Block, Blocks, Kind};

/// The blocks of each table, and each other block by itself.
pub fn tables(blocks: &Blocks, most: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let end = blocks.len().min(most);
    let starts = (1..end)
        .filter(|&index| blocks.get(index).tag.starts_table)
        .chain([end]);
    starts.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

pub fn width_of(blocks: &Blocks, table: std::ops::Range<usize>) -> usize {
    table
        .take(SAMPLE)
        .map(|index| blocks.get(index))
        .filter(|block| block.tag.kind == Kind::Row)
        .map(Block::width)
        .max()
        .unwrap_or(0)
}
