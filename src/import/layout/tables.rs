//! Where a part's tables start and end, and how wide they are.

use std::{mem, ops::Range};

use foldhash::HashMap;

use super::sample::SAMPLE;
use crate::import::blocks::{Block, Blocks, Kind};

/// The blocks of each table, and each other block by itself.
pub fn tables(blocks: &Blocks, most: usize) -> impl Iterator<Item = Range<usize>> {
    let end = blocks.len().min(most);
    let starts = (1..end)
        .filter(|&index| blocks.get(index).tag.starts_table)
        .chain([end]);
    starts.scan(0, |start, end| Some(mem::replace(start, end)..end))
}

pub fn width_of(blocks: &Blocks, table: Range<usize>) -> usize {
    table
        .take(SAMPLE)
        .map(|index| blocks.get(index))
        .filter(|block| block.tag.kind == Kind::Row)
        .map(Block::width)
        .max()
        .unwrap_or(0)
}

/// The width of the tables that hold most of the sample's rows.
pub fn usual_width(blocks: &Blocks) -> usize {
    let mut rows_by_width: HashMap<usize, usize> = HashMap::default();
    for table in tables(blocks, SAMPLE) {
        let width = width_of(blocks, table.clone());
        *rows_by_width.entry(width).or_default() += table.len();
    }

    rows_by_width
        .into_iter()
        .max_by_key(|&(width, rows)| (width > 0, rows, width))
        .map_or(0, |(width, _)| width)
}
