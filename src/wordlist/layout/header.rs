//! Which row, if any, names a table's columns.

use super::{
    measure::{has_digit, has_letter, is_capitalised, share, word_count},
    stats::ColumnStats,
    titles::is_section,
};
use crate::wordlist::{
    blocks::Block,
    vocabulary::{Heading, heading, is_plain_header},
};

/// Its index among the rows, of which so many are titles.
pub fn find(rows: &[Block<'_>], titles: usize) -> Option<usize> {
    let has_less_above = |index: usize| {
        rows[..index]
            .iter()
            .all(|row| row.filled().count() <= rows[index].filled().count().min(2))
    };
    let is_near_top =
        |&index: &usize| index <= titles + 3 || rows[..index].iter().all(|row| row.width() == 1);
    // A long table may come after a page of contents.
    let plain = (0..rows.len().min(10).max(rows.len() / 5).min(60))
        .find(|&index| is_plain_header(rows[index].filled()) && has_less_above(index));
    plain.filter(is_near_top).or_else(|| {
        let (&first, rest) = rows[titles..]
            .split_first()
            .filter(|(_, rest)| !rest.is_empty())?;
        first
            .lone()
            .map_or_else(
                || is_unlike_its_columns(first, rest),
                |name| is_lone_header(first, name, rest),
            )
            .then_some(titles)
    })
}

/// Whether this could name a column of words, as `Word` could and `answer` is too likely a word to.
pub fn names_the_words(text: &str) -> bool {
    let is_ordinary = [
        "answer",
        "secret",
        "front",
        "solution",
        "entry",
        "expression",
    ]
    .contains(&text.to_lowercase().as_str());
    heading(text) == Some(Heading::Word) && !is_ordinary
}

/// `word` is a word like any other, unless its case or its style sets it apart.
fn is_lone_header(row: Block<'_>, name: &str, rest: &[Block<'_>]) -> bool {
    let case = |text: &str| (is_capitalised(text), text.contains(char::is_lowercase));
    let has_own_case = share(rest, |other| {
        other
            .filled()
            .next()
            .is_some_and(|text| case(text) == case(name))
    }) < 0.5;
    let has_own_style = row.tag.is_strong && !rest[0].tag.is_strong;
    let heads_a_table = share(rest, |other| other.lone().is_none()) > 0.5;
    let is_set_apart = has_own_case || has_own_style || heads_a_table;
    names_the_words(name)
        && (name.contains('(') || is_section(name) || word_count(name) == 1 && is_set_apart)
}

fn is_unlike_its_columns(first: Block<'_>, rest: &[Block<'_>]) -> bool {
    let columns = first.width().min(64);
    let signs = |column: usize| {
        let (cell, stats) = (first.cell(column), ColumnStats::of(rest, column));
        let is_name = has_letter(cell) && !has_digit(cell) && cell.chars().count() > 1;
        let over_numbers = is_name && !stats.is_text && stats.filled > 0.8;
        let over_nothing = is_name && stats.filled < 0.1 && rest.len() >= 3;
        let over_sentences = stats.mean_words >= 3.0
            && word_count(cell) == 1
            && rest.len() >= 2
            && rest.iter().all(|row| word_count(row.cell(column)) != 1);
        let over_lower_case =
            column == 0 && stats.is_text && stats.capitalised < 0.05 && is_capitalised(cell);
        let is_named = heading(cell).is_some_and(|kind| kind != Heading::Other || !stats.is_text);
        [
            over_numbers,
            over_numbers,
            over_nothing,
            over_sentences,
            over_lower_case,
            is_named,
        ]
        .into_iter()
        .filter(|&sign| sign)
        .count()
    };
    let is_short = first.filled().all(|cell| word_count(cell) <= 3);
    let is_table = rest
        .iter()
        .filter(|row| row.width() <= first.width())
        .count()
        * 2
        >= rest.len();
    let has_own_style = first.tag.is_strong && share(rest, |row| row.tag.is_strong) < 0.3;
    is_table
        && (has_own_style
            || is_short && (0..columns).map(signs).sum::<usize>() >= (columns / 2).clamp(2, 3))
}
