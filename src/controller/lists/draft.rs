//! A list being edited. It lasts until it is kept or knowingly dropped.

use std::mem;

use super::{
    choice,
    edits::Field,
    library::{Kept, stored_words},
};
use crate::{
    controller::{
        Event, Failure, NamedList, activity::Activity, context::Context, play::script::Script,
    },
    import::{ReadOptions, Source, language, save},
    model::{Game, Language, ListBuilder, Rules, WordList},
    platform::OutputFile,
    progress::Progress,
    untrusted::excerpt,
};

#[derive(Clone, Debug)]
pub enum DraftCommand {
    New,
    /// Opens a list. `copy_name` is for a built-in list, which is edited as a copy.
    Open {
        name: String,
        copy_name: String,
    },
    Rename(String),
    /// Sets the list's language. `None` leaves it to be guessed.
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
    /// Stores the list and chooses it. `unnamed` is what it is called if its name was left empty.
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

            // The rest are for the draft that is open.
            (_, None) => {}
            (DraftCommand::Rename(name), Some(draft)) => {
                draft.name = name;
                draft.has_changes = true;
            }
            (DraftCommand::SetLanguage(language), Some(draft)) => {
                draft.language = language;
                draft.has_changes = true;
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
    history: Vec<UndoStep>,
}

/// What is needed to take a change back.
enum UndoStep {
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

impl UndoStep {
    fn is_typing_in(&self, wanted_row: usize, wanted_field: Field) -> bool {
        match self {
            Self::Typed { row, field, .. } => *row == wanted_row && *field == wanted_field,
            Self::Removed(..) | Self::Pasted { .. } => false,
        }
    }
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
        let name = if stored.is_some() {
            name.to_owned()
        } else {
            copy_name
        };

        Ok(Self {
            name,
            language: Some(list.language()),
            replaces: stored,
            rows: rows_of(&list).collect(),
            ..Self::default()
        })
    }

    /// How many rows to show. The last is always blank, ready to be typed in.
    pub fn row_count(&self) -> usize {
        let needs_blank_row = self.rows.last().is_none_or(|row| !row.is_blank());
        self.rows.len() + usize::from(needs_blank_row)
    }

    pub fn text(&self, row: usize, field: Field) -> &str {
        self.rows.get(row).map_or("", |row| match field {
            Field::Word => &row.word,
            Field::Hint => &row.hint,
        })
    }

    /// What the parrot would say of a row's word.
    pub fn script(&self, row: usize) -> Script {
        let words = self.rows.iter().map(|row| (row.word.as_str(), None));
        let list = WordList::new(self.language.unwrap_or_default(), words);
        let language = self.language.unwrap_or_else(|| language::of_list(&list));

        let rules = Rules::new(Game::ParrotSays)
            .with_language(language)
            .for_list(&list);
        Script::of(
            &rules,
            self.text(row, Field::Word).trim(),
            Some(self.text(row, Field::Hint)),
            false,
        )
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
        let before = mem::replace(self.cell(row, field), text);
        self.has_changes = true;

        // All the typing in one cell is one change.
        let is_same_cell = self
            .history
            .last()
            .is_some_and(|last| last.is_typing_in(row, field));
        if !is_same_cell {
            self.history.push(UndoStep::Typed { row, field, before });
        }
    }

    fn undo(&mut self) {
        match self.history.pop() {
            Some(UndoStep::Typed { row, field, before }) => *self.cell(row, field) = before,
            Some(UndoStep::Removed(index, row)) => {
                self.rows.resize(self.rows.len().max(index), Row::default());
                self.rows.insert(index, row);
            }
            Some(UndoStep::Pasted { rows_before }) => self.rows.truncate(rows_before),
            None => {}
        }
    }

    fn remove(&mut self, row: usize) {
        if row < self.rows.len() {
            let removed = self.rows.remove(row);
            self.has_changes |= !removed.is_blank();
            self.history.push(UndoStep::Removed(row, removed));
        }
    }

    fn paste(&mut self, context: &mut Context, text: String) -> Result<(), Failure> {
        let report = Source::pasted(text).read(&ReadOptions::default(), &Progress::default())?;

        while self.rows.last().is_some_and(Row::is_blank) {
            self.rows.pop();
        }
        self.history.push(UndoStep::Pasted {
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

    /// The rows as a list. It fails on the first that cannot be an entry, so that none is lost in silence.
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
        let kept = self.store(context, list);

        choice::choose(context, Some(kept.list.name.clone()))?;
        if !kept.is_safe {
            // It is in memory, and keeping it again must not make a second list.
            self.replaces = Some(kept.list);
            return Err(Failure::NotStored);
        }
        Ok(())
    }

    /// Stores the list in place of the one that it began as, or beside that if another window has changed it.
    fn store(&self, context: &mut Context, list: NamedList) -> Kept {
        let Context { library, store, .. } = context;
        let Some(earlier) = &self.replaces else {
            return library.keep_new(store, list);
        };
        let Some(latest) = stored_words(store, &earlier.name) else {
            return library.keep_new(store, list);
        };
        if earlier.lexicon.list == latest.list {
            return library.keep_edited(store, list, &earlier.name);
        }

        let kept = library.keep_new(store, list);
        context.tell(Event::KeptApart(kept.list.name.clone()));
        kept
    }
}
