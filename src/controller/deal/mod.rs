//! From what a player asks for to the rules, words and secret of a round.

pub mod classroom;
pub mod intake;
pub mod options;
pub mod plan;
pub mod puzzle;
pub mod request;
pub mod secret;
