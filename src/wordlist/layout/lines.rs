//! A part's blocks as lines: which of them belong to the list, and what to take off each.

use std::{borrow::Cow, collections::VecDeque};

use super::{
    marker::{after_marker, number_of, without_number},
    measure::share,
    sample::SAMPLE,
};
use crate::wordlist::{
    blocks::{Block, Blocks, Kind, Part, Tag, start_of},
    vocabulary::is_form_field,
};

/// Which blocks a reading takes the list from. The others stand outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The rows of tables, with their cells as they are.
    Tables,
    Text,
    /// Each line of each cell, as if it stood alone.
    Cells,
    /// Both of those.
    Everything,
}

/// What the lines of a list have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Frame {
    /// They are rows of a table, and nothing is to be taken off them.
    #[default]
    Bare,
    /// Any number or bullet is taken off.
    Loose,
    /// Only numbered or bulleted lines count.
    Marked,
    /// Only the lines inside a code fence count.
    Fenced,
    /// `12 anchor` or `anchor 3400`.
    Ranked,
}

#[derive(Clone)]
pub struct Line<'a> {
    pub tag: Tag,
    pub text: &'a str,
    pub in_scope: bool,
}

/// Every block as one line or more.
#[derive(Clone)]
pub struct Lines<'a> {
    part: &'a Part,
    scope: Scope,
    next: usize,
    /// The rest of a table's lines.
    waiting: VecDeque<Line<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(part: &'a Part, scope: Scope) -> Self {
        Self {
            part,
            scope,
            next: 0,
            waiting: VecDeque::new(),
        }
    }

    /// The blocks still to come, untouched.
    pub fn ahead(&self) -> impl Iterator<Item = Block<'a>> + use<'a> {
        let blocks: &'a Blocks = &self.part.blocks;
        (if self.waiting.is_empty() {
            self.next
        } else {
            blocks.len()
        }..blocks.len())
            .map(|index| blocks.get(index))
    }

    pub fn pass(&mut self, blocks: usize) {
        self.next += blocks;
    }

    /// Takes a table at a time, or a stretch of a long one, in the order in which it is read.
    fn take_table(&mut self, first: Block<'a>) {
        let is_more = |block: &Block<'_>| block.tag.kind == Kind::Row && !block.tag.starts_table;
        let rows: Vec<Block<'a>> = [first]
            .into_iter()
            .chain(self.ahead().take_while(is_more).take(SAMPLE))
            .collect();
        self.next += rows.len() - 1;
        let in_scope = self.scope != Scope::Text;
        let mut lines: Vec<(usize, Line<'a>)> = Vec::new();
        for row in rows {
            for (column, cell) in row.cells().enumerate() {
                let texts = cell.split('\n').filter(|text| !text.trim().is_empty());
                lines.extend(texts.map(|text| {
                    (
                        column,
                        Line {
                            tag: Tag {
                                kind: Kind::Paragraph,
                                ..row.tag
                            },
                            text,
                            in_scope,
                        },
                    )
                }));
            }
        }
        let numbers: Option<foldhash::HashSet<u32>> =
            lines.iter().map(|(_, line)| number_of(line.text)).collect();
        if numbers.is_some_and(|numbers| numbers.len() == lines.len()) {
            lines.sort_by_key(|(_, line)| number_of(line.text));
        } else if self.part.stated.reads_down {
            lines.sort_by_key(|&(column, _)| column);
        }
        self.waiting.extend(lines.into_iter().map(|(_, line)| line));
    }

    /// The first lines of the list, as evidence.
    pub fn sample(self, frame: Frame) -> Vec<Cow<'a, str>> {
        let short = self.map(|line| Line {
            text: start_of(line.text, 4000),
            ..line
        });
        short
            .take(SAMPLE)
            .filter_map(|line| frame.content(&line))
            .collect()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while self.waiting.is_empty() && self.next < self.part.blocks.len() {
            let block = self.part.blocks.get(self.next);
            self.next += 1;
            if block.tag.kind != Kind::Row {
                return Some(Line {
                    tag: block.tag,
                    text: block.raw(0),
                    in_scope: self.scope != Scope::Cells,
                });
            }
            self.take_table(block);
        }
        self.waiting.pop_front()
    }
}

impl Frame {
    /// Looks for a fence, then for the marks that most lines share.
    pub fn of(lines: Lines<'_>) -> Self {
        let lines: Vec<Line<'_>> = lines
            .take(SAMPLE)
            .filter(|line| Self::Bare.content(line).is_some())
            .collect();
        let is_marked =
            |line: &Line<'_>| line.tag.kind == Kind::Item || after_marker(line.text).is_some();
        let marked = share(&lines, is_marked);
        let is_lone_word = |line: &Line<'_>| !line.text.trim().contains([' ', ':']);
        let others_are_words =
            share(lines.iter().filter(|line| !is_marked(line)), is_lone_word) > 0.7;
        let is_ranked = |line: &Line<'_>| {
            without_number(line.text).is_some_and(|rest| !rest.contains([',', ';', '\t']))
        };
        if share(&lines, |line| line.tag.kind == Kind::Fenced) * 3.0 >= 1.0 {
            Self::Fenced
        } else if marked >= 0.6 || marked >= 0.4 && !others_are_words {
            Self::Marked
        } else if lines.len() >= 3 && share(&lines, is_ranked) >= 0.9 {
            Self::Ranked
        } else {
            Self::Loose
        }
    }

    /// `None` for a line that is no part of the list.
    pub fn content<'a>(self, line: &Line<'a>) -> Option<Cow<'a, str>> {
        let (text, kind) = (line.text, line.tag.kind);
        if !line.in_scope || matches!(kind, Kind::Heading | Kind::Remark) {
            return None;
        }
        match self {
            Self::Bare => Some(text.into()),
            Self::Ranked => Some(without_number(text).unwrap_or(text).into()),
            Self::Fenced if kind != Kind::Fenced => None,
            _ if let Some(item) = after_marker(text) => Some(plain_markdown(item)),
            Self::Marked if kind != Kind::Item => None,
            _ => (!is_form_field(text)).then_some(text.into()),
        }
    }
}

fn plain_markdown(text: &str) -> Cow<'_, str> {
    let has_bold = text.matches("__").count() == 2 && !text.contains("___");
    match text {
        _ if has_bold => text.replace(['*', '`'], "").replace("__", "").into(),
        _ if text.contains(['*', '`']) => text.replace(['*', '`'], "").into(),
        _ => text.into(),
    }
}
