//! From the letters that the library draws to pieces of text on pages.

use std::{f64::consts::FRAC_PI_2, mem};

use encoding_rs::WINDOWS_1252;
use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask,
    font::{Glyph, GlyphRun},
    hayro_cmap::BfString,
    hayro_syntax::object::{self, Dict},
    kurbo::{Affine, BezPath, Point, Rect, Vec2},
};
use unicode_normalization::UnicodeNormalization;

use super::page::{CELL_GAP, Line, Page, Piece, WORD_GAP};
use crate::{
    import::limits::{MOST_BYTES, MOST_ENTRIES},
    model::is_right_to_left,
};

/// The gap that divides words where a space was written. The space is evidence, so less will do.
const GAP_AT_SPACE: f64 = 0.7 * WORD_GAP;
/// The gap that divides words elsewhere in a file that writes its spaces, and so means less by a gap.
const GAP_WITHOUT_SPACE: f64 = 2.5 * WORD_GAP;
/// A letter goes on with a piece if it is less than this share of its size above or below it.
const MOST_RISE: f64 = 0.5;
/// The library measures a letter in so many units to its size.
const UNITS: f64 = 1000.0;
/// The ways in which text can run across a page, a quarter of a turn apart.
const WAYS: usize = 4;

/// A letter, or the letters that one stretch of `ActualText` stands for. It is measured as if its way were level.
struct Letter {
    piece: Piece,
    way: usize,
}

/// Letters that are drawn as they look, with what their author says that they spell.
struct Respelt {
    /// How many marked stretches are open round it.
    depth: usize,
    text: String,
    drawn: Option<Letter>,
}

#[derive(Default)]
pub struct Printer {
    /// The pieces of the page in hand, by their way and in the order drawn.
    pieces: [Vec<Piece>; WAYS],
    depth: usize,
    respelt: Option<Respelt>,
    follows_space: bool,
    has_spaces: bool,
    bytes: u64,
    all_pieces: usize,
}

impl<'a> Device<'a> for Printer {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs() {
            let Some(letter) = Letter::of(glyph, props.transform * glyph.transform()) else {
                continue;
            };
            match &mut self.respelt {
                Some(Respelt {
                    drawn: Some(Letter { piece, .. }),
                    ..
                }) => {
                    piece.left = piece.left.min(letter.piece.left);
                    piece.right = piece.right.max(letter.piece.right);
                }
                Some(respelt) => respelt.drawn = Some(letter),
                None => self.print(letter),
            }
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        self.depth += 1;
        if self.respelt.is_none()
            && let Some(text) =
                properties.and_then(|all| all.get::<object::String<'_>>(b"ActualText"))
        {
            // The library reads the byte-order mark that all but Western text starts with.
            let (text, ..) = WINDOWS_1252.decode(text.as_bytes());
            self.respelt = Some(Respelt {
                depth: self.depth,
                text: text.into_owned(),
                drawn: None,
            });
        }
    }

    fn end_marked_content(&mut self) {
        let ended = self.respelt.take_if(|respelt| respelt.depth == self.depth);
        if let Some(Respelt {
            text,
            drawn: Some(mut letter),
            ..
        }) = ended
        {
            letter.piece.text = text;
            self.print(letter);
        }
        self.depth = self.depth.saturating_sub(1);
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}

/// What turns text of this way level.
fn levelling(way: usize) -> Affine {
    Affine::rotate(-FRAC_PI_2 * way as f64)
}

impl Letter {
    fn of(glyph: &Glyph<'_>, place: Affine) -> Option<Self> {
        let [across, up, ..] = place.as_coeffs();
        let quarters = (Vec2::new(across, up).angle() / FRAC_PI_2).round();
        let way = quarters.rem_euclid(WAYS as f64) as usize % WAYS;
        let place = levelling(way) * place;

        let width = match glyph {
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let start = place * Point::ZERO;
        let end = place * Point::new(width.map_or(UNITS / 2.0, f64::from), 0.0);
        let size = place.determinant().abs().sqrt() * UNITS;

        let text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) => letter.to_string(),
            Some(BfString::String(letters)) => letters,
            None => char::REPLACEMENT_CHARACTER.to_string(),
        };
        let piece = Piece {
            text,
            left: start.x,
            right: end.x,
            y: start.y,
            size,
        };
        (start.is_finite() && end.is_finite() && size.is_normal()).then_some(Self { piece, way })
    }
}

impl Printer {
    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES || self.all_pieces > MOST_ENTRIES
    }

    /// The page, read the way that most of its text runs. What runs across that is a margin's note or a watermark.
    pub fn end_page(&mut self, paper: Rect) -> Page {
        let mut pieces = mem::take(&mut self.pieces);
        let length = |way: &usize| {
            pieces[*way]
                .iter()
                .map(|piece| piece.text.len())
                .sum::<usize>()
        };
        let way = (0..WAYS).rev().max_by_key(length).unwrap_or_default();
        let paper = levelling(way).transform_rect_bbox(paper);

        self.respelt = None;
        self.depth = 0;
        Page {
            lines: Line::gather(mem::take(&mut pieces[way])),
            height: paper.y0..paper.y1,
        }
    }

    fn print(
        &mut self,
        Letter {
            piece: mut letter,
            way,
        }: Letter,
    ) {
        self.bytes += letter.text.len() as u64;
        if letter.text.is_empty() || self.is_full() {
            return;
        }

        // Spaces are judged by the gaps that they leave, as a run of them may line up a column.
        let word_gap = self.word_gap();
        self.follows_space = letter.text.trim().is_empty();
        self.has_spaces |= self.follows_space;
        if self.follows_space {
            return;
        }

        // Pieces are built from left to right, and turned round only once their line is whole.
        if letter.text.contains(is_right_to_left) {
            let plain: Vec<char> = letter.text.nfkc().collect();
            letter.text = plain.into_iter().rev().collect();
        }

        match self.pieces[way].last_mut() {
            Some(piece) if goes_on(piece, &letter) => {
                let starts_word = letter.left - piece.right > letter.size * word_gap;
                piece.append(&letter.text, letter.right, starts_word);
            }
            _ => {
                self.pieces[way].push(letter);
                self.all_pieces += 1;
            }
        }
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

/// Whether a letter goes on with a piece. An accent may step back, but Hebrew drawn from the right must not.
fn goes_on(piece: &Piece, letter: &Piece) -> bool {
    let is_level = (piece.y - letter.y).abs() < letter.size * MOST_RISE;
    let is_near = (-letter.size..letter.size * CELL_GAP).contains(&(letter.left - piece.right));
    is_level && is_near && letter.left >= piece.left
}
