//! The boards of the games in which a guess is entered whole.

mod by_kind;
mod legend_line;
mod pegs;
mod rows;
mod tiles;
mod wood;

pub use by_kind::{legend, lone_turn, show, size};
pub use pegs::lone_code;
pub use wood::wood;
