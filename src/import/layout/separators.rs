//! Which splits some lines give ground for, and how likely each is before it is tried.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use unicode_normalization::char::is_combining_mark;

use super::{
    measure::{HALF, has_tight_mark, share, word_count},
    split::{GROUP_MARKS, Split, change_of_script, numbered},
    stats::are_repetitive,
    word_grid::is_word_grid,
};
use crate::{
    builtin::dictionary::is_english,
    import::{entry::without_note, vocabulary::is_plain_header},
};

/// What people type between a word and its hint.
const TYPED: &[&str] = &[
    " - ", " – ", " — ", " -- ", ": ", " = ", " => ", " -> ", " → ", "—", " –", "– ", "\t- ",
];
const DASH: &[&str] = &["-", "–"];
const HEADER_SEPARATORS: [&str; 5] = ["\t", ";", "|", ",", ":"];
const CARD_MARKS: [char; 4] = ['\t', ',', ':', '='];
/// Marks that have a rule of their own here, or that belong to ordinary text.
const ORDINARY_MARKS: &str = "-–—,;:=|/.'’\"()[]{}!?*_";

/// The likelihoods of the splits, from the greatest down. Each multiplies its reading's score.
mod likelihood {
    /// Cards, which must beat the splits at their own two marks.
    pub const CARDS: f64 = 1.1;
    /// A dash between a word and its meaning, which must beat the hyphenated whole.
    pub const DASH_IN_PAIRS: f64 = 1.05;
    /// Runs of tabs that line columns up, which must beat a split at every tab.
    pub const ALIGNED_GAPS: f64 = 1.02;
    /// The whole line, and any mark that hardly ever turns up inside an ordinary phrase.
    pub const PLAIN: f64 = 1.0;
    /// Numbers inside a line, which yield to a plain separator that does as well.
    pub const NUMBERS: f64 = 0.98;
    /// An unusual mark that the lines share, which yields likewise.
    pub const COMMON_MARK: f64 = 0.98;
    /// A semicolon, a colon or an equals sign, which a phrase sometimes has.
    pub const PUNCTUATION: f64 = 0.95;
    /// A comma and a space, which a phrase often has.
    pub const SPACED_COMMA: f64 = 0.9;
    /// Runs of spaces, which may be slips of typing.
    pub const GAPS: f64 = 0.9;
    /// A change of script, which yields to any mark at the same place.
    pub const SCRIPT: f64 = 0.9;
    /// Not a split's: a mark that is less likely than this must be in more of the lines.
    pub const WEAK: f64 = 0.8;
    /// A slash, which more often stands between two forms of a word.
    pub const SLASH: f64 = 0.7;
    /// A dash with no sign of a meaning after it, which is more often a hyphen.
    pub const HYPHEN: f64 = 0.7;
    /// Commas in lines that read as phrases.
    pub const PROSE_COMMA: f64 = 0.4;
}

/// A header is looked for in so many lines, as titles may stand above it.
const HEADER_LINES: usize = 10;

/// The share of lines that a mark must divide. It is under half, as hints are optional.
const DIVIDED_SHARE: f64 = 0.45;
/// The share of lines with a mark that people type, past which no bare dash divides them.
const TYPED_SHARE: f64 = 0.7;
/// The share that a weak mark must divide, as some entries have it by chance.
const WEAKLY_DIVIDED_SHARE: f64 = 0.75;
/// The share of single words among the undivided lines that makes them entries with no hint.
const SINGLE_WORDS_SHARE: f64 = 0.7;

/// So many ordinary marks in a row are no punctuation, as in `///`.
const UNUSUAL_RUN: usize = 3;
/// How many lines, and how many in a hundred, share an unusual mark if it is a separator.
const FEWEST_MARKED_LINES: usize = 2;
const MARKED_PERCENT: usize = 70;

/// How many lines, and how many in a hundred, have a dash if it is more than a chance hyphen.
const FEWEST_DASHED_LINES: usize = 3;
const DASHED_PERCENT: usize = 80;
/// A half of fewer bytes than this may be a prefix such as `co`, and passes for English.
const SHORTEST_LOOKED_UP: usize = 3;
/// Halves whose shares of English are so far apart are in different languages.
const LANGUAGE_GAP: f64 = 0.4;
/// The share of lines with only one dash, among pairs. A word such as `yo-ho-ho` has more.
const ONE_DASH_SHARE: f64 = 0.9;

/// The fewest cards in all, and to a line. With fewer, a semicolon may just be inside a hint.
const FEWEST_CARDS: usize = 3;
const FEWEST_CARDS_A_LINE: usize = 2;
/// The share of cards that have the mark, which leaves room for the odd one with no hint.
const MARKED_CARDS_SHARE: f64 = 0.9;

/// The share of single words between commas that makes a list of words.
const LISTED_WORDS_SHARE: f64 = 0.6;
/// The share of lines with a comma, and of those with one word before it, that makes a table.
const COMMA_TABLE_SHARE: f64 = 0.75;
/// Fewer lines than this may start with a word and a comma by chance.
const FEWEST_COMMA_TABLE_LINES: usize = 3;

/// Whether a line has the mark of some split.
type Divides<'a> = &'a dyn Fn(&str) -> bool;

/// The separator that makes a plain header of the first line that has it. The earliest header wins.
pub fn of_header(lines: &[Cow<'_, str>]) -> Option<&'static str> {
    let headers = HEADER_SEPARATORS
        .into_iter()
        .filter_map(|separator| Some((header_line(lines, separator)?, separator)));
    let (_, separator) = headers.min_by_key(|&(index, _)| index)?;
    Some(separator)
}

/// The index of the first line that has the separator, if that makes a plain header of it.
fn header_line(lines: &[Cow<'_, str>], separator: &str) -> Option<usize> {
    let index = lines
        .iter()
        .take(HEADER_LINES)
        .position(|line| unquoted(line).contains(separator))?;
    let cells = lines[index]
        .split(separator)
        .map(|cell| cell.trim_matches('"'));
    is_plain_header(cells).then_some(index)
}

/// The line without its quoted stretches, where separators mean nothing.
fn unquoted(line: &str) -> String {
    if line.matches('"').count() % 2 == 1 {
        return line.to_owned();
    }
    line.split('"').step_by(2).collect::<Vec<_>>().join("x")
}

/// Each split that these lines give some ground for, with its likelihood from 0 to about 1. After a
/// count, each line is one entry, so commas and spaces are its own.
pub fn rivals(lines: &[Cow<'_, str>], after_count: bool) -> Vec<(Split, f64)> {
    let lines: Vec<String> = lines.iter().map(|line| unquoted(line)).collect();
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_matches(' ')).collect();

    let mut rivals = vec![(Split::Whole, likelihood::PLAIN)];
    rivals.extend(at_known_marks(&lines, after_count));
    if let Some(mark) = common_mark(&lines) {
        rivals.push((Split::On(mark), likelihood::COMMON_MARK));
    }
    if let Some(likelihood) = dash_likelihood(&lines) {
        rivals.push((Split::Once(DASH), likelihood));
    }
    if let Some(mark) = CARD_MARKS.into_iter().find(|&mark| are_cards(&lines, mark)) {
        rivals.push((Split::Cards(mark), likelihood::CARDS));
    }
    if are_groups_of_words(&lines) {
        rivals.push((Split::Groups, likelihood::CARDS));
    }
    if !after_count && is_word_grid(&lines) {
        rivals.push((Split::Spaces, likelihood::PLAIN));
    }
    rivals
}

/// The splits at the usual marks. One that is listed twice takes the first likelihood that holds.
fn at_known_marks(lines: &[&str], after_count: bool) -> Vec<(Split, f64)> {
    let marks: [(Split, f64, Divides<'_>); 12] = [
        (Split::on("\t"), likelihood::PLAIN, &|line| {
            line.contains('\t')
        }),
        (Split::on("|"), likelihood::PLAIN, &|line| {
            line.contains('|')
        }),
        (Split::on(";"), likelihood::PLAIN, &|line| {
            has_tight_mark(line, ';')
        }),
        (Split::on(","), likelihood::PLAIN, &|line| {
            has_tight_mark(line, ',')
        }),
        (Split::Once(TYPED), likelihood::PLAIN, &|line| {
            TYPED.iter().any(|mark| line.contains(mark))
        }),
        (Split::on(";"), likelihood::PUNCTUATION, &|line| {
            line.contains(';')
        }),
        (Split::Once(&[":", "="]), likelihood::PUNCTUATION, &|line| {
            line.trim_end_matches(':').contains([':', '='])
        }),
        (Split::on(","), comma_likelihood(lines), &|line| {
            !after_count && line.contains(',')
        }),
        (Split::Gaps, gaps_likelihood(lines), &|line| {
            line.contains("  ") || line.contains('\t')
        }),
        (Split::Numbers, likelihood::NUMBERS, &|line| {
            numbered(line).nth(1).is_some()
        }),
        (Split::Script, likelihood::SCRIPT, &|line| {
            change_of_script(line).is_some()
        }),
        (Split::Once(&["/"]), slash_likelihood(lines), &|line| {
            line.contains('/')
        }),
    ];

    let mut splits: Vec<(Split, f64)> = Vec::new();
    for (split, likelihood, divides) in marks {
        let is_new = splits.iter().all(|(known, _)| *known != split);
        if is_new && is_plausible(lines, &split, likelihood, divides) {
            splits.push((split, likelihood));
        }
    }
    splits
}

/// Whether enough of the lines have a split's mark for it to be tried.
fn is_plausible(lines: &[&str], split: &Split, likelihood: f64, divides: Divides<'_>) -> bool {
    let divided = share(lines, |line| divides(line));
    let enough = if likelihood < likelihood::WEAK {
        WEAKLY_DIVIDED_SHARE
    } else {
        DIVIDED_SHARE
    };
    if divided >= enough {
        return true;
    }

    // Hints are optional: among single words, even one line with a plain separator is divided.
    let undivided = lines.iter().filter(|line| !divides(line));
    let is_among_words = likelihood >= likelihood::PLAIN
        && share(undivided, |line| word_count(without_note(line).0) == 1) >= SINGLE_WORDS_SHARE;
    divided > 0.0 && (is_among_words || split.separator() == Some("\t"))
}

/// A slash divides a word from its level or its topic if what follows it keeps coming again.
fn slash_likelihood(lines: &[&str]) -> f64 {
    let endings: Vec<&str> = lines
        .iter()
        .filter_map(|line| Some(line.split_once('/')?.1.trim()))
        .collect();
    if are_repetitive(&endings) {
        likelihood::PLAIN
    } else {
        likelihood::SLASH
    }
}

/// Whether the lines are such as `cab, dab | ham, jam`: several groups, each of several single words.
fn are_groups_of_words(lines: &[&str]) -> bool {
    let is_grouped = |line: &&str| {
        line.contains(['|', ';'])
            && line
                .split(['|', ';'])
                .filter(|group| !group.trim().is_empty())
                .all(|group| group.contains(", "))
    };
    let pieces = lines.iter().flat_map(|line| line.split(GROUP_MARKS));
    share(lines, is_grouped) >= DIVIDED_SHARE
        && share(pieces, |piece| word_count(piece) <= 1) >= SINGLE_WORDS_SHARE
}

/// A line that a player has said is a word, cut at the first mark that people type before a hint.
pub fn word_and_hint(line: &str) -> (&str, &str) {
    let halves = TYPED
        .iter()
        .chain(&["\t"])
        .filter_map(|mark| line.split_once(mark));
    halves
        .min_by_key(|(word, _)| word.len())
        .unwrap_or((line, ""))
}

fn gaps_likelihood(lines: &[&str]) -> f64 {
    if tabs_line_up(lines) {
        likelihood::ALIGNED_GAPS
    } else {
        likelihood::GAPS
    }
}

/// Whether the lines agree better in their numbers of cells than in their numbers of tabs.
fn tabs_line_up(lines: &[&str]) -> bool {
    let mut widths: HashSet<usize> = HashSet::default();
    let mut filled_widths: HashSet<usize> = HashSet::default();
    for line in lines.iter().filter(|line| line.contains('\t')) {
        let cells = || line.trim().split('\t');
        widths.insert(cells().count());
        filled_widths.insert(cells().filter(|cell| !cell.trim().is_empty()).count());
    }
    widths.len() > filled_widths.len()
}

/// Any other mark that nearly every line has inside it, such as `&` or `///`.
fn common_mark(lines: &[&str]) -> Option<String> {
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for line in lines {
        for mark in unusual_marks(line) {
            *counts.entry(mark).or_default() += 1;
        }
    }

    let (mark, count) = counts
        .into_iter()
        .max_by_key(|&(mark, count)| (count, mark))?;
    let is_common = count >= FEWEST_MARKED_LINES && count * 100 >= lines.len() * MARKED_PERCENT;
    let is_blank_or_cloze = mark.contains(['_', '{', '}', '.']);
    (is_common && !is_blank_or_cloze).then(|| mark.to_owned())
}

/// The runs of marks inside a line that are no ordinary punctuation.
fn unusual_marks(line: &str) -> HashSet<&str> {
    let line = line.trim_start_matches(is_mark);
    let is_inside = |mark: &str| {
        line.find(mark)
            .is_some_and(|at| at + mark.len() < line.len())
    };
    line.split(|c| !is_mark(c))
        .filter(|mark| !mark.is_empty() && !is_ordinary(mark) && is_inside(mark))
        .collect()
}

fn is_mark(c: char) -> bool {
    !c.is_alphanumeric() && !c.is_whitespace() && !is_combining_mark(c)
}

fn is_ordinary(mark: &str) -> bool {
    mark.chars().all(|c| ORDINARY_MARKS.contains(c)) && mark.chars().count() < UNUSUAL_RUN
}

/// How likely a bare dash is to divide the lines, if most have one. `sole-sun` and
/// `mast-a tall pole` are pairs, and `co-own` and `yo-ho-ho` are words.
fn dash_likelihood(lines: &[&str]) -> Option<f64> {
    // Where the lines have a plainer mark, a bare dash is a hyphen: `well-known - famous`.
    if share(lines, |line| TYPED.iter().any(|mark| line.contains(mark))) >= TYPED_SHARE {
        return None;
    }

    let halves: Vec<(&str, &str)> = lines
        .iter()
        .filter_map(|line| line.split_once(['-', '–']))
        .collect();
    if halves.len() < FEWEST_DASHED_LINES || halves.len() * 100 < lines.len() * DASHED_PERCENT {
        return None;
    }

    let has_meanings = share(&halves, |(left, right)| {
        word_count(right) > word_count(left)
    }) >= HALF;
    let has_one_dash = share(&halves, |(_, right)| !right.contains('-')) >= ONE_DASH_SHARE;
    if has_meanings || has_one_dash && languages_differ(&halves) {
        Some(likelihood::DASH_IN_PAIRS)
    } else {
        Some(likelihood::HYPHEN)
    }
}

fn languages_differ(halves: &[(&str, &str)]) -> bool {
    let left = share(halves, |(left, _)| passes_for_english(left));
    let right = share(halves, |(_, right)| passes_for_english(right));
    (left - right).abs() >= LANGUAGE_GAP
}

fn passes_for_english(text: &str) -> bool {
    text.len() < SHORTEST_LOOKED_UP || is_english(&text.trim().to_lowercase())
}

/// Whether every stretch between semicolons has the mark inside it, and a line has several.
fn are_cards(lines: &[&str], mark: char) -> bool {
    let cards = || {
        lines
            .iter()
            .flat_map(|line| line.split(';'))
            .filter(|card| !card.trim().is_empty())
    };
    cards().count() >= FEWEST_CARDS.max(FEWEST_CARDS_A_LINE * lines.len())
        && share(cards(), |card| card.trim().contains(mark)) >= MARKED_CARDS_SHARE
}

fn comma_likelihood(lines: &[&str]) -> f64 {
    if commas_list_words(lines) || commas_make_a_table(lines) {
        likelihood::SPACED_COMMA
    } else {
        likelihood::PROSE_COMMA
    }
}

/// Whether the lines are such as `cat, dog, fish`, rather than `easy come, easy go`.
fn commas_list_words(lines: &[&str]) -> bool {
    let with_commas = lines.iter().filter(|line| line.contains(','));
    let cells = with_commas.flat_map(|line| line.split(','));
    share(cells, |cell| word_count(cell) <= 1) >= LISTED_WORDS_SHARE
}

/// Whether the lines are such as `anchor, holds a ship`.
fn commas_make_a_table(lines: &[&str]) -> bool {
    let halves = || lines.iter().filter_map(|line| line.split_once(','));
    share(halves(), |(first, _)| word_count(first) == 1) >= COMMA_TABLE_SHARE
        && halves().count() >= FEWEST_COMMA_TABLE_LINES
        && share(lines, |line| line.contains(',')) >= COMMA_TABLE_SHARE
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The likelihood of a split, or 0 if it is not proposed.
    fn chance_after(has_count: bool, split: &Split, lines: &[&str]) -> f64 {
        let lines: Vec<Cow<'_, str>> = lines.iter().copied().map(Cow::from).collect();
        let found = rivals(&lines, has_count)
            .into_iter()
            .find(|(other, _)| other == split);
        found.map_or(0.0, |(_, likelihood)| likelihood)
    }

    fn chance(split: &Split, lines: &[&str]) -> f64 {
        chance_after(false, split, lines)
    }

    fn is_proposed(split: &Split, lines: &[&str]) -> bool {
        chance(split, lines) > 0.0
    }

    #[test]
    fn a_mark_with_no_space_after_it_is_likelier() {
        assert!(chance(&Split::on(";"), &["cat;pet"]) > chance(&Split::on(";"), &["cat; pet"]));
        assert!(chance(&Split::on(","), &["cat,pet"]) > chance(&Split::on(","), &["cat, pet"]));
    }

    #[test]
    fn commas_between_words_are_likelier_than_between_phrases() {
        let comma = Split::on(",");
        assert!(chance(&comma, &["come, go"]) > chance(&comma, &["easy come, easy go"]));
    }

    #[test]
    fn commas_after_the_first_word_of_three_lines_make_a_table() {
        let comma = Split::on(",");
        let lines = ["cat, a pet", "dog, a pal", "pig, a hog"];
        assert!(chance(&comma, &lines) > chance(&comma, &lines[..2]));
    }

    #[test]
    fn after_a_count_commas_and_spaces_belong_to_the_entry() {
        for (split, line) in [
            (Split::on(","), "cat, dog"),
            (Split::Spaces, "cat dog horse"),
        ] {
            assert!(chance_after(false, &split, &[line]) > chance_after(true, &split, &[line]));
        }
    }

    #[test]
    fn one_divided_line_is_enough_among_single_words() {
        let bar = Split::on("|");
        assert!(is_proposed(&bar, &["cat|pet", "dog", "pig", "hen"]));
        assert!(!is_proposed(&bar, &["cat|pet", "a dog", "a pig", "a hen"]));
    }

    #[test]
    fn one_tab_is_enough_among_any_lines() {
        assert!(is_proposed(
            &Split::on("\t"),
            &["cat\tpet", "a dog", "a pig", "a hen"]
        ));
    }

    #[test]
    fn a_weak_mark_must_be_in_more_of_the_lines() {
        let slash = Split::Once(&["/"]);
        assert!(is_proposed(&Split::on("|"), &["cat|pet", "a dog"]));
        assert!(!is_proposed(&slash, &["cat/pet", "a dog"]));
        assert!(is_proposed(&slash, &["cat/pet", "dog/pal"]));
    }

    #[test]
    fn a_mark_inside_quotes_divides_nothing() {
        assert!(is_proposed(&Split::on("|"), &["cat|pet"]));
        assert!(!is_proposed(&Split::on("|"), &["\"cat|pet\""]));
    }

    #[test]
    fn gaps_beat_tabs_only_where_the_tabs_line_columns_up() {
        let aligned = ["cat\t\tpet", "elephant\tbig"];
        let plain = ["cat\tpet", "elephant\tbig"];
        assert!(chance(&Split::Gaps, &aligned) > chance(&Split::on("\t"), &aligned));
        assert!(chance(&Split::Gaps, &plain) < chance(&Split::on("\t"), &plain));
    }

    #[test]
    fn an_unusual_mark_must_be_inside_most_lines() {
        let ampersand = Split::on("&");
        assert!(is_proposed(&ampersand, &["cat & pet", "dog & pal"]));
        assert!(!is_proposed(&ampersand, &["cat & pet", "dog & pal", "pig"]));
        assert!(!is_proposed(&ampersand, &["cat &", "dog &"]));
    }

    #[test]
    fn a_run_of_ordinary_marks_is_unusual_unless_it_is_a_blank() {
        assert!(common_mark(&["cat///pet", "dog///pal"]).is_some());
        assert!(common_mark(&["cat//pet", "dog//pal"]).is_none());
        assert!(common_mark(&["cat___pet", "dog___pal"]).is_none());
    }

    #[test]
    fn a_dash_is_likelier_before_a_meaning_or_between_languages() {
        let dash = Split::Once(DASH);
        let hyphens = chance(&dash, &["cat-dog", "pig-cat", "cow-horse"]);
        assert!(chance(&dash, &["cat-a dog", "pig-a cat", "cow-a horse"]) > hyphens);
        assert!(chance(&dash, &["hund-dog", "katze-cat", "pferd-horse"]) > hyphens);
    }

    #[test]
    fn a_dash_must_be_in_three_lines_and_most_of_all() {
        let lines = ["cat-dog", "pig-cat", "cow-horse", "hen"];
        assert!(dash_likelihood(&lines[..2]).is_none());
        assert!(dash_likelihood(&lines[..3]).is_some());
        assert!(dash_likelihood(&lines).is_none());
    }

    #[test]
    fn cards_are_several_to_a_line_and_each_has_the_mark() {
        let cards = Split::Cards(',');
        assert!(is_proposed(&cards, &["cat,pet;dog,pal;pig,hog"]));
        assert!(!is_proposed(&cards, &["cat,pet;dog;pig"]));
        assert!(!is_proposed(&cards, &["cat,pet;", "dog,pal;", "pig,hog;"]));
    }

    #[test]
    fn the_earliest_header_gives_the_separator() {
        let separator = |lines: [&str; 2]| of_header(&lines.map(Cow::from));
        assert_eq!(separator(["Word,Hint", "Word;Hint"]), Some(","));
        assert_eq!(separator(["Word;Hint", "Word,Hint"]), Some(";"));
        assert_eq!(separator(["cat;pet", "dog,pal"]), None);
    }
}
