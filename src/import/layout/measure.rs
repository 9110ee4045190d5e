//! Small measures of texts and collections, which the rules are made of.

/// The share that divides "most" from "few".
pub const HALF: f64 = 0.5;
/// Well past any entry's words, so that a huge line costs no more than a long one.
const MOST_WORDS_COUNTED: usize = 100;

/// The share of the items that pass a test; 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    let (passed, all) = items.into_iter().fold((0u32, 0u32), |(passed, all), item| {
        (passed + u32::from(test(item)), all + 1)
    });
    f64::from(passed) / f64::from(all.max(1))
}

/// Whether more than half of the items pass a test.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> bool {
    share(items, test) > HALF
}

/// The middle count, or the greater of the middle two. It leaves the counts sorted.
pub fn median(counts: &mut [usize]) -> Option<usize> {
    counts.sort_unstable();
    counts.get(counts.len() / 2).copied()
}

/// How many words a text has, up to `MOST_WORDS_COUNTED`.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace().take(MOST_WORDS_COUNTED).count()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether the mark stands anywhere with no space after it, as it would not in prose.
pub fn has_tight_mark(text: &str, mark: char) -> bool {
    text.match_indices(mark)
        .any(|(at, found)| !text[at + found.len()..].starts_with(' '))
}

/// The text up to its first `(`, where a note may start.
pub fn before_bracket(text: &str) -> &str {
    text.split('(').next().unwrap_or_default()
}
