//! Homework and results on their way to someone else.

use crate::model::Game;

/// Homework or a result, ready to be saved or copied.
#[derive(Clone, Debug)]
pub struct OutgoingFile {
    pub title: String,
    /// `None` for homework.
    pub pupil: Option<String>,
    pub text: String,
    /// For homework that has just been set.
    pub account: Option<Account>,
}

/// What a teacher is told of the homework that they have set.
#[derive(Clone, Debug)]
pub struct Account {
    pub game: Game,
    pub taken: usize,
    /// How many entries the list has, and how many of those fit the game. Code Maker has none.
    pub listed: usize,
    pub fitting: usize,
    /// The most that are taken whole, where the teacher did not say how many to take.
    pub usual_most: Option<usize>,
    /// The words of a test that a pupil with no sound would have to look at.
    pub without_clues: Vec<String>,
    /// When it was first set, in Unix seconds, if this is not the first time.
    pub set_before: Option<i64>,
}
