//! Word documents, as ECMA-376 describes them.

use std::{iter, mem};

use foldhash::HashMap;
use quick_xml::events::BytesStart;

use super::{
    archive::Archive,
    flow::Flow,
    xml::{self, Step, attribute},
};
use crate::import::{
    Cause, DEEPEST, Foreign, Format,
    blocks::{Document, Kind, Stated},
};

/// What a reader is not shown: removed text, a text box's copy for older programs, the reading
/// over a ruby character, and formatting that was changed away.
const UNSEEN: [&str; 7] = [
    "del",
    "moveFrom",
    "Fallback",
    "rt",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
];

/// The name of the document's own part, which need not be the usual one.
pub fn main_part(archive: &mut Archive<'_>) -> Result<Option<String>, Cause> {
    const USUAL: &str = "word/document.xml";

    match related(archive, "", "/officeDocument")? {
        None if archive.has(USUAL) => Ok(Some(USUAL.to_owned())),
        named => Ok(named),
    }
}

/// The part that another is related to in this way.
fn related(archive: &mut Archive<'_>, part: &str, kind: &str) -> Result<Option<String>, Cause> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let relations = archive.text(&format!("{folder}_rels/{name}.rels"))?;

    let mut found = None;
    xml::walk(&relations, Format::Word, |_, step| {
        if let Step::Open(element) = step
            && attribute(element, "Type").is_some_and(|name| name.ends_with(kind))
        {
            found = attribute(element, "Target");
        }
        Ok(())
    })?;

    Ok(found.map(|target| match target.strip_prefix('/') {
        Some(from_root) => from_root.to_owned(),
        None => format!("{folder}{}", target.trim_start_matches("./")),
    }))
}

/// The formatting that matters here. Whatever is `None` is as in the style that it is based on.
#[derive(Clone, Copy, Default)]
struct Look {
    heading: Option<bool>,
    level: Option<u8>,
    numbered: Option<bool>,
    bold: Option<bool>,
    hidden: Option<bool>,
}

/// A title stands above the headings of the first level.
const TITLE_LEVEL: u8 = 1;

/// The level of a style such as `Heading 2`.
fn level_in(name: &str) -> Option<u8> {
    let digit = name.chars().next_back()?.to_digit(10)?;
    Some(TITLE_LEVEL + digit as u8)
}

fn is_on(element: &BytesStart<'_>) -> bool {
    !matches!(
        attribute(element, "val").as_deref(),
        Some("0" | "false" | "off")
    )
}

impl Look {
    fn set(&mut self, property: &str, element: &BytesStart<'_>) {
        match property {
            // Level 9 is body text.
            "outlineLvl" => {
                let level = attribute(element, "val").and_then(|level| level.parse::<u8>().ok());
                self.heading = Some(level.is_some_and(|level| level < 9));
                self.level = level.map(|level| level.saturating_add(1 + TITLE_LEVEL));
            }
            // Numbering 0 switches off that of the style.
            "numId" => self.numbered = Some(is_on(element)),
            "b" => self.bold = Some(is_on(element)),
            "vanish" => self.hidden = Some(is_on(element)),
            _ => {}
        }
    }

    /// The look that a style's name implies. Its id is in the language of its author's Word, but a
    /// built-in style's name is English.
    fn of_name(name: &str) -> Self {
        let name = name.to_lowercase().replace(' ', "");
        let starts = |names: [&str; 3]| {
            names
                .iter()
                .any(|start| name.starts_with(start))
                .then_some(true)
        };
        Self {
            heading: starts(["heading", "title", "subtitle"]),
            level: if name == "title" {
                Some(TITLE_LEVEL)
            } else {
                level_in(&name)
            },
            numbered: starts(["listbullet", "listnumber", "listcontinue"]),
            ..Self::default()
        }
    }

    /// The look of a style that the file uses and never defines. Word makes ids of its local names,
    /// less any accented letters.
    fn of_id(id: &str) -> Self {
        const HEADINGS: &str =
            "berschrift titel titre ttulo titolo kop nagwek rubrik overskrift otsikko nadpis balk";

        let stem = id
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_lowercase();
        let is_heading = HEADINGS.split(' ').any(|name| name == stem);
        Self {
            level: level_in(id),
            ..Self::of_name(if is_heading { "heading" } else { id })
        }
    }

    fn over(self, base: Self) -> Self {
        Self {
            heading: self.heading.or(base.heading),
            level: self.level.or(base.level),
            numbered: self.numbered.or(base.numbered),
            bold: self.bold.or(base.bold),
            hidden: self.hidden.or(base.hidden),
        }
    }

    fn kind(self) -> Kind {
        match (self.heading, self.numbered) {
            (Some(true), _) => Kind::Heading,
            (_, Some(true)) => Kind::Item,
            _ => Kind::Paragraph,
        }
    }
}

/// Each style's look and the id of the one that it is based on, by its own id.
#[derive(Default)]
struct Styles(HashMap<String, (Look, Option<String>)>);

impl Styles {
    fn read(xml: &str) -> Result<Self, Cause> {
        let mut styles = Self::default();
        let mut id = String::new();

        xml::walk(xml, Format::Word, |path, step| {
            let (Step::Open(element), [_, "style", rest @ ..]) = (step, path) else {
                return Ok(());
            };
            if rest.is_empty() {
                id = attribute(element, "styleId").unwrap_or_default();
            }

            let (look, base) = styles.0.entry(id.clone()).or_default();
            match rest {
                ["name"] => {
                    let name = attribute(element, "val").unwrap_or_default();
                    *look = look.over(Look::of_name(&name));
                }
                ["basedOn"] => *base = attribute(element, "val"),
                ["pPr" | "rPr", .., property] => look.set(property, element),
                _ => {}
            }
            Ok(())
        })?;
        Ok(styles)
    }

    fn look(&self, element: &BytesStart<'_>) -> Look {
        let id = attribute(element, "val").unwrap_or_default();
        let chain = iter::successors(self.0.get(&id), |(_, base)| self.0.get(base.as_ref()?));
        chain
            .take(DEEPEST)
            .map(|&(look, _)| look)
            .reduce(Look::over)
            .unwrap_or_else(|| Look::of_id(&id))
    }
}

#[derive(Default)]
struct Reader {
    flow: Flow,
    styles: Styles,
    paragraph: Look,
    run: Look,
    /// The mark that ends this paragraph was deleted, so the next one runs on.
    runs_on: bool,
    /// The open cells, innermost last.
    cells: Vec<Cell>,
    is_header_row: bool,
}

#[derive(Default)]
struct Cell {
    /// How many columns it takes.
    span: usize,
    /// Whether it is merged with the one above.
    is_merged: bool,
}

pub fn read(archive: &mut Archive<'_>, main: &str) -> Result<Document, Cause> {
    let styles = related(archive, main, "/styles")?.unwrap_or_else(|| "word/styles.xml".to_owned());
    let mut reader = Reader {
        styles: Styles::read(&archive.text(&styles)?)?,
        ..Reader::default()
    };

    let body = archive.text(main)?;
    xml::walk(&body, Format::Word, |path, step| reader.step(path, step))?;

    let blocks = reader.flow.finish()?;
    Ok(Document::whole(Format::Word, blocks, Stated::default()))
}

impl Reader {
    fn step(&mut self, path: &[&str], step: Step<'_>) -> Result<(), Cause> {
        if let ([root], Step::Open(_)) = (path, step)
            && *root != "document"
        {
            return Err(Cause::OtherKind(Foreign::OtherDocument));
        }
        if matches!(path, [.., "pPr", "rPr", "del" | "moveFrom"]) {
            self.runs_on = true;
            return Ok(());
        }
        if path.iter().any(|name| UNSEEN.contains(name)) {
            return Ok(());
        }

        match (path, step) {
            (_, Step::Open(element)) => self.open(path, element)?,
            ([.., "r", "t"], Step::Text(text)) => self.text(text),
            ([.., name], Step::Close) => self.close(name)?,
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, text: &str) {
        let look = self.run.over(self.paragraph);
        if look.hidden != Some(true) {
            self.flow.kind = self.paragraph.kind();
            self.flow.level = self.paragraph.level.unwrap_or_default();
            self.flow.text(text, look.bold == Some(true));
        }
    }

    fn open(&mut self, path: &[&str], element: &BytesStart<'_>) -> Result<(), Cause> {
        let number = || {
            attribute(element, "val")
                .and_then(|value| value.parse().ok())
                .unwrap_or(1)
        };

        match (path, self.cells.last_mut()) {
            ([.., "txbxContent"], _) => self.flow.settle()?,
            ([.., "p"], _) => self.paragraph = Look::default(),
            ([.., "r"], _) => self.run = Look::default(),

            ([.., "pPr", "pStyle"], _) => {
                self.paragraph = self.paragraph.over(self.styles.look(element));
            }
            ([.., "r", "rPr", "rStyle"], _) => self.run = self.run.over(self.styles.look(element)),
            ([.., "p", "pPr", property] | [.., "pPr", "numPr", property], _) => {
                self.paragraph.set(property, element);
            }
            ([.., "r", "rPr", property], _) => self.run.set(property, element),

            ([.., "r", "noBreakHyphen"], _) => self.text("-"),
            ([.., "r", "tab" | "ptab"], _) => self.text("\t"),
            ([.., "r", "br" | "cr"], _) => self.flow.line_break()?,

            ([.., "tbl"], _) => self.flow.open_table()?,
            ([.., "trPr", "tblHeader"], _) => self.is_header_row = is_on(element),
            ([.., "trPr", "gridBefore"], _) => self.flow.skip_cells(number()),
            ([.., "tc"], _) => {
                self.cells.push(Cell {
                    span: 1,
                    is_merged: false,
                });
                self.flow.open_cell();
            }
            ([.., "tcPr", "gridSpan"], Some(cell)) => cell.span = number(),
            ([.., "tcPr", "vMerge"], Some(cell)) => {
                cell.is_merged = attribute(element, "val").is_none_or(|value| value != "restart");
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        match name {
            "p" => self.end_paragraph(),
            "tc" => self.end_cell(),
            "tr" => self.flow.end_row(mem::take(&mut self.is_header_row)),
            "tbl" => self.flow.close_table(),
            _ => Ok(()),
        }
    }

    fn end_paragraph(&mut self) -> Result<(), Cause> {
        if self.runs_on {
            self.runs_on = false;
            return Ok(());
        }
        self.flow.end_paragraph()
    }

    fn end_cell(&mut self) -> Result<(), Cause> {
        let cell = self.cells.pop().unwrap_or_default();
        if !cell.is_merged {
            return self.flow.end_cell(cell.span);
        }

        self.flow.settle()?;
        self.flow.copy_cell_above();
        self.flow.skip_cells(cell.span.saturating_sub(1));
        Ok(())
    }
}
