//! What can happen in a round.

use crate::{
    coach::Advice,
    model::{Game, Model, Refusal, Rules, Status, Turn},
};

#[derive(Clone, Debug, PartialEq)]
pub enum RoundEvent {
    /// `any_letters` is news that the language has no dictionary. It comes once for a list.
    Began {
        rules: Rules,
        width: usize,
        any_letters: bool,
    },
    Resumed,
    /// A round that was over already has been opened again.
    Reopened(Ending),
    Played {
        rules: Rules,
        turn: Turn,
        left_before: u8,
    },
    Refused(Refusal),
    Ended(Ending),
    HintShown(Option<String>),
    /// The word to spell may be shown, and that has been recorded.
    WordShown,
    Thinking,
    AdviceCancelled,
    Advised(Advice, AdviceStep),
    NoCandidates,
    NoCoach(Game),
}

impl RoundEvent {
    /// Whether another round has taken the place of the last.
    pub fn opens_round(&self) -> bool {
        matches!(self, Self::Began { .. } | Self::Resumed | Self::Reopened(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub game: Game,
    pub won: bool,
    pub gave_up: bool,
    pub secret: String,
    pub tries: usize,
}

impl Ending {
    pub fn of(model: &dyn Model) -> Option<Self> {
        let status = model.status();
        (status != Status::Playing).then(|| Self {
            game: model.rules().game(),
            won: status == Status::Won,
            gave_up: status == Status::Lost && model.guesses_left() > 0,
            secret: model.revealed(),
            tries: model.turns().len(),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AdviceStep {
    /// How many possibilities are left.
    #[default]
    Count,
    Nudge,
    Guess,
}
