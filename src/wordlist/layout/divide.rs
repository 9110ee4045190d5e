//! Cuts a part into rows of cells, as a proposal has it. Whatever stands outside the list stays as
//! a block of another kind, so that it can be reported.

use std::borrow::Cow;

use foldhash::HashMap;

use super::{
    lines::{Line, Lines, Scope},
    measure::word_count,
    proposal::{Proposal, Shape},
    quotes::{Quotes, unquote},
    regroup,
    sample::SAMPLE,
    split::{self, Split},
    tables::{tables, width_of},
};
use crate::{
    progress::Progress,
    wordlist::{
        Cause,
        blocks::{Block, Blocks, Kind, LONGEST_CELL, Part, Structure, Tag, start_of},
        formats::html,
    },
};

/// How much of a line a sample needs.
const SAMPLED_BYTES: usize = 20_000;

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
        let kind = if matches!(tag.kind, Kind::Heading | Kind::Remark) {
            tag.kind
        } else {
            Kind::Paragraph
        };
        self.blocks.push(Tag { kind, ..tag }, [start_of(text, 400)])
    }
}

/// It stops after about `most` blocks.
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
    let mut rows_by_width: HashMap<usize, usize> = HashMap::default();
    for table in tables(blocks, SAMPLE) {
        *rows_by_width
            .entry(width_of(blocks, table.clone()))
            .or_default() += table.len();
    }
    let usual_width = rows_by_width
        .into_iter()
        .max_by_key(|&(width, rows)| (width > 0, rows, width))
        .unwrap_or_default()
        .0;
    for table in tables(blocks, most) {
        // A small table of another shape is for a name and a date, or a key.
        let is_aside = part.stated.structure == Structure::Unknown
            && table.len() <= 3
            && width_of(blocks, table.clone()) != usual_width;
        for block in table.map(|index| blocks.get(index)) {
            match block.tag.kind {
                Kind::Row if is_aside => rows.set_aside(block.tag, &block.joined(0, " "))?,
                Kind::Row if shape == Shape::Stacked => unstack(block, rows)?,
                Kind::Row => rows.push(
                    block.tag,
                    (0..block.width()).map(|column| block.raw(column)),
                )?,
                _ => rows.set_aside(block.tag, block.raw(0))?,
            }
        }
    }
    Ok(())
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
    let mut quotes = if let Split::On(separator) = &proposal.split {
        Quotes::new(separator)
    } else {
        None
    };
    let mut lines = Lines::new(part, proposal.scope);
    for count in 0..most {
        let Some(mut line) = lines.next() else { break };
        if count % 8192 == 0 {
            progress.check()?;
        }
        if most <= SAMPLE {
            line.text = start_of(line.text, SAMPLED_BYTES);
        }
        let Some(text) = hash_row(&line, &proposal.split).or_else(|| proposal.frame.content(&line))
        else {
            rows.set_aside(line.tag, line.text)?;
            continue;
        };
        match quotes
            .as_mut()
            .filter(|_| text.contains('"'))
            .and_then(|quotes| quotes.cells(&text, &mut lines))
        {
            Some(cells) => rows.push(line.tag, cells)?,
            None => cut(&text, &proposal.split, line.tag, rows)?,
        }
    }
    Ok(())
}

/// `#hashtag,a label` is a row of its table, and `# a comment, here` is not.
fn hash_row<'a>(line: &Line<'a>, split: &Split) -> Option<Cow<'a, str>> {
    let (Kind::Remark, Split::On(separator)) = (line.tag.kind, split) else {
        return None;
    };
    let (first, _) = line.text.split_once(separator.as_str())?;
    (word_count(first) == 1 && !first.contains(':')).then_some(line.text.into())
}

fn cut(line: &str, split: &Split, tag: Tag, rows: &mut RowWriter) -> Result<(), Cause> {
    match split {
        Split::Whole => rows.push(tag, [unquote(line)]),
        Split::On(separator) => rows.push(tag, line.split(separator.as_str())),
        Split::Spaces => rows.push(tag, line.split_whitespace()),
        Split::Numbers => rows.push(tag, split::numbered(line)),
        Split::Gaps => rows.push(
            tag,
            line.split('\t')
                .flat_map(|cell| cell.split("  "))
                .filter(|cell| !cell.trim().is_empty()),
        ),
        Split::Once(marks) => {
            let first = marks
                .iter()
                .filter_map(|mark| line.split_once(mark))
                .min_by_key(|(word, _)| word.len());
            let (word, hint) = first.unwrap_or((line, ""));
            rows.push(tag, [unquote(word), unquote(hint)])
        }
        Split::Script => rows.push(
            tag,
            <[&str; 2]>::from(line.split_at(split::change_of_script(line).unwrap_or(line.len()))),
        ),
        Split::Cards(mark) => line
            .split(';')
            .try_for_each(|card| rows.push(tag, card.splitn(2, *mark))),
    }
}
