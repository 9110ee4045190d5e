//! A list played through, alone or as homework.

pub mod homework;
mod plan;

pub use plan::{
    Help, LONGEST_NAME, Leg, MOST_CREWS, MOST_STOPS, Manner, Plan, Stop, Voyage, order,
    written_rules,
};
