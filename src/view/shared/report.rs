//! Reports for parents: a page for each child, with no other child on it.

use jiff::civil::Date;
use maud::{Markup, html};

use super::sheet;
use crate::{
    model::class::{Cell, Child, Markbook, Record, Whom},
    wording::{cabin, dates, say},
};

/// The chart's size, in the units of its drawing.
const WIDTH: f32 = 600.0;
const HEIGHT: f32 = 110.0;

/// The most weeks that have a date under their bar, and a line in the table.
const MOST_WEEKS_NAMED: usize = 14;

/// The most words that a page has room for.
const MOST_WORDS: usize = 45;

pub fn page(book: &Markbook, whom: &Whom, today: Date) -> String {
    let content = html! {
        @for (child, record) in book.children().filter(|(child, _)| whom.includes(child)) {
            section.sheet.report { (report(book, child, record, today)) }
        }
    };
    sheet::document(&say!("reports"), content)
}

fn report(book: &Markbook, child: &Child, record: &Record, today: Date) -> Markup {
    let weeks: Vec<_> = book
        .weeks
        .iter()
        .zip(&record.cells)
        .filter(|(week, cell)| match cell {
            Cell::NotSet => false,
            // A parent is not told that work is missing before it is due.
            Cell::Waiting => week.date < today,
            Cell::Marked(_) => true,
        })
        .collect();
    let bars: Vec<(String, Cell)> = weeks
        .iter()
        .map(|(week, cell)| (dates::short(week.date), **cell))
        .collect();
    let latest = &weeks[weeks.len().saturating_sub(MOST_WEEKS_NAMED)..];
    let to_learn = book.to_learn(&Whom::Child(child.id), 0);

    html! {
        (sheet::heading(&crate::wording::dotted([Some(say!("report")), Some(book.class.name.clone()).filter(|name| !name.is_empty())]), &child.name))
        p.standing { (cabin::standing(record)) }
        @if !weeks.is_empty() {
            (chart(&bars))
            p.task { (say!("report-about")) }
            table.weeks {
                @for (week, cell) in latest {
                    @let theirs = week.markings.iter().filter(|marking| marking.result_of(child.id).is_some() || marking.waiting.contains(&child.id));
                    tr { td { (dates::short(week.date)) } td { (theirs.map(cabin::title).collect::<Vec<_>>().join(", ")) } td { (cell) } }
                }
            }
        }
        @if !to_learn.is_empty() {
            h2 { (say!("to-learn")) }
            ul.learn {
                @for word in to_learn.iter().take(MOST_WORDS) {
                    li lang=(word.language.code()) { b { bdi { (word.word.secret) } } " " s { bdi { (word.slips.join(", ")) } } }
                }
            }
            @if to_learn.len() > MOST_WORDS { p.task { (say!("report-more", words = to_learn.len() - MOST_WORDS)) } }
        } @else if record.average.is_some() {
            p.standing { (say!("to-learn-none")) }
        }
    }
}

fn chart(bars: &[(String, Cell)]) -> Markup {
    let pitch = (WIDTH / bars.len() as f32).min(WIDTH / 6.0);
    let every = bars.len().div_ceil(MOST_WEEKS_NAMED);

    html! {
        svg.chart viewBox={ "0 -16 " (WIDTH) " " (HEIGHT + 34.0) } role="img" aria-label=(say!("report-about")) {
            path d={ "M0 " (HEIGHT) "H" (WIDTH) } {}
            @for (place, (date, cell)) in bars.iter().enumerate() {
                @let middle = (place as f32 + 0.5) * pitch;
                @if let Some(score) = cell.finished_score() {
                    @let height = (score.share() * HEIGHT).max(1.0);
                    rect x=(middle - pitch * 0.35) y=(HEIGHT - height) width=(pitch * 0.7) height=(height) rx="2" {}
                    @if every == 1 { text x=(middle) y=(HEIGHT - height - 4.0) { (cabin::percent(score)) } }
                }
                @if place % every == 0 { text x=(middle) y=(HEIGHT + 14.0) { (date) } }
            }
        }
    }
}
