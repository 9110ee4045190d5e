//! Right-to-left text. egui shapes each Hebrew or Arabic word, but sets the words from left to right.

use std::sync::Arc;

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
    let ([section], true) = (&job.sections[..], job.text.contains(is_right_to_left)) else {
        return galley;
    };
    // Lines break in the order of writing, and only then is each one turned round.
    let (format, text) = (section.format.clone(), std::mem::take(&mut job.text));
    let levels = levels(&text);
    let (mut start, mut lines) = (0, Vec::new());
    for row in &galley.rows {
        let length = text[start..]
            .chars()
            .take(row.char_count_excluding_newline().into())
            .map(char::len_utf8)
            .sum::<usize>();
        lines.push(as_seen(
            &levels,
            start..start + text[start..start + length].trim_end().len(),
        ));
        start += length + usize::from(text[start + length..].starts_with('\n'));
    }
    job.sections.clear();
    job.append(&lines.join("\n"), 0.0, format);
    (job.wrap.max_width, job.break_on_newline) = (f32::INFINITY, true);
    ctx.fonts_mut(|fonts| fonts.layout_job(job))
}

/// A sentence of the interface may start with a right-to-left word, and still runs from the left.
fn levels(text: &str) -> BidiInfo<'_> {
    let words = || {
        text.split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic))
    };
    let is_turned = |word: &&str| word.contains(is_right_to_left);
    let is_right_to_left = words().filter(is_turned).count() * 2 > words().count();
    BidiInfo::new(
        text,
        Some(if is_right_to_left {
            Level::rtl()
        } else {
            Level::ltr()
        }),
    )
}

/// One line from left to right, but for the letters of each right-to-left word, which egui turns.
fn as_seen(levels: &BidiInfo<'_>, line: std::ops::Range<usize>) -> String {
    let paragraph = levels
        .paragraphs
        .iter()
        .find(|paragraph| paragraph.range.contains(&line.start));
    let Some(paragraph) = paragraph.filter(|_| !line.is_empty()) else {
        return String::new();
    };
    let (line_levels, runs) =
        levels.visual_runs(paragraph, line.start..line.end.min(paragraph.range.end));
    let in_word = |c: char| is_right_to_left(c) || is_combining_mark(c);
    let mut seen = String::new();
    for run in runs {
        let text = &levels.text[run.clone()];
        if line_levels[run.start].is_ltr() {
            seen.push_str(text);
            continue;
        }
        let chars: Vec<char> = text.chars().map(facing_about).collect();
        seen.extend(
            chars
                .chunk_by(|&one, &other| in_word(one) && in_word(other))
                .rev()
                .flatten(),
        );
    }
    seen
}

fn facing_about(c: char) -> char {
    const PAIRS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];
    let pair = PAIRS.iter().find(|pair| pair.contains(&c));
    pair.map_or(c, |pair| pair[usize::from(pair[0] == c)])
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
