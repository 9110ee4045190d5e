//! The search for a strategy. It knows a game only as a [`board::Board`].

pub mod board;
pub mod branch_and_bound;
pub mod effort;
pub mod hash;
mod nodes;
mod opener;
pub mod race;
pub mod required;
pub mod root;
mod survival;
pub mod symmetry;
