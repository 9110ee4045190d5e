//! Running text and tables into blocks, for the formats that mark them as they go.

use std::mem;

use crate::import::{
    Cause, DEEPEST,
    blocks::{Blocks, Kind, LONGEST_CELL, Tag, start_of},
};

/// The most columns of a table. No sheet of paper has more.
const MOST_COLUMNS: usize = 256;

#[derive(Default)]
pub struct Flow {
    blocks: Blocks,
    line: usize,
    paragraph: Text,
    /// The kind of the paragraph being written. It goes back to a plain one after each.
    pub kind: Kind,
    /// Its depth, if it is a heading.
    pub level: u8,
    /// The open tables, innermost last.
    tables: Vec<Table>,
}

#[derive(Default)]
struct Text {
    text: String,
    has_plain_run: bool,
}

#[derive(Default)]
struct Table {
    above: Vec<String>,
    row: Vec<String>,
    cell: Option<Text>,
    has_plain_cell: bool,
    /// How many cells the row has, counting a merged one once.
    cells: usize,
    has_rows: bool,
}

impl Flow {
    pub fn text(&mut self, run: &str, is_strong: bool) {
        self.paragraph.text.push_str(run);
        self.paragraph.has_plain_run |= !is_strong && run.contains(char::is_alphanumeric);
    }

    /// Starts a new line within a paragraph, which keeps its kind.
    pub fn line_break(&mut self) -> Result<(), Cause> {
        let kind = self.kind;
        self.end_paragraph()?;
        self.kind = kind;
        Ok(())
    }

    /// Ends the paragraph, if it has any text.
    pub fn settle(&mut self) -> Result<(), Cause> {
        if self.paragraph.text.trim().is_empty() {
            self.paragraph.text.clear();
            return Ok(());
        }
        self.end_paragraph()
    }

    pub fn end_paragraph(&mut self) -> Result<(), Cause> {
        let Text {
            text,
            has_plain_run,
        } = mem::take(&mut self.paragraph);
        let kind = mem::take(&mut self.kind);

        let Some(cell) = self.tables.last_mut().and_then(|table| table.cell.as_mut()) else {
            self.line += 1;
            let tag = Tag {
                is_strong: !has_plain_run,
                level: if kind == Kind::Heading { self.level } else { 0 },
                ..Tag::new(self.line, kind)
            };
            return self.blocks.push(tag, [text]);
        };

        let bullet = if kind == Kind::Item && !text.trim().is_empty() {
            "• "
        } else {
            ""
        };
        cell.text.extend([bullet, &text, "\n"]);
        cell.has_plain_run |= has_plain_run;
        Ok(())
    }

    pub fn open_table(&mut self) -> Result<(), Cause> {
        self.settle()?;
        self.tables.push(Table::default());
        if self.tables.len() > DEEPEST {
            return Err(Cause::TooDeep);
        }
        Ok(())
    }

    pub fn close_table(&mut self) -> Result<(), Cause> {
        self.end_row(false)?;
        self.tables.pop();
        Ok(())
    }

    /// Enters or leaves a table, for a format that only says of each paragraph, as it ends, whether
    /// it is in a cell.
    pub fn keep_in_table(&mut self, in_table: bool) {
        self.tables
            .resize_with(usize::from(in_table), Table::default);
        self.open_cell();
    }

    fn is_in_table(&self) -> bool {
        !self.tables.is_empty()
    }

    pub fn open_cell(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            table.cell.get_or_insert_default();
        }
    }

    /// Ends the open cell, which is `span` columns wide.
    pub fn end_cell(&mut self, span: usize) -> Result<(), Cause> {
        self.settle()?;
        if let Some(table) = self.tables.last_mut()
            && let Some(cell) = table.cell.take()
        {
            table.has_plain_cell |= cell.has_plain_run;
            table.cells += 1;
            table.add(cell.text.trim_end().to_owned());
            self.skip_cells(span.saturating_sub(1));
        }
        Ok(())
    }

    pub fn skip_cells(&mut self, count: usize) {
        if let Some(table) = self.tables.last_mut() {
            let width = table.row.len().saturating_add(count).min(MOST_COLUMNS);
            table.row.resize(width, String::new());
        }
    }

    /// Adds a cell that is merged with the one above it, and so shows the same text.
    pub fn copy_cell_above(&mut self) {
        if let Some(table) = self.tables.last_mut() {
            let above = table
                .above
                .get(table.row.len())
                .map_or("", |text| start_of(text, LONGEST_CELL));
            table.add(above.to_owned());
            table.cell = None;
            table.cells += 1;
        }
    }

    /// The column that the next cell will have.
    pub fn column(&self) -> usize {
        self.tables.last().map_or(0, |table| table.row.len())
    }

    pub fn end_row(&mut self, is_header: bool) -> Result<(), Cause> {
        self.end_cell(1)?;
        let Some(table) = self.tables.last_mut().filter(|table| !table.row.is_empty()) else {
            return Ok(());
        };

        self.line += 1;
        let is_heading = table.row_is_heading();
        let kind = if is_heading { Kind::Heading } else { Kind::Row };
        let tag = Tag {
            is_strong: is_header || !table.has_plain_cell,
            starts_table: !table.has_rows,
            ..Tag::new(self.line, kind)
        };
        let before = self.blocks.len();
        self.blocks.push(tag, &table.row)?;

        let added_row = !is_heading && self.blocks.len() > before;
        let has_rows = table.has_rows || added_row;
        *table = Table {
            above: mem::take(&mut table.row),
            has_rows,
            ..Table::default()
        };
        Ok(())
    }

    pub fn finish(mut self) -> Result<Blocks, Cause> {
        while self.is_in_table() {
            self.close_table()?;
        }
        self.settle()?;
        Ok(self.blocks)
    }
}

impl Table {
    /// Whether the row is one line across the whole table, which heads what follows it.
    fn row_is_heading(&self) -> bool {
        self.cells == 1 && self.row.len() > 1 && !self.row[0].contains('\n')
    }

    fn add(&mut self, cell: String) {
        if self.row.len() < MOST_COLUMNS {
            self.row.push(cell);
        }
    }
}
