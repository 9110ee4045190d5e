//! The run of days on which a player has finished a daily.

use jiff::{SignedDuration, Timestamp, civil::Date};

/// A date on which dailies were played, with the moments at which the first and last of them ended.
#[derive(Clone, Copy, Debug)]
pub struct DayPlayed {
    pub date: Date,
    pub first: Timestamp,
    pub last: Timestamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The length of the current run. It stands until a whole day has been missed.
    pub days: u32,
    pub best: u32,
}

impl DayPlayed {
    /// Whether no day was missed between this one and a later date. A traveller's calendar can
    /// skip a date in less than a day, so the moment counts too.
    fn leads_to(self, date: Date, moment: Timestamp) -> bool {
        const DAY: SignedDuration = SignedDuration::from_hours(24);
        date.duration_since(self.date) <= DAY || moment.duration_since(self.last).abs() <= DAY
    }
}

impl Streak {
    /// The streak of these days, which are in order of date.
    pub fn of(days: &[DayPlayed], today: Date, now: Timestamp) -> Self {
        // A later date than any time zone could have reached was left by a wrong clock.
        let is_reached =
            |day: &DayPlayed| day.date.duration_since(today) <= SignedDuration::from_hours(48);
        let days = &days[..days.partition_point(is_reached)];

        let runs: Vec<u32> = days
            .chunk_by(|earlier, later| earlier.leads_to(later.date, later.first))
            .map(|run| run.len() as u32)
            .collect();
        let latest_run = runs.last().copied().unwrap_or(0);
        let is_unbroken = days
            .last()
            .is_some_and(|latest| latest.leads_to(today, now));

        Self {
            days: if is_unbroken { latest_run } else { 0 },
            best: runs.into_iter().max().unwrap_or(0),
        }
    }
}
