//! Right-to-left text. egui shapes each Hebrew or Arabic word, but sets the words from left to right.

use std::{mem, ops::Range, sync::Arc};

use eframe::egui::{Context, Galley, Rect, text::LayoutJob, vec2};
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::char::is_combining_mark;

use crate::model::{Language, is_right_to_left};

/// A tile's place in a row that starts at the side where this language's words do.
pub fn mirrored(tile: Rect, row: Rect, language: Language) -> Rect {
    if language.is_right_to_left() {
        tile.translate(vec2(2.0 * (row.center().x - tile.center().x), 0.0))
    } else {
        tile
    }
}

/// Lays out a job of one format, with each line's words in the order in which they are read.
pub fn lay_out(ctx: &Context, mut job: LayoutJob) -> Arc<Galley> {
    let galley = ctx.fonts_mut(|fonts| fonts.layout_job(job.clone()));
    let [section] = &job.sections[..] else {
        return galley;
    };
    if !job.text.contains(is_right_to_left) {
        return galley;
    }

    // Lines break in the order of writing, and only then is each one turned round.
    let format = section.format.clone();
    let text = mem::take(&mut job.text);
    let lines = lines_as_seen(&text, &galley);

    job.sections.clear();
    job.append(&lines.join("\n"), 0.0, format);
    job.wrap.max_width = f32::INFINITY;
    job.break_on_newline = true;
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

/// The lines into which `galley` has broken `text`, each from left to right.
fn lines_as_seen(text: &str, galley: &Galley) -> Vec<String> {
    let levels = levels(text);
    let mut lines = Vec::new();
    let mut start = 0;
    for row in &galley.rows {
        let length = text[start..]
            .chars()
            .take(row.char_count_excluding_newline().into())
            .map(char::len_utf8)
            .sum::<usize>();
        let end = start + length;

        let trimmed_end = start + text[start..end].trim_end().len();
        lines.push(as_seen(&levels, start..trimmed_end));

        start = end + usize::from(text[end..].starts_with('\n'));
    }
    lines
}

/// The directions within a text, which as a whole runs the way that most of its words do.
///
/// A sentence of the interface may start with a right-to-left word, and still runs from the left.
fn levels(text: &str) -> BidiInfo<'_> {
    let words = || {
        text.split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic))
    };
    let right_to_left_words = words()
        .filter(|word| word.contains(is_right_to_left))
        .count();

    let level = if right_to_left_words * 2 > words().count() {
        Level::rtl()
    } else {
        Level::ltr()
    };
    BidiInfo::new(text, Some(level))
}

/// One line from left to right, but for the letters of each right-to-left word, which egui turns.
fn as_seen(levels: &BidiInfo<'_>, line: Range<usize>) -> String {
    if line.is_empty() {
        return String::new();
    }
    let paragraph = levels
        .paragraphs
        .iter()
        .find(|paragraph| paragraph.range.contains(&line.start));
    let Some(paragraph) = paragraph else {
        return String::new();
    };

    let end = line.end.min(paragraph.range.end);
    let (line_levels, runs) = levels.visual_runs(paragraph, line.start..end);

    let mut seen = String::new();
    for run in runs {
        let text = &levels.text[run.clone()];
        if line_levels[run.start].is_ltr() {
            seen.push_str(text);
        } else {
            push_reversed(&mut seen, text);
        }
    }
    seen
}

/// Adds a right-to-left run from its end to its start, with the letters of each word kept in order.
fn push_reversed(seen: &mut String, run: &str) {
    let in_word = |c: char| is_right_to_left(c) || is_combining_mark(c);
    let chars: Vec<char> = run.chars().map(opposite_bracket).collect();
    let chunks = chars.chunk_by(|&one, &other| in_word(one) && in_word(other));
    seen.extend(chunks.rev().flatten());
}

/// The other bracket of a pair. Any other character is left as it is.
fn opposite_bracket(c: char) -> char {
    const PAIRS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    for [opening, closing] in PAIRS {
        if c == opening {
            return closing;
        }
        if c == closing {
            return opening;
        }
    }
    c
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_set_in_the_order_in_which_they_are_read() {
        let seen = |text: &str| as_seen(&levels(text), 0..text.len());
        assert_eq!(seen("It means بيت كبير here."), "It means كبير بيت here.");
        assert_eq!(seen("ש is in the word."), "ש is in the word.");
        assert_eq!(seen("בית (גדול) 12, house."), ".house ,12 (גדול) בית");
        assert_eq!(seen("only English"), "only English");
    }
}
