//! Slide shows. A slide with a title and a line or two is a flash card, and any other is a heading over its text.

use std::{collections::HashMap, mem};

use super::{
    archive::Archive,
    xml::{self, Step, attribute},
};
use crate::import::{
    account::Format,
    blocks::{Blocks, Document, Kind, Stated, Tag},
    error::Cause,
};

pub const PRESENTATION: &str = "ppt/presentation.xml";
/// The most paragraphs on a flash card besides its word: a meaning and an example.
const MOST_ON_A_CARD: usize = 2;

/// What a shape's text is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Purpose {
    Title,
    /// The title or subtitle of the whole show.
    Cover,
    /// A date, a footer or the slide's number.
    Furniture,
    #[default]
    Body,
}

impl Purpose {
    /// By its name in either format.
    fn named(name: &str) -> Self {
        match name {
            "title" => Self::Title,
            "ctrTitle" | "subTitle" => Self::Cover,
            "dt" | "ftr" | "hdr" | "sldNum" | "date-time" | "footer" | "header" | "page-number" => {
                Self::Furniture
            }
            _ => Self::Body,
        }
    }
}

#[derive(Default)]
struct Slide {
    title: String,
    is_cover: bool,
    paragraphs: Vec<String>,
    rows: Vec<Vec<String>>,
}

/// Gathers slides from the steps of either format.
#[derive(Default)]
struct Show {
    blocks: Blocks,
    slide: Slide,
    purpose: Purpose,
    text: String,
    cells: Vec<String>,
    /// A card with only its word. The next slide may show it again, with the answer.
    question: Option<String>,
}

impl Show {
    fn end_paragraph(&mut self, is_in_cell: bool) {
        if is_in_cell {
            return self.text.push('\n');
        }

        let text = mem::take(&mut self.text);
        let slide = &mut self.slide;
        match self.purpose {
            Purpose::Title | Purpose::Cover if slide.title.is_empty() => slide.title = text,
            Purpose::Title | Purpose::Body if !text.trim().is_empty() => {
                slide.paragraphs.push(text);
            }
            _ => {}
        }
        slide.is_cover |= self.purpose == Purpose::Cover;
    }

    fn end_cell(&mut self) {
        self.cells
            .push(mem::take(&mut self.text).trim_end().to_owned());
    }

    fn end_row(&mut self) {
        self.slide.rows.push(mem::take(&mut self.cells));
    }

    fn push(&mut self, tag: Tag, cells: &[String]) -> Result<(), Cause> {
        self.blocks.push(
            Tag {
                line: self.blocks.len() as u32 + 1,
                ..tag
            },
            cells,
        )
    }

    fn end_slide(&mut self) -> Result<(), Cause> {
        let Slide {
            title,
            is_cover,
            mut paragraphs,
            rows,
        } = mem::take(&mut self.slide);
        let is_card = !is_cover && rows.is_empty() && paragraphs.len() <= MOST_ON_A_CARD;
        let front = if title.trim().is_empty() {
            paragraphs.first()
        } else {
            Some(&title)
        };
        if let Some(question) = self
            .question
            .take()
            .filter(|question| Some(question) != front)
        {
            self.push(Tag::new(0, Kind::Row), &[question])?;
        }

        if is_card {
            paragraphs.insert(0, title);
            paragraphs.retain(|text| !text.trim().is_empty());
            if paragraphs.len() == 1 {
                self.question = paragraphs.pop();
            }
            return self.push(Tag::new(0, Kind::Row), &paragraphs);
        }

        self.push(
            Tag {
                level: if is_cover { 1 } else { 2 },
                ..Tag::new(0, Kind::Heading)
            },
            &[title],
        )?;
        for paragraph in paragraphs {
            self.push(Tag::new(0, Kind::Paragraph), &[paragraph])?;
        }
        for (index, row) in rows.iter().enumerate() {
            self.push(
                Tag {
                    starts_table: index == 0,
                    ..Tag::new(0, Kind::Row)
                },
                row,
            )?;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Document, Cause> {
        self.end_slide()?;
        Ok(Document::whole(
            Format::Slides,
            self.blocks,
            Stated::default(),
        ))
    }
}

pub fn read_pptx(archive: &mut Archive<'_>) -> Result<Document, Cause> {
    let mut show = Show::default();
    for name in slide_parts(archive)? {
        let mut is_hidden = false;
        xml::walk(&archive.text(&name)?, Format::Slides, |path, step| {
            if let ([_], Step::Open(slide)) = (path, step) {
                is_hidden = matches!(attribute(slide, "show").as_deref(), Some("0" | "false"));
            }
            if is_hidden || path.contains(&"Fallback") {
                return Ok(());
            }

            match (path, step) {
                ([.., "sp" | "graphicFrame"], Step::Open(_)) => show.purpose = Purpose::Body,
                ([.., "ph"], Step::Open(holder)) => {
                    show.purpose = Purpose::named(&attribute(holder, "type").unwrap_or_default());
                }
                ([.., "t"], Step::Text(text)) => show.text.push_str(text),
                ([.., "p" | "br"], Step::Close) => show.end_paragraph(path.contains(&"tc")),
                ([.., "tc"], Step::Close) => show.end_cell(),
                ([.., "tr"], Step::Close) => show.end_row(),
                ([_], Step::Close) => show.end_slide()?,
                _ => {}
            }
            Ok(())
        })?;
    }
    show.finish()
}

/// The names of the slides' parts, in the order of the show.
fn slide_parts(archive: &mut Archive<'_>) -> Result<Vec<String>, Cause> {
    let mut targets = HashMap::new();
    xml::walk(
        &archive.text("ppt/_rels/presentation.xml.rels")?,
        Format::Slides,
        |_, step| {
            if let Step::Open(relation) = step {
                targets.extend(attribute(relation, "Id").zip(attribute(relation, "Target")));
            }
            Ok(())
        },
    )?;

    let mut parts = Vec::new();
    xml::walk(
        &archive.text(PRESENTATION)?,
        Format::Slides,
        |path, step| {
            if let ([_, "sldIdLst", "sldId"], Step::Open(slide)) = (path, step) {
                // It has two attributes called `id`, and one of them names a relation.
                let mut attributes = slide.attributes();
                let mut values = attributes.with_checks(false).map_while(Result::ok);
                parts.extend(values.find_map(|found| targets.remove(&*found.value)));
            }
            Ok(())
        },
    )?;

    let in_archive = |target: String| {
        target
            .strip_prefix('/')
            .map_or_else(|| format!("ppt/{target}"), str::to_owned)
    };
    Ok(parts.into_iter().map(in_archive).collect())
}

pub fn read_odp(content: &str) -> Result<Document, Cause> {
    const UNSEEN: [&str; 4] = ["notes", "annotation", "desc", "title"];

    let mut show = Show::default();
    let mut hidden_styles = Vec::new();
    let mut style = None;
    let mut is_hidden = false;
    xml::walk(content, Format::Slides, |path, step| {
        match (path, step) {
            ([.., "style"], Step::Open(element)) => style = attribute(element, "name"),
            ([.., "drawing-page-properties"], Step::Open(element))
                if attribute(element, "visibility").as_deref() == Some("hidden") =>
            {
                hidden_styles.push(style.clone());
            }
            ([.., "page"], Step::Open(page)) => {
                is_hidden = hidden_styles.contains(&attribute(page, "style-name"));
            }
            _ => {}
        }
        if is_hidden || path.iter().any(|name| UNSEEN.contains(name)) {
            return Ok(());
        }

        match (path, step) {
            ([.., "frame" | "custom-shape"], Step::Open(shape)) => {
                show.purpose = Purpose::named(&attribute(shape, "class").unwrap_or_default());
            }
            (_, Step::Text(text)) if path.contains(&"p") => show.text.push_str(text),
            ([.., "s"], Step::Open(_)) => show.text.push(' '),
            ([.., "tab"], Step::Open(_)) => show.text.push('\t'),
            ([.., "p" | "line-break"], Step::Close) => {
                show.end_paragraph(path.contains(&"table-cell"));
            }
            ([.., "table-cell" | "covered-table-cell"], Step::Close) => show.end_cell(),
            ([.., "table-row"], Step::Close) => show.end_row(),
            ([.., "page"], Step::Close) => show.end_slide()?,
            _ => {}
        }
        Ok(())
    })?;
    show.finish()
}
