//! A hint that is one emoji is a picture.

use crate::{
    builtin::packed,
    model::{graphemes, is_letter},
};

/// Where Unicode's pictures start. Before it come letters, punctuation, arrows and mathematics.
const FIRST_PICTURE: char = '\u{2300}';

/// The mark that asks for an emoji in colour. The names of the drawings leave it out.
const EMOJI_SELECTOR: char = '\u{FE0F}';

pub fn is_picture(hint: &str) -> bool {
    graphemes(hint).count() == 1 && !is_letter(hint) && hint.starts_with(|c| c >= FIRST_PICTURE)
}

/// The drawing of an emoji as SVG, with its path. The programs have those of the young readers' words.
pub fn drawing(hint: &str) -> Option<(&'static str, &'static str)> {
    let wanted = format!("pictures/{}", hint.replace(EMOJI_SELECTOR, ""));
    let path = packed::find(&wanted)?;
    Some((path, packed::text(path)?))
}
