//! From pieces of text on pages to headings, paragraphs and the rows of columns.

use std::ops::Range;

use foldhash::HashMap;

use crate::import::{
    Cause,
    blocks::{Blocks, Kind, Tag},
};

// Distances, as shares of the size of the letters.
/// A wider gap divides words.
pub const WORD_GAP: f64 = 0.17;
/// A gap this wide divides cells.
pub const CELL_GAP: f64 = 0.9;
/// A list's number or bullet belongs with the text after it, across a narrower gap than this.
const MARKER_GAP: f64 = 4.0;
/// A piece this far below a line starts the next.
const LINE_DROP: f64 = 0.4;
/// The lines of one cell are closer together than this.
const CELL_LINE_SPACING: f64 = 1.6;

/// A lone piece is a heading if it is more than so many times the usual size.
const HEADING_SIZE: f64 = 1.15;
/// The share of a page's height that each of its top and bottom margins takes.
const MARGIN: f64 = 0.11;
/// The most lines of a running header or footer.
const MARGIN_LINES: usize = 2;
/// Enough letters for `Page 3 of 4`.
const MOST_PAGE_NUMBER_LETTERS: usize = 8;
/// A column has text in at least one in so many of the lines with several pieces.
const LINES_PER_FILLED: usize = 4;
/// One line alone makes no column.
const FEWEST_COLUMN_LINES: usize = 2;
/// The most columns that are found on a page. Each piece is measured against them all.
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

impl Piece {
    /// Adds text that ends at `right`.
    pub fn append(&mut self, text: &str, right: f64, starts_word: bool) {
        if starts_word {
            self.text.push(' ');
        }
        self.text.push_str(text);
        self.right = self.right.max(right);
    }

    /// How much of a column's width it covers. It is negative where they are apart.
    fn overlap(&self, column: &Range<f64>) -> f64 {
        self.right.min(column.end) - self.left.max(column.start)
    }

    /// The index of the column that it covers most of, or is nearest to.
    fn column_among(&self, columns: &[Range<f64>]) -> usize {
        let overlap = |index: usize| self.overlap(&columns[index]);
        let nearest =
            (0..columns.len()).max_by(|&one, &other| overlap(one).total_cmp(&overlap(other)));
        nearest.unwrap_or_default()
    }

    fn is_in_one_column(&self, columns: &[Range<f64>]) -> bool {
        let covered = columns.iter().filter(|column| self.overlap(column) > 0.0);
        covered.count() == 1
    }
}

/// Whether a text is a number such as `12.` or a bullet, which belongs with the piece after it.
fn is_marker(text: &str) -> bool {
    let is_number = text
        .strip_suffix(['.', ')'])
        .is_some_and(|digits| digits.parse::<u16>().is_ok());
    is_number || text.chars().count() == 1 && !text.starts_with(char::is_alphanumeric)
}

impl Line {
    /// The lines that the pieces make, from the top of the page down.
    pub fn gather(mut pieces: Vec<Piece>) -> Vec<Self> {
        pieces.sort_by(|one, other| other.y.total_cmp(&one.y));

        let mut lines: Vec<Self> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if line.y() - piece.y < piece.size * LINE_DROP => line.0.push(piece),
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
            let belongs = gap < CELL_GAP || is_marker(&piece.text) && gap < MARKER_GAP;
            if belongs {
                piece.append(&next.text, next.right, gap > WORD_GAP);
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

    /// Whether it is like `3`, `- 3 -` or `Page 3 of 4`, and not like `3. cat`.
    fn is_page_number(&self) -> bool {
        let [Piece { text, .. }] = self.0.as_slice() else {
            return false;
        };

        let letters = text.chars().filter(|c| c.is_alphabetic()).count();
        let ends_in_digit = text
            .trim_end_matches([' ', '-'])
            .ends_with(|c: char| c.is_ascii_digit());
        letters <= MOST_PAGE_NUMBER_LETTERS && ends_in_digit
    }

    /// Its pieces, with tabs between them.
    fn joined(&self) -> String {
        let pieces: Vec<&str> = self.0.iter().map(|piece| piece.text.as_str()).collect();
        pieces.join("\t")
    }

    /// Adds each piece to the cell of its column, as a new line there.
    fn add_to_cells(&self, cells: &mut [String], columns: &[Range<f64>]) {
        for piece in &self.0 {
            let cell = &mut cells[piece.column_among(columns)];
            if !cell.is_empty() {
                cell.push('\n');
            }
            cell.push_str(&piece.text);
        }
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
        let margin = (self.height.end - self.height.start) * MARGIN;
        let body = self.height.start + margin..self.height.end - margin;
        let is_outermost =
            |index: usize| index < MARGIN_LINES || index + MARGIN_LINES >= self.lines.len();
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
            let is_repeated = seen[&line.without_digits()] > 1;
            if is_repeated || is_last && line.is_page_number() {
                page.lines.remove(index);
            }
        }
    }
}

pub fn into_blocks(mut pages: Vec<Page>) -> Result<Blocks, Cause> {
    drop_running_lines(&mut pages);
    let usual_size = median_size(&pages);

    let mut blocks = Blocks::default();
    let mut number = 0;
    for page in &pages {
        let mut follows_row = false;
        for (kind, cells) in blocks_of(page, usual_size) {
            number += 1;
            let is_row = kind == Kind::Row;
            let tag = Tag {
                starts_table: is_row && !follows_row,
                ..Tag::new(number, kind)
            };
            blocks.push(tag, cells)?;
            follows_row = is_row;
        }
    }
    Ok(blocks)
}

fn median_size(pages: &[Page]) -> f64 {
    let lines = pages.iter().flat_map(|page| &page.lines);
    let mut sizes: Vec<f64> = lines.map(Line::size).collect();
    sizes.sort_by(f64::total_cmp);
    sizes.get(sizes.len() / 2).copied().unwrap_or_default()
}

fn blocks_of(page: &Page, usual_size: f64) -> Vec<(Kind, Vec<String>)> {
    let columns = page.columns();
    let mut blocks: Vec<(Kind, Vec<String>)> = Vec::new();
    let mut above = f64::INFINITY;

    for line in &page.lines {
        let is_close = above - line.y() < line.size() * CELL_LINE_SPACING;
        above = line.y();

        let first = &line.0[0];
        let is_alone = line.0.len() == 1;
        if is_alone && line.size() > usual_size * HEADING_SIZE {
            blocks.push((Kind::Heading, vec![first.text.clone()]));
            continue;
        }

        let follows_row = blocks.last().is_some_and(|(kind, _)| *kind == Kind::Row);
        let fits_table = !is_alone || follows_row && first.is_in_one_column(&columns);
        if columns.len() < 2 || !fits_table {
            blocks.push((Kind::Paragraph, vec![line.joined()]));
            continue;
        }

        // A line with nothing in the first column goes on with the cells just above it.
        let continues_row = follows_row && is_close && first.column_among(&columns) > 0;
        if !continues_row {
            blocks.push((Kind::Row, vec![String::new(); columns.len()]));
        }
        if let Some((_, cells)) = blocks.last_mut() {
            line.add_to_cells(cells, &columns);
        }
    }
    blocks
}
