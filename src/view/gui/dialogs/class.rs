//! Homework as it is opened, and the sheets to print.

use eframe::egui::Ui;

use super::{
    frame::{Dialog, Frame},
    players::{introduce, name_field},
};
use crate::{
    controller::{HomeworkCommand, SheetCommand, SheetKind, SheetWords},
    view::gui::{
        art::symbol,
        shell::action::Action,
        widgets::{self, Button},
    },
    wording::{self, say},
};

/// Asks for the name of a pupil who begins homework, or hands it in.
#[derive(Default)]
pub struct Homework {
    name: String,
}

impl Dialog for Homework {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let name = &mut self.name;
        let Some(homework) = frame.shell.controller.opened_homework() else {
            return;
        };

        let plan = &homework.plan;
        let heading = wording::dotted([
            Some(plan.title.clone()),
            Some(plan.rules.game().to_string()),
            Some(say!("homework-words", words = plan.words.len())),
            homework.due.map(wording::cabin::due),
        ]);
        frame.body(ui, &say!("homework"), |ui, _| {
            widgets::heading(ui, &heading);
            ui.label(say!("homework-who"));
            name_field(ui, name);
        });

        widgets::buttons(ui, |ui| {
            let begins = frame.usual(ui, Button::new(say!("set-sail")).symbol(symbol::SAIL));
            let hands_in = Button::new(say!("hand-in"))
                .symbol(symbol::TRAY)
                .clicked(ui);
            let then = if begins {
                HomeworkCommand::Take
            } else if hands_in {
                HomeworkCommand::HandIn(Some(homework.id()))
            } else {
                return;
            };

            if name.trim().is_empty() {
                frame.shell.ask(Action::Tell(say!("homework-needs-name")));
            } else {
                introduce(frame.shell, name, then.into());
            }
        });
    }
}

pub struct Sheets(pub SheetWords);

impl Dialog for Sheets {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("print"), |ui, shell| {
            ui.label(say!("print-about"));
            ui.horizontal_wrapped(|ui| {
                for kind in SheetKind::ALL {
                    let button = Button::new(kind.to_string()).symbol(symbol::PRINTER);
                    shell.ask_if(
                        button.clicked(ui),
                        SheetCommand::Print(vec![kind], self.0.clone()),
                    );
                }
            });
        });

        widgets::buttons(ui, |ui| {
            let both = frame.usual(ui, Button::new(say!("print-both")).symbol(symbol::PRINTER));
            frame.shell.ask_if(
                both,
                SheetCommand::Print(
                    vec![SheetKind::LookCoverWrite, SheetKind::Test],
                    self.0.clone(),
                ),
            );
            if matches!(self.0, SheetWords::List { .. }) {
                let dictate = Button::new(say!("dictate")).symbol(symbol::SOUND);
                frame
                    .shell
                    .ask_if(dictate.clicked(ui), SheetCommand::Dictate(self.0.clone()));
            }
        });
    }
}
