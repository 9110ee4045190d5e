//! The dialogs that ask where a file is, or where one shall go. A path can be typed, as some desktops have no picker.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::ListCommand,
    platform::OutputFile,
    view::gui::{
        art::symbol,
        shell::{
            action::{Action, FileUse, SaveKind},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::say,
};

/// Asks for a backup to restore, or else a dictionary to attach.
pub struct OpenFile {
    pub purpose: FileUse,
    pub path: String,
}

pub struct SaveFile {
    pub kind: SaveKind,
    pub file: OutputFile,
    pub path: String,
}

impl Dialog for OpenFile {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let (title, about, verb) = match self.purpose {
            FileUse::Restore => (say!("restore"), say!("restore-about"), say!("restore")),
            _ => (
                say!("dictionary"),
                say!("dictionary-about"),
                say!("dictionary-attach"),
            ),
        };
        let has_paths = !frame.shell.desktop.is_browser();
        if has_paths {
            path_field(ui, frame, &title, &about, &mut self.path);
        } else {
            frame.body(ui, &title, |ui, _| _ = ui.label(&about));
        }

        widgets::buttons(ui, |ui| {
            if has_paths && frame.usual(ui, Button::new(verb)) && !self.path.trim().is_empty() {
                frame
                    .shell
                    .ask(Action::OpenTyped(self.purpose, self.path.clone()));
            }
            frame
                .shell
                .ask_if(browse_button().clicked(ui), Action::Browse(self.purpose));
            if self.purpose == FileUse::Dictionary {
                detach_button(ui, frame.shell);
            }
        });
    }
}

impl Dialog for SaveFile {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let (title, about) = match self.kind {
            SaveKind::List => (say!("save-as"), say!("save-about")),
            SaveKind::Backup => (say!("back-up"), say!("back-up-about")),
            SaveKind::Printed => (say!("print"), say!("sheet-opened")),
            SaveKind::Other => (say!("save-as"), say!("save-where")),
        };
        path_field(ui, frame, &title, &about, &mut self.path);

        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("save"))) && !self.path.trim().is_empty() {
                let file = self.file.clone();
                frame.shell.ask(Action::SaveTyped {
                    file,
                    path: self.path.clone(),
                    replace: false,
                });
            }
            if browse_button().clicked(ui) {
                frame.shell.ask(Action::BrowseToSave(self.file.clone()));
            }
        });
    }
}

fn path_field(ui: &mut Ui, frame: &mut Frame<'_, '_>, title: &str, about: &str, path: &mut String) {
    frame.body(ui, title, |ui, _| {
        ui.label(about);
        let edit = TextEdit::singleline(path)
            .hint_text(say!("path-hint"))
            .char_limit(widgets::LONGEST_FIELD);
        first_field(ui, &say!("path-name"), edit);
    });
}

fn browse_button() -> Button {
    Button::new(say!("browse")).symbol(symbol::FOLDER)
}

/// It shows only if the chosen list has a dictionary.
fn detach_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    let chosen = shell.controller.settings().list.as_deref();
    if !chosen.is_some_and(|name| shell.controller.library().has_dictionary(name)) {
        return;
    }
    if Button::new(say!("dictionary-remove"))
        .symbol(symbol::TRASH)
        .clicked(ui)
    {
        shell.ask(ListCommand::AttachDictionary(None));
        shell.ask(Action::CloseDialog);
    }
}
