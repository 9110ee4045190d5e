//! Tiles and pegs. Each tells its state by a shape as well as a colour.

use eframe::egui::{Align2, Color32, Context, FontId, Id, Painter, Pos2, Rect, Vec2, vec2};

use super::slab::slab;
use crate::{
    model::{Colour, Language, Mark},
    view::gui::art::{
        Picture, symbol,
        theme::{self, Swatch},
    },
};

pub fn mark_symbol(mark: Mark) -> Picture {
    match mark {
        Mark::Exact => symbol::CHECK,
        Mark::Elsewhere => symbol::SWAP,
        Mark::Absent => symbol::CROSS,
    }
}

fn lettering_id() -> Id {
    Id::unique("lettering")
}

/// Puts tiles and keys in lower case, by the rules of this language, or with `None` in capitals.
pub fn set_lettering(ctx: &Context, lower_case: Option<Language>) {
    ctx.data_mut(|data| data.insert_temp(lettering_id(), lower_case));
}

/// Capitals as tiles and keys show them, with the face to write them in.
pub fn lettered(ctx: &Context, text: &str, size: f32) -> (String, FontId) {
    match small_letters(ctx) {
        Some(language) => as_written(&language.lower_case(text), size),
        None => (text.to_owned(), theme::bold(size)),
    }
}

/// The language whose small letters are shown, if any are.
pub fn small_letters(ctx: &Context) -> Option<Language> {
    ctx.data(|data| data.get_temp::<Option<Language>>(lettering_id()))
        .flatten()
}

/// Text whose case is its own, with the face to write it in.
pub fn as_written(text: &str, size: f32) -> (String, FontId) {
    (text.to_owned(), theme::primer(size * 1.1))
}

/// What stands on a tile or a key.
#[derive(Clone, Copy)]
pub enum Lettering<'a> {
    /// Small letters may lower it.
    Capital(&'a str),
    Written(&'a str),
}

impl<'a> From<&'a str> for Lettering<'a> {
    fn from(capital: &'a str) -> Self {
        Self::Capital(capital)
    }
}

impl<'a> Lettering<'a> {
    /// A capital that Small letters leaves alone if it belongs to the word.
    pub fn of(ctx: &Context, capital: &'a str, belongs_to_word: bool) -> Self {
        if belongs_to_word && small_letters(ctx).is_some() {
            Self::Written(capital)
        } else {
            Self::Capital(capital)
        }
    }

    pub fn text_and_font(self, ctx: &Context, size: f32) -> (String, FontId) {
        match self {
            Self::Capital(text) => lettered(ctx, text, size),
            Self::Written(text) => as_written(text, size),
        }
    }
}

/// A letter on a slab that can turn over. `open` runs from 0, edge on, to 1, facing the player.
pub fn tile<'a>(
    painter: &Painter,
    rect: Rect,
    letter: impl Into<Lettering<'a>>,
    swatch: Swatch,
    mark: Option<Mark>,
    open: f32,
) {
    let turned = rect.scale_from_center2(vec2(1.0, open));
    let face = slab(painter, turned, swatch, false);

    // The letter is not squashed with the tile. It keeps its size, and fades instead.
    let full_size = vec2(face.width(), face.height() / open.max(0.01));
    let upright = Rect::from_center_size(face.center(), full_size);
    let ink = swatch.ink.gamma_multiply((open * 2.5 - 1.5).max(0.0));
    engrave(painter, upright, letter.into(), ink, mark);
}

/// A letter, with its mark's shape in the corner.
pub fn engrave(
    painter: &Painter,
    face: Rect,
    letter: Lettering<'_>,
    ink: Color32,
    mark: Option<Mark>,
) {
    let side = face.size().min_elem();
    let (text, font) = letter.text_and_font(painter.ctx(), side * 0.6);
    let drop = if font.family == theme::bold(side).family {
        0.03
    } else {
        -0.06
    };
    let centre = face.center() + vec2(0.0, side * drop);
    painter.text(centre, Align2::CENTER_CENTER, text, font, ink);

    if let Some(mark) = mark {
        let size = (side * 0.28).max(9.0);
        let corner = face.right_top() + vec2(-1.0, 1.0) * (size / 2.0 + side * 0.04);
        mark_symbol(mark).stamp(painter, corner, size, ink);
    }
}

pub fn peg(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let swatch = theme::peg(colour);

    let shadow = centre + vec2(0.0, radius * 0.14);
    painter.circle_filled(shadow, radius * 1.04, theme::SHADE);

    let outline = ((radius * 0.08).max(1.0), theme::OUTLINE);
    painter.circle(centre, radius, swatch.lip(), outline);

    let top = centre - Vec2::splat(radius * 0.05);
    painter.circle_filled(top, radius * 0.86, swatch.fill);

    let glint = centre - vec2(0.5, 0.55) * radius;
    painter.circle_filled(glint, radius * 0.14, theme::GLINT);

    let sign = centre - Vec2::splat(radius * 0.03);
    symbol::PEGS[colour.index()].stamp(painter, sign, radius * 1.05, swatch.ink);
}

/// Code Maker's keys, in two rows: the black ones first, so that their order tells nothing.
pub fn key_pegs(painter: &Painter, rect: Rect, places: usize, (black, white): (u8, u8)) {
    const ROWS: f32 = 2.0;
    let columns = places.div_ceil(2);
    let pitch = (rect.width() / columns as f32).min(rect.height() / ROWS);
    let middle = vec2(columns as f32 - 1.0, ROWS - 1.0) / 2.0;

    for place in 0..places {
        let mark = if place < usize::from(black) {
            Mark::Exact
        } else if place < usize::from(black + white) {
            Mark::Elsewhere
        } else {
            Mark::Absent
        };
        let cell = vec2((place % columns) as f32, (place / columns) as f32);
        key_peg(
            painter,
            rect.center() + (cell - middle) * pitch,
            pitch,
            mark,
        );
    }
}

/// A black key, a white one or an empty hole.
pub fn key_peg(painter: &Painter, centre: Pos2, pitch: f32, mark: Mark) {
    let swatch = match mark {
        Mark::Exact => theme::BLACK_KEY,
        Mark::Elsewhere => theme::WHITE_KEY,
        Mark::Absent => {
            let radius = pitch * if pitch > theme::TITLE { 0.28 } else { 0.15 };
            painter.circle_filled(centre, radius, theme::HOLE);
            return;
        }
    };

    painter.circle(centre, pitch * 0.43, swatch.fill, (1.0, swatch.ink));
    mark_symbol(mark).stamp(painter, centre, pitch * 0.6, swatch.ink);
}
