//! How well a reading explains its rows: do the words look like words, and is much left over?

use super::{
    marker::after_marker,
    measure::{has_digit, has_letter, word_count},
    plan::{Cells, Plan, Role},
    split::change_of_script,
};
use crate::{
    model::LONGEST_ENTRY,
    wordlist::{
        Reason,
        blocks::{Block, Blocks},
        entry::{has_cloze, without_note},
        vocabulary::is_form_field,
    },
};

/// What a line is worth when it is left out: as a title or prose, and as what looks like an entry.
const EXPLAINED: f64 = 0.7;
const UNEXPLAINED: f64 = 0.15;

/// The mean worth of the lines, from 0 to 1, and the words found.
pub fn fit(rows: &Blocks, plan: &Plan) -> (f64, Vec<String>) {
    let (mut total, mut weight, mut found) = (0.0, 0.0, Vec::new());
    let mut entry_rows = 0.0;
    for (index, row) in rows.iter().enumerate() {
        // A line that is left out counts for less, so that long instructions do not drown a short list.
        let (worth, counts_for) = match plan.role(rows, index) {
            Role::Passed => continue,
            Role::Skipped(Reason::Title) => (EXPLAINED, 0.5),
            Role::Skipped(_) if is_prose(row.cell(0)) => (EXPLAINED, 0.5),
            Role::Skipped(_) => (UNEXPLAINED, 1.0),
            Role::Entries => {
                entry_rows += 1.0;
                let words = words_of(row, plan.cells);
                let worth = words.iter().map(|word| wordlike(word)).sum::<f64>()
                    / words.len().max(1) as f64;
                found.extend(
                    words
                        .into_iter()
                        .filter(|word| wordlike(word) > 0.0)
                        .map(str::to_owned),
                );
                (worth, 1.0)
            }
        };
        total += worth * counts_for;
        weight += counts_for;
    }
    // However well it is explained, most of a list cannot stand outside it.
    let coverage = (0.5 + 2.0 * entry_rows / rows.len() as f64).min(1.0);
    (
        if found.is_empty() {
            0.0
        } else {
            coverage * total / weight
        },
        found,
    )
}

fn words_of(row: Block<'_>, cells: Cells) -> Vec<&str> {
    match cells {
        Cells::Words => row
            .filled()
            .filter(|cell| has_letter(cell))
            .take(200)
            .collect(),
        Cells::Table { word, .. } => vec![row.cell(word)],
    }
}

fn is_prose(text: &str) -> bool {
    let has_pair = text.contains(['\t', '=']) || text.contains(" - ") || text.contains(" – ");
    is_form_field(text)
        || !has_pair && (word_count(text) >= 3 || has_digit(text) || text.ends_with(':'))
}

/// From 1 for a plain word to 0 for what cannot be an entry.
fn wordlike(text: &str) -> f64 {
    if has_cloze(text) {
        return 1.0;
    }
    let text = without_note(after_marker(text).unwrap_or(text))
        .0
        .trim_end_matches(['*', '•', '_', ' ', ',', ';']);
    if !has_letter(text) || text.chars().nth(LONGEST_ENTRY).is_some() {
        return 0.0;
    }
    let length = match word_count(text) {
        0 | 1 => 1.0,
        2 => 0.9,
        3 => 0.8,
        4 => 0.7,
        5..=7 => 0.6,
        _ => 0.45,
    };
    let is_foreign = |c: char| {
        !c.is_alphabetic()
            && !unicode_normalization::char::is_combining_mark(c)
            && !" '’-.,!?()/".contains(c)
    };
    let has_tight_comma = text
        .match_indices(',')
        .any(|(at, _)| !text[at + 1..].starts_with(' '));
    let has_separator = text.contains(['\t', '\n', '|', ';', ':', '='])
        || [" - ", " – ", "—", "  ", "//"]
            .iter()
            .any(|mark| text.contains(mark));
    let marks = if has_separator || has_tight_comma {
        0.3
    } else if text.contains(is_foreign) || change_of_script(text).is_some() {
        0.5
    } else if text.contains([',', '/']) {
        0.7
    } else {
        1.0
    };
    length * marks
}
