//! Homework, results and printed sheets.

pub mod book;
pub mod cabin;
pub mod homework;
pub mod marking;
pub mod outgoing;
pub mod register;
pub mod results;
pub mod setting;
pub mod sheet;
pub mod stages;
pub mod week;
pub mod worksheet;
