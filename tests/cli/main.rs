//! The terminal program, run as a player or a bot runs it.

mod cabin;
mod class;
mod coach;
mod files;
mod keepers;
mod languages;
mod limits;
mod rules;
mod store;
mod support;
mod trust;
mod voyages;
