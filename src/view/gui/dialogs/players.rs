//! Who is playing, and the names to choose from.

use eframe::egui::{TextEdit, Ui};

use super::{Dialog, Sheet, first_field};
use crate::{
    controller::PlayerCommand,
    model::voyage::LONGEST_NAME,
    view::gui::{
        art::symbol,
        shell::action::{Action, Shell},
        widgets::{self, Button},
    },
    wording::say,
};

fn switch(shell: &mut Shell<'_>, name: &str) {
    shell.ask(PlayerCommand::Switch(name.to_owned()));
    shell.ask(Action::CloseDialog);
}

/// Seats whoever typed this name, and goes on. If a player has the name already, it first asks whether this is they.
pub(super) fn introduce(shell: &mut Shell<'_>, name: &str, then: Action) {
    if let Some(known) = shell.controller.namesake(name) {
        shell.ask(Dialog::Namesake {
            name: known.to_owned(),
            then: Box::new(then),
        });
    } else {
        shell.ask(PlayerCommand::Switch(name.to_owned()));
        shell.ask(then);
    }
}

/// Neither answer is on Enter, which the child has just pressed.
pub(super) fn namesake(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &str, then: &Action) {
    sheet.body(ui, &say!("namesake-title"), |ui, _| {
        widgets::announce(&widgets::label(ui, &say!("namesake-about", name)));
    });
    widgets::row(ui, |ui| {
        let shell = &mut *sheet.shell;
        if Button::new(say!("namesake-yes"))
            .symbol(symbol::CHECK)
            .clicked(ui)
        {
            shell.ask(PlayerCommand::Switch(name.to_owned()));
            shell.ask(then.clone());
        }
        if Button::new(say!("namesake-no"))
            .symbol(symbol::PLUS)
            .clicked(ui)
        {
            let name = shell.controller.free_name(name);
            shell.ask(PlayerCommand::Switch(name.clone()));
            shell.ask(Action::CloseDialog);
            shell.ask(then.clone());
            shell.ask(Action::Tell(say!("namesake-renamed", name)));
        }
    });
}

pub(super) fn name_field(ui: &mut Ui, name: &mut String) {
    first_field(
        ui,
        &say!("players-name"),
        TextEdit::singleline(name)
            .hint_text(say!("players-name-hint"))
            .char_limit(LONGEST_NAME),
    );
}

pub(super) fn show(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &mut String) {
    sheet.body(ui, &say!("players-title"), |ui, shell| {
        ui.label(say!("players-about"));
        ui.horizontal_wrapped(|ui| {
            let named = shell
                .controller
                .overview()
                .players
                .iter()
                .map(String::as_str)
                .filter(|name| !name.is_empty());
            for player in [""].into_iter().chain(named) {
                let label = if player.is_empty() {
                    say!("players-just-me")
                } else {
                    player.to_owned()
                };
                if Button::new(label)
                    .chosen(player == shell.controller.player())
                    .clicked(ui)
                {
                    switch(shell, player);
                }
            }
        });
        name_field(ui, name);
        widgets::note(ui, &say!("players-paste"));
    });
    widgets::row(ui, |ui| {
        if sheet.usual(ui, Button::new(say!("players-add")).symbol(symbol::PLUS))
            && !name.trim().is_empty()
        {
            introduce(sheet.shell, name, Action::CloseDialog);
        }
        let player = sheet.shell.controller.player().to_owned();
        if player.is_empty() {
            return;
        }
        let named =
            |label: String| Button::new(say!("labelled", label, text = player)).label(label);
        sheet.shell.ask_if(
            named(say!("rename")).symbol(symbol::PENCIL).clicked(ui),
            Dialog::Rename(player.clone()),
        );
        if named(say!("remove")).symbol(symbol::TRASH).clicked(ui) {
            sheet.shell.ask(Dialog::Confirm {
                title: say!("players-remove-title"),
                cost: say!("players-remove-cost", player),
                button: say!("remove"),
                actions: vec![PlayerCommand::Remove(player).into()],
            });
        }
    });
}

pub(super) fn rename(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &mut String) {
    sheet.body(ui, &say!("rename"), |ui, _| name_field(ui, name));
    if sheet.usual(ui, Button::new(say!("rename")).symbol(symbol::CHECK)) {
        sheet.shell.ask(PlayerCommand::Rename {
            from: sheet.shell.controller.player().to_owned(),
            to: name.clone(),
        });
        sheet.shell.ask(Action::CloseDialog);
    }
}
