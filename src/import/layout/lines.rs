//! A part's blocks as lines: which of them belong to the list, and what to take off each.

use std::{borrow::Cow, collections::VecDeque};

use foldhash::HashSet;

use super::{
    labels::{Labelled, Labels},
    marker::{after_marker, number_of, without_number},
    measure::{is_capitalised, share},
    sample::SAMPLE,
};
use crate::import::{
    blocks::{Block, Blocks, Kind, Part, Tag, start_of},
    vocabulary::is_form_field,
};

/// How much of a line serves as evidence, so that one huge line costs little.
const EVIDENCE_BYTES: usize = 4000;

/// A fence holds the list if it has one line in so many, as prose may stand round it.
const LINES_PER_FENCED_LINE: f64 = 3.0;
/// The share of marked lines that makes them the list, whatever the others are.
const MARKED_SHARE: f64 = 0.6;
/// The share that does so where the others are no single words, and so may be instructions.
const MARKED_SHARE_AMONG_PROSE: f64 = 0.4;
/// Past this share of single words, the unmarked lines are entries too.
const SINGLE_WORDS_SHARE: f64 = 0.7;
/// How many lines, and what share of them, have a number if it is a rank and no part of an entry.
const FEWEST_RANKED_LINES: usize = 3;
const RANKED_SHARE: f64 = 0.9;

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
    /// The marked lines are single words, so a plain word counts too, as the challenge words after a lesson do.
    MarkedWords,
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

static NO_LABELS: Labels = Labels::NONE;

/// Every block as one line or more.
#[derive(Clone)]
pub struct Lines<'a> {
    part: &'a Part,
    scope: Scope,
    labels: &'a Labels,
    next: usize,
    /// The rest of a table's lines.
    waiting: VecDeque<Line<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(part: &'a Part, scope: Scope) -> Self {
        Self {
            part,
            scope,
            labels: &NO_LABELS,
            next: 0,
            waiting: VecDeque::new(),
        }
    }

    pub fn with_labels(self, labels: &'a Labels) -> Self {
        Self { labels, ..self }
    }

    /// The blocks still to come, untouched. There are none in the midst of a table.
    pub fn ahead(&self) -> impl Iterator<Item = Block<'a>> + use<'a> {
        let blocks: &'a Blocks = &self.part.blocks;
        let first = if self.waiting.is_empty() {
            self.next
        } else {
            blocks.len()
        };
        (first..blocks.len()).map(|index| blocks.get(index))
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

        let mut lines = self.lines_of_cells(&rows);
        if have_distinct_numbers(&lines) {
            lines.sort_by_key(|(_, line)| number_of(line.text));
        } else if self.part.stated.reads_down {
            lines.sort_by_key(|&(column, _)| column);
        }
        self.waiting.extend(lines.into_iter().map(|(_, line)| line));
    }

    /// Each line of each cell, with its column.
    fn lines_of_cells(&self, rows: &[Block<'a>]) -> Vec<(usize, Line<'a>)> {
        let in_scope = self.scope != Scope::Text;
        let mut lines = Vec::new();
        for row in rows {
            let tag = Tag {
                kind: Kind::Paragraph,
                ..row.tag
            };
            for (column, cell) in row.cells().enumerate() {
                let texts = cell.split('\n').filter(|text| !text.trim().is_empty());
                lines.extend(texts.map(|text| {
                    (
                        column,
                        Line {
                            tag,
                            text,
                            in_scope,
                        },
                    )
                }));
            }
        }
        lines
    }

    /// The first lines of the list, as evidence.
    pub fn sample(self, frame: Frame) -> Vec<Cow<'a, str>> {
        let short = self.map(|line| Line {
            text: start_of(line.text, EVIDENCE_BYTES),
            ..line
        });
        short
            .take(SAMPLE)
            .filter_map(|line| frame.content(&line))
            .collect()
    }
}

fn have_distinct_numbers(lines: &[(usize, Line<'_>)]) -> bool {
    let numbers: Option<HashSet<u32>> =
        lines.iter().map(|(_, line)| number_of(line.text)).collect();
    numbers.is_some_and(|numbers| numbers.len() == lines.len())
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut line = self.next_as_written()?;
        match self.labels.sort(line.text) {
            Labelled::Word(word) => line.text = word,
            Labelled::Detail => line.tag.kind = Kind::Detail,
        }
        Some(line)
    }
}

impl<'a> Lines<'a> {
    fn next_as_written(&mut self) -> Option<Line<'a>> {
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

        if are_fenced(&lines) {
            Self::Fenced
        } else if are_marked(&lines) {
            if mark_single_words(&lines) {
                Self::MarkedWords
            } else {
                Self::Marked
            }
        } else if are_ranked(&lines) {
            Self::Ranked
        } else {
            Self::Loose
        }
    }

    /// What a line holds inside this frame. `None` for a line that is no part of the list.
    pub fn content<'a>(self, line: &Line<'a>) -> Option<Cow<'a, str>> {
        let text = line.text;
        let kind = line.tag.kind;
        if !line.in_scope || matches!(kind, Kind::Heading | Kind::Remark | Kind::Detail) {
            return None;
        }

        match self {
            Self::Bare => Some(text.into()),
            Self::Ranked => Some(without_number(text).unwrap_or(text).into()),
            Self::Fenced if kind != Kind::Fenced => None,
            Self::MarkedWords if is_plain_word(text) => Some(text.into()),
            Self::Marked | Self::MarkedWords if kind != Kind::Item => {
                after_marker(text).map(plain_markdown)
            }
            Self::Fenced | Self::Marked | Self::MarkedWords | Self::Loose => {
                without_any_marker(text)
            }
        }
    }
}

fn are_fenced(lines: &[Line<'_>]) -> bool {
    share(lines, |line| line.tag.kind == Kind::Fenced) * LINES_PER_FENCED_LINE >= 1.0
}

fn are_marked(lines: &[Line<'_>]) -> bool {
    let is_marked =
        |line: &Line<'_>| line.tag.kind == Kind::Item || after_marker(line.text).is_some();
    let marked = share(lines, is_marked);

    let is_single_word = |line: &Line<'_>| !line.text.trim().contains([' ', ':']);
    let others = lines.iter().filter(|line| !is_marked(line));
    let others_are_words = share(others, is_single_word) > SINGLE_WORDS_SHARE;

    marked >= MARKED_SHARE || marked >= MARKED_SHARE_AMONG_PROSE && !others_are_words
}

fn mark_single_words(lines: &[Line<'_>]) -> bool {
    let items = lines.iter().filter_map(|line| {
        after_marker(line.text).or((line.tag.kind == Kind::Item).then_some(line.text))
    });
    share(items, |item| !item.trim().contains([' ', '\t'])) > SINGLE_WORDS_SHARE
}

/// Whether it is one word in small letters. With a capital it may be a heading.
fn is_plain_word(text: &str) -> bool {
    let text = text.trim();
    !is_capitalised(text) && text.chars().all(|c| c.is_alphabetic() || "'’-".contains(c))
}

fn are_ranked(lines: &[Line<'_>]) -> bool {
    let is_ranked = |line: &Line<'_>| {
        without_number(line.text).is_some_and(|rest| !rest.contains([',', ';', '\t']))
    };
    lines.len() >= FEWEST_RANKED_LINES && share(lines, is_ranked) >= RANKED_SHARE
}

/// A line less its marker, if it has one. `None` for a field to fill in.
fn without_any_marker(text: &str) -> Option<Cow<'_, str>> {
    if let Some(item) = after_marker(text) {
        return Some(plain_markdown(item));
    }
    (!is_form_field(text)).then_some(text.into())
}

/// The text without Markdown's marks of emphasis and code.
fn plain_markdown(text: &str) -> Cow<'_, str> {
    let has_bold = text.matches("__").count() == 2 && !text.contains("___");
    if has_bold {
        text.replace(['*', '`'], "").replace("__", "").into()
    } else if text.contains(['*', '`']) {
        text.replace(['*', '`'], "").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::{part, table, text};

    fn frame(lines: &[&str]) -> Frame {
        Frame::of(Lines::new(&part(text(lines)), Scope::Text))
    }

    fn order_of_cells(part: &Part) -> Vec<&str> {
        Lines::new(part, Scope::Cells)
            .map(|line| line.text)
            .collect()
    }

    #[test]
    fn a_fence_needs_a_third_of_the_lines() {
        assert_eq!(frame(&["~cat", "~dog", "pig", "hen"]), Frame::Fenced);
        assert_eq!(frame(&["~cat", "dog", "pig", "hen"]), Frame::Loose);
    }

    #[test]
    fn markers_on_most_lines_make_them_the_list() {
        assert_eq!(frame(&["- cat", "- dog", "pig"]), Frame::MarkedWords);
        assert_eq!(frame(&["- a cat", "- my dog", "pig"]), Frame::Marked);
        assert_eq!(frame(&["- cat", "dog", "pig"]), Frame::Loose);
    }

    #[test]
    fn fewer_markers_do_so_among_prose() {
        assert_eq!(
            frame(&["- cat", "- dog", "learn these", "good luck"]),
            Frame::MarkedWords
        );
        assert_eq!(frame(&["- cat", "- dog", "pig", "hen"]), Frame::Loose);
    }

    #[test]
    fn ranks_need_three_lines_with_no_separator() {
        assert_eq!(frame(&["cat 30", "dog 20", "pig 10"]), Frame::Ranked);
        assert_eq!(frame(&["cat 30", "dog 20"]), Frame::Loose);
        assert_eq!(frame(&["cat, 30", "dog, 20", "pig, 10"]), Frame::Loose);
    }

    #[test]
    fn cells_are_read_by_their_numbers_if_those_differ() {
        let numbered = part(table(&["1. a|3. c", "2. b"]));
        assert_eq!(order_of_cells(&numbered), ["1. a", "2. b", "3. c"]);

        let repeated = part(table(&["1. a|3. c", "1. b"]));
        assert_eq!(order_of_cells(&repeated), ["1. a", "3. c", "1. b"]);
    }

    #[test]
    fn cells_are_read_downwards_if_the_format_says_so() {
        let mut page = part(table(&["a|c", "b|d"]));
        assert_eq!(order_of_cells(&page), ["a", "c", "b", "d"]);

        page.stated.reads_down = true;
        assert_eq!(order_of_cells(&page), ["a", "b", "c", "d"]);
    }
}
