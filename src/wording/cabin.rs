//! A class, its weeks and its markbook.

use jiff::civil::Date;

use super::{dates, displays, say};
use crate::model::class::{Cell, Class, Markbook, Marking, Record, Score, Trend, Verdict, Whom};

displays! {
    Trend => trend,
    Verdict => verdict,
    Cell => cell,
}

fn trend(trend: &Trend) -> String {
    match trend {
        Trend::Rising => say!("trend-rising"),
        Trend::Steady => say!("trend-steady"),
        Trend::Falling => say!("trend-falling"),
    }
}

fn verdict(verdict: &Verdict) -> String {
    match verdict {
        Verdict::FirstTime => say!("verdict-first-time"),
        Verdict::Corrected => say!("verdict-corrected"),
        Verdict::Helped => say!("verdict-helped"),
        Verdict::Missed => say!("verdict-missed"),
    }
}

fn cell(cell: &Cell) -> String {
    match *cell {
        Cell::NotSet => say!("markbook-not-set"),
        Cell::Waiting => say!("markbook-waiting"),
        Cell::Marked(score) => super::facts([
            Some(say!("pupil-score", won = score.right, words = score.words)),
            (!score.is_finished).then(|| say!("pupil-unfinished")),
        ]),
    }
}

pub fn percent(score: Score) -> String {
    say!("percent", percent = score.percent())
}

/// The average and the trend.
pub fn standing(record: &Record) -> String {
    match record.average {
        Some(average) => super::facts([
            Some(say!("markbook-average-of", percent = percent(average))),
            record.trend.map(|trend| trend.to_string()),
        ]),
        None if record.cells.iter().any(|cell| cell.score().is_some()) => say!("pupil-unfinished"),
        None => say!("results-none"),
    }
}

pub fn whom(class: &Class, whom: &Whom) -> String {
    match whom {
        Whom::Class => say!("whole-class"),
        Whom::Group(group) => group.clone(),
        Whom::Child(id) => class
            .child(*id)
            .map_or_else(|| say!("pupil-unnamed"), |child| class.label(child)),
    }
}

pub fn title(marking: &Marking) -> String {
    let plan = &marking.homework.plan;
    super::voyage::title(&plan.title, plan.rules.game())
}

pub fn due(date: Date) -> String {
    say!("homework-due", date = dates::with_weekday(date))
}

/// The names of those who have sent nothing.
pub fn waiting(class: &Class, marking: &Marking) -> Vec<String> {
    marking
        .waiting
        .iter()
        .filter_map(|&id| class.child(id))
        .map(|child| class.label(child))
        .collect()
}

/// What erasing some of a class costs. `cost` is added to if any of them has played on this computer.
pub fn erasure(book: &Markbook, whom: &Whom, cost: String) -> String {
    let is_theirs = |id| {
        book.class
            .child(id)
            .is_some_and(|child| whom.includes(child))
    };
    let has_player = book
        .results()
        .any(|(_, pupil)| pupil.plays_here && pupil.whose.child().is_some_and(is_theirs));
    super::paragraph([Some(cost), has_player.then(|| say!("erase-players-too"))])
}
