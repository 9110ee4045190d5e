//! From the letters that the library draws to pieces of text on pages.

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};

use super::page::{CELL_GAP, Line, Page, Piece, WORD_GAP};
use crate::wordlist::{MOST_BYTES, MOST_ENTRIES};

#[derive(Default)]
pub struct Printer {
    pub pages: Vec<Page>,
    /// Those of the page in hand, in the order drawn.
    pieces: Vec<Piece>,
    height: std::ops::Range<f64>,
    follows_space: bool,
    has_spaces: bool,
    letters: u64,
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
            lines: Line::gather(std::mem::take(&mut self.pieces)),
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
            return Err(std::fmt::Error.into());
        }
        let (left, y) = (place.m31, place.m32);
        let scale = (place.m11 * place.m22 - place.m12 * place.m21).abs().sqrt();
        let (size, is_space) = (size * scale, text.trim().is_empty());
        let follows_space = std::mem::replace(&mut self.follows_space, is_space);
        self.has_spaces |= is_space;
        // Spaces are judged by the gaps that they leave, as a run of them may line up a column.
        if is_space || !(left + y + size + width).is_finite() {
            return Ok(());
        }
        let right = left + width * size + spacing * scale;
        // A file that writes its spaces means less by a gap.
        let least_gap = match (follows_space, self.has_spaces) {
            (true, _) => 0.7 * WORD_GAP,
            (_, true) => 2.5 * WORD_GAP,
            _ => WORD_GAP,
        };
        match self.pieces.last_mut() {
            Some(piece)
                if (piece.y - y).abs() < size * 0.5
                    && (-size..size * CELL_GAP).contains(&(left - piece.right)) =>
            {
                piece.text.extend([
                    if left - piece.right > size * least_gap {
                        " "
                    } else {
                        ""
                    },
                    text,
                ]);
                piece.right = piece.right.max(right);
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
}
