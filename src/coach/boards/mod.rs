//! Each kind of game as the search sees it, and the fast code behind the row games.

mod families;
mod hard_mode;
pub mod kernel;
pub mod letter_board;
pub mod row_board;
