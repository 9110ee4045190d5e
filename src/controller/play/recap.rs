//! What is shared of a round or a day.

use crate::{
    model::{Game, Keeper, Rules, Status, Turn},
    store::SavedRound,
};
use jiff::civil::Date;

/// How a finished round went.
#[derive(Clone, Debug)]
pub struct Recap {
    pub rules: Rules,
    pub keeper: Keeper,
    pub won: bool,
    pub turns: Vec<Turn>,
    pub advised: bool,
}

#[derive(Clone, Debug)]
pub enum Shared {
    Round(Recap, Codes),
    Day {
        date: Date,
        recaps: Vec<Recap>,
        streak: u32,
    },
}

impl Recap {
    pub(in crate::controller) fn of(saved: &SavedRound) -> Self {
        let setup = saved.round.setup();
        let model = saved.round.model();
        Self {
            rules: setup.rules,
            keeper: setup.keeper,
            won: model.status() == Status::Won,
            turns: model.turns().to_vec(),
            advised: saved.help.advised,
        }
    }
}

/// One puzzle's challenge codes.
#[derive(Clone, Debug)]
pub struct Codes {
    pub plain: String,
    /// The longer code, where the secret has a hint.
    pub with_hint: Option<String>,
    pub game: Game,
    pub secret: String,
}
