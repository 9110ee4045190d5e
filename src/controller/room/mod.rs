//! The room, from both sides of its door.

pub mod host;
pub mod joining;
pub mod seating;
