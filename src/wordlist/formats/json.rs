//! JSON: strings, records or a word-to-hint map, under any nest of categories.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::wordlist::{
    Cause, DEEPEST, Format, MOST_ENTRIES,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    vocabulary::{Heading, heading},
};

/// Records with more different keys than this are no table.
const MOST_KEYS: usize = 64;

/// The JSON in a text, which may come after comments or, copied from a page, inside a code fence.
pub fn within(text: &str) -> Option<&str> {
    let lines = || text.split_inclusive('\n').take(50);
    let after = |count| &text[lines().take(count).map(str::len).sum::<usize>()..];
    let is_comment =
        |line: &&str| line.trim().is_empty() || line.starts_with("//") || line.starts_with("# ");
    let json = match lines().position(|line| line.starts_with("```")) {
        Some(fence) => after(fence + 1).split("\n```").next()?,
        None => after(lines().take_while(is_comment).count()),
    };
    is_json(json.trim_start()).then_some(json)
}

/// A list may begin with `[Animals]` or `[ ] anchor`, so a bracket alone is not enough.
fn is_json(start: &str) -> bool {
    let Some(inside) = start.strip_prefix(['[', '{']).map(str::trim_start) else {
        return false;
    };
    let digits_then_comma = inside
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .starts_with(',');
    inside.starts_with(['"', '[', '{'])
        || digits_then_comma
        || matches!(inside.trim_end(), "" | "]" | "}")
}

pub fn read(text: &str) -> Result<Document, Cause> {
    check_limits(text)?;
    let mut walker = Walker {
        blocks: Blocks::default(),
        stated: Stated {
            structure: Structure::Records,
            ..Stated::default()
        },
        rows: 0,
    };
    // A stream, so that JSON Lines is read too.
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        walker.value(value.map_err(damaged)?, None)?;
    }
    Ok(Document::whole(Format::Json, walker.blocks, walker.stated))
}

fn damaged(error: serde_json::Error) -> Cause {
    Cause::damaged(Format::Json, &error)
}

/// Values are parsed a level at a time. A whole tree of millions of records would take gigabytes.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T, Cause> {
    serde_json::from_str(value.get()).map_err(damaged)
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's fields, in their order.
struct Object<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{…}")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((Text(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}

/// Counts before anything is built, so that a refusal is quick and small.
fn check_limits(text: &str) -> Result<(), Cause> {
    let (mut depth, mut values, mut in_string, mut escaped) = (0usize, 0, false, false);
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if depth == DEEPEST => return Err(Cause::TooDeep),
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
    }
    if values > 4 * MOST_ENTRIES {
        Err(Cause::TooMany)
    } else {
        Ok(())
    }
}

struct Walker {
    blocks: Blocks,
    stated: Stated,
    /// Stands in for the line number.
    rows: usize,
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// A field's text; of several hints, the first.
fn text_of(value: &RawValue) -> Option<Cow<'_, str>> {
    let string = |value| parse(value).ok().map(|Text(text)| text);
    match value.get().as_bytes().first()? {
        b'"' => string(value),
        b'[' => string(parse::<Vec<&RawValue>>(value).ok()?.first()?),
        _ => None,
    }
}

/// The cells of `[word, hint]` and the like.
fn short_row(value: &RawValue) -> Option<Vec<&RawValue>> {
    let cells: Vec<&RawValue> = value.get().starts_with('[').then(|| parse(value).ok())??;
    ((2..=4).contains(&cells.len()) && !cells.iter().any(|cell| is_nested(cell))).then_some(cells)
}

impl Walker {
    fn row(&mut self, cells: &[Cow<'_, str>]) -> Result<(), Cause> {
        self.rows += 1;
        self.blocks.push(Tag::new(self.rows, Kind::Row), cells)
    }

    fn record<'a>(
        &mut self,
        fields: impl IntoIterator<Item = (&'a str, Cow<'a, str>)>,
    ) -> Result<(), Cause> {
        let mut cells = Vec::new();
        for (key, text) in fields {
            let names = &mut self.stated.names;
            let column = names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(key))
                .unwrap_or(names.len());
            if column < MOST_KEYS {
                names.extend((column == names.len()).then(|| key.to_owned()));
                cells.resize(cells.len().max(column + 1), Cow::default());
                cells[column] = text;
            }
        }
        self.row(&cells)
    }

    fn value(&mut self, value: &RawValue, key: Option<&str>) -> Result<(), Cause> {
        match value.get().as_bytes().first() {
            Some(b'"') => self.record([("word", parse::<Text<'_>>(value)?.0)]),
            Some(b'[') => self.array(&parse::<Vec<&RawValue>>(value)?),
            Some(b'{') => self.object(&parse(value)?, key, false),
            _ => Ok(()),
        }
    }

    fn array(&mut self, items: &[&RawValue]) -> Result<(), Cause> {
        // The rows of a table are all short and of one length.
        let width = |item: &&RawValue| short_row(item).map(|cells| cells.len());
        let is_table = items
            .first()
            .and_then(width)
            .is_some_and(|first| items.iter().all(|item| width(item) == Some(first)));
        for item in items {
            if let Some(cells) = is_table.then(|| short_row(item)).flatten() {
                self.stated.structure = Structure::Unknown;
                self.row(
                    &cells
                        .into_iter()
                        .map(|cell| text_of(cell).unwrap_or_default())
                        .collect::<Vec<_>>(),
                )?;
            } else if item.get().starts_with('{') {
                self.object(&parse(item)?, None, true)?;
            } else {
                self.value(item, None)?;
            }
        }
        Ok(())
    }

    fn object(
        &mut self,
        Object(object): &Object<'_>,
        key: Option<&str>,
        in_array: bool,
    ) -> Result<(), Cause> {
        let named = || {
            object
                .iter()
                .take(MOST_KEYS)
                .map(|(name, value)| (heading(name), value))
        };
        let has_text = |wanted| {
            named().any(|(kind, value)| kind == Some(wanted) && value.get().starts_with('"'))
        };
        let holds_a_list =
            named().any(|(kind, value)| kind == Some(Heading::Word) && is_nested(value));
        let (names_a_word, names_a_hint) = (has_text(Heading::Word), has_text(Heading::Hint));
        let (is_flat, is_small) = (
            !object.iter().any(|(_, value)| is_nested(value)),
            object.len() <= 12,
        );
        let fields = object
            .iter()
            .filter_map(|(name, value)| Some((&**name, text_of(value)?)));

        let is_listed_record =
            in_array && !holds_a_list && (names_a_word || is_flat && object.len() > 1);
        if is_listed_record || names_a_word && names_a_hint && is_small {
            self.record(fields)
        } else if let Some(word) = key.filter(|_| names_a_hint && is_small && !holds_a_list) {
            self.record([("word", word.into())].into_iter().chain(fields))
        } else if is_flat {
            object.iter().try_for_each(|(word, hint)| {
                self.record([
                    ("word", Cow::from(&**word)),
                    ("hint", text_of(hint).unwrap_or_default()),
                ])
            })
        } else {
            // Beside a nested list, plain values are its title and the like. Beside one that is
            // named as the words, so is all else.
            let is_wanted = |name: &str, value| {
                is_nested(value)
                    && (!holds_a_list
                        || !is_small
                        || heading(name).is_none_or(|kind| kind == Heading::Word))
            };
            object
                .iter()
                .filter(|(name, value)| is_wanted(name, value))
                .try_for_each(|(name, value)| self.value(value, Some(name)))
        }
    }
}
