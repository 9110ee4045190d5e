//! Lists of words, and what is made of them.

pub mod blanks;
mod hash_index;
pub mod lexicon;
pub mod pool;
pub mod word_list;
pub mod word_search;
