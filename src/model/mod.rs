//! The rules of the games. Nothing here knows of windows, files, clocks or threads.

pub mod class;
mod games;
mod letters;
pub mod round;
pub mod scramble;
#[cfg(test)]
pub mod tests;
pub mod voyage;
pub mod words;

pub use games::alignment::Spelt;
pub use games::clue::{Clue, Mark, Turn};
pub use games::colour::Colour;
pub use games::demands::{Demands, could_all_hold};
pub use games::game::{Game, GuessKind, Notation, SecretKind};
pub use games::interface::{Guess, Model, Status};
pub use games::refusal::Refusal;
pub use games::rules::Rules;
pub use games::setup_error::{Need, Obstacle, Quantity, SetupError};
pub use games::slot::Slot;
pub use games::spelling_rule::{Slip, SpellingRule, as_typed, is_capital};
pub use letters::language::Language;
pub use letters::letter::{
    Glyph, Symbol, graphemes, is_block, is_letter, is_right_to_left, text_of,
};
pub use round::keeper::Keeper;
pub use round::position::Position;
pub use round::replay::{Round, Setup};
pub use words::blanks::{blank_secret, fill_blanks};
pub use words::lexicon::{Dictionary, Lexicon, Standing};
pub use words::pool::Pool;
pub use words::word_list::{Entry, Fault, LONGEST_ENTRY, ListBuilder, WordList};
