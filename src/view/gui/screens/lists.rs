//! The word lists: choosing one, and bringing one in.

use eframe::egui::{Key, TextEdit, Ui};

use super::Editor;
use crate::{
    controller::{Command, ListInfo, ReadOptions},
    prose::count,
    view::gui::{
        action::{Action, Link, Purpose, Screen},
        art::symbol,
        desktop::typed_path,
        dialogs::Dialog,
        theme,
        widgets::{self, Button},
    },
};

pub const BUILT_IN: &str = "Each game's own words";

pub fn open_button() -> Button<'static> {
    Button::new("Open word file…")
        .symbol(symbol::FOLDER)
        .primary()
        .shortcut("Ctrl+O")
}

#[derive(Default)]
pub struct ListsScreen {
    path: String,
}

impl ListsScreen {
    pub fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>, editor: &Editor) {
        super::page(ui, link, "Word lists", |ui, link| {
            widgets::row(ui, |ui| {
                link.ask_if(open_button().clicked(ui), Action::Browse(Purpose::Words));
                link.ask_if(
                    Button::new("New list").symbol(symbol::PLUS).clicked(ui),
                    Action::Edit(None),
                );
                if editor.has_changes() {
                    link.ask_if(
                        Button::new("Go on editing")
                            .symbol(symbol::PENCIL)
                            .clicked(ui),
                        Screen::Editor,
                    );
                }
            });
            widgets::row(ui, |ui| {
                let edit = TextEdit::singleline(&mut self.path)
                    .hint_text("Or type a file's path. You can also drop a file, or paste words.");
                let field =
                    widgets::field(ui, "Path of a word file", edit, ui.available_width() - 76.0);
                let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                let is_given = !self.path.trim().is_empty();
                link.ask_if(
                    (Button::new("Open").clicked_if(is_given, ui) || entered) && is_given,
                    Command::OpenFile(typed_path(&self.path), ReadOptions::default()),
                );
            });
            if let Some(fraction) = link.controller.library().progress() {
                link.ask_if(widgets::progress(ui, "Reading", fraction), Command::Cancel);
            }
            widgets::scrolled(ui, "lists", |ui| {
                line(ui, link, None);
                link.controller
                    .library()
                    .lists()
                    .iter()
                    .for_each(|list| line(ui, link, Some(list)));
            });
        });
    }
}

fn line(ui: &mut Ui, link: &mut Link<'_>, list: Option<&ListInfo>) {
    let name = list.map_or(BUILT_IN, |list| &list.name);
    let is_chosen =
        link.controller.settings().list.as_deref() == list.map(|list| list.name.as_str());
    widgets::strip(ui, |ui| {
        let choose = format!("Use {name}");
        let button = Button::new(&choose)
            .label(if is_chosen { "In use" } else { "Use" })
            .chosen(is_chosen)
            .narrowest(72.0);
        link.ask_if(
            button.clicked(ui),
            Command::ChooseList(list.map(|list| list.name.clone())),
        );
        let room = ui.available_rect_before_wrap();
        let Some(list) = list else {
            return widgets::titled(
                ui,
                room,
                name,
                "Pirate phrases for the Scurvy Dog, and everyday words for the others",
            );
        };
        let right = widgets::right_aligned(ui, name, |ui| tools(ui, link, list, is_chosen));
        let whose = match list.built_in {
            true => "built in",
            false if link.controller.library().has_dictionary(name) => "yours, with a dictionary",
            false => "yours",
        };
        widgets::titled(
            ui,
            room.with_max_x(right - theme::GAP),
            name,
            &format!("{} · {whose}", count(list.size, "entry", "entries")),
        );
    });
}

fn tools(ui: &mut Ui, link: &mut Link<'_>, list: &ListInfo, is_chosen: bool) {
    let name = &list.name;
    if is_chosen && !list.built_in {
        link.ask_if(
            Button::new("Dictionary…").symbol(symbol::BOOK).clicked(ui),
            Dialog::path(Purpose::Dictionary),
        );
    }
    let is_wide = ui.content_rect().width() >= 900.0;
    let mut tool = |verb: &str, symbol| {
        Button::new(&format!("{verb}: {name}"))
            .label(verb)
            .symbol(symbol)
            .labelled_if(is_wide)
            .clicked(ui)
    };
    link.ask_if(
        tool("Edit", symbol::PENCIL),
        Action::Edit(Some(name.clone())),
    );
    link.ask_if(
        tool("Save as a file", symbol::SHARE),
        Dialog::path(Purpose::Save(Some(name.clone()))),
    );
    if !list.built_in && tool("Remove", symbol::TRASH) {
        let cost = format!(
            "Gangplank forgets “{name}”. Its file, if it has one, and your past rounds stay as they are."
        );
        link.ask(Dialog::confirm(
            "Remove this list?",
            cost,
            "Yes, remove it",
            vec![Command::RemoveList(name.clone()).into()],
        ));
    }
}
