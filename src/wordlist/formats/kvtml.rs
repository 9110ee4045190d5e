//! KVTML, the vocabulary format of KHangMan and Parley.

use std::collections::BTreeMap;

use super::xml::{self, Step, attribute};
use crate::{
    model::Language,
    wordlist::{
        Cause, Foreign, Format,
        blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    },
};

#[derive(Default)]
struct Translation {
    text: String,
    comment: String,
}

/// Each language of a file has a number. The words are those of number 0, wherever it stands.
pub fn read(text: &str) -> Result<Document, Cause> {
    let (mut blocks, mut stated) = (
        Blocks::default(),
        Stated {
            structure: Structure::Entries,
            ..Stated::default()
        },
    );
    let mut translations: BTreeMap<usize, Translation> = BTreeMap::new();
    let (mut entries, mut id) = (0, 0);
    let language = |code: &str| {
        Some(Language::from_code(code).unwrap_or(Language::Other))
            .filter(|_| !code.trim().is_empty())
    };
    xml::walk(text, Format::Kvtml, |path, step| {
        match (path, step) {
            ([root], Step::Open(_)) if *root != "kvtml" => {
                return Err(Cause::OtherKind(Foreign::OtherXml));
            }
            // Version 1 of the format calls them `e`, `o` and `t`, and numbers nothing.
            (
                [_, "identifiers", "identifier"]
                | [_, "entries", "entry", "translation"]
                | [_, "e", "o" | "t"],
                Step::Open(element),
            ) => {
                id = attribute(element, "id")
                    .and_then(|id| id.parse().ok())
                    .unwrap_or(translations.len());
                if path[1] != "identifiers" {
                    translations.entry(id).or_default();
                }
            }
            ([.., "identifier", "locale"], Step::Text(code)) if id == 0 => {
                stated.language = stated.language.or(language(code));
            }
            ([.., "entry", "translation", "text"] | [_, "e", "o" | "t"], Step::Text(text)) => {
                translations.entry(id).or_default().text.push_str(text);
            }
            ([.., "entry", "translation", "comment"], Step::Text(text)) => {
                translations.entry(id).or_default().comment.push_str(text);
            }
            ([_, "entries", "entry"] | [_, "e"], Step::Close) => {
                entries += 1;
                let mut others = std::mem::take(&mut translations);
                let first = others.remove(&0).unwrap_or_default();
                let others = others.values().map(|other| other.text.as_str());
                let hint = Some(first.comment.trim())
                    .filter(|comment| !comment.is_empty())
                    .or(others.clone().next());
                blocks.push(
                    Tag::new(entries, Kind::Row),
                    [&first.text, hint.unwrap_or_default()]
                        .into_iter()
                        .chain(others),
                )?;
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(Document::whole(Format::Kvtml, blocks, stated))
}
