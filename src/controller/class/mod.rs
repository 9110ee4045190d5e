//! Homework, results and printed sheets.

pub mod homework;
pub mod marking;
pub mod outgoing;
pub mod results;
pub mod setting;
pub mod sheet;
pub mod worksheet;
