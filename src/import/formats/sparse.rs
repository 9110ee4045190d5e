//! Closes up the empty rows of an `.xls`. calamine fills in every cell up to the farthest, so one stray
//! cell would cost half a gigabyte.

use std::collections::BTreeSet;

use super::hidden::{END, Workbook, records, word_at};
use crate::import::error::Cause;

// The kinds of record, as Microsoft's [MS-XLS] numbers them.
const DIMENSIONS: u16 = 0x0200;
const SEVERAL_NUMBERS: u16 = 0x00BD;
/// Those that hold a value. Each starts with its row and its column.
const CELLS: [u16; 8] = [
    0x0006,
    SEVERAL_NUMBERS,
    0x00D6,
    0x00FD,
    0x0203,
    0x0204,
    0x0205,
    0x027E,
];
/// The bytes of a record's kind and length.
const HEADER: usize = 4;
/// The most cells that the closed-up sheets may span, at 32 bytes each.
const MOST_CELLS: usize = 16 << 20;

/// Renumbers the rows of each sheet from 0. Returns the numbers that they had, by sheet.
pub fn close_up(book: &mut Workbook) -> Result<Vec<Vec<u16>>, Cause> {
    let mut spanned = 0;
    let mut sheets = Vec::new();
    for start in book.sheet_starts() {
        let (rows, width) = close_up_sheet(&mut book.stream[start..]);
        spanned += rows.len() * width;
        if spanned > MOST_CELLS {
            return Err(Cause::TooMany);
        }
        sheets.push(rows);
    }
    Ok(sheets)
}

/// Returns the rows that have a cell, and how many columns the sheet spans.
fn close_up_sheet(sheet: &mut [u8]) -> (Vec<u16>, usize) {
    let mut cells = Vec::new();
    let mut dimensions = Vec::new();
    let mut width = 0;
    let mut place = 0;
    for (kind, fields) in records(sheet).take_while(|&(kind, _)| kind != END) {
        place += HEADER;
        if kind == DIMENSIONS {
            dimensions.push(place..place + fields.len());
        } else if CELLS.contains(&kind)
            && let Some(row) = word_at(fields, 0)
        {
            let last_column = if kind == SEVERAL_NUMBERS {
                fields.len() - 2
            } else {
                2
            };
            width = width.max(usize::from(word_at(fields, last_column).unwrap_or_default()) + 1);
            cells.push((place, row));
        }
        place += fields.len();
    }

    let rows: Vec<u16> = cells
        .iter()
        .map(|&(_, row)| row)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    for (place, row) in cells {
        let closed_up = rows.partition_point(|&earlier| earlier < row) as u16;
        sheet[place..place + 2].copy_from_slice(&closed_up.to_le_bytes());
    }
    // The library would make room for all that the sheet says it spans.
    for fields in dimensions {
        sheet[fields].fill(0);
    }
    (rows, width)
}
