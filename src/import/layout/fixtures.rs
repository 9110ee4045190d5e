//! Blocks for the tests of this folder, written a line each. An empty line is a blank one.

use crate::import::blocks::{Blocks, Kind, Part, Tag};

/// Rows with `|` between their cells. A line is a paragraph instead if it starts with `>`, bold if
/// it starts with `*`, and the first of a new table if it starts with `^`.
pub fn table(lines: &[&str]) -> Blocks {
    let mut blocks = Blocks::default();
    for (index, line) in lines.iter().enumerate() {
        let cells = line.trim_start_matches(['>', '*', '^']);
        let signs = &line[..line.len() - cells.len()];
        let kind = if signs.contains('>') {
            Kind::Paragraph
        } else {
            Kind::Row
        };
        let tag = Tag {
            is_strong: signs.contains('*'),
            starts_table: signs.contains('^'),
            ..Tag::new(index + 1, kind)
        };
        blocks.push(tag, cells.split('|')).unwrap();
    }
    blocks
}

/// Paragraphs. A line is inside a code fence if it starts with `~`.
pub fn text(lines: &[&str]) -> Blocks {
    let mut blocks = Blocks::default();
    for (index, line) in lines.iter().enumerate() {
        let kind = if line.starts_with('~') {
            Kind::Fenced
        } else {
            Kind::Paragraph
        };
        let tag = Tag::new(index + 1, kind);
        blocks.push(tag, [line.trim_start_matches('~')]).unwrap();
    }
    blocks
}

/// A part whose format states nothing about it.
pub fn part(blocks: Blocks) -> Part {
    Part {
        blocks,
        ..Part::default()
    }
}
