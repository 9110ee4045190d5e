//! The list editor. Its draft lasts until it is kept or knowingly dropped.

use eframe::egui::{Align, Align2, Id, Layout, TextEdit, Ui, vec2};

use crate::{
    controller::{Command, Controller, Failure, Library, language_of},
    model::{Language, ListBuilder, WordList},
    prose::{excerpt, grouped},
    view::gui::{
        action::{Action, Link, Purpose},
        art::symbol,
        dialogs::Dialog,
        theme,
        widgets::{self, Button},
    },
};

#[derive(Clone, Default)]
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
pub struct Editor {
    name: String,
    /// The player's own list that this began as.
    replaces: Option<String>,
    /// `None` leaves it to be guessed.
    language: Option<Language>,
    rows: Vec<Row>,
    has_changes: bool,
}

fn rows_of(list: &WordList) -> impl Iterator<Item = Row> {
    list.entries().map(|entry| Row {
        word: entry.text.to_owned(),
        hint: entry.hint.unwrap_or_default().to_owned(),
    })
}

fn word_id(index: usize) -> Id {
    Id::unique(("word", index))
}

impl Editor {
    pub fn of(list: &WordList, name: &str, library: &Library) -> Self {
        let is_stored = library
            .lists()
            .iter()
            .any(|listed| listed.name == name && !listed.built_in);
        Self {
            name: if is_stored {
                name.to_owned()
            } else {
                format!("My {name}")
            },
            replaces: is_stored.then(|| name.to_owned()),
            language: Some(list.language()),
            rows: rows_of(list).collect(),
            has_changes: false,
        }
    }

    pub fn has_changes(&self) -> bool {
        self.has_changes
    }

    /// Asks before the draft is dropped for something else.
    pub fn question(then: Action) -> Dialog {
        let cost = "The list in the editor has changes that you have not kept.".to_owned();
        Dialog::confirm(
            "Drop your changes?",
            cost,
            "Yes, drop them",
            vec![Action::DropEdited, then],
        )
    }

    /// No row is left out unsaid: the first that cannot be an entry is named.
    pub fn list(&self) -> Result<WordList, Failure> {
        let mut builder = ListBuilder::default();
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !row.is_blank())
        {
            let refuse = |fault| {
                Failure::other(format!(
                    "Row {} (“{}”) cannot be kept: {fault}.",
                    index + 1,
                    excerpt(&row.word)
                ))
            };
            builder.push(&row.word, &row.hint).map_err(refuse)?;
        }
        let list = builder.finish();
        if list.is_empty() {
            return Err(Failure::other("The list has no words yet."));
        }
        let language = self.language.unwrap_or_else(|| language_of(&list));
        Ok(list.with_language(language))
    }

    pub fn keep(&self) -> Result<Command, Failure> {
        Ok(Command::KeepList {
            name: self.name.clone(),
            replaces: self.replaces.clone(),
            list: self.list()?,
        })
    }

    /// Adds pasted entries at the end.
    pub fn paste(&mut self, text: &str, link: &mut Link<'_>) {
        match Controller::read_text(text) {
            Ok(report) => {
                self.rows.retain(|row| !row.is_blank());
                self.rows.extend(rows_of(&report.list));
                self.has_changes = true;
                if let Some(skip) = report.skipped.first() {
                    let lines = crate::prose::count(report.skipped.len(), "line was", "lines were");
                    link.ask(Action::Tell(format!(
                        "{lines} left out, first “{}”: {}.",
                        skip.text, skip.reason
                    )));
                }
            }
            Err(failure) => link.ask(Action::Tell(failure.to_string())),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        // A new list is ready to be typed into.
        if self.rows.is_empty() {
            ui.memory_mut(|memory| memory.request_focus(word_id(0)));
        }
        if self.rows.last().is_none_or(|row| !row.is_blank()) {
            self.rows.push(Row::default());
        }
        super::page(ui, link, "List editor", |ui, link| {
            widgets::row(ui, |ui| {
                let language = self.language;
                let edit = TextEdit::singleline(&mut self.name)
                    .hint_text("The list's name")
                    .char_limit(60);
                self.has_changes |=
                    widgets::field(ui, "Name of the list", edit, ui.available_width() - 200.0)
                        .changed();
                widgets::drop_down(
                    ui,
                    "Language",
                    &mut self.language,
                    super::languages("Guess the language", |language| language),
                    ui.available_width(),
                );
                self.has_changes |= language != self.language;
            });
            widgets::note(
                ui,
                "Type a word or phrase in each row, and a hint if you like. Or paste a whole list.",
            );
            let room = ui.available_rect_before_wrap();
            let (table, foot) =
                room.split_top_bottom_at_y(room.bottom() - theme::CONTROL - theme::GAP);
            widgets::card(ui, table);
            widgets::within(
                ui,
                table.shrink(theme::GAP),
                Layout::top_down(Align::Min),
                |ui| {
                    let mut removed = None;
                    widgets::many_rows(ui, "rows", theme::CONTROL, self.rows.len(), |ui, index| {
                        removed =
                            removed.or(widgets::row(ui, |ui| self.row(ui, index)).then_some(index));
                    });
                    if let Some(index) = removed {
                        self.has_changes |= !self.rows.remove(index).is_blank();
                    }
                },
            );
            widgets::within(
                ui,
                foot.with_min_y(foot.top() + theme::GAP),
                Layout::left_to_right(Align::Center),
                |ui| {
                    link.ask_if(
                        Button::new("Keep and use")
                            .symbol(symbol::CHECK)
                            .primary()
                            .clicked(ui),
                        Action::KeepEdited,
                    );
                    link.ask_if(
                        Button::new("Save as a file")
                            .symbol(symbol::SHARE)
                            .clicked(ui),
                        Dialog::path(Purpose::Save(None)),
                    );
                },
            );
        });
    }

    /// True if the row is to go.
    fn row(&mut self, ui: &mut Ui, index: usize) -> bool {
        let (row, number) = (&mut self.rows[index], grouped(index + 1));
        let (_, rect) = ui.allocate_space(vec2(theme::BAR, theme::CONTROL));
        widgets::write(
            ui.painter(),
            rect,
            Align2::RIGHT_CENTER,
            &number,
            theme::text(theme::SMALL),
            theme::palette(ui).soft_ink,
        );
        let width = ui.available_width() - theme::CONTROL - 2.0 * theme::GAP;
        let word = TextEdit::singleline(&mut row.word)
            .id(word_id(index))
            .hint_text("Word or phrase");
        let word = widgets::field(ui, &format!("Word {number}"), word, width * 0.38);
        let hint = TextEdit::singleline(&mut row.hint)
            .id(word_id(index).with("hint"))
            .hint_text("Hint");
        let hint = widgets::field(ui, &format!("Hint {number}"), hint, width * 0.62);
        self.has_changes |= word.changed() || hint.changed();
        if (word.lost_focus() || hint.lost_focus()) && widgets::take_enter(ui) {
            ui.memory_mut(|memory| memory.request_focus(word_id(index + 1)));
        }
        Button::new(&format!("Remove row {number}"))
            .label("")
            .symbol(symbol::TRASH)
            .clicked(ui)
    }
}
