//! Makes the dialog for a prompt, and shows it over the screen.

use std::mem::{self, Discriminant};

use eframe::egui::{Id, Modal, Ui, accesskit::Role};

use super::{
    class::{Homework, SendFile, Sheets},
    codes::{EnterCode, ShowCode},
    confirm::Confirm,
    elsewhere::Elsewhere,
    files::{OpenFile, SaveFile},
    frame::{Dialog, Frame},
    help::Help,
    options::GameOptions,
    players::{Namesake, Players, Rename},
    prompts::{Friend, TurnTables},
    share::Share,
    voyage::PlanVoyage,
};
use crate::{
    controller::{Command, Controller},
    platform::Desktop,
    view::gui::{
        art::theme,
        shell::{
            action::{Action, Prompt},
            context::Shell,
            focus,
        },
        widgets,
    },
};

const WIDTH: f32 = 560.0;

/// The dialog that is open. There is one at a time.
pub struct OpenDialog {
    pub kind: Discriminant<Prompt>,
    dialog: Box<dyn Dialog>,
}

fn dialog_for(prompt: Prompt, controller: &Controller, desktop: &dyn Desktop) -> Box<dyn Dialog> {
    match prompt {
        Prompt::Help(rules) => Box::new(Help { rules }),
        Prompt::Options(game) => Box::new(GameOptions { game }),
        Prompt::Voyage(game) => Box::new(PlanVoyage::new(game, controller.settings())),
        Prompt::Friend(game) => Box::new(Friend::new(game)),
        Prompt::Tables(game) => Box::new(TurnTables::new(game)),
        Prompt::EnterCode => Box::<EnterCode>::default(),
        Prompt::ShowCode(codes) => Box::new(ShowCode {
            codes,
            with_hint: false,
        }),
        Prompt::Share(shared) => Box::new(Share {
            shared,
            with_hint: false,
        }),
        Prompt::Elsewhere => Box::<Elsewhere>::default(),
        Prompt::OpenFile(purpose) => Box::new(OpenFile {
            purpose,
            path: String::new(),
        }),
        Prompt::SaveFile(kind, file) => Box::new(SaveFile {
            path: desktop.suggest_path(&file.name),
            kind,
            file,
        }),
        Prompt::Players => Box::<Players>::default(),
        Prompt::Rename => Box::new(Rename {
            name: controller.player().to_owned(),
        }),
        Prompt::Namesake { name, then } => Box::new(Namesake { name, then: *then }),
        Prompt::Homework => Box::<Homework>::default(),
        Prompt::Send(outgoing) => Box::new(SendFile { outgoing }),
        Prompt::Sheets => Box::new(Sheets),
        Prompt::Confirm {
            title,
            cost,
            button,
            actions,
        } => Box::new(Confirm {
            title,
            cost,
            button,
            actions,
        }),
    }
}

impl OpenDialog {
    pub fn new(prompt: Prompt, controller: &Controller, desktop: &dyn Desktop) -> Self {
        Self {
            kind: mem::discriminant(&prompt),
            dialog: dialog_for(prompt, controller, desktop),
        }
    }

    pub fn take_paste(&self, text: &str) -> Option<Command> {
        self.dialog.take_paste(text)
    }

    /// `remark` is what came of the last action, which the dialog shows in place of the banner.
    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>, remark: Option<&str>) {
        let modal = Modal::new(Id::unique(("dialog", self.kind)))
            .frame(theme::palette(ui).panel())
            .backdrop_color(theme::BACKDROP);

        let shown = modal.show(ui, |ui| {
            ui.set_width(WIDTH);
            let is_free = widgets::enter_is_free(ui) || ui.text_edit_focused();
            let is_entered = is_free && widgets::take_enter(ui);

            let frame = &mut Frame {
                shell,
                remark,
                title: String::new(),
                is_entered,
            };
            focus::resting(ui, Role::Dialog, |ui| {
                self.dialog.show(ui, frame);
                mem::take(&mut frame.title)
            });
        });
        shell.ask_if(shown.should_close(), Action::CloseDialog);
    }
}
