//! How well a reading explains its rows: do the words look like words, and is much left over?

use unicode_normalization::char::is_combining_mark;

use super::{
    marker::after_marker,
    measure::{has_digit, has_letter, has_tight_mark, word_count},
    plan::{Cells, Role, RowPlan},
    split::change_of_script,
};
use crate::{
    import::{
        Reason,
        blocks::{Block, Blocks},
        entry::{has_cloze, without_note, without_picture},
        vocabulary::is_form_field,
    },
    model::LONGEST_ENTRY,
};

/// The worth of a plain word, of which every other worth is a share.
const PLAIN: f64 = 1.0;
/// A line that is left out as a title or as prose. It is worth more than a badly cut entry.
const EXPLAINED: f64 = 0.7;
/// A line that is left out though it looks like an entry, and so is probably lost.
const UNEXPLAINED: f64 = 0.15;

/// What a line counts for in the mean.
const FULL_WEIGHT: f64 = 1.0;
/// An explained line counts for less, so that long instructions do not drown a short list.
const EXPLAINED_WEIGHT: f64 = 0.5;

/// The share of its score that a reading keeps with hardly any entries among its lines.
const LEAST_COVERAGE: f64 = 0.5;
/// How fast that rises with the share of entries. It is whole once they are a quarter of the lines.
const COVERAGE_SLOPE: f64 = 2.0;

/// The worth of an entry by its number of words. A long one is more likely a line left uncut.
const WORTH_BY_WORDS: [f64; 8] = [PLAIN, PLAIN, 0.9, 0.8, 0.7, 0.6, 0.6, 0.6];
/// An entry of more words than those. It is worth less than the same line left out as prose.
const SENTENCE: f64 = 0.45;

/// An entry with a comma or a slash, which may be a phrase, or may be several words.
const WITH_LIST_MARK: f64 = 0.7;
/// An entry with a digit, a symbol or a second script, which few words have.
const WITH_ODD_CHARACTER: f64 = 0.5;
/// An entry with a separator in it, where another reading would have cut it.
const WITH_SEPARATOR: f64 = 0.3;

/// So many words are prose, where a line has no pair in it.
const PROSE_WORDS: usize = 3;
/// How many cells of a row are scored, so that one huge row costs little.
const MOST_CELLS_SCORED: usize = 200;

/// The mean worth of the lines, from 0 to 1, and the words found.
pub fn fit(rows: &Blocks, plan: &RowPlan) -> (f64, Vec<String>) {
    let mut total = 0.0;
    let mut total_weight = 0.0;
    let mut entry_rows = 0;
    let mut found: Vec<String> = Vec::new();

    for (index, row) in rows.iter().enumerate() {
        let (worth, weight) = match plan.role(rows, index) {
            Role::Passed => continue,
            Role::Skipped(Reason::Detail) => {
                entry_rows += 1;
                continue;
            }
            Role::Skipped(reason) if is_explained(reason, row.cell(0)) => {
                (EXPLAINED, EXPLAINED_WEIGHT)
            }
            Role::Skipped(_) => (UNEXPLAINED, FULL_WEIGHT),
            // A table that was ruled in advance has rows that hold only a number or the like.
            Role::Entries if plan.names_columns() && words_of(row, plan.cells) == [""] => {
                entry_rows += 1;
                (EXPLAINED, EXPLAINED_WEIGHT)
            }
            Role::Entries => {
                let words = words_of(row, plan.cells);
                let usable = words.iter().copied().filter(|word| worth_of(word) > 0.0);
                found.extend(usable.map(str::to_owned));
                entry_rows += 1;
                (mean_worth(&words), FULL_WEIGHT)
            }
        };
        total += worth * weight;
        total_weight += weight;
    }

    if found.is_empty() {
        return (0.0, found);
    }
    let score = coverage(entry_rows, rows.len()) * total / total_weight;
    (score, found)
}

/// The share of its score that a reading keeps. However well it is explained, most of a list cannot
/// stand outside it.
fn coverage(entry_rows: usize, rows: usize) -> f64 {
    (LEAST_COVERAGE + COVERAGE_SLOPE * entry_rows as f64 / rows as f64).min(1.0)
}

fn words_of(row: Block<'_>, cells: Cells) -> Vec<&str> {
    match cells {
        Cells::Words => row
            .filled()
            .filter(|cell| has_letter(cell))
            .take(MOST_CELLS_SCORED)
            .collect(),
        Cells::Table { word, .. } => vec![row.cell(word)],
    }
}

/// Whether there is a good reason to leave a line out.
fn is_explained(reason: Reason, text: &str) -> bool {
    reason == Reason::Title || is_prose(text)
}

fn is_prose(text: &str) -> bool {
    let has_pair = text.contains(['\t', '=']) || text.contains(" - ") || text.contains(" – ");
    let is_no_word = word_count(text) >= PROSE_WORDS || has_digit(text) || text.ends_with(':');
    is_form_field(text) || !has_pair && is_no_word
}

fn mean_worth(words: &[&str]) -> f64 {
    words.iter().copied().map(worth_of).sum::<f64>() / words.len().max(1) as f64
}

/// Whether an entry has a symbol, a separator or a sentence's length, as a badly cut line does.
pub fn is_unlike_a_word(entry: &str) -> bool {
    worth_of(entry) <= WITH_ODD_CHARACTER
}

/// How like an entry a text is, from 1 for a plain word to 0 for what cannot be one.
fn worth_of(text: &str) -> f64 {
    if has_cloze(text) {
        return PLAIN;
    }

    let word = tidied(text);
    let is_too_long = word.chars().nth(LONGEST_ENTRY).is_some();
    if !has_letter(word) || is_too_long {
        return 0.0;
    }
    worth_by_length(word) * worth_by_marks(word)
}

/// A text without the marker, the picture, the note and the marks at its end, which tidying will take off.
fn tidied(text: &str) -> &str {
    let (word, _) = without_picture(after_marker(text).unwrap_or(text));
    let (word, _) = without_note(word);
    word.trim_end_matches(['*', '•', '_', ' ', ',', ';'])
}

fn worth_by_length(word: &str) -> f64 {
    WORTH_BY_WORDS
        .get(word_count(word))
        .copied()
        .unwrap_or(SENTENCE)
}

fn worth_by_marks(word: &str) -> f64 {
    if has_separator(word) {
        WITH_SEPARATOR
    } else if word.contains(is_odd_character) || change_of_script(word).is_some() {
        WITH_ODD_CHARACTER
    } else if word.contains([',', '/']) {
        WITH_LIST_MARK
    } else {
        PLAIN
    }
}

fn has_separator(text: &str) -> bool {
    text.contains(['\t', '\n', '|', ';', ':', '='])
        || [" - ", " – ", "—", "  ", "//"]
            .iter()
            .any(|mark| text.contains(mark))
        || has_tight_mark(text, ',')
}

fn is_odd_character(c: char) -> bool {
    !c.is_alphabetic() && !is_combining_mark(c) && !" '’-.,!?¡¿()/".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::{
        ReadOptions,
        blocks::Stated,
        layout::{
            fixtures::table,
            proposal::{Proposal, Shape},
        },
    };

    fn score(lines: &[&str]) -> f64 {
        let rows = table(lines);
        let proposal = Proposal::of_tables(Shape::Table);
        let options = ReadOptions::default();
        let plan = RowPlan::of(&rows, &Stated::default(), &proposal, &options).unwrap();
        fit(&rows, &plan).0
    }

    fn assert_falling_worth(texts: &[&str]) {
        for pair in texts.windows(2) {
            assert!(worth_of(pair[0]) > worth_of(pair[1]), "{pair:?}");
        }
    }

    #[test]
    fn fewer_words_are_worth_more() {
        assert_falling_worth(&[
            "a",
            "a b",
            "a b c",
            "a b c d",
            "a b c d e",
            "a b c d e f g h",
        ]);
    }

    #[test]
    fn a_comma_costs_less_than_a_symbol_and_that_less_than_a_separator() {
        assert_falling_worth(&["cat dog", "cat, dog", "cat& dog", "cat; dog"]);
    }

    #[test]
    fn a_comma_with_no_space_is_a_separator() {
        assert_falling_worth(&["cat/dog", "cat,dog"]);
    }

    #[test]
    fn a_spaced_dash_is_a_separator() {
        assert_falling_worth(&["cat & dog", "cat - dog"]);
    }

    #[test]
    fn a_second_script_costs() {
        assert_falling_worth(&["apple pomme", "apple яблоко"]);
    }

    #[test]
    fn a_combining_accent_is_no_symbol() {
        assert_falling_worth(&["cafe\u{301}", "cafe^"]);
    }

    #[test]
    fn a_cloze_is_not_charged_for_its_marks() {
        assert_falling_worth(&["the {{c1::cat}} naps", "the {{cat}} naps"]);
    }

    #[test]
    fn what_tidying_takes_off_costs_nothing() {
        for text in ["1. cat", "cat (a pet)", "cat*"] {
            assert!(worth_of(text) >= worth_of("cat"), "{text}");
        }
    }

    #[test]
    fn an_entry_needs_a_letter() {
        assert_falling_worth(&["12a", "123"]);
    }

    #[test]
    fn an_entry_has_a_longest_length() {
        let longest = "a".repeat(LONGEST_ENTRY);
        let too_long = "a".repeat(LONGEST_ENTRY + 1);
        assert!(worth_of(&longest) > worth_of(&too_long));
    }

    #[test]
    fn leaving_out_prose_costs_less_than_leaving_out_a_word() {
        let with = |line: &str| score(&["cat", "dog", "pig", line]);
        for prose in [">learn these well", ">page 2", ">animals:", ">name ____"] {
            assert!(with(prose) > with(">hen"), "{prose}");
        }
    }

    #[test]
    fn a_pair_is_no_prose() {
        assert!(is_prose("hen is a bird"));
        assert!(!is_prose("hen = a bird"));
    }

    #[test]
    fn a_title_needs_no_other_explanation() {
        assert!(is_explained(Reason::Title, "animals"));
        assert!(!is_explained(Reason::Prose, "animals"));
    }

    #[test]
    fn prose_counts_for_less_than_an_entry_of_the_same_worth() {
        assert!(score(&["cat", "dog", ">learn these well"]) > score(&["cat", "dog", "pig/hen"]));
    }

    #[test]
    fn a_reading_must_cover_enough_of_the_lines() {
        let with_prose = |lines: usize| {
            let mut all = vec![">learn these well"; lines];
            all.push("cat");
            score(&all)
        };
        assert!(with_prose(3) > EXPLAINED);
        assert!(with_prose(19) < EXPLAINED);
    }

    #[test]
    fn a_header_costs_nothing() {
        assert!(score(&["Word|Hint", "cat|a pet"]) >= score(&["cat|a pet"]));
    }

    #[test]
    fn a_reading_with_no_words_scores_nothing() {
        assert!(score(&["12", "34", ">learn these well"]) <= 0.0);
    }
}
