//! How the dailies stand for a player.

use jiff::{SignedDuration, ZonedDateTime, civil::Date};

use crate::{
    controller::{RoundKey, RoundSummary, context::Context},
    model::{Game, Language, Status, round::streak::Streak},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Daily {
    /// The first result, which is the one that counts.
    pub finished: Option<(RoundKey, Status)>,
    /// A round that was left half played. It must go on, or the daily could be begun afresh.
    pub begun: Option<RoundKey>,
}

impl Daily {
    pub(in crate::controller) fn read(
        context: &Context,
        game: Game,
        date: Date,
        language: Language,
    ) -> Self {
        Self::among(&rounds_of(context, date, language), game, date)
    }

    pub(in crate::controller) fn among(rounds: &[RoundSummary], game: Game, date: Date) -> Self {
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

    /// How it stands. `None` if it has not been begun.
    pub fn status(self) -> Option<Status> {
        self.finished
            .map(|(_, status)| status)
            .or(self.begun.map(|_| Status::Playing))
    }
}

/// What comes after a daily.
#[derive(Clone, Copy, Debug)]
pub struct Day {
    pub date: Date,
    pub language: Language,
    /// The next of that date's dailies that is not finished.
    pub next: Option<Game>,
    pub streak: Streak,
}

impl Day {
    pub(in crate::controller) fn after(
        context: &Context,
        game: Game,
        date: Date,
        language: Language,
    ) -> Self {
        let rounds = rounds_of(context, date, language);

        let (earlier, later): (Vec<Game>, Vec<Game>) = Game::deduced()
            .filter(|&other| other != game)
            .partition(|&other| other < game);
        let is_open = |&game: &Game| Daily::among(&rounds, game, date).finished.is_none();
        Self {
            date,
            language,
            next: later.into_iter().chain(earlier).find(is_open),
            streak: streak(context),
        }
    }
}

fn rounds_of(context: &Context, date: Date, language: Language) -> Vec<RoundSummary> {
    let rounds = context.read(|db, player| db.dailies(player, language, date, date));
    rounds.unwrap_or_default()
}

pub(in crate::controller) fn streak(context: &Context) -> Streak {
    let now = context.now();
    let days = context.read(|db, player| db.days_played(player));
    Streak::of(&days.unwrap_or_default(), now.date(), now.timestamp())
}

/// The time to midnight by the local clock, so a day on which the clocks change is as long as it really is.
pub(in crate::controller) fn until_tomorrow(now: &ZonedDateTime) -> SignedDuration {
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    midnight.map_or(SignedDuration::ZERO, |midnight| {
        midnight.duration_since(now)
    })
}
