//! OpenDocument texts and spreadsheets, which share their markup.
//!
//! calamine would read the sheets, but it fills in every cell up to the farthest one.

use foldhash::HashSet;
use quick_xml::events::BytesStart;

use super::{
    archive::Archive,
    flow::Flow,
    slides,
    xml::{self, Step, attribute},
};
use crate::import::{
    Cause, Foreign, Format, Warning,
    blocks::{Blocks, Document, Kind, LONGEST_CELL, Part, Stated, Tag, start_of},
};

pub const CONTENT: &str = "content.xml";

/// Deleted text, comments, footnotes, tables of contents and the descriptions of pictures.
const UNSEEN: [&str; 7] = [
    "tracked-changes",
    "annotation",
    "note",
    "table-of-content",
    "ruby-text",
    "desc",
    "title",
];

pub fn read(archive: &mut Archive<'_>) -> Result<Document, Cause> {
    let kind = archive.text("mimetype")?;
    let content = archive.text(CONTENT)?;
    let manifest = archive.text("META-INF/manifest.xml")?;

    if manifest.contains(":encryption-data") {
        Err(Cause::OtherKind(Foreign::Locked))
    } else if kind.contains("opendocument.spreadsheet") {
        sheets(&content)
    } else if kind.contains("opendocument.text") {
        text(&content)
    } else if kind.contains("opendocument.presentation") {
        slides::read_odp(&content)
    } else {
        Err(Cause::OtherKind(Foreign::OtherDocument))
    }
}

fn count(element: &BytesStart<'_>, name: &str) -> usize {
    attribute(element, name)
        .and_then(|count| count.parse().ok())
        .unwrap_or(1)
}

/// The names of the styles that hide what has them, and of those that make it bold.
#[derive(Default)]
struct Styles {
    current: String,
    hidden: HashSet<String>,
    bold: HashSet<String>,
}

impl Styles {
    fn note(&mut self, path: &[&str], element: &BytesStart<'_>) {
        match path {
            [.., "style"] => self.current = attribute(element, "name").unwrap_or_default(),
            [.., "style", _] => {
                if matches!(
                    attribute(element, "display").as_deref(),
                    Some("false" | "none")
                ) {
                    self.hidden.insert(self.current.clone());
                }
                if attribute(element, "font-weight").is_some_and(|weight| weight == "bold") {
                    self.bold.insert(self.current.clone());
                }
            }
            _ => {}
        }
    }
}

/// Walks what a reader is shown, telling `visit` whether it is bold.
fn walk_shown(
    content: &str,
    format: Format,
    mut visit: impl FnMut(&[&str], Step<'_>, bool) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let mut styles = Styles::default();
    // The depths at which hiding and boldness began.
    let mut hidden = None;
    let mut bold = None;

    xml::walk(content, format, |path, step| {
        if let Step::Open(element) = step {
            styles.note(path, element);
            let style = attribute(element, "style-name").unwrap_or_default();
            if styles.hidden.contains(&style) || is_unseen(path, element) {
                hidden.get_or_insert(path.len());
            }
            if styles.bold.contains(&style) {
                bold.get_or_insert(path.len());
            }
        }

        let is_hidden = hidden.is_some();
        let is_bold = bold.is_some();
        if let Step::Close = step {
            hidden.take_if(|depth| *depth == path.len());
            bold.take_if(|depth| *depth == path.len());
        }

        if is_hidden {
            Ok(())
        } else {
            visit(path, step, is_bold)
        }
    })
}

/// Whether an element is hidden whatever its style.
fn is_unseen(path: &[&str], element: &BytesStart<'_>) -> bool {
    let is_switched_off = attribute(element, "display").is_some_and(|shown| shown == "none");
    is_switched_off || path.last().is_some_and(|name| UNSEEN.contains(name))
}

fn paragraph_kind(path: &[&str], element: &BytesStart<'_>) -> Kind {
    // The styles are called Title and Subtitle.
    let is_title = attribute(element, "style-name").is_some_and(|style| style.ends_with("itle"));
    if is_title {
        return Kind::Heading;
    }
    match path {
        [.., "h"] => Kind::Heading,
        [.., "list-item", _] => Kind::Item,
        _ => Kind::Paragraph,
    }
}

fn is_in_paragraph(path: &[&str]) -> bool {
    path.iter().any(|name| matches!(*name, "p" | "h"))
}

fn spaces(element: &BytesStart<'_>) -> String {
    " ".repeat(count(element, "c").min(4))
}

fn text(content: &str) -> Result<Document, Cause> {
    let mut flow = Flow::default();
    // The span of each cell that is open.
    let mut spans = Vec::new();
    // How many of the covered cells to come lie beside their owner, not below it.
    let mut beside = 0usize;

    walk_shown(content, Format::OpenText, |path, step, is_bold| {
        match (path, step) {
            ([.., "p" | "h"], Step::Open(element)) => {
                flow.settle()?;
                flow.kind = paragraph_kind(path, element);
                let level =
                    attribute(element, "outline-level").and_then(|level| level.parse::<u8>().ok());
                // A title has none, and stands above them all.
                flow.level = level.unwrap_or(0).saturating_add(1);
            }
            ([.., "p" | "h"], Step::Close) => flow.end_paragraph()?,
            (_, Step::Text(text)) if is_in_paragraph(path) => {
                flow.text(&text.replace(['\n', '\t'], " "), is_bold);
            }
            ([.., "s"], Step::Open(element)) => flow.text(&spaces(element), is_bold),
            ([.., "tab"], Step::Open(_)) => flow.text("\t", is_bold),
            ([.., "line-break"], Step::Open(_)) => flow.line_break()?,

            ([.., "table"], Step::Open(_)) => flow.open_table()?,
            ([.., "table"], Step::Close) => flow.close_table()?,
            ([.., "table-row"], Step::Close) => {
                flow.end_row(path.contains(&"table-header-rows"))?;
            }
            ([.., "table-cell"], Step::Open(element)) => {
                spans.push(count(element, "number-columns-spanned"));
                flow.open_cell();
            }
            ([.., "table-cell"], Step::Close) => {
                let span = spans.pop().unwrap_or(1);
                beside = span.saturating_sub(1);
                flow.end_cell(span)?;
            }
            ([.., "covered-table-cell"], Step::Open(element)) => {
                match beside.checked_sub(count(element, "number-columns-repeated")) {
                    Some(left) => beside = left,
                    None => flow.copy_cell_above(),
                }
            }
            _ => {}
        }
        Ok(())
    })?;

    Ok(Document::whole(
        Format::OpenText,
        flow.finish()?,
        Stated::default(),
    ))
}

/// A spreadsheet's row. Copies of a cell or a row are counted, and only one of each is kept: a few
/// bytes can ask for a billion, and a second copy adds no word.
#[derive(Default)]
struct SheetRow {
    line: usize,
    copies: usize,
    cells: Vec<String>,
    column: usize,
    cell: String,
    cell_copies: usize,
    is_error: bool,
    has_plain_text: bool,
    is_hidden: bool,
}

/// Whether a row or a column is hidden, by hand or by a filter.
fn is_hidden(element: &BytesStart<'_>) -> bool {
    attribute(element, "visibility").is_some_and(|visibility| visibility != "visible")
}

impl SheetRow {
    const WIDEST: usize = 1 << 14;
    /// Neighbours that happen to be equal are stored as copies too.
    const MOST_COPIES: usize = 8;

    fn open_cell(&mut self, element: &BytesStart<'_>) {
        self.cell_copies = count(element, "number-columns-repeated");
        self.is_error = element
            .attributes()
            .with_checks(false)
            .flatten()
            .any(|found| found.key.local_name().as_ref() == "value-type" && found.value == "error");
    }

    /// Takes in a step within a cell's paragraph. Any other is passed over.
    fn add_text(&mut self, path: &[&str], step: Step<'_>, is_bold: bool) {
        if !path.contains(&"table-cell") || !is_in_paragraph(path) {
            return;
        }
        match (path, step) {
            (_, Step::Text(text)) => {
                self.cell.push_str(text);
                self.has_plain_text |= !is_bold;
            }
            ([.., "s" | "tab"], Step::Open(element)) => self.cell.push_str(&spaces(element)),
            ([.., "p" | "line-break"], Step::Close) => self.cell.push('\n'),
            _ => {}
        }
    }

    /// Ends a cell, and each of its copies that is shown. True if some of its text was hidden.
    fn end_cell(&mut self, hidden_columns: &[bool]) -> bool {
        let text = std::mem::take(&mut self.cell);
        let first = self.column;
        self.column = first.saturating_add(self.cell_copies);
        if text.trim().is_empty() || self.is_error || first >= Self::WIDEST {
            return false;
        }

        let text = start_of(text.trim_end(), LONGEST_CELL);
        let mut was_hidden = false;
        for column in first..first + self.cell_copies.min(Self::MOST_COPIES) {
            if self.is_hidden || hidden_columns.get(column) == Some(&true) {
                was_hidden = true;
            } else {
                self.cells.resize(column, String::new());
                self.cells.push(text.to_owned());
            }
        }
        was_hidden
    }

    fn end(&mut self, blocks: &mut Blocks) -> Result<(), Cause> {
        let tag = Tag {
            is_strong: !self.has_plain_text,
            ..Tag::new(self.line.saturating_add(1), Kind::Row)
        };
        blocks.push(tag, &self.cells)?;
        *self = Self {
            line: self.line.saturating_add(self.copies),
            ..Self::default()
        };
        Ok(())
    }
}

fn sheets(content: &str) -> Result<Document, Cause> {
    let mut parts = Vec::<Part>::new();
    let mut row = SheetRow::default();
    let mut hidden_columns = Vec::new();
    let mut has_hidden_text = false;

    walk_shown(content, Format::OpenSheet, |path, step, is_bold| {
        match (path, step, parts.last_mut()) {
            ([.., "spreadsheet", "table"], Step::Open(table), _) => {
                row = SheetRow::default();
                hidden_columns.clear();
                parts.push(Part {
                    name: attribute(table, "name").unwrap_or_default(),
                    ..Part::default()
                });
            }
            ([.., "table-column"], Step::Open(element), _) => {
                let end = hidden_columns
                    .len()
                    .saturating_add(count(element, "number-columns-repeated"));
                hidden_columns.resize(end.min(SheetRow::WIDEST), is_hidden(element));
            }
            ([.., "table-row"], Step::Open(element), _) => {
                row.copies = count(element, "number-rows-repeated");
                row.is_hidden = is_hidden(element);
            }
            ([.., "table-row"], Step::Close, Some(part)) => row.end(&mut part.blocks)?,
            ([.., "table-cell" | "covered-table-cell"], Step::Open(element), _) => {
                row.open_cell(element);
            }
            ([.., "table-cell" | "covered-table-cell"], Step::Close, _) => {
                has_hidden_text |= row.end_cell(&hidden_columns);
            }
            (path, step, _) => row.add_text(path, step, is_bold),
        }
        Ok(())
    })?;

    let mut document = Document::new(Format::OpenSheet, parts);
    if has_hidden_text {
        document.warnings.push(Warning::Hidden);
    }
    Ok(document)
}
