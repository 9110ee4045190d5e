//! One way in which a part's blocks might be a list.

use super::{
    labels::Labels,
    lines::{Frame, Scope},
    split::Split,
};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub scope: Scope,
    pub frame: Frame,
    pub labels: Labels,
    pub split: Split,
    pub shape: Shape,
    pub is_html: bool,
    /// How likely it is before it is tried, from 0 to about 1.
    pub likelihood: f64,
}

/// The likelihood of what the file or the player states, which needs no guess.
pub const STATED: f64 = 1.0;

impl Proposal {
    /// The rows of a part's tables, with their cells as they are.
    pub fn of_tables(shape: Shape) -> Self {
        Self {
            scope: Scope::Tables,
            frame: Frame::Bare,
            labels: Labels::NONE,
            split: Split::Whole,
            shape,
            is_html: false,
            likelihood: STATED,
        }
    }
}

/// How the cells of the rows make entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row is an entry.
    Table,
    EveryCell,
    /// Tables stand beside each other.
    SideBySide,
    /// The cells of a row hold a line for each of several entries.
    Stacked,
    /// A word on one line, and its hint on the next.
    Alternating,
}
