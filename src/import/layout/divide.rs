//! Cuts a part into rows of cells, as a proposal has it. Whatever stands outside the list stays as
//! a block of another kind, so that it can be reported.

use std::borrow::Cow;

use super::{
    lines::{Frame, Line, Lines, Scope},
    marker::after_marker,
    measure::word_count,
    proposal::{Proposal, Shape},
    quotes::{Quotes, unquote},
    regroup,
    sample::SAMPLE,
    split::{self, Split},
    tables::{tables, usual_width, width_of},
};
use crate::{
    import::{
        Cause,
        blocks::{Block, Blocks, Kind, LONGEST_CELL, Part, Structure, Tag, start_of},
        formats::html,
    },
    progress::Progress,
};

/// How much of a line a sample needs, so that one huge line is not cut up for every proposal.
const SAMPLED_BYTES: usize = 20_000;
/// How much is kept of a block outside the list, which is only quoted and judged.
const SET_ASIDE_BYTES: usize = 400;
/// The most rows in a table that is for a name and a date, or a key, if its width is unusual.
const SMALL_TABLE: usize = 3;
/// How many lines are cut between two checks that the job is still wanted.
const LINES_PER_CHECK: usize = 8192;

struct RowWriter {
    blocks: Blocks,
    is_html: bool,
}

impl RowWriter {
    fn push(
        &mut self,
        tag: Tag,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Cause> {
        for cell in cells {
            let cell = start_of(cell.as_ref(), LONGEST_CELL);
            let text = if self.is_html {
                html::strip(cell).into()
            } else {
                Cow::from(cell)
            };
            self.blocks.add_cell(&text)?;
        }

        self.blocks.end_block(Tag {
            kind: Kind::Row,
            ..tag
        })
    }

    fn set_aside(&mut self, tag: Tag, text: &str) -> Result<(), Cause> {
        let kind = if matches!(tag.kind, Kind::Heading | Kind::Remark | Kind::Detail) {
            tag.kind
        } else {
            Kind::Paragraph
        };
        self.blocks
            .push(Tag { kind, ..tag }, [start_of(text, SET_ASIDE_BYTES)])
    }
}

/// The rows that a proposal makes of a part. It stops after about `most` blocks.
pub fn divide(
    part: &Part,
    proposal: &Proposal,
    most: usize,
    progress: &Progress,
) -> Result<Blocks, Cause> {
    let room = if most > SAMPLE {
        part.blocks.bytes()
    } else {
        0
    };
    let mut rows = RowWriter {
        blocks: Blocks::with_room_for(room),
        is_html: proposal.is_html,
    };

    if proposal.scope == Scope::Tables {
        take_tables(part, proposal.shape, most, &mut rows)?;
    } else {
        take_lines(part, proposal, most, &mut rows, progress)?;
    }

    match proposal.shape {
        Shape::SideBySide => regroup::side_by_side(&rows.blocks),
        Shape::Alternating => regroup::alternating(&rows.blocks),
        _ => Ok(rows.blocks),
    }
}

fn take_tables(part: &Part, shape: Shape, most: usize, rows: &mut RowWriter) -> Result<(), Cause> {
    let blocks = &part.blocks;
    let usual_width = usual_width(blocks);

    for table in tables(blocks, most) {
        let is_aside = part.stated.structure == Structure::Unknown
            && table.len() <= SMALL_TABLE
            && width_of(blocks, table.clone()) != usual_width;
        for block in table.map(|index| blocks.get(index)) {
            let cells = (0..block.width()).map(|column| block.raw(column));
            match block.tag.kind {
                Kind::Row if is_aside => rows.set_aside(block.tag, &block.joined(0, " "))?,
                Kind::Row if shape == Shape::Stacked => unstack(block, rows)?,
                Kind::Row => rows.push(block.tag, cells)?,
                _ => rows.set_aside(block.tag, block.raw(0))?,
            }
        }
    }
    Ok(())
}

/// The line of the first row whose cells pair up badly, as one has more lines than another.
pub fn first_uneven_row(blocks: &Blocks) -> Option<u32> {
    let is_uneven = |row: &Block<'_>| {
        let mut counts = row
            .filled()
            .map(|cell| cell.lines().filter(|line| !line.trim().is_empty()).count());
        let first = counts.next();
        counts.any(|count| Some(count) != first)
    };
    blocks.iter().find(is_uneven).map(|row| row.tag.line)
}

/// Pairs the lines of a row's cells. Blank lines only make up for a neighbour that wrapped.
fn unstack(row: Block<'_>, rows: &mut RowWriter) -> Result<(), Cause> {
    let mut columns: Vec<_> = row
        .cells()
        .map(|cell| cell.split('\n').filter(|line| !line.trim().is_empty()))
        .collect();

    loop {
        let cells: Vec<&str> = columns
            .iter_mut()
            .map(|lines| lines.next().unwrap_or_default())
            .collect();
        if cells.iter().all(|cell| cell.is_empty()) {
            return Ok(());
        }
        rows.push(row.tag, cells)?;
    }
}

fn take_lines(
    part: &Part,
    proposal: &Proposal,
    most: usize,
    rows: &mut RowWriter,
    progress: &Progress,
) -> Result<(), Cause> {
    let mut quotes = proposal.split.separator().and_then(Quotes::new);
    let mut lines = Lines::new(part, proposal.scope).with_labels(&proposal.labels);

    for count in 0..most {
        let Some(mut line) = lines.next() else { break };
        if count % LINES_PER_CHECK == 0 {
            progress.check()?;
        }
        if most <= SAMPLE {
            line.text = start_of(line.text, SAMPLED_BYTES);
        }

        line.tag.is_marked = line.tag.kind == Kind::Item
            || proposal.frame != Frame::Bare && after_marker(line.text).is_some();

        let Some(text) = content(&line, proposal) else {
            rows.set_aside(line.tag, line.text)?;
            continue;
        };

        let quoted_cells = match quotes.as_mut() {
            Some(quotes) if text.contains('"') => quotes.cells(&text, &mut lines),
            _ => None,
        };
        match quoted_cells {
            Some(cells) => rows.push(line.tag, cells)?,
            None => cut(&text, &proposal.split, line.tag, rows)?,
        }
    }
    Ok(())
}

/// What is to be cut into cells. `None` for a line that is no part of the list.
fn content<'a>(line: &Line<'a>, proposal: &Proposal) -> Option<Cow<'a, str>> {
    if line.tag.kind == Kind::Remark && is_row_with_hash(line.text, &proposal.split) {
        return Some(line.text.into());
    }
    proposal.frame.content(line)
}

/// Whether a line is a row of its table, as `#hashtag,a label` is and `# a comment, here` is not.
fn is_row_with_hash(line: &str, split: &Split) -> bool {
    let halves = split
        .separator()
        .and_then(|separator| line.split_once(separator));
    halves.is_some_and(|(first, _)| word_count(first) == 1 && !first.contains(':'))
}

fn cut(line: &str, split: &Split, tag: Tag, rows: &mut RowWriter) -> Result<(), Cause> {
    match split {
        Split::Whole => rows.push(tag, [unquote(line)]),
        Split::On(separator) => rows.push(tag, line.split(separator.as_str())),
        Split::Spaces => rows.push(tag, line.split_whitespace()),
        Split::Groups => rows.push(tag, line.split(split::GROUP_MARKS)),
        Split::Numbers => rows.push(tag, split::numbered(line)),
        Split::Gaps => rows.push(tag, between_gaps(line)),
        Split::Once(marks) => rows.push(tag, at_first_mark(line, marks)),
        Split::Script => rows.push(tag, at_change_of_script(line)),
        Split::Cards(mark) => line
            .split(';')
            .try_for_each(|card| rows.push(tag, card.splitn(2, *mark))),
    }
}

fn between_gaps(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t')
        .flat_map(|cell| cell.split("  "))
        .filter(|cell| !cell.trim().is_empty())
}

fn at_first_mark<'a>(line: &'a str, marks: &[&str]) -> [Cow<'a, str>; 2] {
    let first = marks
        .iter()
        .filter_map(|mark| line.split_once(mark))
        .min_by_key(|(word, _)| word.len());
    let (word, hint) = first.unwrap_or((line, ""));
    [unquote(word), unquote(hint)]
}

fn at_change_of_script(line: &str) -> [&str; 2] {
    let change = split::change_of_script(line).unwrap_or(line.len());
    line.split_at(change).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::{part, table};

    fn first_kind(lines: &[&str]) -> Kind {
        let proposal = Proposal::of_tables(Shape::Table);
        let rows = divide(&part(table(lines)), &proposal, SAMPLE, &Progress::default()).unwrap();
        rows.get(0).tag.kind
    }

    #[test]
    fn a_small_table_of_another_width_is_set_aside() {
        assert_eq!(first_kind(&["a|b", "^cat|pet", "dog|pal"]), Kind::Row);
        assert_eq!(
            first_kind(&["a|b|c", "^cat|pet", "dog|pal"]),
            Kind::Paragraph
        );
    }

    #[test]
    fn a_hash_starts_a_row_only_in_a_single_word() {
        let comma = Split::on(",");
        assert!(is_row_with_hash("#hashtag,a label", &comma));
        assert!(!is_row_with_hash("# a comment,here", &comma));
        assert!(!is_row_with_hash("#tags:one,two", &comma));
    }
}
