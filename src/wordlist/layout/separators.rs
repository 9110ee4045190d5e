//! Which splits some lines give ground for, and how likely each is before it is tried.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};

use super::{
    measure::{share, word_count},
    split::{Split, change_of_script, numbered},
    word_grid::is_word_grid,
};
use crate::wordlist::{dictionary::is_english, entry::without_note, vocabulary::is_plain_header};

const TYPED: &[&str] = &[
    " - ", " – ", " — ", " -- ", ": ", " = ", " => ", " -> ", " → ", "—", " –", "– ", "\t- ",
];
const DASH: &[&str] = &["-", "–"];

/// The separator that makes a plain header of the first line that has it. The earliest header wins.
pub fn of_header(lines: &[Cow<'_, str>]) -> Option<&'static str> {
    let headers = ["\t", ";", "|", ",", ":"]
        .into_iter()
        .filter_map(|separator| {
            let (index, line) = lines
                .iter()
                .take(10)
                .enumerate()
                .find(|(_, line)| unquoted(line).contains(separator))?;
            is_plain_header(line.split(separator).map(|cell| cell.trim_matches('"')))
                .then_some((index, separator))
        });
    headers
        .min_by_key(|&(index, _)| index)
        .map(|(_, separator)| separator)
}

/// The line without its quoted stretches, where separators mean nothing.
fn unquoted(line: &str) -> String {
    if line.matches('"').count() % 2 == 1 {
        return line.to_owned();
    }
    line.split('"').step_by(2).collect::<Vec<_>>().join("x")
}

type Divides<'a> = &'a dyn Fn(&str) -> bool;

/// Each split that these lines give some ground for, with its likelihood from 0 to about 1. After a
/// count, each line is one entry, so commas and spaces are its own.
pub fn rivals(lines: &[Cow<'_, str>], after_count: bool) -> Vec<(Split, f64)> {
    let lines: Vec<String> = lines.iter().map(|line| unquoted(line)).collect();
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_matches(' ')).collect();
    let tight = |mark: char| {
        move |line: &str| {
            line.match_indices(mark)
                .any(|(at, _)| !line[at + 1..].starts_with(' '))
        }
    };
    let comma = if commas_are_prose(&lines) { 0.4 } else { 0.9 };
    // From 1 up, a mark hardly ever turns up inside an ordinary phrase.
    let marks: [(Split, f64, Divides<'_>); 12] = [
        (Split::on("\t"), 1.0, &|line| line.contains('\t')),
        (Split::on("|"), 1.0, &|line| line.contains('|')),
        (Split::on(";"), 1.0, &tight(';')),
        (Split::on(","), 1.0, &tight(',')),
        (Split::Once(TYPED), 1.0, &|line| {
            TYPED.iter().any(|mark| line.contains(mark))
        }),
        (Split::on(";"), 0.95, &|line| line.contains(';')),
        (Split::Once(&[":", "="]), 0.95, &|line| {
            line.trim_end_matches(':').contains([':', '='])
        }),
        (Split::on(","), comma, &|line| {
            !after_count && line.contains(',')
        }),
        (
            Split::Gaps,
            if tabs_line_up(&lines) { 1.02 } else { 0.9 },
            &|line| line.contains("  ") || line.contains('\t'),
        ),
        (Split::Numbers, 0.98, &|line| {
            numbered(line).nth(1).is_some()
        }),
        (Split::Script, 0.9, &|line| change_of_script(line).is_some()),
        (Split::Once(&["/"]), 0.7, &|line| line.contains('/')),
    ];
    let mut rivals = vec![(Split::Whole, 1.0)];
    for (split, likelihood, divides) in marks {
        let found = share(&lines, |line| divides(line));
        // Hints are optional: among single words, even one line with a plain separator is divided.
        let among_words = likelihood >= 1.0
            && share(lines.iter().filter(|line| !divides(line)), |line| {
                word_count(without_note(line).0) == 1
            }) >= 0.7;
        let enough = if likelihood < 0.8 { 0.75 } else { 0.45 };
        let is_plausible =
            found >= enough || found > 0.0 && (among_words || split == Split::on("\t"));
        if is_plausible && rivals.iter().all(|(known, _)| *known != split) {
            rivals.push((split, likelihood));
        }
    }
    rivals.extend(common_mark(&lines).map(|mark| (Split::On(mark), 0.98)));
    rivals.extend(dash_likelihood(&lines).map(|likelihood| (Split::Once(DASH), likelihood)));
    rivals.extend(
        ['\t', ',', ':', '=']
            .into_iter()
            .find(|&mark| are_cards(&lines, mark))
            .map(|mark| (Split::Cards(mark), 1.1)),
    );
    rivals.extend((!after_count && is_word_grid(&lines)).then_some((Split::Spaces, 1.0)));
    rivals
}

/// Lines have the same number of cells, but not of tabs.
fn tabs_line_up(lines: &[&str]) -> bool {
    let tabbed = || lines.iter().filter(|line| line.contains('\t'));
    let kinds = |count: fn(&str) -> usize| {
        tabbed()
            .map(|line| count(line.trim()))
            .collect::<HashSet<_>>()
            .len()
    };
    kinds(|line| line.split('\t').count())
        > kinds(|line| {
            line.split('\t')
                .filter(|cell| !cell.trim().is_empty())
                .count()
        })
}

/// Any other mark that nearly every line has inside it, such as `&` or `///`.
fn common_mark(lines: &[&str]) -> Option<String> {
    let is_mark = |c: char| {
        !c.is_alphanumeric()
            && !c.is_whitespace()
            && !unicode_normalization::char::is_combining_mark(c)
    };
    let is_ordinary = |mark: &str| {
        mark.chars().all(|c| "-–—,;:=|/.'’\"()[]{}!?*_".contains(c)) && mark.chars().count() < 3
    };
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for line in lines {
        let inside = line.trim_start_matches(is_mark);
        let marks = inside.split(|c| !is_mark(c)).filter(|mark| {
            !mark.is_empty()
                && !is_ordinary(mark)
                && inside
                    .find(mark)
                    .is_some_and(|at| at + mark.len() < inside.len())
        });
        marks
            .collect::<HashSet<_>>()
            .into_iter()
            .for_each(|mark| *counts.entry(mark).or_default() += 1);
    }
    let (mark, count) = counts
        .into_iter()
        .max_by_key(|&(mark, count)| (count, mark))?;
    (count >= 2 && count * 10 >= lines.len() * 7 && !mark.contains(['_', '{', '}', '.']))
        .then(|| mark.to_owned())
}

/// `sole-sun` and `mast-a tall pole` are pairs, and `co-own` and `yo-ho-ho` are words.
fn dash_likelihood(lines: &[&str]) -> Option<f64> {
    let halves: Vec<(&str, &str)> = lines
        .iter()
        .filter_map(|line| line.split_once(['-', '–']))
        .collect();
    if halves.len() < 3 || halves.len() * 10 < lines.len() * 8 {
        return None;
    }
    let english = |text: &str| text.len() < 3 || is_english(&text.trim().to_lowercase());
    let languages_differ =
        (share(&halves, |half| english(half.0)) - share(&halves, |half| english(half.1))).abs()
            >= 0.4;
    let has_meanings = share(&halves, |half| word_count(half.1) > word_count(half.0)) >= 0.5;
    let is_once = share(&halves, |half| !half.1.contains('-')) >= 0.9;
    Some(if has_meanings || languages_differ && is_once {
        1.05
    } else {
        0.7
    })
}

/// Every stretch between semicolons has the mark inside it, and a line has several.
fn are_cards(lines: &[&str], mark: char) -> bool {
    let cards = || {
        lines
            .iter()
            .flat_map(|line| line.split(';'))
            .filter(|card| !card.trim().is_empty())
    };
    cards().count() >= 3.max(2 * lines.len())
        && share(cards(), |card| card.trim().contains(mark)) >= 0.9
}

/// `easy come, easy go` rather than `cat, dog, fish` or `anchor, holds a ship`.
fn commas_are_prose(lines: &[&str]) -> bool {
    let with_commas = || lines.iter().filter(|line| line.contains(','));
    let lists_words = share(with_commas().flat_map(|line| line.split(',')), |cell| {
        word_count(cell) <= 1
    }) >= 0.6;
    let word_first = share(with_commas(), |line| {
        word_count(line.split(',').next().unwrap_or_default()) == 1
    }) >= 0.75;
    let is_table =
        word_first && with_commas().count() >= 3 && share(lines, |line| line.contains(',')) >= 0.75;
    !lists_words && !is_table
}
