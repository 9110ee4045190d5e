//! Excel and OpenDocument spreadsheets: the first sheet that holds anything.

use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::BytesStart;

use super::xml::{self, Step};
use crate::{
    progress::Progress,
    untrusted::excerpt,
    wordlist::{
        Cause, Format, MOST_BYTES, MOST_ENTRIES, Warning,
        grid::{Grid, Structure},
    },
};

const KIND: Format = Format::Office;

fn damaged(error: impl ToString) -> Cause {
    Cause::damaged(KIND, &error)
}

fn first_filled(
    format: Format,
    names: &[String],
    mut fill: impl FnMut(&str, &mut Grid) -> Result<(), Cause>,
) -> Result<Grid, Cause> {
    let mut grid = Grid::new(format, Structure::Unknown);
    for name in names {
        fill(name, &mut grid)?;
        if grid.len() > 0 {
            if names.len() > 1 {
                grid.warnings.push(Warning::OtherSheets {
                    count: names.len(),
                    read: excerpt(name),
                });
            }
            break;
        }
    }
    Ok(grid)
}

/// The library is not ours to fuzz, so a panic in it is taken as a damaged file.
fn guarded(read: impl FnOnce() -> Result<Grid, Cause>) -> Result<Grid, Cause> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(Cause::cut_short(KIND)))
}

/// Cell by cell, because one stray cell far away would make a whole range enormous.
pub fn read_xlsx(bytes: &[u8], progress: &Progress) -> Result<Grid, Cause> {
    guarded(|| {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        first_filled(Format::Excel, &book.sheet_names(), |name, grid| {
            let mut cells = match book.worksheet_cells_reader(name) {
                Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
                other => other.map_err(damaged)?,
            };
            let (mut line, mut row) = (0, Vec::new());
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (cell_line, column) = cell.get_position();
                if cell_line != line {
                    progress.check()?;
                    grid.push(line as usize + 1, row.drain(..))?;
                    line = cell_line;
                }
                let text = Data::from(cell.get_value().clone()).to_string();
                if !text.is_empty() && column < 1 << 14 {
                    row.resize(row.len().max(column as usize + 1), String::new());
                    row[column as usize] = text;
                }
            }
            grid.push(line as usize + 1, row)
        })
    })
}

pub fn read_ods(bytes: &[u8], content: &str) -> Result<Grid, Cause> {
    check_extent(content)?;
    guarded(|| {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        first_filled(Format::OpenSheet, &book.sheet_names(), |name, grid| {
            let range = book.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            range.rows().enumerate().try_for_each(|(index, row)| {
                grid.push(
                    top as usize + index + 1,
                    (0..left)
                        .map(|_| String::new())
                        .chain(row.iter().map(Data::to_string)),
                )
            })
        })
    })
}

/// A few bytes can repeat a cell a billion times, and the library would make every copy.
fn check_extent(content: &str) -> Result<(), Cause> {
    fn repeats(element: &BytesStart<'_>, name: &str) -> u64 {
        xml::attribute(element, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX).into())
    }
    let (mut rows, mut columns, mut widest, mut area, mut earlier_sheets) =
        (0u64, 0u64, 0u64, 0u64, 0u64);
    let (mut row_copies, mut cell_copies, mut size) = (1, 1, 0u64);
    xml::walk(content, KIND, |path, step| {
        match (path, step) {
            ([.., "table"], Step::Open(_)) => (rows, widest) = (0, 0),
            ([.., "table-row"], Step::Open(row)) => {
                row_copies = repeats(row, "number-rows-repeated");
                (rows, columns) = (rows + row_copies, 0);
            }
            ([.., "table-cell" | "covered-table-cell"], Step::Open(cell)) => {
                cell_copies = repeats(cell, "number-columns-repeated");
                columns += cell_copies;
                if xml::attribute(cell, "value-type").is_some() {
                    widest = widest.max(columns);
                    area = rows.saturating_mul(widest);
                    if earlier_sheets.saturating_add(area) > 2 * MOST_ENTRIES as u64 {
                        return Err(Cause::TooMany);
                    }
                }
            }
            ([.., "table"], Step::Close) => earlier_sheets += std::mem::take(&mut area),
            (_, Step::Text(text)) => {
                size = size
                    .saturating_add((text.len() as u64).saturating_mul(row_copies * cell_copies));
            }
            _ => {}
        }
        if size > MOST_BYTES {
            Err(Cause::UnzipsTooBig)
        } else {
            Ok(())
        }
    })
}
