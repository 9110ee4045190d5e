//! The SVG files under `assets/`, drawn at the size at which they are shown.

pub mod bitmaps;
pub mod motion;
pub mod theme;

use std::{borrow::Cow, collections::HashMap};

use eframe::{
    egui::{
        Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, RawInput, Rect, TextureHandle,
        TextureId, TextureOptions, Ui, Vec2, emath::GuiRounding, pos2,
    },
    epaint::RectShape,
};
use resvg::{tiny_skia, usvg};

use crate::controller::drawing;
use bitmaps::Bitmap;

/// All of a texture, in texture coordinates.
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
/// A picture of up to this many pixels a side is drawn at its exact size.
const LARGEST_EXACT: f32 = 96.0;
/// A bigger one comes in steps of size, so that dragging the window's edge seldom redraws it.
const STEPS_PER_DOUBLING: f32 = 8.0;

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub name: &'static str,
    pub svg: &'static str,
    /// How many strokes to draw, of a drawing that has one on each line.
    pub strokes: Option<usize>,
}

macro_rules! picture {
    ($name:expr) => {
        $crate::view::gui::art::Picture {
            name: $name,
            svg: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/",
                $name,
                ".svg"
            )),
            strokes: None,
        }
    };
}
pub(super) use picture;

/// The white symbols, which take any tint.
pub mod symbol {
    use super::Picture;

    macro_rules! symbols {
        ($($constant:ident $file:literal)*) => { $(pub const $constant: Picture = picture!(concat!("symbols/", $file));)* };
    }
    symbols! {
        ANCHOR "anchor" BACKSPACE "backspace" BOOK "book" BULB "bulb"  CHART "chart" CHECK "check"
        CONSOLE "console" CROSS "cross" DOWN "down" ENTER "enter" FLAG "flag" FOLDER "folder" FRIEND "friend"
        GEAR "gear" HELP "help" INFO "info" LEFT "left" LIST "list" LOCK "lock" MUTE "mute" PARROT "parrot"
        PENCIL "pencil" PLANK "plank" PLAY "play" PLUS "plus" REPEAT "repeat" RIGHT "right" SCROLL "scroll"
        SHARE "share" SLIDERS "sliders" SOUND "sound" SWAP "swap" TILES "tiles" TRASH "trash" UNDO "undo"
        SAIL "sail" MAP "map" SNAIL "snail" EYE "eye" MINUS "minus" COIN "coin" PRINTER "printer" HOMEWORK "homework" TRAY "tray"
        GLOBE "globe" QR "qr" CALENDAR "calendar" CLASS "class" GRID "grid" WIFI "wifi" CLOCK "clock"
        MENU "menu" LINK "link" PAGE "page" PASTE "paste" SHIFT "shift" SPACE "space" UP "up" HEADING "heading" DOTS "dots"
    }

    macro_rules! pegs {
        ($($number:literal)*) => { [$(picture!(concat!("symbols/peg-", $number))),*] };
    }
    pub const PEGS: [Picture; 10] = pegs!(1 2 3 4 5 6 7 8 9 10);
}

/// A picture's name, its strokes and its size in pixels.
type TextureKey = (&'static str, Option<usize>, [u32; 2]);

/// Each texture, with the pass in which it was last drawn.
type Textures = HashMap<TextureKey, (TextureHandle, u64)>;

/// The size at which to draw a picture that is shown at `size` pixels. No side is over `most`.
fn stepped_pixels(size: Vec2, most: usize) -> [u32; 2] {
    let longest = size.max_elem().max(1.0);
    let stepped = if longest <= LARGEST_EXACT {
        longest
    } else {
        ((longest.log2() * STEPS_PER_DOUBLING).ceil() / STEPS_PER_DOUBLING).exp2()
    };

    let size = size * stepped.min(most as f32) / longest;
    [size.x, size.y].map(|side| (side.round() as u32).max(1))
}

/// Returns a texture if it is kept, and notes that it is drawn in this pass.
fn reuse_texture(ctx: &Context, key: TextureKey) -> Option<TextureId> {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(Id::NULL);
        let (texture, last_drawn) = textures.get_mut(&key)?;
        *last_drawn = pass;
        Some(texture.id())
    })
}

/// Keeps a new texture, and drops those of the same picture that neither this pass nor the last drew.
fn keep_texture(ctx: &Context, key: TextureKey, image: ColorImage) -> TextureId {
    let (name, ..) = key;
    let pass = ctx.cumulative_pass_nr();
    let texture = ctx.load_texture(name, image, TextureOptions::LINEAR);

    ctx.data_mut(|data| {
        let textures = data.get_temp_mut_or_default::<Textures>(Id::NULL);
        textures.retain(|(other, ..), (_, last_drawn)| *other != name || *last_drawn + 1 >= pass);
        textures.entry(key).or_insert((texture, pass)).0.id()
    })
}

/// Runs `draw` where no one sees it, and gives `ctx` the pictures that it drew, ready for use.
pub fn rehearse(ctx: &Context, size: Vec2, draw: impl FnMut(&mut Ui)) {
    let offscreen = Context::default();
    theme::install(&offscreen);

    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
        ..RawInput::default()
    };
    let mut images = offscreen.run_ui(input, draw).textures_delta;
    let drawn = offscreen
        .data_mut(|data| data.remove_temp::<Textures>(Id::NULL))
        .unwrap_or_default();

    let copies: Textures = drawn
        .into_iter()
        .filter_map(|(key, (texture, _))| {
            let image = images.set.get(&texture.id())?.first()?.image.clone();
            let copy = ctx.load_texture(key.0, image, TextureOptions::LINEAR);
            Some((key, (copy, 0)))
        })
        .collect();
    images.clear();
    ctx.data_mut(|data| data.insert_temp(Id::NULL, copies));
}

impl Picture {
    /// The drawing of a hint that is one emoji, if the program has it.
    pub fn of_hint(hint: &str) -> Option<Self> {
        drawing(hint).map(|(name, svg)| Self {
            name,
            svg,
            strokes: None,
        })
    }

    fn source(self) -> Cow<'static, str> {
        let Some(strokes) = self.strokes else {
            return Cow::Borrowed(self.svg);
        };

        // The first line opens the drawing.
        let lines = self.svg.lines().take(1 + strokes);
        Cow::Owned(lines.chain(["</svg>"]).collect::<String>())
    }

    pub fn render(self, [width, height]: [u32; 2]) -> Option<ColorImage> {
        let tree = usvg::Tree::from_str(
            &self.source(),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .ok()?;

        let mut pixmap = tiny_skia::Pixmap::new(width, height)?;
        let scale = tiny_skia::Transform::from_scale(
            width as f32 / tree.size().width(),
            height as f32 / tree.size().height(),
        );
        resvg::render(&tree, scale, &mut pixmap.as_mut());

        let size = [width as usize, height as usize];
        Some(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
    }

    /// A texture that is sharp at `size` points.
    pub fn texture(self, ctx: &Context, size: Vec2) -> TextureId {
        let size = size * ctx.pixels_per_point();
        let bitmap = Bitmap::suiting(self.name, size.x);
        let pixels = match bitmap {
            Some(bitmap) => bitmap.pixels,
            None => stepped_pixels(size, ctx.input(|input| input.max_texture_side)),
        };

        let key = (self.name, self.strokes, pixels);
        let kept = reuse_texture(ctx, key);
        if let Some(texture) = kept {
            return texture;
        }

        let image = match bitmap {
            Some(bitmap) => bitmap.image(),
            None => self.render(pixels),
        };
        let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::TRANSPARENT));
        keep_texture(ctx, key, image)
    }

    pub fn mesh(self, ctx: &Context, rect: Rect, tint: Color32) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture(ctx, rect.size()));
        mesh.add_rect_with_uv(rect, WHOLE, tint);
        mesh
    }

    pub fn paint(self, painter: &Painter, rect: Rect, tint: Color32) {
        if painter.clip_rect().intersects(rect) {
            painter.add(self.mesh(painter.ctx(), rect, tint));
        }
    }

    /// Paints a square picture on whole pixels, where it is crisp.
    pub fn stamp(self, painter: &Painter, centre: Pos2, side: f32, tint: Color32) {
        let size = Vec2::splat(side.round_to_pixels(painter.pixels_per_point()));
        let corner = (centre - size / 2.0).round_to_pixels(painter.pixels_per_point());
        self.paint(painter, Rect::from_min_size(corner, size), tint);
    }

    /// Fills a rounded rectangle without stretching: what does not fit is cropped about `focus`,
    /// which runs from 0 to 1 on each axis.
    pub fn cover(self, painter: &Painter, shape: RectShape, natural: Vec2, focus: Vec2) {
        if !shape.rect.is_positive() {
            return;
        }

        let size = natural * (shape.rect.size() / natural).max_elem();
        let seen = shape.rect.size() / size;
        let part = Rect::from_min_size(((Vec2::splat(1.0) - seen) * focus).to_pos2(), seen);
        painter.add(shape.with_texture(self.texture(painter.ctx(), size), part));
    }
}

#[cfg(test)]
mod tests {
    use super::bitmaps::Bitmap;

    #[test]
    fn a_bitmap_is_its_drawing_at_the_next_size_up() {
        let card = picture!("cards/plank");
        for (width, pixels) in [(60.0, [100, 65]), (200.0, [200, 130]), (201.0, [400, 260])] {
            let bitmap = Bitmap::suiting(card.name, width).unwrap();
            assert_eq!(bitmap.pixels, pixels);
            assert!(bitmap.image().unwrap() == card.render(pixels).unwrap());
        }
    }
}
