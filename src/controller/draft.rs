//! A list being edited. It lasts until it is kept or knowingly dropped.

use std::path::PathBuf;

use super::{Event, Failure, NamedList, context::Context, lists};
use crate::{
    model::{Language, ListBuilder, WordList},
    progress::Progress,
    untrusted::{excerpt, harmless},
    wordlist::{ReadOptions, Source, language, save},
};

#[derive(Clone, Debug)]
pub enum DraftCommand {
    New,
    /// `copy_name` is for a built-in list, which is edited as a copy.
    Open {
        name: String,
        copy_name: String,
    },
    Rename(String),
    /// `None` leaves it to be guessed.
    SetLanguage(Option<Language>),
    Set {
        row: usize,
        field: Field,
        text: String,
    },
    RemoveRow(usize),
    /// Adds the entries of some text at the end.
    Paste(String),
    Save {
        path: PathBuf,
        replace: bool,
    },
    /// `unnamed` is what the list is called if its name was left empty.
    Keep {
        unnamed: String,
    },
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Word,
    Hint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Row {
    word: String,
    hint: String,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.word.trim().is_empty() && self.hint.trim().is_empty()
    }
}

#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub language: Option<Language>,
    pub has_changes: bool,
    /// The stored list that this began as.
    replaces: Option<String>,
    rows: Vec<Row>,
}

pub(super) fn run(
    slot: &mut Option<Draft>,
    context: &mut Context,
    command: DraftCommand,
) -> Result<(), Failure> {
    match (command, slot.as_mut()) {
        (DraftCommand::New, _) => {
            *slot = Some(Draft::default());
            context.tell(Event::DraftOpened);
        }
        (DraftCommand::Open { name, copy_name }, _) => {
            *slot = Some(Draft::of(context, &name, copy_name)?);
            context.tell(Event::DraftOpened);
        }
        (DraftCommand::Drop, _) => *slot = None,
        (_, None) => {}
        (DraftCommand::Rename(name), Some(draft)) => (draft.name, draft.has_changes) = (name, true),
        (DraftCommand::SetLanguage(language), Some(draft)) => {
            (draft.language, draft.has_changes) = (language, true);
        }
        (DraftCommand::Set { row, field, text }, Some(draft)) => draft.set(row, field, text),
        (DraftCommand::RemoveRow(row), Some(draft)) => draft.remove(row),
        (DraftCommand::Paste(text), Some(draft)) => draft.paste(context, text)?,
        (DraftCommand::Save { path, replace }, Some(draft)) => {
            let outcome = save::save(&draft.list()?, &path, replace);
            context.tell_saved(path, outcome, |path| {
                DraftCommand::Save {
                    path,
                    replace: true,
                }
                .into()
            })?;
        }
        (DraftCommand::Keep { unnamed }, Some(draft)) => {
            draft.keep(context, &unnamed)?;
            *slot = None;
            context.tell(Event::DraftKept);
        }
    }
    Ok(())
}

fn rows_of(list: &WordList) -> impl Iterator<Item = Row> {
    list.entries().map(|entry| Row {
        word: entry.text.to_owned(),
        hint: entry.hint.unwrap_or_default().to_owned(),
    })
}

impl Draft {
    fn of(context: &mut Context, name: &str, copy_name: String) -> Result<Self, Failure> {
        let NamedList { name, lexicon } = context.library.load(&mut context.store, name)?;
        let replaces = context.library.stored(&name).map(|_| name);
        Ok(Self {
            name: replaces.clone().unwrap_or(copy_name),
            language: Some(lexicon.list.language()),
            has_changes: false,
            replaces,
            rows: rows_of(&lexicon.list).collect(),
        })
    }

    /// How many rows to show. The last is always blank, ready to be typed in.
    pub fn row_count(&self) -> usize {
        self.rows.len() + usize::from(self.rows.last().is_none_or(|row| !row.is_blank()))
    }

    pub fn text(&self, row: usize, field: Field) -> &str {
        self.rows.get(row).map_or("", |row| match field {
            Field::Word => &row.word,
            Field::Hint => &row.hint,
        })
    }

    fn set(&mut self, row: usize, field: Field, text: String) {
        if row >= self.rows.len() {
            self.rows.resize(row + 1, Row::default());
        }
        match field {
            Field::Word => self.rows[row].word = text,
            Field::Hint => self.rows[row].hint = text,
        }
        self.has_changes = true;
    }

    fn remove(&mut self, row: usize) {
        if row < self.rows.len() {
            self.has_changes |= !self.rows.remove(row).is_blank();
        }
    }

    fn paste(&mut self, context: &mut Context, text: String) -> Result<(), Failure> {
        let report = Source::pasted(text).read(&ReadOptions::default(), &Progress::default())?;
        self.rows.retain(|row| !row.is_blank());
        self.rows.extend(rows_of(&report.list));
        self.has_changes = true;
        if let Some(first) = report.skipped.first() {
            context.tell(Event::PasteSkipped {
                lines: report.skipped.len(),
                first: first.clone(),
            });
        }
        Ok(())
    }

    /// No row is left out unsaid: the first that cannot be an entry is named.
    fn list(&self) -> Result<WordList, Failure> {
        let mut builder = ListBuilder::default();
        for (number, row) in (1..).zip(&self.rows).filter(|(_, row)| !row.is_blank()) {
            builder
                .push(&row.word, &row.hint)
                .map_err(|fault| Failure::BadRow {
                    number,
                    text: excerpt(&row.word),
                    fault,
                })?;
        }
        let list = builder.finish();
        if list.is_empty() {
            return Err(Failure::EmptyDraft);
        }
        let language = self.language.unwrap_or_else(|| language::of_list(&list));
        Ok(list.with_language(language))
    }

    fn keep(&self, context: &mut Context, unnamed: &str) -> Result<(), Failure> {
        let name = harmless(&self.name);
        let name = Some(name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(unnamed);
        let list = NamedList::new(name, self.list()?);
        let kept = match &self.replaces {
            Some(earlier) => context
                .library
                .keep_edited(&mut context.store, list, earlier),
            None => context.library.keep_new(&mut context.store, list),
        };
        lists::choose(context, Some(kept.name))
    }
}
