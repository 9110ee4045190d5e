//! Homework on its way out and in, and the sheets to print.

use eframe::egui::Ui;

use super::{
    frame::{Dialog, Frame},
    players::{introduce, name_field},
};
use crate::{
    controller::{Account, EXTENSION, HomeworkCommand, OutgoingFile, SheetCommand, SheetKind},
    model::Game,
    platform::OutputFile,
    view::gui::{
        art::symbol,
        shell::{
            action::{Action, Prompt, SaveKind},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, class, say},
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
        ]);
        frame.body(ui, &say!("homework"), |ui, _| {
            widgets::heading(ui, &heading);
            ui.label(say!("homework-who"));
            name_field(ui, name);
        });

        widgets::row(ui, |ui| {
            let begins = frame.usual(ui, Button::new(say!("set-sail")).symbol(symbol::SAIL));
            let hands_in = Button::new(say!("hand-in"))
                .symbol(symbol::TRAY)
                .clicked(ui);
            let then = if begins {
                HomeworkCommand::Begin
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

pub struct SendFile {
    pub outgoing: Box<OutgoingFile>,
}

impl Dialog for SendFile {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let outgoing = &*self.outgoing;
        let OutgoingFile {
            title, pupil, text, ..
        } = outgoing;
        let (heading, about) = match pupil {
            Some(name) => (
                say!("labelled", label = say!("hand-in"), text = name),
                say!("letter-result"),
            ),
            None => (say!("homework"), say!("letter-homework")),
        };
        frame.body(ui, &heading, |ui, shell| {
            if let Some(account) = &outgoing.account {
                show_account(ui, shell, account);
            }
            ui.label(about);
        });

        widgets::row(ui, |ui| {
            if frame.usual(ui, Button::new(say!("save-as")).symbol(symbol::SHARE)) {
                let name = format!("{title} {}", pupil.as_deref().unwrap_or_default());
                let file = OutputFile::new(&name, EXTENSION, text.clone());
                frame.shell.ask(Prompt::SaveFile(SaveKind::Other, file));
            }
            if Button::new(say!("letter-copy"))
                .symbol(symbol::SCROLL)
                .clicked(ui)
            {
                ui.copy_text(text.clone());
                frame.shell.ask(Action::Tell(say!("letter-copied")));
            }
        });
    }
}

/// What went into the homework.
fn show_account(ui: &mut Ui, shell: &mut Shell<'_>, account: &Account) {
    if let Some(selection) = class::selection(account) {
        widgets::label(ui, &selection);
    }
    if let Some(warning) = class::without_clues(account) {
        widgets::warning(ui, &warning);
    }

    let first_set = account
        .set_before
        .and_then(|moment| shell.controller.date_at(moment));
    if let Some(date) = first_set {
        widgets::label(ui, &class::set_before(date));
        if Button::new(say!("homework-new"))
            .symbol(symbol::PLUS)
            .clicked(ui)
        {
            shell.ask(HomeworkCommand::PrepareAnew);
            shell.ask(HomeworkCommand::Keep);
        }
    }
}

pub struct Sheets;

impl Dialog for Sheets {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("print"), |ui, shell| {
            ui.label(say!("print-about"));
            ui.horizontal_wrapped(|ui| {
                for kind in SheetKind::ALL {
                    if Button::new(kind.to_string())
                        .symbol(symbol::PRINTER)
                        .clicked(ui)
                    {
                        shell.ask(SheetCommand {
                            kind,
                            request: Box::new(shell.controller.usual_request(Game::ParrotSays)),
                            count: None,
                        });
                    }
                }
            });
        });
    }
}
