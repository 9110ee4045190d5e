//! The six games: their rules, their clues, and the three engines that play them.

pub mod alignment;
pub mod clue;
pub mod colour;
pub mod demands;
pub mod game;
pub mod interface;
pub mod letter_game;
pub mod refusal;
pub mod row_game;
pub mod rules;
pub mod setup_error;
pub mod slot;
pub mod spelling_game;
pub mod spelling_rule;
pub mod start;
