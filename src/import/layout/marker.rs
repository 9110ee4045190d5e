//! The numbers and bullets that stand beside the items of a list.

/// Marks that are bullets only before a space, as a word may start with one.
const TYPED_BULLETS: [char; 5] = ['-', '*', '+', '–', '—'];
/// Marks that are always bullets. The last is the Symbol font's.
const BULLETS: [char; 13] = [
    '•', '◦', '▪', '‣', '·', '●', '○', '■', '□', '☐', '✓', '➢', '\u{F0B7}',
];
const TICK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

/// The item after `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box.
pub fn after_marker(line: &str) -> Option<&str> {
    let item = after_number_or_bullet(line.trim_start())?.trim_start();
    let after_box = TICK_BOXES.iter().find_map(|tick| item.strip_prefix(tick));
    Some(after_box.unwrap_or(item))
}

fn after_number_or_bullet(line: &str) -> Option<&str> {
    let bare = line.strip_prefix('(').unwrap_or(line);
    let digits = bare.bytes().take_while(u8::is_ascii_digit).count();

    if digits > 0 {
        after_end_of_number(&bare[digits..])
    } else if let Some(rest) = bare.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        rest.strip_prefix(") ")
    } else if let Some(item) = line.strip_prefix(TYPED_BULLETS) {
        item.starts_with(char::is_whitespace).then_some(item)
    } else if line.starts_with("[ ]") {
        Some(line)
    } else {
        line.strip_prefix(BULLETS)
    }
}

/// The item after the mark that ends its number. `None` if more digits follow, as in `3.14`.
fn after_end_of_number(rest: &str) -> Option<&str> {
    let item = rest
        .strip_prefix(['.', ')'])
        .or_else(|| rest.strip_prefix(": "))
        .or_else(|| rest.strip_prefix(" - "))?;
    let number_goes_on = item.starts_with(|c: char| c.is_ascii_digit());
    (!number_goes_on).then_some(item)
}

/// The number of a numbered item.
pub fn number_of(item: &str) -> Option<u32> {
    after_marker(item)?;
    let bare = item.trim_start().trim_start_matches('(');
    let digits = bare.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// `anchor`, of `12 anchor` or `anchor 3400`.
pub fn without_number(line: &str) -> Option<&str> {
    let line = line.trim();
    let (first, after_first) = line.split_once(' ')?;
    if is_number(first) {
        return Some(after_first);
    }

    let (before_last, last) = line.rsplit_once(' ')?;
    // In `thirty - 30` the number is a hint.
    (is_number(last) && !before_last.ends_with(['-', '–', '—', '='])).then_some(before_last)
}

fn is_number(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
}
