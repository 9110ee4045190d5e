//! Which lines of a text belong to the list, and what to take off each.

use std::borrow::Cow;

use super::{has_letter, share};

/// What surrounds the entries in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    /// Lines up to this one are the file's own directives or its count.
    pub preamble: usize,
    /// Only the lines inside a code fence count.
    pub fenced: bool,
    pub items: Items,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Items {
    #[default]
    Plain,
    /// Only numbered or bulleted lines count.
    Marked,
    /// Some lines are numbered or bulleted, and the others count as well.
    Mixed,
    /// `12 anchor` or `anchor 3400`.
    Counted,
    /// `stem/FLAGS`, with indented notes.
    Stems,
    /// Only the rows of a Markdown table count.
    Piped,
    /// An Anki export, where a line that starts with `#` may be a note's id.
    Notes,
}

pub enum Line<'a> {
    Content(Cow<'a, str>),
    Outside(&'a str),
}

#[derive(Clone)]
pub struct Lines<'a> {
    rest: std::str::Split<'a, char>,
    number: usize,
    frame: Frame,
    in_fence: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, frame: Frame) -> Self {
        Self {
            rest: text.split('\n'),
            number: 0,
            frame,
            in_fence: false,
        }
    }

    pub fn next_raw(&mut self) -> Option<&'a str> {
        self.number += 1;
        self.rest.next()
    }

    /// The first lines of content, as evidence.
    pub fn sample(self) -> Vec<Cow<'a, str>> {
        let content = |(_, line)| {
            if let Line::Content(line) = line {
                Some(line)
            } else {
                None
            }
        };
        self.filter_map(content).take(2000).collect()
    }

    fn content(&self, line: &'a str) -> Option<Line<'a>> {
        let content = match self.frame.items {
            Items::Stems if line.starts_with([' ', '\t']) => return None,
            Items::Stems => line.split(['/', '\t']).next().unwrap_or_default().into(),
            Items::Counted => without_number(line).unwrap_or(line).into(),
            Items::Piped if line.trim_start().starts_with('|') => plain_markdown(line),
            Items::Marked | Items::Mixed if let Some(item) = after_marker(line) => {
                plain_markdown(item)
            }
            Items::Plain | Items::Notes | Items::Mixed => line.into(),
            Items::Marked | Items::Piped => return Some(Line::Outside(line)),
        };
        Some(Line::Content(content))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (usize, Line<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let line = self.next_raw()?;
            let trimmed = line.trim();
            if is_fence(trimmed) {
                self.in_fence = !self.in_fence;
                continue;
            }
            let is_comment = trimmed.starts_with('#')
                && !is_numbered_column(trimmed)
                && self.frame.items != Items::Notes;
            let is_rule =
                trimmed.len() >= 3 && trimmed.bytes().all(|byte| b"-=_*|: ".contains(&byte));
            if self.number <= self.frame.preamble || trimmed.is_empty() || is_comment || is_rule {
                continue;
            }
            let line = if self.frame.fenced && !self.in_fence {
                Some(Line::Outside(line))
            } else {
                self.content(line)
            };
            if let Some(line) = line {
                return Some((self.number, line));
            }
        }
    }
}

/// As in the header `#,Word,Hint`.
fn is_numbered_column(line: &str) -> bool {
    line[1..].starts_with([',', ';', '\t', '|'])
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

fn plain_markdown(text: &str) -> Cow<'_, str> {
    if text.contains(['*', '`']) || text.contains("__") {
        text.replace(['*', '`'], "").replace("__", "").into()
    } else {
        text.into()
    }
}

/// The item after `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box.
fn after_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let bare = line.strip_prefix('(').unwrap_or(line);
    let digits = bare.bytes().take_while(u8::is_ascii_digit).count();
    let item = if digits > 0 {
        let rest = &bare[digits..];
        let item = rest
            .strip_prefix(['.', ')'])
            .or_else(|| rest.strip_prefix(": "))
            .or_else(|| rest.strip_prefix(" - "))?;
        Some(item).filter(|item| !item.starts_with(|c: char| c.is_ascii_digit()))?
    } else if let Some(item) = bare
        .strip_prefix(|c: char| c.is_ascii_alphabetic())
        .and_then(|rest| rest.strip_prefix(") "))
    {
        item
    } else if let Some(item) = line.strip_prefix(['-', '*', '+', '–', '—']) {
        Some(item).filter(|item| item.starts_with(char::is_whitespace))?
    } else if line.starts_with("[ ]") {
        line
    } else {
        line.strip_prefix([
            '•', '◦', '▪', '‣', '·', '●', '○', '■', '□', '☐', '✓', '➢', '\u{F0B7}',
        ])?
    };
    let item = item.trim_start();
    Some(
        ["[ ]", "[x]", "[X]"]
            .iter()
            .find_map(|tick| item.strip_prefix(tick))
            .unwrap_or(item),
    )
}

fn without_number(line: &str) -> Option<&str> {
    let is_number = |text: &str| {
        !text.is_empty()
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let line = line.trim();
    let leading = line
        .split_once(' ')
        .filter(|(number, _)| is_number(number))
        .map(|(_, rest)| rest);
    leading.or_else(|| {
        line.rsplit_once(' ')
            .filter(|(_, number)| is_number(number))
            .map(|(rest, _)| rest)
    })
}

impl Frame {
    /// Looks for a fence, then for the marks that most lines of content share.
    pub fn of(text: &str, preamble: usize) -> Self {
        let mut frame = Self {
            preamble,
            ..Self::default()
        };
        let mut lines = Lines::new(text, frame).sample();
        if text.lines().take(2000).any(|line| is_fence(line.trim())) {
            let fenced = Self {
                fenced: true,
                ..frame
            };
            let inside = Lines::new(text, fenced).sample();
            if inside.len() * 3 >= lines.len() {
                (frame, lines) = (fenced, inside);
            }
        }

        let marked = share(&lines, |line| after_marker(line).is_some());
        let bare = || lines.iter().filter(|line| after_marker(line).is_none());
        let is_lone_word = |line: &Cow<'_, str>| !line.trim().contains([' ', ':']);
        let is_piped = |line: &Cow<'_, str>| {
            line.trim_start().starts_with('|') && line.trim_end().ends_with('|') && has_letter(line)
        };
        frame.items = if share(&lines, is_piped) >= 0.4 && text.contains("--") {
            Items::Piped
        } else if marked > 0.0 && marked < 0.6 && share(bare(), is_lone_word) > 0.7 {
            Items::Mixed
        } else if marked >= 0.4 {
            Items::Marked
        } else if lines.len() >= 3
            && share(&lines, |line| {
                without_number(line).is_some_and(|rest| !rest.contains([',', ';', '\t']))
            }) >= 0.9
        {
            Items::Counted
        } else {
            Items::Plain
        };
        frame
    }
}
