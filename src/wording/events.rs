//! What a player is told of the events outside a round.

use super::say;
use crate::controller::Event;

/// The sentences for an event, if it has any.
pub fn news(event: &Event) -> Vec<String> {
    vec![match event {
        Event::Store(notice) => notice.to_string(),
        Event::Failed(failure) => failure.to_string(),
        Event::KeptApart(name) => say!("news-kept-apart", name),
        Event::CodeKnown => say!("news-code-known"),
        Event::Restored { earlier } => say!("news-restored", path = earlier),

        Event::DictionaryAttached { list, words } => say!("news-dictionary", list, words),
        Event::PasteSkipped { lines, first } => {
            say!(
                "news-paste-skipped",
                lines,
                text = first.text,
                reason = first.reason
            )
        }
        Event::FileRead {
            name,
            warnings,
            skipped,
        } => {
            let warnings = warnings
                .iter()
                .map(|warning| say!("labelled", label = name, text = warning));
            let skips = (*skipped > 0).then(|| say!("news-skipped", name, skipped));
            return warnings.chain(skips).collect();
        }
        _ => return Vec::new(),
    }]
}
