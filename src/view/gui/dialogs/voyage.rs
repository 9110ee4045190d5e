//! Planning a voyage through the chosen list.

use eframe::egui::{TextEdit, Ui};

use super::frame::{Dialog, Frame};
use crate::{
    controller::{Dealer, HomeworkCommand, Request, Settings, VoyageCommand, VoyageOptions},
    model::{
        Game,
        voyage::{LONGEST_NAME, MOST_CREWS},
    },
    view::gui::{
        art::{symbol, theme},
        shell::action::Prompt,
        widgets::{self, Button, setting},
    },
    wording::say,
};

pub struct PlanVoyage {
    game: Game,
    options: VoyageOptions,
}

impl PlanVoyage {
    /// It starts as the last voyage was planned.
    pub fn new(game: Game, settings: &Settings) -> Self {
        Self {
            game,
            options: settings.itinerary.clone(),
        }
    }
}

impl Dialog for PlanVoyage {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let Self { game, options } = self;
        let list = frame.shell.controller.settings().list.clone();
        let title = list.map_or_else(
            || say!("voyage"),
            |list| say!("voyage-through", list = crate::wording::lists::title(&list)),
        );
        frame.body(ui, &title, |ui, _| {
            setting(ui, &say!("preview-game"), |ui| {
                widgets::drop_down(
                    ui,
                    &say!("menu", name = say!("preview-game")),
                    game,
                    Game::ALL.map(|game| (game, game.to_string())).into(),
                    260.0,
                );
            });
            let counts = [3, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200]
                .map(|count| (Some(count), say!("voyage-count", count)));
            let counts = [(None, say!("voyage-count-usual"))]
                .into_iter()
                .chain(counts)
                .collect();
            setting(ui, &say!("words"), |ui| {
                widgets::drop_down(
                    ui,
                    &say!("voyage-how-many"),
                    &mut options.count,
                    counts,
                    260.0,
                );
            });
            widgets::switch(ui, &say!("voyage-clues"), &mut options.manner.shows_hints);
            options.manner.is_test &= !game.is_deduced();
            if !game.is_deduced() {
                widgets::switch(ui, &say!("voyage-test"), &mut options.manner.is_test);
            }
            crews(ui, &mut options.crews);
        });
        widgets::row(ui, |ui| {
            if frame.usual(ui, Button::new(say!("set-sail")).symbol(symbol::SAIL)) {
                frame
                    .shell
                    .ask(VoyageCommand::StartUsual(*game, options.clone()));
                frame
                    .shell
                    .configure(|settings: &mut Settings| settings.itinerary = options.clone());
            }
            if Button::new(say!("set-homework"))
                .symbol(symbol::HOMEWORK)
                .clicked(ui)
            {
                let request = Request {
                    secret: Dealer::Random.into(),
                    ..frame.shell.controller.usual_request(*game)
                };
                frame.shell.ask(HomeworkCommand::Prepare {
                    request: Box::new(request),
                    options: options.clone(),
                    as_new: false,
                });
                frame.shell.ask(HomeworkCommand::Keep);
            }
            frame.shell.ask_if(
                Button::new(say!("print"))
                    .symbol(symbol::PRINTER)
                    .clicked(ui),
                Prompt::Sheets,
            );
        });
    }
}

fn crews(ui: &mut Ui, crews: &mut Vec<String>) {
    let mut count = crews.len();
    let counts = (2..=MOST_CREWS).map(|count| (count, count.to_string()));
    setting(ui, &say!("voyage-crews"), |ui| {
        widgets::choice(
            ui,
            &mut count,
            [(0, say!("voyage-no-crews"))].into_iter().chain(counts),
        );
    });
    crews.truncate(count);
    let usual = say!("voyage-crew-names");
    crews.extend(
        usual
            .split(", ")
            .take(count)
            .skip(crews.len())
            .map(str::to_owned),
    );
    for (line, names) in crews.chunks_mut(3).enumerate() {
        widgets::row(ui, |ui| {
            let width = (ui.available_width() - 2.0 * theme::GAP) / 3.0;
            for (number, name) in (line * 3 + 1..).zip(names) {
                widgets::field(
                    ui,
                    &say!("voyage-crew-name", number),
                    TextEdit::singleline(name).char_limit(LONGEST_NAME),
                    width,
                );
            }
        });
    }
}
