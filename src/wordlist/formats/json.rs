//! JSON: strings, records or a word-to-hint map, under any nest of categories.

use serde_json::{Map, Value};

use crate::wordlist::{
    Cause, DEEPEST, Format, MOST_ENTRIES,
    grid::{Grid, Structure},
    layout::{Heading, heading},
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

pub fn read(text: &str) -> Result<Grid, Cause> {
    check_limits(text)?;
    let mut walker = Walker {
        grid: Grid::new(Format::Json, Structure::Records),
        number: 0,
    };
    // A stream, so that JSON Lines is read too.
    for value in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        walker.value(
            &value.map_err(|error| Cause::damaged(Format::Json, &error))?,
            None,
        )?;
    }
    Ok(walker.grid)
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
    if values > 2 * MOST_ENTRIES {
        Err(Cause::TooMany)
    } else {
        Ok(())
    }
}

struct Walker {
    grid: Grid,
    /// Stands in for the line number.
    number: usize,
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// A field's text; of several hints, the first.
fn text_of(value: &Value) -> Option<&str> {
    value.as_str().or_else(|| value.get(0)?.as_str())
}

fn has_field(object: &Map<String, Value>, wanted: fn(Heading) -> bool) -> bool {
    object
        .iter()
        .any(|(key, value)| value.is_string() && heading(key).is_some_and(wanted))
}

impl Walker {
    fn row(&mut self, cells: &[&str]) -> Result<(), Cause> {
        self.number += 1;
        self.grid.push(self.number, cells)
    }

    fn record<'a>(
        &mut self,
        fields: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<(), Cause> {
        let mut cells = Vec::new();
        for (key, text) in fields {
            let names = &mut self.grid.names;
            let column = names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(key))
                .unwrap_or(names.len());
            if column < MOST_KEYS {
                names.extend((column == names.len()).then(|| key.to_owned()));
                cells.resize(cells.len().max(column + 1), "");
                cells[column] = text;
            }
        }
        self.row(&cells)
    }

    fn value(&mut self, value: &Value, key: Option<&str>) -> Result<(), Cause> {
        match value {
            Value::String(word) => self.record([("word", word.as_str())].into_iter()),
            Value::Array(items) => {
                // Rows of a table, such as `[word, hint]`, are all short and of one length.
                let width = |item: &Value| {
                    item.as_array()
                        .filter(|row| !row.iter().any(is_nested))
                        .map(Vec::len)
                };
                if items.first().and_then(width).is_some_and(|first| {
                    (2..=4).contains(&first) && items.iter().all(|item| width(item) == Some(first))
                }) {
                    self.grid.structure = Structure::Unknown;
                    return items
                        .iter()
                        .filter_map(Value::as_array)
                        .try_for_each(|row| {
                            self.row(
                                &row.iter()
                                    .map(|cell| cell.as_str().unwrap_or_default())
                                    .collect::<Vec<_>>(),
                            )
                        });
                }
                items.iter().try_for_each(|item| match item {
                    Value::Object(object) => self.object(object, None, true),
                    _ => self.value(item, None),
                })
            }
            Value::Object(object) => self.object(object, key, false),
            _ => Ok(()),
        }
    }

    fn object(
        &mut self,
        object: &Map<String, Value>,
        key: Option<&str>,
        in_array: bool,
    ) -> Result<(), Cause> {
        let fields = || {
            object
                .iter()
                .filter_map(|(name, value)| Some((name.as_str(), text_of(value)?)))
        };
        let names_a_word = has_field(object, |kind| kind == Heading::Word);
        let names_a_hint = has_field(object, |kind| kind == Heading::Hint);
        let is_flat = !object.values().any(is_nested);
        let is_small = object.len() <= 12;
        let holds_a_list = object
            .iter()
            .any(|(name, value)| is_nested(value) && heading(name) == Some(Heading::Word));

        if in_array && !holds_a_list && (names_a_word || is_flat && object.len() > 1)
            || names_a_word && names_a_hint && is_small
        {
            self.record(fields())
        } else if let Some(word) = key.filter(|_| names_a_hint && is_small && !holds_a_list) {
            self.record([("word", word)].into_iter().chain(fields()))
        } else if is_flat {
            object.iter().try_for_each(|(word, hint)| {
                self.record(
                    [
                        ("word", word.as_str()),
                        ("hint", text_of(hint).unwrap_or_default()),
                    ]
                    .into_iter(),
                )
            })
        } else {
            // Beside a nested list, plain values are its title and the like.
            object
                .iter()
                .filter(|(_, value)| is_nested(value))
                .try_for_each(|(name, value)| self.value(value, Some(name)))
        }
    }
}
