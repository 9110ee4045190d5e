//! What a screen or a dialog may use of the shell.

use super::action::Action;
use crate::{
    controller::{Controller, DataCommand, Settings},
    platform::Desktop,
    view::gui::{art::motion::Clock, styles::StyleChoices},
};

/// A screen's shell to the rest: the state to draw, and the actions asked for so far.
pub struct Shell<'a> {
    pub controller: &'a Controller,
    pub clock: &'a Clock,
    pub desktop: &'a dyn Desktop,
    pub styles: &'a mut StyleChoices,
    pub actions: Vec<Action>,
}

impl Shell<'_> {
    pub fn ask(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub fn ask_if(&mut self, wanted: bool, action: impl Into<Action>) {
        if wanted {
            self.ask(action);
        }
    }

    /// Lets `change` edit the settings, and stores them if it did.
    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.controller.settings().clone();
        change(&mut settings);
        self.ask_if(
            settings != *self.controller.settings(),
            DataCommand::Configure(Box::new(settings)),
        );
    }
}
