//! A hint that is one emoji is a picture.

pub use crate::controller::drawing;
use crate::model::{graphemes, is_letter};

/// Where Unicode's pictures start. Before it come letters, punctuation, arrows and mathematics.
const FIRST_PICTURE: char = '\u{2300}';

pub fn is_picture(hint: &str) -> bool {
    graphemes(hint).count() == 1 && !is_letter(hint) && hint.starts_with(|c| c >= FIRST_PICTURE)
}
