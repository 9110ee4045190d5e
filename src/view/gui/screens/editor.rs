//! The list editor. Its draft is the controller's, so it outlives a visit.

use eframe::egui::{
    self, Align, Context, Layout, Modifiers, Rect, Ui, style::ScrollAnimation, vec2,
};

use super::{
    cells,
    screen::{self, Screen},
};
use crate::{
    controller::{Draft, DraftCommand, Event, Field},
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, Prompt},
            click_guard::ClickGuard,
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::say,
};

#[derive(Default)]
pub struct Editor {
    has_shown: bool,
    /// Whether a word's field has the focus.
    is_in_word: bool,
}

pub fn has_unkept_draft(shell: &Shell<'_>) -> bool {
    shell
        .controller
        .draft()
        .is_some_and(|draft| draft.has_changes)
}

pub fn keep_draft() -> DraftCommand {
    DraftCommand::Keep {
        unnamed: say!("unnamed-list"),
    }
}

/// Does something that ends the draft, asking first if that would lose anything.
pub fn after_dropping_draft(shell: &mut Shell<'_>, then: Action) {
    if !has_unkept_draft(shell) {
        return shell.ask(then);
    }
    shell.ask(Prompt::Confirm {
        title: say!("editor-drop-title"),
        cost: say!("editor-drop-cost"),
        button: say!("editor-drop-yes"),
        actions: vec![DraftCommand::Drop.into(), then],
    });
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(draft) = shell.controller.draft() else {
            return shell.ask(Action::Back);
        };

        // A new list is ready to be typed into.
        if !self.has_shown && draft.row_count() == 1 {
            focus_word(ui, 0);
        }
        self.has_shown = true;

        screen::page(ui, shell, &say!("editor"), |ui, shell| {
            widgets::row(ui, |ui| name_and_language(ui, shell, draft));
            widgets::note(ui, &say!("editor-how"));

            let room = ui.available_rect_before_wrap();
            let (table, foot) =
                room.split_top_bottom_at_y(room.bottom() - theme::CONTROL - theme::GAP);
            widgets::card(ui, table);
            let table = table.shrink(theme::GAP);
            widgets::within(ui, table, Layout::top_down(Align::Min), |ui| {
                self.rows(ui, shell, draft);
            });

            let foot = foot.with_min_y(foot.top() + theme::GAP);
            widgets::within(ui, foot, Layout::left_to_right(Align::Center), |ui| {
                buttons(ui, shell, draft);
            });
        });
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        shell.ask_if(matches!(event, Event::DraftKept), Place::Lists);
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        let command = match input {
            egui::Event::Key {
                key: egui::Key::Z,
                pressed: true,
                ..
            } if held.command && !held.shift => DraftCommand::Undo,
            egui::Event::Paste(text) => {
                if ctx.text_edit_focused() && !self.is_several_cells(text) {
                    return false;
                }
                DraftCommand::Paste(text.clone())
            }
            _ => return false,
        };
        shell.ask(command);
        true
    }
}

impl Editor {
    fn rows(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, draft: &Draft) {
        let mut reveal = None;
        self.is_in_word = false;

        let count = draft.row_count();
        widgets::many_rows(ui, "rows", theme::CONTROL, count, |ui, index| {
            let word = cells::id(index, Field::Word);
            self.is_in_word |= ui.memory(|memory| memory.has_focus(word));

            let next_rows = widgets::row(ui, |ui| row(ui, shell, draft, index));
            reveal = reveal.or(next_rows);
            // At once, since a row that is out of view cannot take the next letters.
            if let Some(rect) = reveal {
                ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
            }
        });
    }

    /// Whether pasted text is more than one field's. Commas and semicolons part words, but not a hint.
    fn is_several_cells(&self, text: &str) -> bool {
        let separators: &[char] = if self.is_in_word {
            &['\n', '\t', ',', ';']
        } else {
            &['\n', '\t']
        };
        text.trim().contains(separators)
    }
}

fn focus_word(ui: &Ui, row: usize) {
    ui.memory_mut(|memory| memory.request_focus(cells::id(row, Field::Word)));
}

fn name_and_language(ui: &mut Ui, shell: &mut Shell<'_>, draft: &Draft) {
    if let Some(name) = cells::name(
        ui,
        &draft.name,
        (ui.available_width() - 200.0).max(ui.available_width() / 2.0),
    ) {
        shell.ask(DraftCommand::Rename(name));
    }

    let mut language = draft.language;
    let languages = cells::languages(say!("editor-guess-language"), |language| language);
    widgets::drop_down(
        ui,
        &say!("language-menu"),
        &mut language,
        languages,
        ui.available_width(),
    );
    shell.ask_if(
        language != draft.language,
        DraftCommand::SetLanguage(language),
    );
}

/// Shows a row. Returns the room that the next rows need, if Enter has moved on to them.
fn row(ui: &mut Ui, shell: &mut Shell<'_>, draft: &Draft, row: usize) -> Option<Rect> {
    let mut reveal = None;
    for (field, text, response) in cells::row(ui, row, 2, |field| draft.text(row, field)) {
        shell.ask_if(response.changed(), DraftCommand::Set { row, field, text });
        if response.lost_focus() && widgets::take_enter(ui) {
            let next = (row + 1).min(draft.row_count() - 1);
            focus_word(ui, next);
            let two_rows = vec2(0.0, 2.0 * (theme::CONTROL + theme::GAP));
            reveal = Some(response.rect.translate(two_rows));
        }
    }

    let has_word = !draft.text(row, Field::Word).trim().is_empty();
    if Button::icon(say!("editor-say", number = row + 1), symbol::SOUND).clicked_if(has_word, ui) {
        shell.ask(Action::Speak(draft.script(row).utterance(false)));
    }
    if Button::icon(say!("editor-remove", number = row + 1), symbol::TRASH).clicked(ui) {
        shell.ask(DraftCommand::RemoveRow(row));
        ClickGuard::cover_this_click(ui);
    }
    reveal
}

fn buttons(ui: &mut Ui, shell: &mut Shell<'_>, draft: &Draft) {
    let keep = Button::new(say!("editor-keep"))
        .symbol(symbol::CHECK)
        .primary();
    shell.ask_if(keep.clicked(ui), keep_draft());

    let save = Button::new(say!("save-as"))
        .symbol(symbol::SHARE)
        .labelled_if(!widgets::is_narrow(ui));
    shell.ask_if(save.clicked(ui), DraftCommand::Export);

    let undo = Button::new(say!("undo"))
        .symbol(symbol::UNDO)
        .labelled_if(!widgets::is_narrow(ui));
    shell.ask_if(undo.clicked_if(draft.can_undo(), ui), DraftCommand::Undo);
}
