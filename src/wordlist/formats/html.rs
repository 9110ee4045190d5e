//! The HTML inside flash-card exports.

const BREAKS: [&str; 6] = ["br", "div", "p", "li", "tr", "td"];

/// Whether text that does not say so is HTML all the same.
pub fn is_present(text: &str) -> bool {
    [
        "<br>", "<br/>", "<br />", "</b>", "</i>", "</div>", "</span>", "&nbsp;",
    ]
    .iter()
    .any(|tag| text.contains(tag))
}

/// The text that the HTML shows, less Anki's `[sound:…]` marks.
pub fn strip(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some(open) = rest.find(['<', '[']) {
        text.push_str(&rest[..open]);
        rest = &rest[open..];
        let is_tag = rest.starts_with('<')
            && rest[1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!');
        if !is_tag && !rest.starts_with("[sound:") {
            text.push_str(&rest[..1]);
            rest = &rest[1..];
            continue;
        }
        let Some((tag, after)) = rest[1..].split_once(if is_tag { '>' } else { ']' }) else {
            break;
        };
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()
            .unwrap_or_default();
        if BREAKS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            text.push(' ');
        }
        rest = after;
    }
    text.push_str(rest);
    html_escape::decode_html_entities(&text).into_owned()
}
