//! Writing lists and tables that are safe in a spreadsheet.

use std::{
    borrow::Cow,
    io::{self, Write},
};

use crate::model::WordList;

fn could_be_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula.
pub fn guard(cell: &str) -> Cow<'_, str> {
    if could_be_formula(cell) {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}

/// Undoes [`guard`].
pub(super) fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| could_be_formula(rest))
        .unwrap_or(cell)
}

/// A writer of CSV that quotes every text, so that it stays one cell whatever separator a spreadsheet expects.
pub fn csv_writer<W: Write>(out: W, terminator: csv::Terminator) -> csv::Writer<W> {
    csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(terminator)
        .from_writer(out)
}

/// CSV with a byte-order mark, which tells Excel that it is UTF-8. The header carries the language.
pub fn write_csv(list: &WordList, mut out: impl Write) -> io::Result<()> {
    write!(out, "\u{FEFF}")?;
    let mut writer = csv_writer(out, csv::Terminator::CRLF);
    writer.write_record([&format!("Word ({})", list.language().code()), "Hint"])?;
    for entry in list.entries() {
        writer.write_record([
            guard(entry.text).as_bytes(),
            guard(entry.hint.unwrap_or_default()).as_bytes(),
        ])?;
    }
    writer.flush()
}

/// A list as [`write_csv`] writes it.
pub fn csv_of(list: &WordList) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    _ = write_csv(list, &mut bytes);
    bytes
}
