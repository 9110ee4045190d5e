//! A list played through, alone or as homework.

pub mod homework;
mod plan;

pub use plan::{
    Help, LONGEST_NAME, MOST_CREWS, MOST_WORDS, Manner, Plan, RoundResult, Voyage, VoyageWord,
    order, written_rules,
};
