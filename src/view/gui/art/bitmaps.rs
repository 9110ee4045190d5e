//! The Harbour's pictures as `build.rs` has drawn them. Drawing them at start-up would hold up the window.

use std::io::Read;

use eframe::egui::ColorImage;
use flate2::bufread::DeflateDecoder;

const BYTES_PER_PIXEL: usize = 4;

pub struct Bitmap {
    name: &'static str,
    pub pixels: [u32; 2],
    /// Premultiplied RGBA.
    deflated: &'static [u8],
}

/// Every bitmap. Each picture's sizes run from small to large, each twice the one before.
#[cfg(not(target_family = "wasm"))]
static BITMAPS: &[Bitmap] = include!(concat!(env!("OUT_DIR"), "/bitmaps.rs"));
/// A browser can draw them sooner than it could fetch them.
#[cfg(target_family = "wasm")]
static BITMAPS: &[Bitmap] = &[];

impl Bitmap {
    /// A bitmap that is sharp at this width: stretching would blur it, and shrinking by over half would jag it.
    pub fn suiting(name: &str, width: f32) -> Option<&'static Self> {
        let sharp = width..=2.0 * width;
        BITMAPS
            .iter()
            .find(|bitmap| bitmap.name == name && sharp.contains(&(bitmap.pixels[0] as f32)))
    }

    pub fn image(&self) -> Option<ColorImage> {
        let size = self.pixels.map(|side| side as usize);
        let mut bytes = vec![0; size[0] * size[1] * BYTES_PER_PIXEL];

        let mut inflater = DeflateDecoder::new(self.deflated);
        inflater.read_exact(&mut bytes).ok()?;
        Some(ColorImage::from_rgba_premultiplied(size, &bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_bitmap_is_stretched_or_shrunk_by_over_half() {
        for width in [49.0, 401.0] {
            assert!(Bitmap::suiting("cards/plank", width).is_none());
        }
    }
}
