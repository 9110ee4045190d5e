//! Makes a row of each entry, where the page had them otherwise. Each gives no blocks at all if the
//! rows show no sign of its pattern.

use super::{
    measure::{has_letter, share, word_count},
    sample::{SAMPLE, sampled_rows},
    stats::ColumnStats,
    tables::tables,
};
use crate::wordlist::{
    Cause,
    blocks::{Block, Blocks, Kind, Tag},
    vocabulary::is_plain_header,
};

/// Puts tables that stand beside each other one under another.
pub fn side_by_side(blocks: &Blocks) -> Result<Blocks, Cause> {
    let mut unfolded = Blocks::default();
    let Some((period, width)) = period(&sampled_rows(blocks)) else {
        return Ok(unfolded);
    };
    for table in tables(blocks, usize::MAX) {
        for left in (0..width).step_by(period) {
            for block in table.clone().map(|index| blocks.get(index)) {
                match block.tag.kind {
                    Kind::Row => unfolded.push(
                        block.tag,
                        (left..left + period).map(|column| block.raw(column)),
                    )?,
                    _ if left == 0 => unfolded.push(block.tag, [block.raw(0)])?,
                    _ => {}
                }
            }
        }
    }
    Ok(unfolded)
}

/// After how many columns they repeat, by their names or else by their looks, and how many there are.
fn period(rows: &[Block<'_>]) -> Option<(usize, usize)> {
    let header = rows.iter().take(5).find(|row| row.filled().count() > 3)?;
    let stats = ColumnStats::all(rows);
    let names: Vec<String> = header.cells().map(str::to_lowercase).collect();
    let look = |column: &ColumnStats| {
        (
            column.filled > 0.0,
            column.is_text,
            column.mean_words >= 2.2,
            column.english > 0.6,
        )
    };
    let looks: Vec<_> = stats.iter().map(look).collect();
    let goes_by_looks = !is_plain_header(header.filled()) && rows.len() > 1;
    let period = (2..stats.len().min(8)).find(|&period| {
        // The last table needs no empty column after it.
        let is_even = stats
            .iter()
            .zip(&stats[period..])
            .all(|(one, later)| later.filled >= one.filled * 0.5);
        let is_whole = is_even
            && [0, period - 1].contains(&(stats.len() % period))
            && stats.len() >= 2 * period - 1;
        let has_words = stats[..period]
            .iter()
            .any(|column| column.is_text && column.mean_words < 2.2);
        is_whole
            && has_words
            && (repeats(&names, period) || goes_by_looks && repeats(&looks, period))
    })?;
    Some((period, stats.len()))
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

/// The word and hint that some lines start with, and how many lines they take.
type Pairing = for<'a> fn(&[&'a str]) -> Option<(&'a str, &'a str, usize)>;

/// A line with only an arrow or the like stands between them.
fn across_a_mark<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str, usize)> {
    let &[word, mark, hint, ..] = lines else {
        return None;
    };
    (has_letter(word) && !mark.contains(char::is_alphanumeric)).then_some((word, hint, 3))
}

/// As `Q: anchor`, then `A: Anker`, then `Q:` again.
fn by_labels<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str, usize)> {
    let labelled = |index: usize| {
        lines
            .get(index)?
            .split_once(": ")
            .filter(|(label, _)| word_count(label) == 1)
    };
    let ((first, word), (second, hint)) = (labelled(0)?, labelled(1)?);
    (first != second && labelled(2).is_none_or(|(third, _)| third == first))
        .then_some((word, hint, 2))
}

/// A word, then a sentence.
fn by_length<'a>(lines: &[&'a str]) -> Option<(&'a str, &'a str, usize)> {
    let &[word, hint, ..] = lines else {
        return None;
    };
    (word_count(word) <= 2 && word_count(hint) > word_count(word) + 1).then_some((word, hint, 2))
}

/// Joins each word to the hint under it.
pub fn alternating(blocks: &Blocks) -> Result<Blocks, Cause> {
    let pairings: [(Pairing, f64); 3] = [(across_a_mark, 0.6), (by_labels, 0.8), (by_length, 0.8)];
    for (pairing, enough) in pairings {
        let sampled = pair_up(blocks, pairing, SAMPLE)?;
        let rows = sampled_rows(&sampled);
        if rows.len() >= 4 && share(&rows, |row| row.width() == 2) >= enough {
            return pair_up(blocks, pairing, usize::MAX);
        }
    }
    Ok(Blocks::default())
}

fn pair_up(blocks: &Blocks, pairing: Pairing, most: usize) -> Result<Blocks, Cause> {
    let (mut paired, mut index) = (Blocks::default(), 0);
    while index < blocks.len().min(most) {
        let ahead = (index..blocks.len()).take(3).map(|next| blocks.get(next));
        let lines: Vec<&str> = ahead
            .take_while(|block| block.tag.kind == Kind::Row)
            .map(|row| row.cell(0))
            .collect();
        let block = blocks.get(index);
        if let Some((word, hint, taken)) = pairing(&lines) {
            paired.push(block.tag, [word, hint])?;
            index += taken;
        } else {
            // Once the pattern is known to hold, a line by itself is no entry.
            let kind = if most > SAMPLE && block.tag.kind == Kind::Row {
                Kind::Paragraph
            } else {
                block.tag.kind
            };
            paired.push(Tag { kind, ..block.tag }, [block.raw(0)])?;
            index += 1;
        }
    }
    Ok(paired)
}
