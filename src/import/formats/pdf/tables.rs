//! From the lines of pages to headings, paragraphs and the rows of tables.

use std::ops::Range;

use super::page::{self, Line, Page, Piece};
use crate::import::{
    blocks::{Blocks, Kind, Tag},
    error::Cause,
};

/// The lines of one cell are closer together than this, as a share of the size of their letters.
const CELL_LINE_SPACING: f64 = 1.6;
/// A line belongs with the one below if that is so many times nearer than the one above.
const NEARER: f64 = 1.15;
/// A lone piece is a heading if it is more than so many times the usual size.
const HEADING_SIZE: f64 = 1.15;
/// Letters of this size in points make a heading of the first level, and each point less is a level down.
const LARGEST_HEADING: f64 = 100.0;
/// A column has text in at least one in so many of the lines with several pieces.
const LINES_PER_FILLED: usize = 4;
/// One line alone makes no column.
const FEWEST_COLUMN_LINES: usize = 2;
/// The most columns that are found on a page. Each piece is measured against them all.
const MOST_COLUMNS: usize = 32;
/// A table beside another has at least a word and its hint.
const NARROWEST_TABLE: usize = 2;

type Column = Range<f64>;

impl Piece {
    /// How much of a column's width it covers. It is negative where they are apart.
    fn overlap(&self, column: &Column) -> f64 {
        self.right.min(column.end) - self.left.max(column.start)
    }

    /// The index of the column that it covers most of, or is nearest to.
    fn column_among(&self, columns: &[Column]) -> usize {
        let overlap = |index: usize| self.overlap(&columns[index]);
        let nearest =
            (0..columns.len()).max_by(|&one, &other| overlap(one).total_cmp(&overlap(other)));
        nearest.unwrap_or_default()
    }

    fn is_in_one_column(&self, columns: &[Column]) -> bool {
        columns
            .iter()
            .filter(|column| self.overlap(column) > 0.0)
            .count()
            == 1
    }
}

pub fn into_blocks(mut pages: Vec<Page>) -> Result<Blocks, Cause> {
    page::drop_running_lines(&mut pages);
    let usual_size = median_size(&pages);

    let mut blocks = Blocks::default();
    for lines in pages.into_iter().flat_map(|page| tables_apart(page.lines)) {
        let mut follows_row = false;
        for (tag, cells) in blocks_of(&lines, usual_size) {
            let is_row = tag.kind == Kind::Row;
            let tag = Tag {
                line: blocks.len() as u32 + 1,
                starts_table: is_row && !follows_row,
                ..tag
            };
            blocks.push(tag, cells)?;
            follows_row = is_row;
        }
    }
    Ok(blocks)
}

fn median_size(pages: &[Page]) -> f64 {
    let mut sizes: Vec<f64> = pages
        .iter()
        .flat_map(|page| &page.lines)
        .map(Line::size)
        .collect();
    sizes.sort_by(f64::total_cmp);
    sizes.get(sizes.len() / 2).copied().unwrap_or_default()
}

/// The stretches across the page that many of the lines with several pieces have text in.
fn columns_of(lines: &[Line]) -> Vec<Column> {
    let divided = || lines.iter().filter(|line| line.0.len() > 1);
    let mut edges: Vec<(f64, isize)> = divided()
        .flat_map(|line| &line.0)
        .flat_map(|piece| [(piece.left, 1), (piece.right.max(piece.left), -1)])
        .collect();
    edges.sort_by(|one, other| one.0.total_cmp(&other.0));

    // Going from left to right, `depth` is how many pieces cover the place.
    let enough = (divided().count() / LINES_PER_FILLED).max(FEWEST_COLUMN_LINES) as isize;
    let mut columns = Vec::new();
    let mut depth = 0;
    let mut start = 0.0;
    for (x, step) in edges {
        depth += step;
        match step {
            1 if depth == enough => start = x,
            -1 if depth == enough - 1 && columns.len() < MOST_COLUMNS => columns.push(start..x),
            _ => {}
        }
    }
    columns
}

/// A page's lines, as one run for each of the tables that stand side by side on it.
fn tables_apart(mut lines: Vec<Line>) -> Vec<Vec<Line>> {
    let mut tables = Vec::new();
    while tables.len() < MOST_COLUMNS {
        let columns = columns_of(&lines);
        let mut cuts = NARROWEST_TABLE..=columns.len().saturating_sub(NARROWEST_TABLE);
        let Some(cut) = cuts.find(|&cut| starts_another_table(&lines, &columns, cut)) else {
            break;
        };

        let pieces = lines.into_iter().flat_map(|line| line.0);
        let (left, right) = pieces.partition(|piece| {
            piece.column_among(&columns) < cut || piece.left < columns[cut - 1].end
        });
        tables.push(Line::of_whole_pieces(left));
        lines = Line::of_whole_pieces(right);
    }
    tables.push(lines);
    tables
}

/// Whether the columns from `cut` on are numbered afresh, or have rows at other heights than those before.
fn starts_another_table(lines: &[Line], columns: &[Column], cut: usize) -> bool {
    let is_numbered = |column: usize| {
        let pieces = lines
            .iter()
            .flat_map(|line| &line.0)
            .filter(|piece| piece.column_among(columns) == column);
        let (numbers, others): (Vec<_>, Vec<_>) =
            pieces.partition(|piece| piece.text.parse::<u16>().is_ok());
        numbers.len() > others.len()
    };

    let mut rows = [0_usize; 3];
    for line in lines {
        let before = line
            .0
            .iter()
            .filter(|piece| piece.column_among(columns) < cut)
            .count();
        match (before, line.0.len() - before) {
            (NARROWEST_TABLE.., 0) => rows[0] += 1,
            (0, NARROWEST_TABLE..) => rows[1] += 1,
            (1.., 1..) => rows[2] += 1,
            _ => {}
        }
    }
    let [only_left, only_right, across] = rows;

    is_numbered(0) && is_numbered(cut) || only_left.min(only_right) > across
}

fn blocks_of(lines: &[Line], usual_size: f64) -> Vec<(Tag, Vec<String>)> {
    let columns = columns_of(lines);
    let mut blocks: Vec<(Tag, Vec<String>)> = Vec::new();

    for (index, line) in lines.iter().enumerate() {
        let first = &line.0[0];
        let is_alone = line.0.len() == 1;
        if is_alone && line.size() > usual_size * HEADING_SIZE {
            let level = (LARGEST_HEADING - line.size()).max(1.0) as u8;
            blocks.push((
                Tag {
                    level,
                    ..Tag::new(0, Kind::Heading)
                },
                vec![first.text.clone()],
            ));
            continue;
        }

        let row_above = blocks
            .last()
            .filter(|(tag, _)| tag.kind == Kind::Row)
            .map(|(_, cells)| cells);
        let fits_table = !is_alone || row_above.is_some() && first.is_in_one_column(&columns);
        if columns.len() < NARROWEST_TABLE || !fits_table {
            blocks.push((Tag::new(0, Kind::Paragraph), vec![line.joined()]));
            continue;
        }

        if !row_above.is_some_and(|cells| goes_on_with(cells, lines, index, &columns)) {
            blocks.push((Tag::new(0, Kind::Row), vec![String::new(); columns.len()]));
        }
        if let Some((_, cells)) = blocks.last_mut() {
            add_to_cells(line, cells, &columns);
        }
    }
    blocks
}

/// Whether a line belongs to the row above it. A hint that wraps may start above its word, or run on below it.
fn goes_on_with(row: &[String], lines: &[Line], index: usize, columns: &[Column]) -> bool {
    let line = &lines[index];
    let above = lines[index - 1].y() - line.y();
    let below = lines
        .get(index + 1)
        .map_or(f64::INFINITY, |next| line.y() - next.y());
    if above >= line.size() * CELL_LINE_SPACING {
        return false;
    }

    if line.0[0].column_among(columns) == 0 {
        row[0].is_empty()
    } else {
        above <= below * NEARER
    }
}

/// Adds each piece to the cell of its column, as a new line there.
fn add_to_cells(line: &Line, cells: &mut [String], columns: &[Column]) {
    for piece in &line.0 {
        let cell = &mut cells[piece.column_among(columns)];
        if !cell.is_empty() {
            cell.push('\n');
        }
        cell.push_str(&piece.text);
    }
}
