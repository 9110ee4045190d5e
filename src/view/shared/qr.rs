//! QR codes, as squares for either front end to draw.

use qrcode::{Color, EcLevel};

/// The light border that a reader needs, in squares.
const BORDER: usize = 4;
/// The most characters in a code. With more, its squares are too small for a phone across a desk.
const LONGEST: usize = 1800;

pub struct QrCode {
    /// Its side in squares, with its border.
    pub side: usize,
    /// Each run of dark squares: its row, its first column and its length.
    pub runs: Vec<[usize; 3]>,
}

impl QrCode {
    /// `None` if the text is too long.
    pub fn of(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;

        let mut runs = Vec::new();
        for (row, squares) in (BORDER..).zip(code.to_colors().chunks(code.width())) {
            let mut column = BORDER;
            for run in squares.chunk_by(Color::eq) {
                if run[0] == Color::Dark {
                    runs.push([row, column, run.len()]);
                }
                column += run.len();
            }
        }
        Some(Self {
            side: code.width() + 2 * BORDER,
            runs,
        })
    }

    /// The dark squares as the outline of an SVG path.
    pub fn svg_path(&self) -> String {
        let outlines = self
            .runs
            .iter()
            .map(|[row, column, length]| format!("M{column} {row}h{length}v1h-{length}z"));
        outlines.collect::<Vec<_>>().concat()
    }
}
