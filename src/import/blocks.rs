//! What every format yields: blocks as a reader sees them, in named parts. None of it knows of word
//! lists.

use super::{Cause, Convention, Format, LONGEST_HINT, MOST_BYTES, MOST_ENTRIES, Warning};
use crate::model::Language;

/// Room for a wide table of the most entries, and a bound on a file of bare separators.
const MOST_CELLS: usize = 8 * MOST_ENTRIES;
/// The most bytes of text. Decoding can make text longer than its file, but only shared or repeated
/// cells make it this long.
const MOST_TEXT: usize = 2 * MOST_BYTES as usize;
/// Room for the most entries, with titles and a header. The entries are counted exactly later.
const MOST_BLOCKS: usize = MOST_ENTRIES + 100;
/// The most cells that are joined to quote or to judge a block.
const MOST_CELLS_JOINED: usize = 200;
/// The most bytes of a cell that an entry or a hint needs, in any script.
pub const LONGEST_CELL: usize = 4 * LONGEST_HINT + 4;

pub struct Document {
    pub format: Format,
    pub encoding: &'static str,
    /// The parts that a reader is shown.
    pub parts: Vec<Part>,
    pub warnings: Vec<Warning>,
}

/// A sheet, a deck, or the whole of a text.
#[derive(Default)]
pub struct Part {
    pub name: String,
    pub blocks: Blocks,
    pub stated: Stated,
}

/// What a file says of itself, beside its text.
#[derive(Clone, Default)]
pub struct Stated {
    pub structure: Structure,
    pub convention: Option<Convention>,
    pub separator: Option<String>,
    /// Column names given outside the rows.
    pub names: Vec<String>,
    pub unused_columns: Vec<usize>,
    pub is_html: Option<bool>,
    pub language: Option<Language>,
    pub count: Option<usize>,
    /// Whether the columns of a page are read from top to bottom, as in a newspaper.
    pub reads_down: bool,
}

/// How much of the blocks' meaning the format itself settles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Structure {
    /// There may be titles and a header, and the cells may be a table or just many words.
    #[default]
    Unknown,
    /// Each row is one entry; which column is which must still be found.
    Records,
    /// Each row is a word, then perhaps its hint.
    Entries,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// Numbered or bulleted.
    Item,
    Heading,
    /// A line of plain text that starts with `#`: a heading or a comment.
    Remark,
    /// A line under a word that says something of it, such as `Plural: mice`.
    Detail,
    /// A line inside a code fence.
    Fenced,
    /// Its cells may hold several lines each.
    Row,
}

/// Where a block stands, and how it looks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tag {
    /// A gap in the numbers is a blank line.
    pub line: u32,
    pub kind: Kind,
    /// All bold, or marked as a table's header.
    pub is_strong: bool,
    pub starts_table: bool,
    /// A heading's depth, from 1 for the outermost. It is 0 where the format does not say.
    pub level: u8,
    /// Whether it had a number or a bullet.
    pub is_marked: bool,
}

/// A part's blocks. They share one text, so that millions of them stay small.
#[derive(Default)]
pub struct Blocks {
    text: String,
    cell_ends: Vec<u32>,
    /// Each block's tag, and the end of its cells in `cell_ends`.
    tags: Vec<(Tag, u32)>,
}

/// A paragraph or a row: one or more cells of text.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub tag: Tag,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl Document {
    pub fn new(format: Format, parts: Vec<Part>) -> Self {
        Self {
            format,
            encoding: "UTF-8",
            parts,
            warnings: Vec::new(),
        }
    }

    /// A document of one part, which has no name.
    pub fn whole(format: Format, blocks: Blocks, stated: Stated) -> Self {
        let part = Part {
            name: String::new(),
            blocks,
            stated,
        };
        Self::new(format, vec![part])
    }
}

impl Tag {
    pub fn new(line: usize, kind: Kind) -> Self {
        Self {
            line: line as u32,
            kind,
            ..Self::default()
        }
    }
}

impl Blocks {
    pub fn with_room_for(bytes: usize) -> Self {
        Self {
            text: String::with_capacity(bytes.min(MOST_TEXT)),
            ..Self::default()
        }
    }

    pub fn push(
        &mut self,
        tag: Tag,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Cause> {
        for cell in cells {
            self.add_cell(cell.as_ref())?;
        }
        self.end_block(tag)
    }

    pub fn add_cell(&mut self, text: &str) -> Result<(), Cause> {
        if self.text.len() + text.len() > MOST_TEXT {
            return Err(Cause::UnzipsTooBig);
        }
        if self.cell_ends.len() >= MOST_CELLS {
            return Err(Cause::TooMany);
        }

        self.text.push_str(text);
        self.cell_ends.push(self.text.len() as u32);
        Ok(())
    }

    /// Makes a block of the cells added since the last, less any empty ones at its end. An empty
    /// block is passed over.
    pub fn end_block(&mut self, tag: Tag) -> Result<(), Cause> {
        let first = self.tags.last().map_or(0, |&(_, end)| end as usize);
        while self.cell_ends.len() > first {
            let start = self
                .cell_ends
                .iter()
                .nth_back(1)
                .map_or(0, |&end| end as usize);
            if !self.text[start..].trim_start().is_empty() {
                self.tags.push((tag, self.cell_ends.len() as u32));
                break;
            }
            self.cell_ends.pop();
            self.text.truncate(start);
        }

        if self.tags.len() > MOST_BLOCKS {
            return Err(Cause::TooMany);
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.tags.len()
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn get(&self, index: usize) -> Block<'_> {
        let first = index
            .checked_sub(1)
            .map_or(0, |before| self.tags[before].1 as usize);
        let (tag, last) = self.tags[index];
        let start = first
            .checked_sub(1)
            .map_or(0, |before| self.cell_ends[before]);
        Block {
            tag,
            text: &self.text,
            start,
            ends: &self.cell_ends[first..last as usize],
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }
}

impl<'a> Block<'a> {
    pub fn width(self) -> usize {
        self.ends.len()
    }

    /// A cell's text with its spaces. It is empty past the end of the block.
    pub fn raw(self, column: usize) -> &'a str {
        let Some(&end) = self.ends.get(column) else {
            return "";
        };
        let start = column
            .checked_sub(1)
            .map_or(self.start, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    pub fn cell(self, column: usize) -> &'a str {
        self.raw(column).trim()
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    /// The cells that hold something.
    pub fn filled(self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Its text, if only one cell holds any.
    pub fn lone(self) -> Option<&'a str> {
        let mut filled = self.filled();
        let first = filled.next()?;
        let is_alone = filled.next().is_none();
        is_alone.then_some(first)
    }

    /// Its cells from a column on, as one text: enough of them to quote or to judge.
    pub fn joined(self, from: usize, separator: &str) -> String {
        let cells = (from..self.width())
            .take(MOST_CELLS_JOINED)
            .map(|column| start_of(self.raw(column), LONGEST_CELL));
        cells.collect::<Vec<_>>().join(separator)
    }
}

/// As much of the text as fits in so many bytes.
pub fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
