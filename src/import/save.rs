//! Writing lists and tables that are safe in a spreadsheet.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{model::WordList, system_error::SystemError};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Exists(PathBuf),
    Failed(PathBuf, SystemError),
}

pub fn save(list: &WordList, path: &Path, replace: bool) -> Result<(), SaveError> {
    save_with(path, replace, |file| write_csv(list, file))
}

/// Writes beside the file and renames, so that a failure never leaves half of one.
pub fn save_with(
    path: &Path,
    replace: bool,
    fill: impl FnOnce(&mut std::fs::File) -> io::Result<()>,
) -> Result<(), SaveError> {
    let write = || {
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut draft = tempfile::Builder::new()
            .make_in(folder, create)
            .map_err(|error| io::Error::from(error.kind()))?;
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        let placed = if replace {
            draft.persist(path)
        } else {
            draft.persist_noclobber(path)
        };
        placed.map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => SaveError::Exists(path.to_owned()),
        _ => SaveError::Failed(path.to_owned(), error.into()),
    })
}
