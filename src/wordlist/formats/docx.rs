//! Word documents, as ECMA-376 describes them.

use foldhash::HashMap;
use quick_xml::events::BytesStart;

use super::{
    archive::Archive,
    flow::Flow,
    xml::{self, Step, attribute},
};
use crate::wordlist::{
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

/// The name of the document's own part, which need not be `word/document.xml`.
pub fn main_part(archive: &mut Archive<'_>) -> Result<Option<String>, Cause> {
    let usual = Some("word/document.xml".to_owned()).filter(|name| archive.has(name));
    Ok(related(archive, "", "/officeDocument")?.or(usual))
}

/// The part that another is related to in this way.
fn related(archive: &mut Archive<'_>, part: &str, kind: &str) -> Result<Option<String>, Cause> {
    let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
    let mut found = None;
    xml::walk(
        &archive.text(&format!("{folder}_rels/{name}.rels"))?,
        Format::Word,
        |_, step| {
            if let Step::Open(element) = step
                && attribute(element, "Type").is_some_and(|name| name.ends_with(kind))
            {
                found = attribute(element, "Target");
            }
            Ok(())
        },
    )?;
    Ok(found.map(|target| match target.strip_prefix('/') {
        Some(from_root) => from_root.to_owned(),
        None => format!("{folder}{}", target.trim_start_matches("./")),
    }))
}

/// Whatever is `None` is as the style that it is based on has it.
#[derive(Clone, Copy, Default)]
struct Look {
    heading: Option<bool>,
    numbered: Option<bool>,
    bold: Option<bool>,
    hidden: Option<bool>,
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
                self.heading = Some(attribute(element, "val").is_some_and(|level| level != "9"));
            }
            // Numbering 0 switches off that of the style.
            "numId" => self.numbered = Some(is_on(element)),
            "b" => self.bold = Some(is_on(element)),
            "vanish" => self.hidden = Some(is_on(element)),
            _ => {}
        }
    }

    /// A style's id is in the language of its author's Word, but a built-in one's name is English.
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
            numbered: starts(["listbullet", "listnumber", "listcontinue"]),
            ..Self::default()
        }
    }

    /// For a style that the file uses and never defines. Word makes ids of its local names, less any accented letters.
    fn of_id(id: &str) -> Self {
        const HEADINGS: &str =
            "berschrift titel titre ttulo titolo kop nagwek rubrik overskrift otsikko nadpis balk";
        let stem = id
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_lowercase();
        Self::of_name(if HEADINGS.split(' ').any(|name| name == stem) {
            "heading"
        } else {
            id
        })
    }

    fn over(self, base: Self) -> Self {
        Self {
            heading: self.heading.or(base.heading),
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

/// By id: each style's look, and the id of the one that it is based on.
#[derive(Default)]
struct Styles(HashMap<String, (Look, Option<String>)>);

impl Styles {
    fn read(xml: &str) -> Result<Self, Cause> {
        let (mut styles, mut id) = (Self::default(), String::new());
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
                    *look = look.over(Look::of_name(
                        &attribute(element, "val").unwrap_or_default(),
                    ));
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
        let chain = std::iter::successors(self.0.get(&id), |(_, base)| self.0.get(base.as_ref()?));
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
    /// For each open cell, its span and whether it is merged with the one above.
    cells: Vec<(usize, bool)>,
    is_header_row: bool,
}

pub fn read(archive: &mut Archive<'_>, main: &str) -> Result<Document, Cause> {
    let styles = related(archive, main, "/styles")?.unwrap_or_else(|| "word/styles.xml".to_owned());
    let mut reader = Reader {
        styles: Styles::read(&archive.text(&styles)?)?,
        ..Reader::default()
    };
    xml::walk(&archive.text(main)?, Format::Word, |path, step| {
        match (path, step) {
            ([root], Step::Open(_)) if *root != "document" => {
                Err(Cause::OtherKind(Foreign::OtherDocument))
            }
            ([.., "pPr", "rPr", "del" | "moveFrom"], _) => {
                reader.runs_on = true;
                Ok(())
            }
            _ if path.iter().any(|name| UNSEEN.contains(name)) => Ok(()),
            (_, Step::Open(element)) => reader.open(path, element),
            ([.., "r", "t"], Step::Text(text)) => {
                reader.text(text);
                Ok(())
            }
            ([.., name], Step::Close) => reader.close(name),
            _ => Ok(()),
        }
    })?;
    Ok(Document::whole(
        Format::Word,
        reader.flow.finish()?,
        Stated::default(),
    ))
}

impl Reader {
    fn text(&mut self, text: &str) {
        let look = self.run.over(self.paragraph);
        if look.hidden != Some(true) {
            self.flow.kind = self.paragraph.kind();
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
                self.cells.push((1, false));
                self.flow.open_cell();
            }
            ([.., "tcPr", "gridSpan"], Some((span, _))) => *span = number(),
            ([.., "tcPr", "vMerge"], Some((_, is_merged))) => {
                *is_merged = attribute(element, "val").is_none_or(|value| value != "restart");
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Cause> {
        match name {
            "p" if std::mem::take(&mut self.runs_on) => Ok(()),
            "p" => self.flow.end_paragraph(),
            "tc" => match self.cells.pop().unwrap_or_default() {
                (span, true) => {
                    self.flow.settle()?;
                    self.flow.copy_cell_above();
                    self.flow.skip_cells(span.saturating_sub(1));
                    Ok(())
                }
                (span, false) => self.flow.end_cell(span),
            },
            "tr" => self.flow.end_row(std::mem::take(&mut self.is_header_row)),
            "tbl" => self.flow.close_table(),
            _ => Ok(()),
        }
    }
}
