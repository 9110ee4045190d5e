//! Homework or a result, as the text that is sent.

use crate::{
    controller::OutgoingFile,
    model::Language,
    wording::{self, in_locale, say},
};

/// Homework starts with its title, its due date and a line for parents, in the language of its words if the
/// interface has that.
pub fn text(outgoing: &OutgoingFile) -> String {
    if outgoing.pupil.is_some() {
        return outgoing.text.clone();
    }

    let own: Language = outgoing.rules.language();
    let locale = if outgoing.rules.uses_words() && wording::locales().any(|locale| locale == own) {
        own
    } else {
        wording::locale()
    };
    let heading = in_locale(locale, || {
        // A title must not be taken for the marker that starts the homework.
        let title = wording::voyage::title(&outgoing.title, outgoing.rules.game())
            .replace("GANGPLANK", "Gangplank");
        let lines = [
            Some(say!("labelled", label = say!("homework"), text = title)),
            outgoing.due.map(wording::cabin::due),
            Some(say!("letter-parents")),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    });
    format!("{heading}\n\n{}", outgoing.text)
}
