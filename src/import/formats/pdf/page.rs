//! From pieces of text on pages to lines.

use std::ops::Range;

use foldhash::HashMap;

use crate::model::is_right_to_left;
use unicode_bidi::BidiInfo;

// Distances, as shares of the size of the letters.
/// A wider gap divides words.
pub const WORD_GAP: f64 = 0.17;
/// A gap this wide divides cells.
pub const CELL_GAP: f64 = 0.9;
/// A list's number or bullet belongs with the text after it, across a narrower gap than this.
const MARKER_GAP: f64 = 4.0;
/// A piece this far below a line starts the next.
const LINE_DROP: f64 = 0.4;

/// The share of a page's height that each of its top and bottom margins takes.
const MARGIN: f64 = 0.11;
/// The most lines of a running header or footer.
const MARGIN_LINES: usize = 2;
/// Enough letters for `Page 3 of 4`.
const MOST_PAGE_NUMBER_LETTERS: usize = 8;

/// Letters that follow each other closely. Places are in points, with `y` running up the page.
pub struct Piece {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    pub size: f64,
}

/// At least one piece, from left to right.
pub struct Line(pub Vec<Piece>);

pub struct Page {
    pub lines: Vec<Line>,
    pub height: Range<f64>,
}

impl Piece {
    /// Turns round its stretches of Hebrew or Arabic. The rule that lays text out also undoes itself.
    fn put_in_reading_order(&mut self) {
        if !self.text.contains(is_right_to_left) {
            return;
        }
        let levels = BidiInfo::new(&self.text, None);
        let in_order = |paragraph| levels.reorder_line(paragraph, paragraph.range.clone());
        self.text = levels.paragraphs.iter().map(in_order).collect();
    }

    /// Adds text that ends at `right`.
    pub fn append(&mut self, text: &str, right: f64, starts_word: bool) {
        if starts_word {
            self.text.push(' ');
        }
        self.text.push_str(text);
        self.right = self.right.max(right);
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
    /// The lines that pieces make as they were drawn, from the top of the page down.
    pub fn gather(pieces: Vec<Piece>) -> Vec<Self> {
        let mut lines = Self::of_whole_pieces(pieces);
        for line in &mut lines {
            line.join_neighbours();
            line.0.iter_mut().for_each(Piece::put_in_reading_order);
        }
        lines
    }

    /// The same for pieces that are joined already.
    pub fn of_whole_pieces(mut pieces: Vec<Piece>) -> Vec<Self> {
        pieces.sort_by(|one, other| other.y.total_cmp(&one.y));
        let mut lines: Vec<Self> = Vec::new();
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if line.y() - piece.y < piece.size * LINE_DROP => line.0.push(piece),
                _ => lines.push(Self(vec![piece])),
            }
        }

        for line in &mut lines {
            line.0.sort_by(|one, other| one.left.total_cmp(&other.left));
        }
        lines
    }

    fn join_neighbours(&mut self) {
        self.0.dedup_by(|next, piece| {
            let gap = (next.left - piece.right) / piece.size;
            let belongs = gap < CELL_GAP || is_marker(&piece.text) && gap < MARKER_GAP;
            if belongs {
                piece.append(&next.text, next.right, gap > WORD_GAP);
            }
            belongs
        });
    }

    pub fn y(&self) -> f64 {
        self.0[0].y
    }

    pub fn size(&self) -> f64 {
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
    pub fn joined(&self) -> String {
        let pieces: Vec<&str> = self.0.iter().map(|piece| piece.text.as_str()).collect();
        pieces.join("\t")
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
}

/// Takes out page numbers, and what the margins of several pages repeat.
pub fn drop_running_lines(pages: &mut [Page]) {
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
