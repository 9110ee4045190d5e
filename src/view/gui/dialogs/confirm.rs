//! Asks before something that cannot be undone.

use eframe::egui::Ui;

use super::frame::{Dialog, Frame};
use crate::{
    view::gui::{
        art::theme,
        shell::action::Action,
        widgets::{self, Button},
    },
    wording::say,
};

pub struct Confirm {
    pub title: String,
    pub cost: String,
    pub button: String,
    pub actions: Vec<Action>,
}

impl Dialog for Confirm {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &self.title, |ui, _| {
            widgets::announce(&widgets::label(ui, &self.cost));
        });

        widgets::buttons(ui, |ui| {
            let shell = &mut *frame.shell;
            shell.ask_if(
                Button::new(say!("no")).narrowest(80.0).clicked(ui),
                Action::CloseDialog,
            );
            if Button::new(&self.button).swatch(theme::CORAL).clicked(ui) {
                shell.ask(Action::CloseDialog);
                shell.actions.extend(self.actions.iter().cloned());
            }
        });
    }
}
