//! From pieces of text on pages to headings, paragraphs and the rows of columns.

use std::ops::Range;

use foldhash::HashMap;

use crate::wordlist::{
    Cause,
    blocks::{Blocks, Kind, Tag},
};

/// Gaps between letters, as shares of their size: one that divides words, and one that divides cells.
pub const WORD_GAP: f64 = 0.17;
pub const CELL_GAP: f64 = 0.9;

const MOST_COLUMNS: usize = 32;

/// Letters that follow each other closely. Places are in points, with `y` running up the page.
pub struct Piece {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    pub size: f64,
}

/// At least one piece, from left to right.
pub struct Line(Vec<Piece>);

pub struct Page {
    pub lines: Vec<Line>,
    pub height: Range<f64>,
}

/// `12.` or a bullet, which belongs with the piece after it.
fn is_marker(text: &str) -> bool {
    let is_number = text
        .strip_suffix(['.', ')'])
        .is_some_and(|digits| digits.parse::<u16>().is_ok());
    is_number || text.chars().count() == 1 && !text.starts_with(char::is_alphanumeric)
}

impl Line {
    /// From the top of the page down.
    pub fn gather(mut pieces: Vec<Piece>) -> Vec<Self> {
        pieces.sort_by(|one, other| other.y.total_cmp(&one.y));
        let mut lines: Vec<Self> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if line.y() - piece.y < piece.size * 0.4 => line.0.push(piece),
                _ => lines.push(Self(vec![piece])),
            }
        }
        lines.iter_mut().for_each(Self::join_neighbours);
        lines
    }

    fn join_neighbours(&mut self) {
        self.0.sort_by(|one, other| one.left.total_cmp(&other.left));
        self.0.dedup_by(|next, piece| {
            let gap = (next.left - piece.right) / piece.size;
            let belongs = gap < CELL_GAP || is_marker(&piece.text) && gap < 4.0;
            if belongs {
                piece
                    .text
                    .extend([if gap > WORD_GAP { " " } else { "" }, &next.text]);
                piece.right = piece.right.max(next.right);
            }
            belongs
        });
    }

    fn y(&self) -> f64 {
        self.0[0].y
    }

    fn size(&self) -> f64 {
        self.0[0].size
    }

    /// As `3`, `- 3 -` or `Page 3 of 4`, but not `3. cat`.
    fn is_page_number(&self) -> bool {
        let [Piece { text, .. }] = self.0.as_slice() else {
            return false;
        };
        let has_few_letters = text.chars().filter(|c| c.is_alphabetic()).count() <= 8;
        has_few_letters
            && text
                .trim_end_matches([' ', '-'])
                .ends_with(|c: char| c.is_ascii_digit())
    }

    /// What stays the same in a running header, from page to page.
    fn without_digits(&self) -> String {
        self.0
            .iter()
            .flat_map(|piece| piece.text.chars())
            .filter(|c| !c.is_ascii_digit())
            .collect()
    }
}

impl Page {
    /// The indices of the lines in its top and bottom margins.
    fn margins(&self) -> Vec<usize> {
        let margin = (self.height.end - self.height.start) * 0.11;
        let body = self.height.start + margin..self.height.end - margin;
        let is_outermost = |index: usize| index < 2 || index + 2 >= self.lines.len();
        (0..self.lines.len())
            .filter(|&index| is_outermost(index) && !body.contains(&self.lines[index].y()))
            .collect()
    }

    /// The stretches across the page that many of the lines with several pieces have text in.
    fn columns(&self) -> Vec<Range<f64>> {
        let divided = || self.lines.iter().filter(|line| line.0.len() > 1);
        let pieces = divided().flat_map(|line| &line.0);
        let mut edges: Vec<(f64, isize)> = pieces
            .flat_map(|piece| [(piece.left, 1), (piece.right.max(piece.left), -1)])
            .collect();
        edges.sort_by(|one, other| one.0.total_cmp(&other.0));
        let enough = (divided().count() / 4).max(2) as isize;
        let (mut columns, mut depth, mut start) = (Vec::new(), 0, 0.0);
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
}

/// Takes out page numbers, and what the margins of several pages repeat.
fn drop_running_lines(pages: &mut [Page]) {
    let mut seen: HashMap<String, usize> = HashMap::default();
    for page in &*pages {
        for index in page.margins() {
            *seen.entry(page.lines[index].without_digits()).or_default() += 1;
        }
    }
    for page in pages {
        for index in page.margins().into_iter().rev() {
            let line = &page.lines[index];
            let is_last = index + 1 == page.lines.len();
            if seen[&line.without_digits()] > 1 || is_last && line.is_page_number() {
                page.lines.remove(index);
            }
        }
    }
}

pub fn into_blocks(mut pages: Vec<Page>, blocks: &mut Blocks) -> Result<(), Cause> {
    drop_running_lines(&mut pages);
    let mut sizes: Vec<f64> = pages
        .iter()
        .flat_map(|page| &page.lines)
        .map(Line::size)
        .collect();
    sizes.sort_by(f64::total_cmp);
    let usual_size = sizes.get(sizes.len() / 2).copied().unwrap_or_default();
    let mut number = 0;
    for page in &pages {
        let mut starts_table = true;
        for (kind, cells) in blocks_of(page, usual_size) {
            number += 1;
            blocks.push(
                Tag {
                    starts_table: starts_table && kind == Kind::Row,
                    ..Tag::new(number, kind)
                },
                cells,
            )?;
            starts_table = kind != Kind::Row;
        }
    }
    Ok(())
}

fn blocks_of(page: &Page, usual_size: f64) -> Vec<(Kind, Vec<String>)> {
    let columns = page.columns();
    let overlap = |piece: &Piece, column: &Range<f64>| {
        piece.right.min(column.end) - piece.left.max(column.start)
    };
    let column_of = |piece: &Piece| {
        let nearest = (0..columns.len()).max_by(|&one, &other| {
            overlap(piece, &columns[one]).total_cmp(&overlap(piece, &columns[other]))
        });
        nearest.unwrap_or_default()
    };
    let mut blocks: Vec<(Kind, Vec<String>)> = Vec::new();
    let mut above = f64::INFINITY;
    for line in &page.lines {
        let is_close = std::mem::replace(&mut above, line.y()) - line.y() < line.size() * 1.6;
        let follows_row = blocks.last().is_some_and(|(kind, _)| *kind == Kind::Row);
        let (first, is_alone) = (&line.0[0], line.0.len() == 1);
        let crosses = columns
            .iter()
            .filter(|column| overlap(first, column) > 0.0)
            .count()
            != 1;
        if is_alone && line.size() > usual_size * 1.15 {
            blocks.push((Kind::Heading, vec![first.text.clone()]));
        } else if columns.len() < 2 || is_alone && (crosses || !follows_row) {
            let pieces: Vec<&str> = line.0.iter().map(|piece| piece.text.as_str()).collect();
            blocks.push((Kind::Paragraph, vec![pieces.join("\t")]));
        } else {
            // A line with nothing in the first column goes on with the cells just above it.
            if !(follows_row && is_close && column_of(first) > 0) {
                blocks.push((Kind::Row, vec![String::new(); columns.len()]));
            }
            if let Some((_, cells)) = blocks.last_mut() {
                for piece in &line.0 {
                    let cell = &mut cells[column_of(piece)];
                    cell.extend([if cell.is_empty() { "" } else { "\n" }, &piece.text]);
                }
            }
        }
    }
    blocks
}
