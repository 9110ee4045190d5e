//! Finding the words that are still to learn.

use eframe::egui::Ui;

use super::{
    frame::{Dialog, Frame},
    week::{MENU_WIDTH, whom_menu},
};
use crate::{
    controller::CabinCommand,
    model::{Game, class::Whom},
    view::gui::{
        art::symbol,
        shell::action::{Action, Prompt},
        widgets::{self, Button, setting},
    },
    wording::{self, dates, say},
};

/// How many of the words to learn are shown.
const MOST_SHOWN: usize = 60;

pub struct ToLearn {
    pub whom: Whom,
    pub first_week: usize,
}

impl Dialog for ToLearn {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let book = &frame.shell.controller.book().marks;
        let words = book.to_learn(&self.whom, self.first_week);

        frame.body(ui, &say!("to-learn"), |ui, _| {
            whom_menu(ui, &book.class, &mut self.whom);
            let weeks = book
                .weeks
                .iter()
                .map(|week| dates::long(week.date))
                .enumerate()
                .collect();
            setting(ui, &say!("to-learn-since"), |ui| {
                widgets::drop_down(
                    ui,
                    &say!("menu", name = say!("to-learn-since")),
                    &mut self.first_week,
                    weeks,
                    MENU_WIDTH,
                );
            });

            let shown = words
                .iter()
                .take(MOST_SHOWN)
                .map(|word| Some(word.word.secret.clone()));
            let more = (words.len() > MOST_SHOWN)
                .then(|| say!("report-more", words = words.len() - MOST_SHOWN));
            widgets::label(
                ui,
                &if words.is_empty() {
                    say!("to-learn-none")
                } else {
                    wording::dotted(shown.chain([more]))
                },
            );
        });

        // The list's name goes home with any homework, so it names no child.
        let group = match &self.whom {
            Whom::Group(group) => Some(group.clone()),
            Whom::Class | Whom::Child(_) => None,
        };
        let today = dates::short(frame.shell.controller.today());
        let name = wording::dotted([Some(format!("{} {today}", say!("to-learn"))), group]);
        let keep = CabinCommand::KeepToLearn {
            whom: self.whom.clone(),
            first_week: self.first_week,
            name,
        };
        widgets::buttons(ui, |ui| {
            if frame.usual(ui, Button::new(say!("to-learn-use")).symbol(symbol::MAP)) {
                frame.shell.ask(keep.clone());
                frame
                    .shell
                    .ask(Prompt::Lesson(Game::ParrotSays, self.whom.clone()));
            }
            if Button::new(say!("to-learn-keep"))
                .symbol(symbol::LIST)
                .clicked(ui)
            {
                frame.shell.actions.extend([
                    keep.into(),
                    Action::CloseDialog,
                    Action::Tell(say!("to-learn-kept")),
                ]);
            }
        });
    }
}
