//! One way in which a part's blocks might be a list.

use super::{
    lines::{Frame, Scope},
    split::Split,
};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub scope: Scope,
    pub frame: Frame,
    pub split: Split,
    pub shape: Shape,
    pub is_html: bool,
    pub likelihood: f64,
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
