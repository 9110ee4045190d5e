//! Files into entries, and the lists that are built in.
//!
//! One reader a format yields blocks as a reader sees them (`formats`, `blocks`). `layout` scores
//! rival readings of those, `entry` tidies what the best one finds, and `report` tells of it all.

mod account;
mod blocks;
mod decode;
mod doubts;
mod entry;
mod error;
mod formats;
mod gather;
pub mod language;
mod layout;
mod limits;
mod options;
mod pointing;
mod register;
mod report;
pub mod save;
mod sections;
mod sniff;
mod source;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use account::{
    Arrangement, ColumnInfo, ColumnUse, Convention, Format, Layout, PartInfo, Reason, Skipped,
    Warning,
};
pub use decode::ENCODINGS;
pub use error::{Cause, Foreign, ReadError};
pub use options::{Column, ReadOptions};
pub use pointing::{Correction, LeftOut, LineUse, SourceLine};
pub use report::Report;
pub use sections::Section;

pub use limits::{DEEPEST, LONGEST_HINT, MOST_BYTES, MOST_ENTRIES};
pub use source::{Source, read_file};
