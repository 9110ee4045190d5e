//! Small pieces of English that every layer's messages share.

use std::fmt::Display;

/// `1 try`, `2 tries`, `1,000 tries`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!(
        "{} {}",
        grouped(number),
        if number == 1 { one } else { many }
    )
}

pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `a, b and c`, where `last` is `and`.
pub fn series(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => items.concat(),
    }
}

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

/// An operating-system error as the end of a sentence.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string().to_lowercase();
    text.split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_series_read_as_english() {
        assert_eq!(count(1, "try", "tries"), "1 try");
        assert_eq!(count(1_002_003, "try", "tries"), "1,002,003 tries");
        assert_eq!(series([1, 2, 3], "and"), "1, 2 and 3");
        assert_eq!(series([1], "or"), "1");
    }
}
