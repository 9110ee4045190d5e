//! Dates, in the order and with the names that the catalogue gives.

use jiff::civil::Date;

use super::say;

/// `25 Dec`.
pub fn short(date: Date) -> String {
    say!("date-short", day = date.day(), month = date.month())
}

/// `25 Dec 2026`.
pub fn with_year(date: Date) -> String {
    say!(
        "date-with-year",
        day = date.day(),
        month = date.month(),
        year = date.year().to_string()
    )
}

/// `25 December`.
pub fn long(date: Date) -> String {
    say!("date-long", day = date.day(), month = date.month())
}

/// `Friday 25 December`.
pub fn with_weekday(date: Date) -> String {
    say!(
        "date-with-weekday",
        weekday = date.weekday().to_monday_one_offset(),
        day = date.day(),
        month = date.month()
    )
}

/// `December 2026`.
pub fn month(date: Date) -> String {
    say!(
        "date-month",
        month = date.month(),
        year = date.year().to_string()
    )
}

/// `Mon` for 1.
pub fn weekday(weekday: u8) -> String {
    say!("weekday-short", weekday)
}
