//! Each kind of game as the search sees it, and the fast code behind the row games.

pub mod hard_mode;
pub mod kernel;
pub mod letter_board;
pub mod row_board;
