//! Makes a row of each entry, where the page had them otherwise. Each gives no blocks at all if the
//! rows show no sign of its pattern.

use std::ops::Range;

use super::{
    measure::{has_letter, mostly, share, word_count},
    sample::{SAMPLE, sampled_rows},
    stats::{ColumnStats, MOST_COLUMNS},
    tables::tables,
};
use crate::import::{
    Cause,
    blocks::{Block, Blocks, Kind},
    vocabulary::is_plain_header,
};

/// The first full row is looked for among so many, as titles may stand above it.
const ROWS_SEARCHED: usize = 5;
/// The fewest and the most columns in one of several tables: a word and its hint, and a few more.
const NARROWEST_TABLE: usize = 2;
const WIDEST_TABLE: usize = 7;
/// A later table is at least this full beside the one before it, though it may end sooner.
const LATER_TABLE_FILL: f64 = 0.5;
/// A column that is filled less than this holds only titles and footers.
const STRAY_FILL: f64 = 0.25;
/// From so many words to a cell, a column looks like hints. Words may have their articles.
const HINT_WORDS: f64 = 2.2;
/// Past this share of English, a column looks English. Other languages share some words with it.
const ENGLISH_SHARE: f64 = 0.6;

/// The most lines that a pairing looks at: a word, its hint, and one between or after them.
const LINES_AHEAD: usize = 3;
/// Fewer rows than this may pair up by chance.
const FEWEST_PAIRED_ROWS: usize = 4;
/// The share of rows that must pair up across a mark, which is strong evidence by itself.
const MARKED_PAIRS_SHARE: f64 = 0.6;
/// The share that must pair up by labels or by length, as ordinary lines sometimes do.
const UNMARKED_PAIRS_SHARE: f64 = 0.8;
/// The most words in an entry that is told from its hint by length alone.
const SHORT_ENTRY: usize = 2;
/// How many more words that hint has, at least. One more may be just a longer entry.
const HINT_EXTRA_WORDS: usize = 2;
/// Fewer words than this, with commas between them, may be a hint's synonyms.
const SHORTEST_RUN: usize = 3;

/// Puts tables that stand beside each other one under another.
pub fn side_by_side(blocks: &Blocks) -> Result<Blocks, Cause> {
    let sample = sampled_rows(blocks);
    let repeating = period(&sample).map(|(period, width)| {
        (0..width)
            .step_by(period)
            .map(|left| left..left + period)
            .collect()
    });
    let has_named_spans = named_spans(sample.iter().copied()).is_some();
    let regular = repeating.or_else(|| parted_spans(&sample).filter(|_| !has_named_spans));
    let is_regular = regular.is_some();

    let mut unfolded = Blocks::default();
    let Some(mut spans) = regular.or_else(|| named_spans(sample.into_iter())) else {
        return Ok(unfolded);
    };

    for table in tables(blocks, usize::MAX) {
        let rows = || table.clone().map(|index| blocks.get(index));
        if !is_regular {
            spans = named_spans(rows()).unwrap_or(spans);
        }
        for (place, span) in spans.iter().enumerate() {
            let mut has_begun = false;
            for block in rows() {
                if block.tag.kind == Kind::Row {
                    // Each table may have a header of its own.
                    let mut tag = block.tag;
                    let is_full = block.lone().is_none();
                    tag.starts_table |= place > 0 && is_full && !has_begun;
                    has_begun |= is_full;
                    unfolded.push(tag, span.clone().map(|column| block.raw(column)))?;
                } else if place == 0 {
                    unfolded.push(block.tag, [block.raw(0)])?;
                }
            }
        }
    }
    Ok(unfolded)
}

/// The columns of tables that have one width, and an empty column between them.
fn parted_spans(rows: &[Block<'_>]) -> Option<Vec<Range<usize>>> {
    let stats = ColumnStats::all(rows);
    let is_used = |column: &usize| stats[*column].filled >= STRAY_FILL && stats[*column].is_text;
    let used: Vec<usize> = (0..stats.len()).filter(is_used).collect();
    let runs = used.chunk_by(|one, next| one + 1 == *next);
    let spans: Vec<Range<usize>> = runs.map(|run| run[0]..run[0] + run.len()).collect();

    let is_table = |span: &Range<usize>| {
        span.len() >= NARROWEST_TABLE
            && span.len() == spans[0].len()
            && could_be_words(&stats[span.start])
    };
    let are_parted = spans
        .windows(2)
        .all(|pair| stats[pair[0].end].filled == 0.0);
    (spans.len() > 1 && are_parted && spans.iter().all(is_table)).then_some(spans)
}

/// The columns of each table, by a header whose names come round again at uneven distances.
fn named_spans<'a>(rows: impl Iterator<Item = Block<'a>>) -> Option<Vec<Range<usize>>> {
    let header = rows
        .take(ROWS_SEARCHED)
        .find(|row| row.filled().count() >= 2 * NARROWEST_TABLE)?;
    let names: Vec<&str> = header.cells().take(MOST_COLUMNS).collect();
    let pairs: Vec<&[&str]> = names.windows(NARROWEST_TABLE).collect();

    let starts = pairs
        .iter()
        .filter(|pair| is_plain_header(pair.iter().copied()) && !pair.contains(&""))
        .find_map(|pair| {
            let starts: Vec<usize> = (0..pairs.len())
                .filter(|&start| pairs[start] == *pair)
                .collect();
            (starts.len() > 1).then_some(starts)
        })?;
    let width = starts.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    Some(starts.iter().map(|&start| start..start + width).collect())
}

/// After how many columns the names or else the looks repeat, and how many columns there are.
fn period(rows: &[Block<'_>]) -> Option<(usize, usize)> {
    let header = rows
        .iter()
        .take(ROWS_SEARCHED)
        .find(|row| row.filled().count() >= 2 * NARROWEST_TABLE)?;
    let names: Vec<String> = header.cells().map(str::to_lowercase).collect();

    let stats = ColumnStats::all(rows);
    let looks: Vec<[bool; 4]> = stats.iter().map(look).collect();
    let goes_by_looks = !is_plain_header(header.filled()) && rows.len() > 1;

    let period = (NARROWEST_TABLE..stats.len().min(WIDEST_TABLE + 1)).find(|&period| {
        makes_whole_tables(&stats, period)
            && stats[..period].iter().any(could_be_words)
            && (repeats(&names, period) || goes_by_looks && repeats(&looks, period))
    })?;
    Some((period, stats.len()))
}

/// What a column has in common with its like in another table.
fn look(column: &ColumnStats) -> [bool; 4] {
    [
        column.filled > 0.0,
        column.is_text,
        column.mean_words >= HINT_WORDS,
        column.english > ENGLISH_SHARE,
    ]
}

fn could_be_words(column: &ColumnStats) -> bool {
    column.is_text && column.mean_words < HINT_WORDS
}

/// Whether the columns make two tables or more of this width, which are about equally full.
fn makes_whole_tables(stats: &[ColumnStats], period: usize) -> bool {
    let are_evenly_filled = stats.iter().zip(&stats[period..]).all(|(one, later)| {
        one.filled < STRAY_FILL || later.filled >= one.filled * LATER_TABLE_FILL
    });

    // The last table needs no empty column after it.
    let last_is_whole = [0, period - 1].contains(&(stats.len() % period));
    let are_several = stats.len() >= 2 * period - 1;
    are_evenly_filled && last_is_whole && are_several
}

/// Whether the items come round again, without being all the same.
fn repeats<T: PartialEq>(items: &[T], period: usize) -> bool {
    let comes_again = items.len() > period + 1
        && items
            .iter()
            .zip(&items[period..])
            .all(|(one, later)| one == later);
    comes_again && items.iter().any(|item| *item != items[0])
}

/// The word and hint that some lines start with.
struct Pair<'a> {
    word: &'a str,
    hint: &'a str,
    /// How many lines they take.
    lines: usize,
}

type Pairing = for<'a> fn(&[Block<'a>]) -> Option<Pair<'a>>;

/// A word with a number or a bullet, and any hint under it, which has none.
fn under_a_number<'a>(lines: &[Block<'a>]) -> Option<Pair<'a>> {
    let word = lines.first().filter(|line| line.tag.is_marked)?;
    let hint = lines
        .get(1)
        .filter(|line| !line.tag.is_marked && has_letter(line.cell(0)));
    Some(Pair {
        word: word.cell(0).trim_end_matches(':'),
        hint: hint.map_or("", |line| line.cell(0)),
        lines: 1 + usize::from(hint.is_some()),
    })
}

/// A word and a hint, with a line of only an arrow or the like between them.
fn across_a_mark<'a>(lines: &[Block<'a>]) -> Option<Pair<'a>> {
    let [word, mark, hint] = lines.first_chunk()?.map(|line| line.cell(0));
    let is_pair = has_letter(word) && !mark.contains(char::is_alphanumeric);
    is_pair.then_some(Pair {
        word,
        hint,
        lines: 3,
    })
}

/// A word and a hint such as `Q: anchor` and `A: Anker`, before `Q:` comes again.
fn by_labels<'a>(lines: &[Block<'a>]) -> Option<Pair<'a>> {
    let labelled = |index: usize| {
        lines
            .get(index)?
            .cell(0)
            .split_once(": ")
            .filter(|(label, _)| word_count(label) == 1)
    };
    let (first, word) = labelled(0)?;
    let (second, hint) = labelled(1)?;
    let is_pair = first != second && labelled(2).is_none_or(|(third, _)| third == first);
    is_pair.then_some(Pair {
        word,
        hint,
        lines: 2,
    })
}

/// A word, then a sentence.
fn by_length<'a>(lines: &[Block<'a>]) -> Option<Pair<'a>> {
    let [word, hint] = lines.first_chunk()?.map(|line| line.cell(0));
    let words = word_count(word);
    let is_pair = words <= SHORT_ENTRY && word_count(hint) >= words + HINT_EXTRA_WORDS;
    is_pair.then_some(Pair {
        word,
        hint,
        lines: 2,
    })
}

/// Joins each word to the hint under it.
pub fn alternating(blocks: &Blocks) -> Result<Blocks, Cause> {
    let pairings: [(Pairing, f64); 4] = [
        (across_a_mark, MARKED_PAIRS_SHARE),
        (by_labels, UNMARKED_PAIRS_SHARE),
        (under_a_number, UNMARKED_PAIRS_SHARE),
        (by_length, UNMARKED_PAIRS_SHARE),
    ];

    for (pairing, enough) in pairings {
        let sampled = pair_up(blocks, pairing, SAMPLE)?;
        let rows = sampled_rows(&sampled);
        let are_paired = share(&rows, |row| !row.cell(1).is_empty()) >= enough;
        let are_topics = mostly(&rows, |row| {
            row.tag.is_marked && is_run_of_words(row.cell(1))
        });
        if rows.len() >= FEWEST_PAIRED_ROWS && are_paired && !are_topics {
            return pair_up(blocks, pairing, usize::MAX);
        }
    }
    Ok(Blocks::default())
}

/// Whether a line is such as `cat, dog, sea lion`, which makes a numbered line above it a topic.
fn is_run_of_words(line: &str) -> bool {
    let items = line.split(',');
    items.clone().count() >= SHORTEST_RUN && mostly(items, |item| word_count(item) == 1)
}

fn pair_up(blocks: &Blocks, pairing: Pairing, most: usize) -> Result<Blocks, Cause> {
    let is_pattern_known = most > SAMPLE;
    let mut paired = Blocks::default();
    let mut index = 0;

    while index < blocks.len().min(most) {
        let block = blocks.get(index);
        if let Some(pair) = pairing(&lines_from(blocks, index)) {
            paired.push(block.tag, [pair.word, pair.hint])?;
            index += pair.lines;
        } else {
            // Once the pattern is known to hold, a line by itself is no entry.
            let mut tag = block.tag;
            if is_pattern_known && tag.kind == Kind::Row {
                // With a small letter it is the rest of a hint, and names no section.
                let runs_on = index > 0 && block.cell(0).starts_with(char::is_lowercase);
                tag.kind = if runs_on {
                    Kind::Detail
                } else {
                    Kind::Paragraph
                };
            }
            paired.push(tag, [block.raw(0)])?;
            index += 1;
        }
    }
    Ok(paired)
}

/// The next few lines of the list, as far as any block that stands outside it.
fn lines_from(blocks: &Blocks, first: usize) -> Vec<Block<'_>> {
    (first..blocks.len())
        .take(LINES_AHEAD)
        .map(|index| blocks.get(index))
        .take_while(|block| block.tag.kind == Kind::Row)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::layout::fixtures::table;

    fn has_period(lines: &[&str]) -> bool {
        period(&sampled_rows(&table(lines))).is_some()
    }

    fn alternates(lines: &[&str]) -> bool {
        alternating(&table(lines)).unwrap().iter().next().is_some()
    }

    #[test]
    fn names_that_repeat_show_tables_side_by_side() {
        assert!(has_period(&["Word|Hint|Word|Hint", "cat|pet|dog|pal"]));
        assert!(!has_period(&["Word|Hint|Level|Note", "cat|pet|dog|pal"]));
    }

    #[test]
    fn names_show_them_across_a_gap_of_any_width() {
        let unfolded = side_by_side(&table(&[
            "No.|Word|Hint|||Word|Hint",
            "1|cat|pet|||dog|pal",
        ]))
        .unwrap();
        let words: Vec<&str> = unfolded.iter().map(|row| row.cell(0)).collect();
        assert_eq!(words, ["Word", "cat", "Word", "dog"]);
    }

    #[test]
    fn an_empty_column_parts_tables_of_one_width() {
        let spans = |lines| parted_spans(&sampled_rows(&table(lines)));
        assert_eq!(
            spans(&["cat|chat||Hund|chien", "hen|poule||Kuh|vache"]),
            Some(vec![0..2, 3..5])
        );
        assert_eq!(spans(&["cat|chat||a pet", "hen|poule||a bird"]), None);
    }

    #[test]
    fn looks_that_repeat_show_them_unless_all_are_alike() {
        assert!(has_period(&[
            "cat|a big cat|dog|a big dog",
            "pig|a big pig|hen|a big hen"
        ]));
        assert!(!has_period(&["cat|cat|dog|dog", "pig|pig|hen|hen"]));
    }

    #[test]
    fn a_later_table_must_be_half_as_full() {
        let lines = [
            "Word|Hint|Word|Hint",
            "cat|pet|dog|pal",
            "pig|hog",
            "hen|bird",
            "cow|ox",
        ];
        assert!(has_period(&lines[..4]));
        assert!(!has_period(&lines));
    }

    #[test]
    fn a_mark_between_two_lines_pairs_them() {
        assert!(alternates(&["cat", "=", "pet"].repeat(4)));
        assert!(!alternates(&["cat", "is", "pet"].repeat(4)));
    }

    #[test]
    fn labels_pair_lines_if_they_take_turns() {
        assert!(alternates(&["Q: cat", "A: pet"].repeat(4)));
        assert!(!alternates(&["Q: cat", "Q: pet"].repeat(4)));
    }

    #[test]
    fn a_much_longer_line_is_the_hint_of_the_one_above() {
        assert!(alternates(&["cat", "a furry pet"].repeat(4)));
        assert!(!alternates(&["cat", "a pet"].repeat(4)));
    }

    #[test]
    fn three_pairs_may_be_chance() {
        assert!(!alternates(&["cat", "a furry pet"].repeat(3)));
    }
}
