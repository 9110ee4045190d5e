//! From the letters that the library draws to pieces of text on pages.

use std::{fmt, mem, ops::Range};

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};

use super::page::{CELL_GAP, Line, Page, Piece, WORD_GAP};
use crate::import::{MOST_BYTES, MOST_ENTRIES};

/// The gap that divides words where a space was written. The space is evidence, so less will do.
const GAP_AT_SPACE: f64 = 0.7 * WORD_GAP;
/// The gap that divides words elsewhere in a file that writes its spaces, and so means less by a gap.
const GAP_WITHOUT_SPACE: f64 = 2.5 * WORD_GAP;
/// A letter goes on with a piece if it is less than this share of its size above or below it.
const MOST_RISE: f64 = 0.5;

#[derive(Default)]
pub struct Printer {
    pub pages: Vec<Page>,
    /// The pieces of the page in hand, in the order drawn.
    pieces: Vec<Piece>,
    height: Range<f64>,
    follows_space: bool,
    has_spaces: bool,
    letters: u64,
    /// How many pieces the finished pages have.
    pub all_pieces: usize,
}

impl OutputDev for Printer {
    fn begin_page(
        &mut self,
        _: u32,
        paper: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        self.height = paper.lly..paper.ury;
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        self.all_pieces += self.pieces.len();
        self.pages.push(Page {
            lines: Line::gather(mem::take(&mut self.pieces)),
            height: self.height.clone(),
        });
        Ok(())
    }

    fn output_character(
        &mut self,
        place: &Transform,
        width: f64,
        spacing: f64,
        size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        self.letters += 1;
        if self.is_full() {
            return Err(fmt::Error.into());
        }

        let is_space = text.trim().is_empty();
        let word_gap = self.word_gap();
        self.follows_space = is_space;
        self.has_spaces |= is_space;
        // Spaces are judged by the gaps that they leave, as a run of them may line up a column.
        if is_space {
            return Ok(());
        }

        let left = place.m31;
        let y = place.m32;
        let scale = (place.m11 * place.m22 - place.m12 * place.m21).abs().sqrt();
        let size = size * scale;
        if !(left + y + size + width).is_finite() {
            return Ok(());
        }
        let right = left + width * size + spacing * scale;

        match self.pieces.last_mut() {
            Some(piece) if goes_on(piece, left, y, size) => {
                let starts_word = left - piece.right > size * word_gap;
                piece.append(text, right, starts_word);
            }
            _ => self.pieces.push(Piece {
                text: text.to_owned(),
                left,
                right,
                y,
                size,
            }),
        }
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}

impl Printer {
    pub fn is_full(&self) -> bool {
        self.letters > MOST_BYTES || self.all_pieces + self.pieces.len() > MOST_ENTRIES
    }

    /// The gap before the next letter that would start a word, as a share of its size.
    fn word_gap(&self) -> f64 {
        if self.follows_space {
            GAP_AT_SPACE
        } else if self.has_spaces {
            GAP_WITHOUT_SPACE
        } else {
            WORD_GAP
        }
    }
}

/// Whether a piece goes on with a letter of this place and size.
fn goes_on(piece: &Piece, left: f64, y: f64, size: f64) -> bool {
    let is_level = (piece.y - y).abs() < size * MOST_RISE;
    let is_near = (-size..size * CELL_GAP).contains(&(left - piece.right));
    is_level && is_near
}
