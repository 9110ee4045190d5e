//! The dialogs of word lists: what a line of a file is, and a set's name.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame, first_field};
use crate::{
    controller::{Correction, LineUse, ListCommand, PreviewCommand, SourceLine},
    view::gui::{
        art::{symbol, theme},
        shell::action::Action,
        widgets::{self, Button},
    },
    wording::say,
};

const LONGEST_NAME: usize = 60;

pub struct PointedLine(pub SourceLine);

impl Dialog for PointedLine {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let uses = [
            (LineUse::Word, say!("line-word"), symbol::CHECK),
            (LineUse::Heading, say!("line-heading"), symbol::HEADING),
            (LineUse::Nothing, say!("line-nothing"), symbol::CROSS),
        ];

        frame.body(ui, &say!("quoted", name = self.0.text), |ui, shell| {
            let width = (ui.available_width() - theme::GAP) / 2.0;
            for (is, name, symbol) in uses {
                let alike = Button::new(say!(
                    "labelled",
                    label = name,
                    text = say!("line-all-like-it")
                ))
                .label(say!("line-all-like-it"));
                widgets::row(ui, |ui| {
                    for (button, with_all_like_it) in
                        [(Button::new(name).symbol(symbol), false), (alike, true)]
                    {
                        if button.narrowest(width).widest(width).clicked(ui) {
                            shell.ask(PreviewCommand::Correct(Correction {
                                line: self.0.clone(),
                                is,
                                with_all_like_it,
                            }));
                            shell.ask(Action::CloseDialog);
                        }
                    }
                });
            }
            widgets::note(ui, &say!("line-about"));
        });
    }
}

pub struct RenameSet {
    pub from: String,
    pub to: String,
}

impl Dialog for RenameSet {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("rename"), |ui, _| {
            first_field(
                ui,
                &say!("set-name"),
                TextEdit::singleline(&mut self.to).char_limit(LONGEST_NAME),
            );
        });

        if frame.usual(ui, Button::new(say!("rename")).symbol(symbol::CHECK)) {
            frame.shell.ask(ListCommand::RenameSet {
                from: self.from.clone(),
                to: self.to.clone(),
            });
            frame.shell.ask(Action::CloseDialog);
        }
    }
}
