//! What a pupil's device and the room say to each other, as JSON. `docs/data.md` gives the form.

use serde::{Deserialize, Serialize};

use crate::model::voyage::homework::Attempt;

/// Each can be sent any number of times, with the effect of once.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    Roll,
    /// `identity` is the player's on their device. From then on it is the key to that name.
    Sit {
        name: String,
        identity: i64,
    },
    /// The first attempt at the homework of this id, as far as it has come.
    Answers {
        homework: i64,
        attempt: Attempt,
    },
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Told {
    /// The names, each with whether it is taken. With none, a pupil types their own.
    Roll(Vec<(String, bool)>),
    /// The text of the pupil's homework.
    Seated(String),
    Taken,
    /// So many answers are stored.
    Kept(usize),
    Refused,
}
