//! One round: who chooses its secret, how it is replayed, and how it is passed on.

pub mod challenge;
pub mod keeper;
pub mod keys;
pub mod position;
pub mod replay;
pub mod streak;
