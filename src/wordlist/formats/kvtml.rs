//! KVTML, the vocabulary format of KHangMan and Parley.

use super::xml::{self, Step};
use crate::{
    model::Language,
    wordlist::{
        Cause, Foreign, Format,
        grid::{Grid, Structure},
    },
};

#[derive(Default)]
struct Translation {
    text: String,
    comment: String,
}

pub fn read(text: &str) -> Result<Grid, Cause> {
    let mut grid = Grid::new(Format::Kvtml, Structure::Entries);
    let mut translations: Vec<Translation> = Vec::new();
    let mut number = 0;
    xml::walk(text, Format::Kvtml, |path, step| {
        match (path, step, translations.last_mut()) {
            ([root], Step::Open(_), _) if *root != "kvtml" => {
                return Err(Cause::OtherKind(Foreign::OtherXml));
            }
            ([.., "identifier", "locale"], Step::Text(code), _) => {
                grid.language = grid.language.or(Language::from_code(code));
            }
            // Version 1 of the format calls them `e`, `o` and `t`.
            ([_, "entries", "entry", "translation"] | [_, "e", "o" | "t"], Step::Open(_), _) => {
                translations.push(Translation::default());
            }
            (
                [.., "entry", "translation", "text"] | [_, "e", "o" | "t"],
                Step::Text(text),
                Some(last),
            ) => {
                last.text.push_str(text);
            }
            ([.., "entry", "translation", "comment"], Step::Text(text), Some(last)) => {
                last.comment.push_str(text);
            }
            ([_, "entries", "entry"] | [_, "e"], Step::Close, _) => {
                number += 1;
                if let [first, rest @ ..] = translations.as_slice() {
                    let second = rest.first().map_or("", |second| &second.text);
                    let hint = if first.comment.trim().is_empty() {
                        second
                    } else {
                        &first.comment
                    };
                    grid.push(
                        number,
                        [&first.text, hint]
                            .into_iter()
                            .chain(rest.iter().map(|other| other.text.as_str())),
                    )?;
                }
                translations.clear();
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(grid)
}
