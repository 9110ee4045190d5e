//! CSV's quoting, a row at a time, so that a stray mark spoils no other rows.

use std::borrow::Cow;

use super::lines::Lines;
use crate::wordlist::blocks::{LONGEST_CELL, start_of};

/// A one-column CSV quotes an entry with a comma in it, and a list from source code quotes them all.
pub fn unquote(line: &str) -> Cow<'_, str> {
    let line = start_of(line, LONGEST_CELL);
    match line
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.trim_end_matches(',').strip_suffix('"'))
    {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"").into()
        }
        _ => line.into(),
    }
}

pub struct Quotes {
    separator: char,
    reader: csv_core::Reader,
    /// The last row's cells, end to end, and where each ends.
    text: String,
    ends: Vec<u32>,
}

impl Quotes {
    /// The most lines that one quoted cell may run over.
    const LONGEST: usize = 30;

    pub fn new(separator: &str) -> Option<Self> {
        let &[byte] = separator.as_bytes() else {
            return None;
        };
        let reader = csv_core::ReaderBuilder::new().delimiter(byte).build();
        Some(Self {
            separator: byte.into(),
            reader,
            text: String::new(),
            ends: Vec::new(),
        })
    }

    /// `None` if the marks are part of the text. Any further lines of the row are passed.
    pub fn cells(
        &mut self,
        line: &str,
        lines: &mut Lines<'_>,
    ) -> Option<impl Iterator<Item = &str>> {
        let (tight, spaced) = (
            format!("{}\"", self.separator),
            format!("{} \"", self.separator),
        );
        let mut record = line.trim_start_matches(' ').to_owned();
        if !record.contains(&tight) && record.contains(&spaced) {
            record = record.replace(&spaced, &tight);
        }
        let has_odd_marks = |text: &str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
        let (mut is_open, mut further) = (has_odd_marks(&record), Vec::new());
        for block in lines.ahead().take(if is_open { Self::LONGEST } else { 0 }) {
            further.push(block.raw(0));
            if has_odd_marks(block.raw(0)) {
                is_open = false;
                break;
            }
        }
        // Lines that each divide as this one does are rows, and the two marks are strays.
        let width = |line: &str| line.matches(self.separator).count();
        let are_rows = further.len() > 1
            && further
                .iter()
                .all(|next| width(next) > 0 && width(next) == width(line));
        if is_open || are_rows {
            return None;
        }
        further.iter().for_each(|next| record.extend(["\n", next]));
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

    fn parse(&mut self, mut rest: &[u8]) -> Option<()> {
        let mut buffer = vec![0; rest.len()];
        self.reader.reset();
        self.text.clear();
        self.ends.clear();
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut buffer);
            let csv_core::ReadFieldResult::Field { record_end } = result else {
                return None;
            };
            let raw = rest[..read.saturating_sub(1)].trim_ascii_end();
            // As in `"Ahoy" is a greeting`, where the marks belong to the hint.
            let cell = if raw.starts_with(b"\"") && !raw.ends_with(b"\"") {
                raw
            } else {
                &buffer[..written]
            };
            if cell == raw && raw.contains(&b'\n') {
                return None;
            }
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
