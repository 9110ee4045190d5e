//! Excel workbooks, new and old: a part for each sheet, without all that is hidden.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use super::{
    guard::guarded,
    hidden::{self, Hidden, Workbook},
    sparse,
};
use crate::{
    import::{
        Cause, Foreign, Format, MOST_BYTES, Warning,
        blocks::{Blocks, Document, Kind, LONGEST_CELL, Part, Tag, start_of},
    },
    progress::Progress,
};

fn damaged(error: impl ToString) -> Cause {
    Cause::damaged(Format::Excel, &error)
}

/// The place and name of each worksheet that is not hidden.
fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let is_shown = |sheet: &calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    let shown = sheets
        .iter()
        .enumerate()
        .filter(|(_, sheet)| is_shown(sheet));
    shown
        .map(|(place, sheet)| (place, sheet.name.clone()))
        .collect()
}

/// As the cell shows it, but that an error shows nothing.
fn text_of(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::Error(_) => String::new(),
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            let time = format!("{hour:02}:{minute:02}");
            match (moment.as_f64() < 1.0, hour + minute == 0) {
                (true, _) => time,
                (_, true) => date,
                _ => format!("{date} {time}"),
            }
        }
        Data::Bool(value) => value.to_string().to_uppercase(),
        other => other.to_string(),
    }
}

/// Takes cells in reading order. The rows between them cost nothing.
#[derive(Default)]
struct SheetCells {
    blocks: Blocks,
    row: u32,
    columns: u32,
    hidden: Hidden,
    has_hidden_text: bool,
}

impl SheetCells {
    const WIDEST: u32 = 1 << 14;

    fn without(hidden: Hidden) -> Self {
        Self {
            hidden,
            ..Self::default()
        }
    }

    fn add(&mut self, (row, column): (u32, u32), value: Data) -> Result<(), Cause> {
        let text = text_of(value);
        if text.is_empty() || column >= Self::WIDEST {
            return Ok(());
        }
        if self.hidden.covers((row, column)) {
            self.has_hidden_text = true;
            return Ok(());
        }

        if row != self.row {
            self.end_row()?;
            self.row = row;
            self.columns = 0;
        }
        (self.columns..column).try_for_each(|_| self.blocks.add_cell(""))?;
        self.columns = column + 1;
        self.blocks.add_cell(start_of(&text, LONGEST_CELL))
    }

    fn end_row(&mut self) -> Result<(), Cause> {
        self.blocks
            .end_block(Tag::new(self.row as usize + 1, Kind::Row))
    }

    /// Cells that share one text can make many sheets of a small file, so they are counted together.
    fn finish(mut self, name: String, document: &mut Document) -> Result<(), Cause> {
        self.end_row()?;
        if self.has_hidden_text && !document.warnings.contains(&Warning::Hidden) {
            document.warnings.push(Warning::Hidden);
        }
        document.parts.push(Part {
            name,
            blocks: self.blocks,
            ..Part::default()
        });

        let bytes: usize = document.parts.iter().map(|part| part.blocks.bytes()).sum();
        if bytes as u64 > 2 * MOST_BYTES {
            Err(Cause::UnzipsTooBig)
        } else {
            Ok(())
        }
    }
}

/// Cell by cell, because one stray cell far away would make a whole range enormous.
pub fn read_xlsx(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    guarded(Format::Excel, bytes, progress, |bytes| {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut hidden = hidden::in_xlsx(bytes)?;

        let mut document = Document::new(Format::Excel, Vec::new());
        for (_, name) in visible_sheets(book.sheets_metadata()) {
            let mut sheet = SheetCells::without(hidden.remove(&name).unwrap_or_default());
            let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                sheet.add(cell.get_position(), cell.get_value().clone().into())?;
            }
            sheet.finish(name, &mut document)?;
        }
        Ok(document)
    })
}

/// Old Word files, and new ones with a password, come in the same container as old workbooks.
pub fn read_xls(bytes: &[u8], progress: &Progress) -> Result<Document, Cause> {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        memchr::memmem::find(bytes, &name).is_some()
    };
    if has_stream("EncryptedPackage") {
        return Err(Cause::OtherKind(Foreign::Locked));
    }
    if has_stream("WordDocument") && !has_stream("Workbook") {
        return Err(Cause::OtherKind(Foreign::OldWord));
    }

    guarded(Format::Excel, bytes, progress, |bytes| {
        let mut records = Workbook::open(bytes)?;
        let mut hidden = records.hidden();
        let rows = sparse::close_up(&mut records)?;

        let mut book =
            Xls::new(Cursor::new(records.into_bytes()?)).map_err(|error| match error {
                XlsError::Password => Cause::OtherKind(Foreign::Locked),
                other => Cause::damaged(Format::Office, &other),
            })?;

        let mut document = Document::new(Format::Excel, Vec::new());
        for (place, name) in visible_sheets(book.sheets_metadata()) {
            let mut sheet = SheetCells::without(
                hidden
                    .get_mut(place)
                    .map(std::mem::take)
                    .unwrap_or_default(),
            );
            let range = book.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                let own_row = rows
                    .get(place)
                    .and_then(|rows| rows.get(top as usize + row));
                sheet.add(
                    (
                        own_row.copied().unwrap_or_default().into(),
                        left + column as u32,
                    ),
                    value.clone(),
                )?;
            }
            sheet.finish(name, &mut document)?;
        }
        Ok(document)
    })
}
