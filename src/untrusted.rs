//! Text from outside the program, made safe to show.

/// Whether a character could steer a terminal or reorder the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text from outside, made safe to print.
pub fn harmless(text: &str) -> String {
    text.chars()
        .map(|c| if is_control(c) { ' ' } else { c })
        .collect()
}

/// Text from outside, made safe to print and short enough to quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => harmless(&text[..cut]) + "…",
        None => harmless(text),
    }
}

/// Some text made harmless, with one space between its words.
pub fn single_spaced(text: &str) -> String {
    harmless(text)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
