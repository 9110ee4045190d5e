//! Plain text: a block a line, with what its first lines say of it.

use super::html;
use crate::import::{
    Cause, Convention, Format,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    options::separator_named,
};

/// How many lines are searched for directives.
const MOST_DIRECTIVE_LINES: usize = 50;
/// How many lines are searched for the rule under a Markdown table's header.
const TABLE_SEARCH_LINES: usize = 2000;
/// The most names that are taken from Anki's `#columns:` header.
const MOST_NAMES: usize = 200;
/// Fewer dashes or the like do not make a rule.
const SHORTEST_RULE: usize = 3;

/// What a line is, by its own marks.
enum Line {
    /// It is blank, or a rule.
    Empty,
    /// It starts or ends a code fence.
    Fence,
    TableRow,
    Remark,
    Text,
}

pub fn read(text: &str) -> Result<Document, Cause> {
    let mut stated = Stated::default();
    let preamble = directives(text, &mut stated);
    let has_notes = stated.convention == Some(Convention::AnkiExport);
    let has_pipe_table = has_pipe_table(text);

    let mut blocks = Blocks::with_room_for(text.len());
    let mut in_fence = false;
    let mut may_be_count = !has_notes;
    for (number, line) in (1..).zip(text.split('\n')).skip(preamble) {
        let trimmed = line.trim();
        let kind = match classify(trimmed, has_notes, has_pipe_table) {
            Line::Empty => continue,
            Line::Fence => {
                in_fence = !in_fence;
                continue;
            }
            Line::TableRow => {
                blocks.push(Tag::new(number, Kind::Row), pipe_cells(trimmed))?;
                continue;
            }
            Line::Remark => Kind::Remark,
            Line::Text if in_fence => Kind::Fenced,
            Line::Text => Kind::Paragraph,
        };

        // Only the first line that is no remark can be a count of the entries.
        if may_be_count && kind != Kind::Remark {
            may_be_count = false;
            if let Ok(count) = trimmed.trim_end_matches([',', ';']).parse::<usize>() {
                stated.count = Some(count);
                stated.structure = Structure::Entries;
                stated.convention = Some(Convention::CountFirst);
                continue;
            }
        }

        let level = trimmed
            .bytes()
            .take_while(|&byte| byte == b'#')
            .take(u8::MAX.into())
            .count() as u8;
        blocks.push(
            Tag {
                level,
                ..Tag::new(number, kind)
            },
            [line],
        )?;
    }
    Ok(Document::whole(Format::Text, blocks, stated))
}

fn classify(line: &str, has_notes: bool, has_pipe_table: bool) -> Line {
    match line.as_bytes().first() {
        None => Line::Empty,
        Some(b'`' | b'~') if line.starts_with("```") || line.starts_with("~~~") => Line::Fence,
        Some(b'-' | b'=' | b'_' | b'*' | b'|' | b':') if is_rule(line) => Line::Empty,
        Some(b'|') if has_pipe_table => Line::TableRow,
        // In an Anki export that may be a note's id, and `#,Word,Hint` is a header.
        Some(b'#') if !has_notes && !line[1..].starts_with([',', ';', '\t', '|']) => Line::Remark,
        _ => Line::Text,
    }
}

fn has_pipe_table(text: &str) -> bool {
    text.lines()
        .take(TABLE_SEARCH_LINES)
        .any(|line| is_rule(line.trim()) && line.contains('|'))
}

/// The cells of a line that starts with a pipe, less any HTML, and Markdown's marks of emphasis and code.
fn pipe_cells(line: &str) -> impl Iterator<Item = String> {
    line[1..]
        .split('|')
        .map(|cell| html::strip(&cell.replace(['*', '`'], "")).replace('\n', " "))
}

fn is_rule(line: &str) -> bool {
    line.len() >= SHORTEST_RULE && line.bytes().all(|byte| b"-=_*|: ".contains(&byte))
}

/// Reads Excel's `sep=` line and Anki's `#` headers. Returns how many lines they take.
fn directives(text: &str, stated: &mut Stated) -> usize {
    let mut lines = 0;
    let mut names = None;

    for (number, line) in (1..=MOST_DIRECTIVE_LINES).zip(text.split('\n')) {
        if let Some(separator) = excel_separator(line) {
            stated.separator = Some(separator.to_string());
            lines = number;
            continue;
        }

        let Some((key, value)) = anki_header(line) else {
            if line.trim().is_empty() || line.starts_with("# ") {
                continue;
            }
            break;
        };
        match key.to_lowercase().as_str() {
            "separator" => stated.separator = anki_separator(value),
            "html" => stated.is_html = Some(value.trim().starts_with("true")),
            "columns" => names = Some(value),
            "tags" | "deck" | "notetype" => {}
            "guid column" | "tags column" | "deck column" | "notetype column" => {
                stated.unused_columns.extend(column_index(value));
            }
            _ => continue,
        }

        stated.convention = Some(Convention::AnkiExport);
        stated.structure = Structure::Records;
        lines = number;
    }

    // The separator may be stated after the names.
    if let Some(names) = names {
        let separator = stated.separator.as_deref().unwrap_or("\t");
        stated.names = names
            .split(separator)
            .take(MOST_NAMES)
            .map(str::to_owned)
            .collect();
    }
    lines
}

fn excel_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_matches('"').split_once('=')?;
    if !key.eq_ignore_ascii_case("sep") {
        return None;
    }
    value.chars().next()
}

/// The key and the value of `#key:value`.
fn anki_header(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix('#')?.split_once(':')
}

fn anki_separator(value: &str) -> Option<String> {
    match separator_named(value.trim_end_matches(['\t', ' '])) {
        "" => None,
        separator => Some(separator.to_owned()),
    }
}

/// The index of a column whose number counts from 1.
fn column_index(number: &str) -> Option<usize> {
    number.trim().parse::<usize>().ok()?.checked_sub(1)
}
