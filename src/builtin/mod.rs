//! The lists, dictionaries, catalogues and pictures that are built into the programs.

pub mod dictionary;
mod lists;
mod pack_name;
pub mod packed;

#[cfg(test)]
pub use lists::fields_of;

pub use lists::{
    Level, YOUNG, daily, default_for, denied, has_words, is_unspoken, languages, meanings,
    name_for, name_in, named, parts_of, path, plain_meaning, seek, sentence, sizes, text,
};

/// The notice in `words/licenses` of this name.
pub fn notice(name: &str) -> Option<&'static str> {
    packed::text(&format!("words/licenses/{name}.txt"))
}

/// The drawing of an emoji as SVG, with its path. The programs have those of the young readers' words.
pub fn drawing(emoji: &str) -> Option<(&'static str, &'static str)> {
    /// The mark that asks for an emoji in colour. The names of the drawings leave it out.
    const SELECTOR: char = '\u{FE0F}';

    let path = packed::find(&format!("pictures/{}", emoji.replace(SELECTOR, "")))?;
    Some((path, packed::text(path)?))
}
