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

pub use games::{
    alignment::Spelt,
    clue::{Clue, Mark, Turn},
    colour::Colour,
    demands::{Demands, could_all_hold},
    game::{Game, GuessKind, Notation, SecretKind},
    interface::{Guess, Model, Status},
    refusal::Refusal,
    rules::Rules,
    setup_error::{Need, Obstacle, Quantity, SetupError},
    slot::Slot,
    spelling_rule::{Slip, SpellingRule, as_typed, is_capital},
};
pub use letters::{
    language::Language,
    letter::{
        Glyph, Symbol, graphemes, is_block, is_letter, is_picture, is_right_to_left, text_of,
    },
};
pub use round::{
    keeper::Keeper,
    position::Position,
    replay::{Round, Setup},
};
pub use words::{
    blanks::{blank_secret, fill_blanks},
    lexicon::{Dictionary, Lexicon, Standing},
    pool::Pool,
    word_list::{Entry, Fault, LONGEST_ENTRY, ListBuilder, WordList},
};
