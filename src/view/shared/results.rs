//! A class's results as a spreadsheet, for both front ends.

use crate::{
    controller::{csv_writer, guard},
    model::class::Marking,
    wording,
};

/// A row for each pupil and word. The byte-order mark tells Excel that it is UTF-8.
pub fn csv<'a>(markings: impl IntoIterator<Item = &'a Marking>) -> String {
    let mut writer = csv_writer("\u{FEFF}".as_bytes().to_vec(), csv::Terminator::Any(b'\n'));
    // Writing to memory cannot fail.
    _ = writer.write_record([
        "homework", "pupil", "attempts", "word", "won", "guesses", "helped",
    ]);

    for Marking {
        homework, pupils, ..
    } in markings
    {
        let title = wording::voyage::title(&homework.plan.title, homework.plan.rules.game());
        let language = homework.plan.rules.language();
        for pupil in pupils {
            for (word, result) in homework.plan.words.iter().zip(&pupil.results) {
                let cells = [
                    &title,
                    &pupil.name,
                    &pupil.attempts.to_string(),
                    &language.capitals(&word.secret),
                    &u8::from(result.won).to_string(),
                    &language.capitals(&result.guesses.join(" / ")),
                    &u8::from(result.help.is_any()).to_string(),
                ];
                _ = writer.write_record(cells.map(|cell| guard(cell).into_owned()));
            }
        }
    }

    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
