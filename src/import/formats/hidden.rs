//! The rows and columns that an Excel workbook hides. calamine reads their cells like any others.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
    ops::RangeInclusive,
};

use foldhash::HashSet;
use quick_xml::events::BytesStart;

use super::{
    archive::Archive,
    xml::{self, Step, attribute},
};
use crate::import::{Cause, Format};
use std::io::Write;

/// No sheet has a column past this one.
const LAST_COLUMN: u32 = (1 << 14) - 1;

/// What one sheet hides. Rows and columns count from 0.
#[derive(Default)]
pub struct Hidden {
    rows: HashSet<u32>,
    columns: Vec<bool>,
}

impl Hidden {
    pub fn covers(&self, (row, column): (u32, u32)) -> bool {
        self.rows.contains(&row) || self.columns.get(column as usize) == Some(&true)
    }

    fn hide_columns(&mut self, columns: RangeInclusive<u32>) {
        let first = *columns.start() as usize;
        let end = (*columns.end()).min(LAST_COLUMN) as usize + 1;
        if first < end {
            self.columns.resize(self.columns.len().max(end), false);
            self.columns[first..end].fill(true);
        }
    }
}

/// What each sheet of an `.xlsx` hides, by the sheet's name.
pub fn in_xlsx(bytes: &[u8]) -> Result<HashMap<String, Hidden>, Cause> {
    let mut archive = Archive::open(bytes)?;
    let relations = archive.text("xl/_rels/workbook.xml.rels")?;
    let targets = attribute_pairs(&relations, "Relationship", ["Id", "Target"])?;
    let sheets = attribute_pairs(&archive.text("xl/workbook.xml")?, "sheet", ["name", "id"])?;

    let mut hidden = HashMap::new();
    for (name, relation) in sheets {
        let Some(target) = targets.get(&relation) else {
            continue;
        };
        let path = match target.strip_prefix('/') {
            Some(absolute) => absolute.to_owned(),
            None => format!("xl/{target}"),
        };
        hidden.insert(name, in_sheet(&archive.text(&path)?)?);
    }
    Ok(hidden)
}

/// Two attributes of each element of this name.
fn attribute_pairs(
    markup: &str,
    name: &str,
    attributes: [&str; 2],
) -> Result<HashMap<String, String>, Cause> {
    let mut pairs = HashMap::new();
    xml::walk(markup, Format::Excel, |path, step| {
        if let Step::Open(element) = step
            && path.last() == Some(&name)
            && let [Some(key), Some(value)] = attributes.map(|name| attribute(element, name))
        {
            pairs.insert(key, value);
        }
        Ok(())
    })?;
    Ok(pairs)
}

fn in_sheet(markup: &str) -> Result<Hidden, Cause> {
    let mut hidden = Hidden::default();
    // Most sheets hide nothing, and searching costs far less than parsing.
    let hides_something = memchr::memmem::find_iter(markup.as_bytes(), "hidden=")
        .any(|start| matches!(markup.as_bytes().get(start + 8), Some(b'1' | b't')));
    if !hides_something {
        return Ok(hidden);
    }

    let mut next_row = 0;
    xml::walk(markup, Format::Excel, |path, step| {
        match (path, step) {
            ([.., "sheetData", "row"], Step::Open(element)) => {
                let row = index_in(element, "r").unwrap_or(next_row);
                next_row = row.saturating_add(1);
                if is_hidden(element) {
                    hidden.rows.insert(row);
                }
            }
            ([.., "cols", "col"], Step::Open(element)) if is_hidden(element) => {
                if let [Some(first), Some(last)] = ["min", "max"].map(|end| index_in(element, end))
                {
                    hidden.hide_columns(first..=last);
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(hidden)
}

fn is_hidden(element: &BytesStart<'_>) -> bool {
    matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"))
}

/// A row's or column's number, which the file counts from 1.
fn index_in(element: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(element, name)?
        .parse::<u32>()
        .ok()?
        .checked_sub(1)
}

// The kinds of record in an `.xls`, and their flags, as Microsoft's [MS-XLS] numbers them.
const BEGINNING: u16 = 0x0809;
pub const END: u16 = 0x000A;
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007D;
const ROW_IS_HIDDEN: u16 = 1 << 5;
const COLUMNS_ARE_HIDDEN: u16 = 1;

/// An `.xls` with its one stream of records, which can be changed in place.
pub struct Workbook {
    container: cfb::CompoundFile<Cursor<Vec<u8>>>,
    name: &'static str,
    pub stream: Vec<u8>,
}

fn damaged(error: std::io::Error) -> Cause {
    Cause::damaged(Format::Office, &error)
}

impl Workbook {
    pub fn open(bytes: &[u8]) -> Result<Self, Cause> {
        let mut container =
            cfb::CompoundFile::open(Cursor::new(bytes.to_vec())).map_err(damaged)?;
        let name = if container.is_stream("Workbook") {
            "Workbook"
        } else {
            "Book"
        };
        let mut stream = Vec::new();
        container
            .open_stream(name)
            .map_err(damaged)?
            .take(bytes.len() as u64)
            .read_to_end(&mut stream)
            .map_err(damaged)?;
        Ok(Self {
            container,
            name,
            stream,
        })
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>, Cause> {
        let mut stored = self.container.open_stream(self.name).map_err(damaged)?;
        stored
            .write_all(&self.stream)
            .and_then(|()| stored.flush())
            .map_err(damaged)?;
        drop(stored);
        Ok(self.container.into_inner().into_inner())
    }

    /// Where each sheet's records start.
    pub fn sheet_starts(&self) -> Vec<usize> {
        records(&self.stream)
            .take_while(|&(kind, _)| kind != END)
            .filter(|&(kind, _)| kind == SHEET)
            .filter_map(|(_, fields)| fields.first_chunk().copied().map(u32::from_le_bytes))
            .map(|start| (start as usize).min(self.stream.len()))
            .collect()
    }

    /// What each sheet hides, in the order of the sheets.
    pub fn hidden(&self) -> Vec<Hidden> {
        self.sheet_starts()
            .into_iter()
            .map(|start| in_records(&self.stream[start..]))
            .collect()
    }
}

/// Each record's kind and fields.
pub fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let kind = word_at(stream, 0)?;
        let length = word_at(stream, 2)?;
        let (fields, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        Some((kind, fields))
    })
}

pub fn word_at(bytes: &[u8], offset: usize) -> Option<u16> {
    let word = bytes.get(offset..)?.first_chunk()?;
    Some(u16::from_le_bytes(*word))
}

fn in_records(sheet: &[u8]) -> Hidden {
    let mut hidden = Hidden::default();
    // A sheet's rows and columns come before any chart that is nested in it.
    let own = records(sheet)
        .skip(1)
        .take_while(|&(kind, _)| kind != END && kind != BEGINNING);
    for (kind, fields) in own {
        let word = |offset| word_at(fields, offset).unwrap_or_default();
        match kind {
            ROW if word(12) & ROW_IS_HIDDEN != 0 => _ = hidden.rows.insert(word(0).into()),
            COLUMNS if word(8) & COLUMNS_ARE_HIDDEN != 0 => {
                hidden.hide_columns(word(0).into()..=word(2).into());
            }
            _ => {}
        }
    }
    hidden
}
