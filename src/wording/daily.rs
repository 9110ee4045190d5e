//! The daily ritual.

use jiff::SignedDuration;

use super::say;
use crate::model::round::streak::Streak;

pub fn streak(days: u32) -> Option<String> {
    (days > 0).then(|| say!("daily-streak", days))
}

pub fn countdown(left: SignedDuration) -> String {
    let minutes = left.as_secs().unsigned_abs().div_ceil(60);
    say!(
        "daily-countdown",
        hours = minutes / 60,
        minutes = minutes % 60
    )
}

pub fn record(streak: Streak) -> String {
    say!("daily-record", days = streak.days, best = streak.best)
}
