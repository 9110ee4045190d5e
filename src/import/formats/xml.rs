//! A walk through XML with the depth limit applied. Entities from a DTD are never expanded.

use html_escape::decode_html_entities;
use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use crate::import::{Cause, DEEPEST, Format};

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Open(&'a BytesStart<'a>),
    Text(&'a str),
    Close,
}

/// Whether a text opens as XML does, or starts with a tag and ends with a line that closes one.
pub fn is_markup(start: &str) -> bool {
    const OPENINGS: [&str; 5] = ["<?xml", "<!doctype", "<!--", "<kvtml", "<svg"];

    let opens_with = |tag: &str| {
        start
            .get(..tag.len())
            .is_some_and(|found| found.eq_ignore_ascii_case(tag))
    };
    OPENINGS.into_iter().any(opens_with) || is_between_tags(start)
}

fn is_between_tags(text: &str) -> bool {
    text.starts_with('<')
        && text.trim_end().ends_with('>')
        && text
            .lines()
            .next_back()
            .is_some_and(|last| last.starts_with("</"))
}

pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.local_name().as_ref() == name)?;
    Some(decode_html_entities(&found.value).into_owned())
}

/// Calls `visit` with each step and the names of the elements around it, innermost last.
pub fn walk(
    xml: &str,
    kind: Format,
    mut visit: impl FnMut(&[&str], Step<'_>) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let mut reader = Reader::from_str(xml.trim_start_matches('\u{FEFF}'));
    reader.config_mut().expand_empty_elements = true;
    let mut path: Vec<String> = Vec::new();

    loop {
        let event = reader
            .read_event()
            .map_err(|error| Cause::damaged(kind, &error))?;
        if let Event::Start(element) = &event {
            path.push(element.local_name().as_ref().to_owned());
            if path.len() > DEEPEST {
                return Err(Cause::TooDeep);
            }
        }

        let names: Vec<&str> = path.iter().map(String::as_str).collect();
        match &event {
            Event::Start(element) => visit(&names, Step::Open(element))?,
            Event::Text(text) => visit(&names, Step::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(&names, Step::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => {
                let entity = format!("&{};", name.xml10_content());
                visit(&names, Step::Text(&decode_html_entities(&entity)))?;
            }
            Event::End(_) => {
                visit(&names, Step::Close)?;
                path.pop();
            }
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(Cause::cut_short(kind)),
            _ => {}
        }
    }
}
