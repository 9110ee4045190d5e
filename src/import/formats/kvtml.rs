//! KVTML, the vocabulary format of KHangMan and Parley.
//!
//! Each language of a file has a number. The words are those of number 0, wherever it stands.

use std::{collections::BTreeMap, mem};

use quick_xml::events::BytesStart;

use super::xml::{self, Step, attribute};
use crate::{
    import::{
        Cause, Foreign, Format,
        blocks::{Blocks, Document, Kind, Stated, Structure, Tag},
    },
    model::Language,
};

#[derive(Default)]
struct Translation {
    text: String,
    comment: String,
}

#[derive(Default)]
struct Reader {
    blocks: Blocks,
    language: Option<Language>,
    entries: usize,
    /// The translations of the entry in hand, by their languages' numbers.
    translations: BTreeMap<usize, Translation>,
    /// The number of the language in hand.
    id: usize,
}

pub fn read(text: &str) -> Result<Document, Cause> {
    let mut reader = Reader::default();
    xml::walk(text, Format::Kvtml, |path, step| reader.step(path, step))?;

    let stated = Stated {
        structure: Structure::Entries,
        language: reader.language,
        ..Stated::default()
    };
    Ok(Document::whole(Format::Kvtml, reader.blocks, stated))
}

impl Reader {
    fn step(&mut self, path: &[&str], step: Step<'_>) -> Result<(), Cause> {
        // Version 1 of the format has `e`, `o` and `t`, and numbers nothing.
        match (path, step) {
            ([root], Step::Open(_)) if *root != "kvtml" => {
                return Err(Cause::OtherKind(Foreign::OtherXml));
            }

            ([_, "identifiers", "identifier"], Step::Open(element)) => self.enter_language(element),
            ([.., "identifier", "locale"], Step::Text(code)) if self.id == 0 => {
                self.language = self.language.or(language_of(code));
            }

            ([_, "entries", "entry", "translation"] | [_, "e", "o" | "t"], Step::Open(element)) => {
                self.enter_language(element);
                self.translations.entry(self.id).or_default();
            }
            ([.., "entry", "translation", "text"] | [_, "e", "o" | "t"], Step::Text(text)) => {
                self.translation().text.push_str(text);
            }
            ([.., "entry", "translation", "comment"], Step::Text(text)) => {
                self.translation().comment.push_str(text);
            }
            ([_, "entries", "entry"] | [_, "e"], Step::Close) => self.end_entry()?,
            _ => {}
        }
        Ok(())
    }

    fn enter_language(&mut self, element: &BytesStart<'_>) {
        let stated = attribute(element, "id").and_then(|id| id.parse().ok());
        self.id = stated.unwrap_or(self.translations.len());
    }

    fn translation(&mut self) -> &mut Translation {
        self.translations.entry(self.id).or_default()
    }

    /// Adds a row of the word, its hint and its translations. With no comment, the first
    /// translation is the hint.
    fn end_entry(&mut self) -> Result<(), Cause> {
        let mut translations = mem::take(&mut self.translations);
        let word = translations.remove(&0).unwrap_or_default();
        let others = translations.values().map(|other| other.text.as_str());
        let hint = match word.comment.trim() {
            "" => others.clone().next().unwrap_or_default(),
            comment => comment,
        };

        self.entries += 1;
        let cells = [word.text.as_str(), hint].into_iter().chain(others);
        self.blocks.push(Tag::new(self.entries, Kind::Row), cells)
    }
}

fn language_of(code: &str) -> Option<Language> {
    if code.trim().is_empty() {
        return None;
    }
    Some(Language::from_code(code).unwrap_or(Language::Other))
}
