//! A list played through, alone or as homework.

pub mod homework;
mod plan;

pub use crate::model::scramble::order;
pub use plan::{
    Help, LONGEST_NAME, MOST_CREWS, MOST_WORDS, Manner, Plan, RoundResult, Voyage, VoyageWord,
    written_rules,
};
