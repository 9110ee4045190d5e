//! The activities that set the coach to work.

pub mod review;
pub mod solve;
pub mod tables;
