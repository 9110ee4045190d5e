//! Who is playing, and the names to choose from.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Command, PlayerCommand},
    model::voyage::LONGEST_NAME,
    view::gui::{
        art::symbol,
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::say,
};

fn switch(shell: &mut Shell<'_>, name: &str) {
    shell.ask(PlayerCommand::Switch(name.to_owned()));
    shell.ask(Action::CloseDialog);
}

/// Switches to whoever typed this name, and goes on. If a player has the name already, it first asks whether this is they.
pub(super) fn introduce(shell: &mut Shell<'_>, name: &str, then: Action) {
    if let Some(known) = shell.controller.namesake(name) {
        shell.ask(Prompt::Namesake {
            name: known.to_owned(),
            then: Box::new(then),
        });
    } else {
        shell.ask(PlayerCommand::Switch(name.to_owned()));
        shell.ask(then);
    }
}

/// Asks whether a child is the player who has that name. Neither answer is on Enter, which the child has just pressed.
pub struct Namesake {
    pub name: String,
    pub then: Action,
}

impl Dialog for Namesake {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let Self { name, then } = &*self;
        frame.body(ui, &say!("namesake-title"), |ui, _| {
            widgets::announce(&widgets::label(ui, &say!("namesake-about", name)));
        });

        widgets::buttons(ui, |ui| {
            let shell = &mut *frame.shell;
            let yes = Button::new(say!("namesake-yes")).symbol(symbol::CHECK);
            if yes.clicked(ui) {
                shell.ask(PlayerCommand::Switch(name.to_owned()));
                shell.ask(then.clone());
            }

            let no = Button::new(say!("namesake-no")).symbol(symbol::PLUS);
            if no.clicked(ui) {
                let name = shell.controller.free_name(name);
                shell.ask(PlayerCommand::Switch(name.clone()));
                shell.ask(Action::CloseDialog);
                shell.ask(then.clone());
                shell.ask(Action::Tell(say!("namesake-renamed", name)));
            }
        });
    }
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

#[derive(Default)]
pub struct Players {
    name: String,
}

impl Dialog for Players {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let name = &mut self.name;
        frame.body(ui, &say!("players-title"), |ui, shell| {
            ui.label(say!("players-about"));
            ui.horizontal_wrapped(|ui| player_buttons(ui, shell));
            name_field(ui, name);
            widgets::note(ui, &say!("players-paste"));
        });

        widgets::buttons(ui, |ui| {
            let add = Button::new(say!("players-add")).symbol(symbol::PLUS);
            if frame.usual(ui, add) && !name.trim().is_empty() {
                introduce(frame.shell, name, Action::CloseDialog);
            }
            rename_and_remove(ui, frame.shell);
        });
    }

    /// A class's names can be pasted all at once.
    fn take_paste(&self, text: &str) -> Option<Command> {
        let is_register = text.trim().contains(['\n', '\r', '\t', ',', ';']);
        is_register.then(|| PlayerCommand::AddAll(text.to_owned()).into())
    }
}

/// A button for each player, after one for the player with no name.
fn player_buttons(ui: &mut Ui, shell: &mut Shell<'_>) {
    let players = shell.controller.overview().players.iter();
    let named = players.map(String::as_str).filter(|name| !name.is_empty());

    for player in [""].into_iter().chain(named) {
        let label = if player.is_empty() {
            say!("players-just-me")
        } else {
            player.to_owned()
        };
        let is_playing = player == shell.controller.player();
        if Button::new(label).chosen(is_playing).clicked(ui) {
            switch(shell, player);
        }
    }
}

/// The buttons that act on the current player, if that one has a name.
fn rename_and_remove(ui: &mut Ui, shell: &mut Shell<'_>) {
    let player = shell.controller.player().to_owned();
    if player.is_empty() {
        return;
    }

    let named = |label: String| Button::new(say!("labelled", label, text = player)).label(label);
    let rename = named(say!("rename")).symbol(symbol::PENCIL);
    shell.ask_if(rename.clicked(ui), Prompt::Rename);

    let remove = named(say!("remove")).symbol(symbol::TRASH);
    if remove.clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("players-remove-title"),
            cost: say!("players-remove-cost", player),
            button: say!("remove"),
            actions: vec![PlayerCommand::Remove(player).into()],
        });
    }
}

pub struct Rename {
    pub name: String,
}

impl Dialog for Rename {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let name = &mut self.name;
        frame.body(ui, &say!("rename"), |ui, _| name_field(ui, name));
        if frame.usual(ui, Button::new(say!("rename")).symbol(symbol::CHECK)) {
            frame.shell.ask(PlayerCommand::Rename {
                from: frame.shell.controller.player().to_owned(),
                to: name.clone(),
            });
            frame.shell.ask(Action::CloseDialog);
        }
    }
}
