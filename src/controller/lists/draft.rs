//! A list being edited. It lasts until it is kept or knowingly dropped.

use super::{choice, edits::Field, library::stored_words};
use crate::{
    controller::{Event, Failure, NamedList, activity::Activity, context::Context},
    import::{ReadOptions, Source, language, save},
    model::{Language, ListBuilder, WordList},
    platform::OutputFile,
    progress::Progress,
    untrusted::excerpt,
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
    Undo,
    /// Adds the entries of some text at the end.
    Paste(String),
    Export,
    /// `unnamed` is what the list is called if its name was left empty.
    Keep {
        unnamed: String,
    },
    Drop,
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
pub struct Editing {
    pub draft: Option<Draft>,
}

impl Activity for Editing {
    type Command = DraftCommand;

    fn run(&mut self, context: &mut Context, command: DraftCommand) -> Result<(), Failure> {
        match (command, &mut self.draft) {
            (DraftCommand::New, _) => {
                self.draft = Some(Draft::default());
                context.tell(Event::DraftOpened);
            }
            (DraftCommand::Open { name, copy_name }, _) => {
                self.draft = Some(Draft::of(context, &name, copy_name)?);
                context.tell(Event::DraftOpened);
            }
            (DraftCommand::Drop, _) => self.draft = None,
            (_, None) => {}
            (DraftCommand::Rename(name), Some(draft)) => {
                (draft.name, draft.has_changes) = (name, true);
            }
            (DraftCommand::SetLanguage(language), Some(draft)) => {
                (draft.language, draft.has_changes) = (language, true);
            }
            (DraftCommand::Set { row, field, text }, Some(draft)) => draft.set(row, field, text),
            (DraftCommand::RemoveRow(row), Some(draft)) => draft.remove(row),
            (DraftCommand::Undo, Some(draft)) => draft.undo(),
            (DraftCommand::Paste(text), Some(draft)) => draft.paste(context, text)?,
            (DraftCommand::Export, Some(draft)) => {
                let file = OutputFile::new("", "csv", save::csv_of(&draft.list()?));
                context.tell(Event::ListExported(file));
            }
            (DraftCommand::Keep { unnamed }, Some(draft)) => {
                draft.keep(context, &unnamed)?;
                self.draft = None;
                context.tell(Event::DraftKept);
            }
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub language: Option<Language>,
    pub has_changes: bool,
    /// The stored list that this began as.
    replaces: Option<NamedList>,
    rows: Vec<Row>,
    history: Vec<Change>,
}

/// What is needed to take a change back.
enum Change {
    Typed {
        row: usize,
        field: Field,
        before: String,
    },
    Removed(usize, Row),
    Pasted {
        rows_before: usize,
    },
}

fn rows_of(list: &WordList) -> impl Iterator<Item = Row> {
    list.entries().map(|entry| Row {
        word: entry.text.to_owned(),
        hint: entry.hint.unwrap_or_default().to_owned(),
    })
}

impl Draft {
    fn of(context: &mut Context, name: &str, copy_name: String) -> Result<Self, Failure> {
        // The store comes first, as another window may have changed the list.
        let stored = stored_words(&context.store, name).map(|lexicon| NamedList {
            name: name.to_owned(),
            lexicon,
        });
        let list = match &stored {
            Some(stored) => stored.lexicon.list.clone(),
            None => context.library.load(&context.store, name)?.lexicon.list,
        };
        Ok(Self {
            name: stored
                .as_ref()
                .map_or(copy_name, |stored| stored.name.clone()),
            language: Some(list.language()),
            replaces: stored,
            rows: rows_of(&list).collect(),
            ..Self::default()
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

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    fn cell(&mut self, row: usize, field: Field) -> &mut String {
        if row >= self.rows.len() {
            self.rows.resize(row + 1, Row::default());
        }
        match field {
            Field::Word => &mut self.rows[row].word,
            Field::Hint => &mut self.rows[row].hint,
        }
    }

    fn set(&mut self, row: usize, field: Field, text: String) {
        let before = std::mem::replace(self.cell(row, field), text);
        // All the typing in one cell is one change.
        if !matches!(self.history.last(), Some(&Change::Typed { row: last, field: same, .. }) if (last, same) == (row, field))
        {
            self.history.push(Change::Typed { row, field, before });
        }
        self.has_changes = true;
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(Change::Typed { row, field, before }) => *self.cell(row, field) = before,
            Some(Change::Removed(index, row)) => {
                self.rows.resize(self.rows.len().max(index), Row::default());
                self.rows.insert(index, row);
            }
            Some(Change::Pasted { rows_before }) => self.rows.truncate(rows_before),
            None => {}
        }
    }

    fn remove(&mut self, row: usize) {
        if row < self.rows.len() {
            let removed = self.rows.remove(row);
            self.has_changes |= !removed.is_blank();
            self.history.push(Change::Removed(row, removed));
        }
    }

    fn paste(&mut self, context: &mut Context, text: String) -> Result<(), Failure> {
        let report = Source::pasted(text).read(&ReadOptions::default(), &Progress::default())?;
        while self.rows.pop_if(|row| row.is_blank()).is_some() {}
        self.history.push(Change::Pasted {
            rows_before: self.rows.len(),
        });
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
        let mut builder = ListBuilder::new(self.language.unwrap_or_default());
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

    fn keep(&mut self, context: &mut Context, unnamed: &str) -> Result<(), Failure> {
        let list = NamedList::named_or(&self.name, unnamed, self.list()?);
        let (library, store) = (&mut context.library, &mut context.store);
        let now = self
            .replaces
            .as_ref()
            .and_then(|earlier| Some((earlier, stored_words(store, &earlier.name)?.list)));
        let is_overtaken = now
            .as_ref()
            .is_some_and(|(earlier, now)| earlier.lexicon.list != *now);
        let kept = match now {
            Some((earlier, _)) if !is_overtaken => library.keep_edited(store, list, &earlier.name),
            _ => library.keep_new(store, list),
        };
        if is_overtaken {
            context.tell(Event::KeptApart(kept.name.clone()));
        }
        choice::choose(context, Some(kept.name.clone()))?;
        if context.library.is_unstored {
            // It is in memory, and keeping it again must not make a second list.
            self.replaces = Some(kept);
            return Err(Failure::NotStored);
        }
        Ok(())
    }
}
