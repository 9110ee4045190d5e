//! How one game's daily stands for a player.

use jiff::civil::Date;

use super::{RoundKey, RoundSummary, context::Context};
use crate::model::{Game, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    /// The first result, which is the one that counts.
    pub finished: Option<(RoundKey, Status)>,
    /// A round that was left half played. It must go on, or the daily could be begun afresh.
    pub begun: Option<RoundKey>,
}

impl Daily {
    pub(super) fn read(context: &mut Context, game: Game, date: Date) -> Self {
        Self::among(
            &context.store.dailies(&context.player, date, date),
            game,
            date,
        )
    }

    pub(super) fn among(rounds: &[RoundSummary], game: Game, date: Date) -> Self {
        let rounds = || {
            rounds
                .iter()
                .filter(|round| round.game == game && round.keeper.date() == Some(date))
        };
        let finished = rounds().find(|round| round.status != Status::Playing);
        let begun = rounds().find(|round| round.status == Status::Playing && round.is_begun);
        Self {
            finished: finished.map(|round| (round.key, round.status)),
            begun: begun.map(|round| round.key),
        }
    }

    /// `None` if it has not been begun.
    pub fn status(self) -> Option<Status> {
        self.finished
            .map(|(_, status)| status)
            .or(self.begun.map(|_| Status::Playing))
    }
}
