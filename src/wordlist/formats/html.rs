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
    for node in scraper::Html::parse_fragment(html)
        .tree
        .root()
        .descendants()
    {
        match node.value() {
            scraper::Node::Text(run) => text.push_str(run),
            scraper::Node::Element(element) if BREAKS.contains(&element.name()) => text.push(' '),
            _ => {}
        }
    }
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| {
        text + part.split_once(']').map_or("", |(_, rest)| rest)
    })
}
