//! Who is playing, and the names to choose from.

use eframe::egui::{TextEdit, Ui};

use super::{Dialog, Sheet, first_field};
use crate::{
    controller::PlayerCommand,
    model::voyage::LONGEST_NAME,
    view::gui::{
        action::{Action, Link},
        art::symbol,
        widgets::{self, Button},
    },
    wording::say,
};

fn switch(link: &mut Link<'_>, name: &str) {
    link.ask(PlayerCommand::Switch(name.to_owned()));
    link.ask(Action::CloseDialog);
}

/// Seats whoever typed this name, and goes on. If a player has the name already, it first asks whether this is they.
pub(super) fn introduce(link: &mut Link<'_>, name: &str, then: Action) {
    if let Some(known) = link.controller.namesake(name) {
        link.ask(Dialog::Namesake {
            name: known.to_owned(),
            then: Box::new(then),
        });
    } else {
        link.ask(PlayerCommand::Switch(name.to_owned()));
        link.ask(then);
    }
}

/// Neither answer is on Enter, which the child has just pressed.
pub(super) fn namesake(ui: &mut Ui, sheet: &mut Sheet<'_, '_>, name: &str, then: &Action) {
    sheet.body(ui, &say!("namesake-title"), |ui, _| {
        widgets::announce(&widgets::label(ui, &say!("namesake-about", name)));
    });
    widgets::row(ui, |ui| {
        let link = &mut *sheet.link;
        if Button::new(say!("namesake-yes"))
            .symbol(symbol::CHECK)
            .clicked(ui)
        {
            link.ask(PlayerCommand::Switch(name.to_owned()));
            link.ask(then.clone());
        }
        if Button::new(say!("namesake-no"))
            .symbol(symbol::PLUS)
            .clicked(ui)
        {
            let name = link.controller.free_name(name);
            link.ask(PlayerCommand::Switch(name.clone()));
            link.ask(Action::CloseDialog);
            link.ask(then.clone());
            link.ask(Action::Tell(say!("namesake-renamed", name)));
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
    sheet.body(ui, &say!("players-title"), |ui, link| {
        ui.label(say!("players-about"));
        ui.horizontal_wrapped(|ui| {
            let named = link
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
                    .chosen(player == link.controller.player())
                    .clicked(ui)
                {
                    switch(link, player);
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
            introduce(sheet.link, name, Action::CloseDialog);
        }
        let player = sheet.link.controller.player().to_owned();
        if player.is_empty() {
            return;
        }
        let named =
            |label: String| Button::new(say!("labelled", label, text = player)).label(label);
        sheet.link.ask_if(
            named(say!("rename")).symbol(symbol::PENCIL).clicked(ui),
            Dialog::Rename(player.clone()),
        );
        if named(say!("remove")).symbol(symbol::TRASH).clicked(ui) {
            sheet.link.ask(Dialog::Confirm {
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
        sheet.link.ask(PlayerCommand::Rename {
            from: sheet.link.controller.player().to_owned(),
            to: name.clone(),
        });
        sheet.link.ask(Action::CloseDialog);
    }
}
