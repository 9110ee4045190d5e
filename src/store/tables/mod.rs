//! The queries, a file for each feature.

pub mod classes;
pub mod db;
pub mod errors;
pub mod holdings;
pub mod homework;
pub mod keys;
pub mod lists;
pub mod players;
pub mod practice;
pub mod removal;
pub mod results;
pub mod rounds;
pub mod saving;
pub mod seats;
pub mod sets;
pub mod settings;
pub mod texts;
pub mod totals;
pub mod voyages;
