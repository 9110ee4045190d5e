//! Plain text: a block a line, with what its first lines say of it.

use crate::wordlist::{
    Cause, Convention, Format,
    blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    options::separator_named,
};

pub fn read(text: &str) -> Result<Document, Cause> {
    let (mut blocks, mut stated) = (Blocks::with_room_for(text.len()), Stated::default());
    let preamble = directives(text, &mut stated);
    let has_notes = stated.convention == Some(Convention::AnkiExport);
    let has_pipe_table = text
        .lines()
        .take(2000)
        .any(|line| is_rule(line.trim()) && line.contains('|'));
    let (mut in_fence, mut may_be_count) = (false, !has_notes);
    for (number, line) in (1..).zip(text.split('\n')).skip(preamble) {
        let trimmed = line.trim();
        let kind = match trimmed.as_bytes().first() {
            None => continue,
            Some(b'`' | b'~') if trimmed.starts_with("```") || trimmed.starts_with("~~~") => {
                in_fence = !in_fence;
                continue;
            }
            Some(b'-' | b'=' | b'_' | b'*' | b'|' | b':') if is_rule(trimmed) => continue,
            Some(b'|') if has_pipe_table => {
                let cells = trimmed[1..]
                    .split('|')
                    .map(|cell| cell.replace(['*', '`'], ""));
                blocks.push(Tag::new(number, Kind::Row), cells)?;
                continue;
            }
            // In an Anki export that may be a note's id, and `#,Word,Hint` is a header.
            Some(b'#') if !has_notes && !trimmed[1..].starts_with([',', ';', '\t', '|']) => {
                Kind::Remark
            }
            _ if in_fence => Kind::Fenced,
            _ => Kind::Paragraph,
        };
        let is_first = kind != Kind::Remark && std::mem::take(&mut may_be_count);
        if let Some(count) = is_first
            .then(|| trimmed.trim_end_matches([',', ';']).parse().ok())
            .flatten()
        {
            stated = Stated {
                count: Some(count),
                structure: Structure::Entries,
                convention: Some(Convention::CountFirst),
                ..stated
            };
            continue;
        }
        blocks.push(Tag::new(number, kind), [line])?;
    }
    Ok(Document::whole(Format::Text, blocks, stated))
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.bytes().all(|byte| b"-=_*|: ".contains(&byte))
}

/// Excel's `sep=` line and Anki's `#` headers. Returns how many lines they take.
fn directives(text: &str, stated: &mut Stated) -> usize {
    let (mut lines, mut names) = (0, None);
    for (number, line) in (1..=50).zip(text.split('\n')) {
        let excel = line
            .trim_matches('"')
            .split_once('=')
            .filter(|(key, _)| key.eq_ignore_ascii_case("sep"));
        if let Some(first) = excel.and_then(|(_, value)| value.chars().next()) {
            (stated.separator, lines) = (Some(first.to_string()), number);
            continue;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        else {
            if line.trim().is_empty() || line.starts_with("# ") {
                continue;
            }
            break;
        };
        match key.to_lowercase().as_str() {
            "separator" => {
                let separator = separator_named(value.trim_end_matches(['\t', ' ']));
                stated.separator = Some(separator.to_owned()).filter(|text| !text.is_empty());
            }
            "html" => stated.is_html = Some(value.trim().starts_with("true")),
            "columns" => names = Some(value),
            "tags" | "deck" | "notetype" => {}
            "guid column" | "tags column" | "deck column" | "notetype column" => {
                stated.unused_columns.extend(
                    value
                        .trim()
                        .parse()
                        .ok()
                        .and_then(|column: usize| column.checked_sub(1)),
                );
            }
            _ => continue,
        }
        (lines, stated.convention, stated.structure) =
            (number, Some(Convention::AnkiExport), Structure::Records);
    }
    if let Some(names) = names {
        stated.names = names
            .split(stated.separator.as_deref().unwrap_or("\t"))
            .take(200)
            .map(str::to_owned)
            .collect();
    }
    lines
}
