//! Homework on its way out and in, and the sheets to print.

use eframe::egui::Ui;

use super::{
    Dialog, Sheet,
    players::{introduce, name_field},
};
use crate::{
    controller::{Account, EXTENSION, HomeworkCommand, Letter, SheetCommand, SheetKind},
    model::Game,
    view::gui::{
        art::symbol,
        shell::{
            action::{Action, FileUse, Shell},
            desktop::file_name,
        },
        widgets::{self, Button},
    },
    wording::{class, say},
};

/// A pupil gives a name, and sails.
pub(super) fn homework(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &mut String) {
    let Some(homework) = sheet.shell.controller.opened_homework() else {
        return;
    };
    let plan = &homework.plan;
    sheet.body(ui, &say!("homework"), |ui, _| {
        widgets::heading(
            ui,
            &crate::wording::dotted([
                Some(plan.title.clone()),
                Some(plan.rules.game().to_string()),
                Some(say!("homework-words", words = plan.words.len())),
            ]),
        );
        ui.label(say!("homework-who"));
        name_field(ui, name);
    });
    widgets::row(ui, |ui| {
        let sail = sheet.usual(ui, Button::new(say!("set-sail")).symbol(symbol::SAIL));
        let hand_in = Button::new(say!("hand-in"))
            .symbol(symbol::TRAY)
            .clicked(ui);
        if name.trim().is_empty() {
            sheet
                .shell
                .ask_if(sail || hand_in, Action::Tell(say!("homework-needs-name")));
        } else if sail || hand_in {
            let then = if sail {
                HomeworkCommand::Begin
            } else {
                HomeworkCommand::HandIn(Some(homework.id()))
            };
            introduce(sheet.shell, name, then.into());
        }
    });
}

pub(super) fn letter(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, letter: &Letter) {
    let Letter {
        title, pupil, text, ..
    } = letter;
    let (heading, about) = match pupil {
        Some(name) => (
            say!("labelled", label = say!("hand-in"), text = name),
            say!("letter-result"),
        ),
        None => (say!("homework"), say!("letter-homework")),
    };
    sheet.body(ui, &heading, |ui, shell| {
        if let Some(account) = &letter.account {
            show_account(ui, shell, account);
        }
        ui.label(about);
    });

    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new(say!("save-as")).symbol(symbol::SHARE)) {
            let name = file_name(
                &format!("{title} {}", pupil.as_deref().unwrap_or_default()),
                EXTENSION,
            );
            sheet.shell.ask(Dialog::path(FileUse::Write {
                name,
                text: text.clone(),
            }));
        }
        if Button::new(say!("letter-copy"))
            .symbol(symbol::SCROLL)
            .clicked(ui)
        {
            ui.copy_text(text.clone());
            sheet.shell.ask(Action::Tell(say!("letter-copied")));
        }
    });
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

pub(super) fn sheets(ui: &mut Ui, sheet: &mut Sheet<'_, '_>) {
    sheet.body(ui, &say!("print"), |ui, shell| {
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
