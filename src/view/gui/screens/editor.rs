//! The list editor. Its draft is the controller's, so it outlives a visit.

use eframe::egui::{self, Align, Align2, Context, Id, Layout, Modifiers, TextEdit, Ui, vec2};

use super::{Place, Screen};
use crate::{
    controller::{Draft, DraftCommand, Event, Field},
    view::gui::{
        action::{Action, FileUse, Link},
        art::symbol,
        dialogs::Dialog,
        theme,
        widgets::{self, Button},
    },
    wording::{grouped, say},
};

#[derive(Default)]
pub struct Editor {
    has_shown: bool,
}

pub fn has_unkept_draft(link: &Link<'_>) -> bool {
    link.controller
        .draft()
        .is_some_and(|draft| draft.has_changes)
}

/// Does something that ends the draft, asking first if that would lose anything.
pub fn after_dropping_draft(link: &mut Link<'_>, then: Action) {
    if !has_unkept_draft(link) {
        return link.ask(then);
    }
    link.ask(Dialog::Confirm {
        title: say!("editor-drop-title"),
        cost: say!("editor-drop-cost"),
        button: say!("editor-drop-yes"),
        actions: vec![DraftCommand::Drop.into(), then],
    });
}

fn cell_id(row: usize, field: Field) -> Id {
    Id::unique(("cell", row, field))
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        let Some(draft) = link.controller.draft() else {
            return link.ask(Action::Back);
        };
        // A new list is ready to be typed into.
        if !std::mem::replace(&mut self.has_shown, true) && draft.row_count() == 1 {
            ui.memory_mut(|memory| memory.request_focus(cell_id(0, Field::Word)));
        }
        super::page(ui, link, &say!("editor"), |ui, link| {
            widgets::row(ui, |ui| name_and_language(ui, link, draft));
            widgets::note(ui, &say!("editor-how"));
            let room = ui.available_rect_before_wrap();
            let (table, foot) =
                room.split_top_bottom_at_y(room.bottom() - theme::CONTROL - theme::GAP);
            widgets::card(ui, table);
            widgets::within(
                ui,
                table.shrink(theme::GAP),
                Layout::top_down(Align::Min),
                |ui| {
                    widgets::many_rows(
                        ui,
                        "rows",
                        theme::CONTROL,
                        draft.row_count(),
                        |ui, index| {
                            widgets::row(ui, |ui| row(ui, link, draft, index));
                        },
                    );
                },
            );
            widgets::within(
                ui,
                foot.with_min_y(foot.top() + theme::GAP),
                Layout::left_to_right(Align::Center),
                |ui| buttons(ui, link),
            );
        });
    }

    fn hear(&mut self, event: &Event, link: &mut Link<'_>) {
        link.ask_if(matches!(event, Event::DraftKept), Place::Lists);
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        link: &mut Link<'_>,
    ) -> bool {
        let egui::Event::Paste(text) = input else {
            return false;
        };
        let is_list = !ctx.text_edit_focused() || text.trim().contains(['\n', '\t']);
        link.ask_if(is_list, DraftCommand::Paste(text.clone()));
        is_list
    }
}

fn name_and_language(ui: &mut Ui, link: &mut Link<'_>, draft: &Draft) {
    let mut name = draft.name.clone();
    let edit = TextEdit::singleline(&mut name)
        .hint_text(say!("list-name-hint"))
        .char_limit(60);
    let is_renamed =
        widgets::field(ui, &say!("list-name"), edit, ui.available_width() - 200.0).changed();
    link.ask_if(is_renamed, DraftCommand::Rename(name));

    let mut language = draft.language;
    let languages = super::languages(say!("editor-guess-language"), |language| language);
    widgets::drop_down(
        ui,
        &say!("language-menu"),
        &mut language,
        languages,
        ui.available_width(),
    );
    link.ask_if(
        language != draft.language,
        DraftCommand::SetLanguage(language),
    );
}

fn row(ui: &mut Ui, link: &mut Link<'_>, draft: &Draft, index: usize) {
    let number = index + 1;
    let (_, rect) = ui.allocate_space(vec2(theme::BAR, theme::CONTROL));
    widgets::write(
        ui.painter(),
        rect,
        Align2::RIGHT_CENTER,
        &grouped(number),
        theme::text(theme::SMALL),
        theme::palette(ui).soft_ink,
    );
    let width = ui.available_width() - theme::CONTROL - 2.0 * theme::GAP;
    let cells = [
        (
            Field::Word,
            say!("cell-word", number),
            say!("cell-word-hint"),
            0.38,
        ),
        (
            Field::Hint,
            say!("cell-hint", number),
            say!("cell-hint-hint"),
            0.62,
        ),
    ];
    for (field, name, prompt, share) in cells {
        let mut text = draft.text(index, field).to_owned();
        let edit = TextEdit::singleline(&mut text)
            .id(cell_id(index, field))
            .hint_text(prompt);
        let response = widgets::field(ui, &name, edit, width * share);
        link.ask_if(
            response.changed(),
            DraftCommand::Set {
                row: index,
                field,
                text,
            },
        );
        if response.lost_focus() && widgets::take_enter(ui) {
            ui.memory_mut(|memory| memory.request_focus(cell_id(index + 1, Field::Word)));
        }
    }
    let remove = Button::icon(say!("editor-remove", number), symbol::TRASH);
    link.ask_if(remove.clicked(ui), DraftCommand::RemoveRow(index));
}

fn buttons(ui: &mut Ui, link: &mut Link<'_>) {
    let keep = Button::new(say!("editor-keep"))
        .symbol(symbol::CHECK)
        .primary();
    link.ask_if(
        keep.clicked(ui),
        DraftCommand::Keep {
            unnamed: say!("unnamed-list"),
        },
    );
    let save = Button::new(say!("save-as")).symbol(symbol::SHARE);
    link.ask_if(save.clicked(ui), Dialog::path(FileUse::Save(None)));
}
