//! The lists, dictionaries, catalogues and pictures that are built into the programs.

pub mod dictionary;
mod lists;
mod pack_name;
pub mod packed;

pub use lists::{
    Level, daily, default_for, denied, has_words, languages, meanings, name_for, name_in, named,
    parts_of, path, seek, sizes, text,
};
