//! JSON: strings, records or a word-to-hint map, under any nest of categories.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::import::{
    Cause, DEEPEST, Format, MOST_ENTRIES,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    vocabulary::{Heading, heading},
};

/// Records with more different keys than this are no table.
const MOST_KEYS: usize = 64;
/// Outside an array, an object with more fields than this is a map of words and not a record.
const MOST_RECORD_FIELDS: usize = 12;
/// An array of more values than this is a list and not the row of a table.
const MOST_ROW_CELLS: usize = 4;
/// Room for the most entries, with a few values each.
const MOST_VALUES: usize = 4 * MOST_ENTRIES;
/// How many lines are searched for the start of the JSON.
const MOST_PREAMBLE_LINES: usize = 50;

/// The JSON in a text, which may come after comments or, copied from a page, inside a code fence.
pub fn within(text: &str) -> Option<&str> {
    let lines = || text.split_inclusive('\n').take(MOST_PREAMBLE_LINES);
    let after = |count| &text[lines().take(count).map(str::len).sum::<usize>()..];
    let is_comment =
        |line: &&str| line.trim().is_empty() || line.starts_with("//") || line.starts_with("# ");

    let json = match lines().position(|line| line.starts_with("```")) {
        Some(fence) => after(fence + 1).split("\n```").next()?,
        None => after(lines().take_while(is_comment).count()),
    };
    is_json(json.trim_start()).then_some(json)
}

/// Whether a text starts as JSON does. A list may begin with `[Animals]` or `[ ] anchor`, so a
/// bracket alone is not enough.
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

/// Parses one level of a value. A whole tree of millions of records would take gigabytes.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T, Cause> {
    serde_json::from_str(value.get()).map_err(damaged)
}

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// An object's fields, in their order.
struct Object<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

impl Object<'_> {
    /// Whether a field is named as this kind of column, and has a value that passes the test.
    fn has_field(&self, kind: Heading, test: impl Fn(&RawValue) -> bool) -> bool {
        self.0
            .iter()
            .take(MOST_KEYS)
            .any(|(name, value)| heading(name) == Some(kind) && test(value))
    }
}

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

/// Checks the depth and the number of values before anything is built, so that a refusal is quick
/// and small.
fn check_limits(text: &str) -> Result<(), Cause> {
    let mut depth: usize = 0;
    let mut values = 0;
    let mut in_string = false;
    let mut is_escaped = false;

    for byte in text.bytes() {
        if is_escaped {
            is_escaped = false;
        } else if byte == b'\\' {
            is_escaped = true;
        } else if byte == b'"' {
            in_string = !in_string;
        } else if !in_string {
            match byte {
                b'[' | b'{' if depth == DEEPEST => return Err(Cause::TooDeep),
                b'[' | b'{' => {
                    depth += 1;
                    values += 1;
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' => values += 1,
                _ => {}
            }
        }
    }

    if values > MOST_VALUES {
        return Err(Cause::TooMany);
    }
    Ok(())
}

struct Walker {
    blocks: Blocks,
    stated: Stated,
    /// How many rows there are so far, which stands in for the line number.
    rows: usize,
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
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
    if !value.get().starts_with('[') {
        return None;
    }

    let cells: Vec<&RawValue> = parse(value).ok()?;
    let is_short = (2..=MOST_ROW_CELLS).contains(&cells.len());
    let is_row = is_short && !cells.iter().any(|cell| is_nested(cell));
    is_row.then_some(cells)
}

/// Whether the items are rows that are all short and of one length.
fn is_table(items: &[&RawValue]) -> bool {
    let width = |item: &&RawValue| short_row(item).map(|cells| cells.len());
    let Some(first) = items.first().and_then(width) else {
        return false;
    };
    items.iter().all(|item| width(item) == Some(first))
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
            if let Some(column) = self.column_for(key) {
                cells.resize(cells.len().max(column + 1), Cow::default());
                cells[column] = text;
            }
        }
        self.row(&cells)
    }

    /// The column of a key. A new key is given the next one, if there is room.
    fn column_for(&mut self, key: &str) -> Option<usize> {
        let names = &mut self.stated.names;
        let known = names.iter().position(|name| name.eq_ignore_ascii_case(key));
        if known.is_some() || names.len() == MOST_KEYS {
            return known;
        }

        names.push(key.to_owned());
        Some(names.len() - 1)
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
        if is_table(items) {
            return self.table(items);
        }

        for item in items {
            if item.get().starts_with('{') {
                self.object(&parse(item)?, None, true)?;
            } else {
                self.value(item, None)?;
            }
        }
        Ok(())
    }

    fn table(&mut self, rows: &[&RawValue]) -> Result<(), Cause> {
        self.stated.structure = Structure::Unknown;
        for row in rows.iter().copied().filter_map(short_row) {
            let cells: Vec<_> = row
                .into_iter()
                .map(|cell| text_of(cell).unwrap_or_default())
                .collect();
            self.row(&cells)?;
        }
        Ok(())
    }

    /// Reads an object as a record, a map of words to hints, or a nest of lists. `key` is its name
    /// in the object around it.
    fn object(
        &mut self,
        object: &Object<'_>,
        key: Option<&str>,
        in_array: bool,
    ) -> Result<(), Cause> {
        let Object(fields) = object;
        let holds_a_list = object.has_field(Heading::Word, is_nested);
        let names_a_word = object.has_field(Heading::Word, is_string);
        let names_a_hint = object.has_field(Heading::Hint, is_string);
        let is_flat = !fields.iter().any(|(_, value)| is_nested(value));
        let is_small = fields.len() <= MOST_RECORD_FIELDS;
        let texts = fields
            .iter()
            .filter_map(|(name, value)| Some((&**name, text_of(value)?)));

        let is_listed_record =
            in_array && !holds_a_list && (names_a_word || is_flat && fields.len() > 1);
        let is_lone_record = names_a_word && names_a_hint && is_small;
        if is_listed_record || is_lone_record {
            return self.record(texts);
        }

        let describes_its_key = names_a_hint && is_small && !holds_a_list;
        if describes_its_key && let Some(word) = key {
            return self.record([("word", word.into())].into_iter().chain(texts));
        }

        if is_flat {
            self.words_and_hints(object)
        } else {
            self.nested_lists(object, holds_a_list && is_small)
        }
    }

    fn words_and_hints(&mut self, Object(fields): &Object<'_>) -> Result<(), Cause> {
        for (word, hint) in fields {
            self.record([
                ("word", Cow::from(&**word)),
                ("hint", text_of(hint).unwrap_or_default()),
            ])?;
        }
        Ok(())
    }

    /// Reads an object's nested values. The plain ones beside them are a title and the like. Where
    /// it `names_its_words`, so are those that are named as another kind of column.
    fn nested_lists(
        &mut self,
        Object(fields): &Object<'_>,
        names_its_words: bool,
    ) -> Result<(), Cause> {
        let may_be_words =
            |name: &str| !names_its_words || heading(name).is_none_or(|kind| kind == Heading::Word);

        for (name, value) in fields {
            if is_nested(value) && may_be_words(name) {
                self.value(value, Some(name))?;
            }
        }
        Ok(())
    }
}
