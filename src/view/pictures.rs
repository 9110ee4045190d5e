//! A hint that is one emoji is a picture.

use crate::{
    model::{graphemes, is_letter},
    packed,
};

pub fn is_picture(hint: &str) -> bool {
    graphemes(hint).count() == 1 && !is_letter(hint) && hint.starts_with(|c| c >= '\u{2300}')
}

/// The drawing of an emoji as SVG, with its path. The programs have those of the young readers' words.
pub fn drawing(hint: &str) -> Option<(&'static str, &'static str)> {
    let wanted = format!("pictures/{}", hint.replace('\u{FE0F}', ""));
    let path = packed::find(&wanted)?;
    Some((path, packed::text(path)?))
}
