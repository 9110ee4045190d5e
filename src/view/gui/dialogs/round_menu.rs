//! All that can be done with a round, behind one button of its bar.

use eframe::egui::{Align, Layout, Ui};

use super::frame::{Dialog, Frame};
use crate::{
    controller::CurrentRound,
    view::gui::{
        art::symbol,
        round::tools,
        shell::{
            action::{Action, Prompt},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{self, say},
};

pub struct RoundMenu;

impl Dialog for RoundMenu {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let Some(current) = frame.shell.controller.round() else {
            return frame.shell.ask(Action::CloseDialog);
        };

        frame.body(ui, &say!("round-menu"), |ui, shell| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (button, action) in choices(current) {
                    if button.clicked(ui) {
                        shell.ask(Action::CloseDialog);
                        shell.ask(action);
                    }
                }
            });
            mute_switch(ui, shell);
        });
    }
}

fn choices(current: &CurrentRound) -> Vec<(Button, Action)> {
    let setup = current.round().setup();
    let mut choices = Vec::new();
    if !current.round().is_over() {
        choices.extend(tools::help_with_word(current));
        choices.push(tools::give_up());
    }

    if setup.rules.uses_words() {
        let list = say!(
            "word-list-named",
            name = wording::lists::title(&setup.list_name)
        );
        choices.push((Button::new(list).symbol(symbol::LIST), Place::Lists.into()));
    }
    let options = Button::new(say!("bar-options")).symbol(symbol::SLIDERS);
    choices.push((options, Prompt::Options(setup.rules.game()).into()));
    let rules = Button::new(say!("bar-help"))
        .symbol(symbol::HELP)
        .shortcut("F1");
    choices.push((rules, Prompt::Help(setup.rules).into()));
    choices
}

fn mute_switch(ui: &mut Ui, shell: &mut Shell<'_>) {
    shell.configure(|settings| widgets::switch(ui, &say!("mute"), &mut settings.mute));
}
