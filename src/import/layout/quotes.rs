//! CSV's quoting, a row at a time, so that a stray mark spoils no other rows.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::Lines;
use crate::import::blocks::{LONGEST_CELL, start_of};

/// The most lines that one quoted cell may run over, which bounds the search after a stray mark.
const MOST_FURTHER_LINES: usize = 30;

/// A line without the quotes round the whole of it. A one-column CSV quotes an entry with a comma
/// in it, and a list from source code quotes them all.
pub fn unquote(line: &str) -> Cow<'_, str> {
    let line = start_of(line, LONGEST_CELL);
    let quoted = line
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.trim_end_matches(',').strip_suffix('"'));
    match quoted {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").into()
        }
        _ => line.into(),
    }
}

pub struct Quotes {
    separator: char,
    reader: Reader,
    /// The last row's cells, end to end, and where each ends.
    text: String,
    ends: Vec<u32>,
}

impl Quotes {
    /// A reader for a separator of one byte. `None` for any other.
    pub fn new(separator: &str) -> Option<Self> {
        let &[byte] = separator.as_bytes() else {
            return None;
        };
        let reader = ReaderBuilder::new().delimiter(byte).build();
        Some(Self {
            separator: byte.into(),
            reader,
            text: String::new(),
            ends: Vec::new(),
        })
    }

    /// The cells of the row that starts with this line. `None` if the marks are part of the text.
    /// Any further lines of the row are passed.
    pub fn cells(
        &mut self,
        line: &str,
        lines: &mut Lines<'_>,
    ) -> Option<impl Iterator<Item = &str>> {
        let mut record = self.without_spaces_before_quotes(line);
        let further = if has_odd_marks(&record) {
            lines_to_closing_mark(lines)?
        } else {
            Vec::new()
        };
        if self.are_rows(line, &further) {
            return None;
        }

        for next in &further {
            record.push('\n');
            record.push_str(next);
        }
        record.push('\n');
        self.parse(record.as_bytes())?;
        lines.pass(further.len());

        let starts = [0].into_iter().chain(self.ends.iter().copied());
        Some(
            starts
                .zip(&self.ends)
                .map(|(start, &end)| &self.text[start as usize..end as usize]),
        )
    }

    /// `a,"b"`, of `a, "b"`. CSV takes a mark for a quote only at the very start of a cell.
    fn without_spaces_before_quotes(&self, line: &str) -> String {
        let tight = format!("{}\"", self.separator);
        let spaced = format!("{} \"", self.separator);
        let line = line.trim_start_matches(' ');
        if !line.contains(&tight) && line.contains(&spaced) {
            line.replace(&spaced, &tight)
        } else {
            line.to_owned()
        }
    }

    /// Whether the further lines each divide as the first does, so that the two marks are strays.
    fn are_rows(&self, first: &str, further: &[&str]) -> bool {
        let width = |line: &str| line.matches(self.separator).count();
        further.len() > 1
            && further
                .iter()
                .all(|next| width(next) > 0 && width(next) == width(first))
    }

    /// Reads a record into `text` and `ends`. `None` unless it is exactly one row.
    fn parse(&mut self, mut rest: &[u8]) -> Option<()> {
        let mut buffer = vec![0; rest.len()];
        self.reader.reset();
        self.text.clear();
        self.ends.clear();

        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut buffer);
            let ReadFieldResult::Field { record_end } = result else {
                return None;
            };

            let raw = rest[..read.saturating_sub(1)].trim_ascii_end();
            let cell = cell_of(raw, &buffer[..written])?;
            self.text
                .push_str(start_of(&String::from_utf8_lossy(cell), LONGEST_CELL));
            self.ends.push(self.text.len() as u32);

            rest = &rest[read..];
            if record_end {
                return rest.is_empty().then_some(());
            }
        }
    }
}

/// A field as it was parsed, or as it stood if its marks are its own. `None` if it runs over a line
/// with no quotes round it.
fn cell_of<'a>(raw: &'a [u8], parsed: &'a [u8]) -> Option<&'a [u8]> {
    // As in `"Ahoy" is a greeting`, where the marks belong to the hint.
    let has_own_marks = raw.starts_with(b"\"") && !raw.ends_with(b"\"");
    let cell = if has_own_marks { raw } else { parsed };
    let is_broken = cell == raw && raw.contains(&b'\n');
    (!is_broken).then_some(cell)
}

fn has_odd_marks(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// The lines ahead, as far as the one that closes an open quote. `None` if none does soon enough.
fn lines_to_closing_mark<'a>(lines: &Lines<'a>) -> Option<Vec<&'a str>> {
    let mut further = Vec::new();
    for block in lines.ahead().take(MOST_FURTHER_LINES) {
        further.push(block.raw(0));
        if has_odd_marks(block.raw(0)) {
            return Some(further);
        }
    }
    None
}
