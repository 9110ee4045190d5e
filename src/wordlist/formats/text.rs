//! Plain text into rows, in whichever [`Shape`] the layout evidence points to.

use std::borrow::Cow;

use super::html;
use crate::{
    progress::Progress,
    wordlist::{
        Cause, Format, ReadOptions, Reason,
        grid::{Grid, Structure},
        layout::{Line, Lines, Shape, Split},
    },
};

pub fn read(text: &str, options: &ReadOptions, progress: &Progress) -> Result<Grid, Cause> {
    let mut grid = Grid::new(Format::Text, Structure::Unknown);
    let shape = Shape::of(text, options, &mut grid);
    if let Split::On(separator) = &shape.split {
        grid.separator.clone_from(separator);
    }

    let mut lines = Lines::new(text, shape.frame);
    let mut quotes = Quotes::new(&grid.separator);
    while let Some((number, line)) = lines.next() {
        if number % 8192 == 0 {
            progress.check()?;
        }
        let line = match line {
            Line::Content(line) => line,
            Line::Outside(line) => {
                grid.skip(number, line, Reason::Prose)?;
                continue;
            }
        };
        match &shape.split {
            Split::Whole => grid.push(number, [unquote(&line)]),
            Split::Spaces => grid.push(number, line.split_whitespace()),
            Split::Gaps => grid.push(
                number,
                line.split("  ").filter(|cell| !cell.trim().is_empty()),
            ),
            Split::Once(separators) => {
                let cut = separators
                    .iter()
                    .filter_map(|separator| line.split_once(separator))
                    .min_by_key(|(word, _)| word.len());
                let (word, hint) = cut.unwrap_or((&line, ""));
                grid.push(number, [unquote(word), unquote(hint)])
            }
            Split::On(separator) => match quotes.as_mut().filter(|_| line.contains('"')) {
                Some(quotes) => grid.push(number, quotes.cells(&line, &mut lines)),
                None => grid.push(number, line.split(separator.as_str())),
            },
        }?;
    }

    let sample = || (0..grid.len().min(200)).flat_map(|index| grid.row(index).filled());
    grid.html |= grid.separator == "\t" && !shape.states_html && sample().any(html::is_present);
    Ok(grid)
}

/// A one-column CSV quotes an entry with a comma in it, and a list from source code quotes them all.
fn unquote(line: &str) -> Cow<'_, str> {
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

/// Reads the rows that have quotation marks, one at a time, so that a stray mark spoils no others.
struct Quotes {
    separator: char,
    reader: csv_core::Reader,
}

impl Quotes {
    /// The most lines that one quoted cell may run over.
    const LONGEST: usize = 30;

    fn new(separator: &str) -> Option<Self> {
        let &[byte] = separator.as_bytes() else {
            return None;
        };
        Some(Self {
            separator: byte.into(),
            reader: csv_core::ReaderBuilder::new().delimiter(byte).build(),
        })
    }

    fn cells(&mut self, line: &str, lines: &mut Lines<'_>) -> Vec<String> {
        let spaced = format!("{} \"", self.separator);
        let is_open = |record: &str| record.matches('"').count() % 2 == 1;
        let mut record = line.trim_start_matches(' ').to_owned();
        if !record.contains(&format!("{}\"", self.separator)) {
            record = record.replace(&spaced, &format!("{}\"", self.separator));
        }
        let mut ahead = lines.clone();
        for _ in 0..Self::LONGEST {
            let Some(next) = is_open(&record).then(|| ahead.next_raw()).flatten() else {
                break;
            };
            record.extend(["\n", next]);
        }
        match self.parse(&record).filter(|_| !is_open(&record)) {
            Some(cells) => {
                *lines = ahead;
                cells
            }
            None => line.split(self.separator).map(str::to_owned).collect(),
        }
    }

    /// `None` if the marks are part of the text rather than CSV's quoting.
    fn parse(&mut self, record: &str) -> Option<Vec<String>> {
        let input = [record, "\n"].concat();
        let (mut rest, mut cells) = (input.as_bytes(), Vec::new());
        let mut buffer = vec![0; input.len()];
        self.reader.reset();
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
            cells.push(String::from_utf8_lossy(cell).into_owned());
            rest = &rest[read..];
            if record_end {
                return rest.is_empty().then_some(cells);
            }
        }
    }
}
