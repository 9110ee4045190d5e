//! The round and the voyage in play.

pub mod activity;
pub mod advice;
pub mod daily;
pub mod event;
pub mod first_words;
pub mod recap;
pub mod round;
pub mod script;
pub mod share;
pub mod spoilers;
pub mod start;
pub mod voyage;
