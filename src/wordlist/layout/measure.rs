//! Small measures of texts and collections, which the rules are made of.

/// The share of the items that pass a test; 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f64 {
    let (passed, all) = items.into_iter().fold((0u32, 0u32), |(passed, all), item| {
        (passed + u32::from(test(item)), all + 1)
    });
    f64::from(passed) / f64::from(all.max(1))
}

/// It stops counting well past any entry's.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace().take(100).count()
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
