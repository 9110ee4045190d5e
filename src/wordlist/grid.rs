//! What every format's reader produces: rows of cells, and what the file says about them.

use super::{Cause, MOST_ENTRIES, Reason, Skipped};
use crate::{
    model::Language,
    wordlist::{Convention, Format, Warning},
};

/// Room for a wide table of the most entries, and a bound on a file of bare separators.
const MOST_CELLS: usize = 8 * MOST_ENTRIES;

/// How much of the cells' meaning the format itself settles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Structure {
    /// There may be titles and a header, and the cells may be a table or just many words.
    #[default]
    Unknown,
    /// Each row is one entry; which column is which must still be found.
    Records,
    /// Each row is a word, then perhaps its hint.
    Entries,
    /// Each cell is a word.
    Words,
}

#[derive(Default)]
pub struct Grid {
    text: String,
    cell_ends: Vec<u32>,
    /// Each row's line number, and the end of its cells in `cell_ends`.
    rows: Vec<(u32, u32)>,

    pub format: Format,
    pub convention: Option<Convention>,
    pub encoding: &'static str,
    pub separator: String,
    pub structure: Structure,
    /// Column names given outside the rows.
    pub names: Vec<String>,
    pub unused_columns: Vec<usize>,
    pub html: bool,
    pub language: Option<Language>,
    pub stated_count: Option<usize>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl Grid {
    pub fn new(format: Format, structure: Structure) -> Self {
        Self {
            format,
            encoding: "UTF-8",
            structure,
            ..Self::default()
        }
    }

    /// Adds a row, less its trailing empty cells. An empty row is passed over.
    pub fn push(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Cause> {
        let before = self.cell_ends.len();
        let mut filled = (before, self.text.len());
        for cell in cells {
            self.text.push_str(cell.as_ref());
            if self.cell_ends.len() >= MOST_CELLS || self.text.len() > 1 << 29 {
                return Err(Cause::TooMany);
            }
            self.cell_ends.push(self.text.len() as u32);
            if !cell.as_ref().trim_start().is_empty() {
                filled = (self.cell_ends.len(), self.text.len());
            }
        }
        self.cell_ends.truncate(filled.0);
        self.text.truncate(filled.1);
        if filled.0 > before {
            self.rows.push((line as u32, filled.0 as u32));
        }
        self.check_size()
    }

    pub fn skip(&mut self, line: usize, text: &str, reason: Reason) -> Result<(), Cause> {
        self.skipped.push(Skipped::new(line as u32, text, reason));
        self.check_size()
    }

    fn check_size(&self) -> Result<(), Cause> {
        // The entries themselves are counted exactly later; this leaves room for titles and a header.
        if self.rows.len() + self.skipped.len() > MOST_ENTRIES + 100 {
            Err(Cause::TooMany)
        } else {
            Ok(())
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let first = index
            .checked_sub(1)
            .map_or(0, |before| self.rows[before].1 as usize);
        let (line, last) = self.rows[index];
        let start = first
            .checked_sub(1)
            .map_or(0, |before| self.cell_ends[before]);
        Row {
            line,
            text: &self.text,
            start,
            ends: &self.cell_ends[first..last as usize],
        }
    }
}

impl<'a> Row<'a> {
    pub fn width(self) -> usize {
        self.ends.len()
    }

    /// With its spaces; empty past the end of the row.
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

    /// The cells that hold something.
    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        (0..self.width())
            .map(move |column| self.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    pub fn joined(self, from: usize, separator: &str) -> String {
        (from..self.width())
            .map(|column| self.raw(column))
            .collect::<Vec<_>>()
            .join(separator)
    }
}
