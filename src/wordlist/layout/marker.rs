//! The numbers and bullets that stand beside the items of a list.

pub fn number_of(item: &str) -> Option<u32> {
    after_marker(item)?;
    item.trim_start()
        .trim_start_matches('(')
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// The item after `1.`, `2)`, `(3)`, `a)`, a bullet or a tick box.
pub fn after_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let bare = line.strip_prefix('(').unwrap_or(line);
    let digits = bare.bytes().take_while(u8::is_ascii_digit).count();
    let item = if digits > 0 {
        let rest = &bare[digits..];
        let item = rest
            .strip_prefix(['.', ')'])
            .or_else(|| rest.strip_prefix(": "))
            .or_else(|| rest.strip_prefix(" - "))?;
        Some(item).filter(|item| !item.starts_with(|c: char| c.is_ascii_digit()))?
    } else if let Some(rest) = bare.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        rest.strip_prefix(") ")?
    } else if let Some(item) = line.strip_prefix(['-', '*', '+', '–', '—']) {
        Some(item).filter(|item| item.starts_with(char::is_whitespace))?
    } else if line.starts_with("[ ]") {
        line
    } else {
        line.strip_prefix([
            '•', '◦', '▪', '‣', '·', '●', '○', '■', '□', '☐', '✓', '➢', '\u{F0B7}',
        ])?
    };
    let item = item.trim_start();
    Some(
        ["[ ]", "[x]", "[X]"]
            .iter()
            .find_map(|tick| item.strip_prefix(tick))
            .unwrap_or(item),
    )
}

pub fn without_number(line: &str) -> Option<&str> {
    let is_number = |text: &str| {
        !text.is_empty()
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    let line = line.trim();
    let leading = line
        .split_once(' ')
        .filter(|(number, _)| is_number(number))
        .map(|(_, rest)| rest);
    leading.or_else(|| {
        line.rsplit_once(' ')
            .filter(|(_, number)| is_number(number))
            .map(|(rest, _)| rest)
    })
}
