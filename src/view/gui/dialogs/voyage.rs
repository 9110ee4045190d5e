//! Planning a voyage through the chosen list.

use eframe::egui::{TextEdit, Ui};
use jiff::civil::Date;

use super::{
    frame::{Dialog, Frame},
    week,
};
use crate::{
    controller::{
        Controller, Dealer, HomeworkCommand, Request, RoomWork, SheetWords, Terms, VoyageCommand,
        VoyageOptions, extra_due,
    },
    model::{
        Game,
        class::{Assignment, Whom},
        voyage::{LONGEST_NAME, MOST_CREWS},
    },
    view::gui::{
        art::{symbol, theme},
        screens::room,
        shell::{action::Prompt, context::Shell},
        widgets::{self, Button, setting},
    },
    wording::{self, say},
};

/// The numbers of words that the menu offers.
const WORD_COUNTS: [usize; 11] = [3, 5, 10, 15, 20, 25, 30, 40, 50, 100, 200];
const MENU_WIDTH: f32 = 260.0;
const CREWS_IN_A_ROW: usize = 3;

pub struct PlanVoyage {
    game: Game,
    options: VoyageOptions,
    /// For a teacher: whom any homework is for, and when it is due.
    lesson: Option<(Whom, Date)>,
}

impl PlanVoyage {
    /// It starts as the last voyage was planned.
    pub fn new(game: Game, controller: &Controller, whom: Option<Whom>) -> Self {
        Self {
            game,
            options: controller.settings().voyage.clone(),
            lesson: whom.map(|whom| {
                (
                    whom,
                    extra_due(&controller.book().marks, controller.today()),
                )
            }),
        }
    }

    fn controls(&mut self, ui: &mut Ui, controller: &Controller) {
        let Self {
            game,
            options,
            lesson,
        } = self;
        setting(ui, &say!("preview-game"), |ui| game_menu(ui, game));
        setting(ui, &say!("words"), |ui| count_menu(ui, &mut options.count));

        widgets::switch(ui, &say!("voyage-clues"), &mut options.manner.shows_hints);
        if game.is_deduced() {
            options.manner.is_test = false;
        } else {
            widgets::switch(ui, &say!("voyage-test"), &mut options.manner.is_test);
        }

        crews(ui, &mut options.crews);

        if let Some((whom, due)) = lesson {
            ui.separator();
            if options.manner.is_test {
                widgets::switch(ui, &say!("voyage-stages"), &mut options.manner.has_stages);
            }
            if controller.book().has_register {
                week::whom_menu(ui, &controller.book().marks.class, whom);
            }
            week::due_date(ui, due, controller.today());
        }
    }

    fn start(&self, shell: &mut Shell<'_>) {
        let mut options = self.options.clone();
        options.manner.has_stages = false;
        shell.ask(VoyageCommand::StartUsual(self.game, options));
        shell.configure(|settings| settings.voyage = self.options.clone());
    }

    fn lesson_buttons(&self, ui: &mut Ui, shell: &mut Shell<'_>, whom: &Whom, due: Date) {
        let book = shell.controller.book();
        let request = |game| {
            Box::new(Request {
                secret: Dealer::Random.into(),
                ..shell.controller.usual_request(game)
            })
        };
        let (played, printed) = (request(self.game), request(Game::ParrotSays));
        let assignment = book.has_register.then(|| Assignment {
            class: book.marks.class.id,
            whom: whom.clone(),
        });
        let terms = Terms {
            assignment,
            due: Some(due),
            as_new: false,
        };

        if Button::new(say!("set-homework"))
            .symbol(symbol::HOMEWORK)
            .clicked(ui)
        {
            shell.ask(HomeworkCommand::Prepare {
                request: played.clone(),
                options: self.options.clone(),
                terms: terms.clone(),
            });
            shell.ask(HomeworkCommand::Keep);
        }
        if room::button().clicked(ui) {
            room::open(
                shell,
                RoomWork::New(played, self.options.clone(), Terms { due: None, ..terms }),
            );
        }
        let print = Button::new(say!("print")).symbol(symbol::PRINTER);
        shell.ask_if(
            print.clicked(ui),
            Prompt::Sheets(SheetWords::List {
                request: printed,
                count: None,
            }),
        );
    }
}

impl Dialog for PlanVoyage {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        let title = match &frame.shell.controller.settings().list {
            Some(list) => say!("voyage-through", list = wording::lists::title(list)),
            None => say!("voyage"),
        };
        frame.body(ui, &title, |ui, shell| self.controls(ui, shell.controller));

        ui.horizontal_wrapped(|ui| {
            if frame.usual(ui, Button::new(say!("set-sail")).symbol(symbol::SAIL)) {
                self.start(frame.shell);
            }

            if let Some((whom, due)) = &self.lesson {
                self.lesson_buttons(ui, frame.shell, whom, *due);
            }
        });
    }
}

fn game_menu(ui: &mut Ui, game: &mut Game) {
    let name = say!("menu", name = say!("preview-game"));
    let games = Game::ALL.map(|game| (game, game.to_string()));
    widgets::drop_down(ui, &name, game, games.into(), MENU_WIDTH);
}

fn count_menu(ui: &mut Ui, count: &mut Option<usize>) {
    let mut counts = vec![(None, say!("voyage-count-usual"))];
    counts.extend(WORD_COUNTS.map(|count| (Some(count), say!("voyage-count", count))));
    widgets::drop_down(ui, &say!("voyage-how-many"), count, counts, MENU_WIDTH);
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

    crew_name_fields(ui, crews);
}

fn crew_name_fields(ui: &mut Ui, crews: &mut [String]) {
    let across = CREWS_IN_A_ROW as f32;
    for (line, names) in crews.chunks_mut(CREWS_IN_A_ROW).enumerate() {
        widgets::row(ui, |ui| {
            let width = (ui.available_width() - (across - 1.0) * theme::GAP) / across;
            for (number, name) in (line * CREWS_IN_A_ROW + 1..).zip(names) {
                let edit = TextEdit::singleline(name).char_limit(LONGEST_NAME);
                widgets::field(ui, &say!("voyage-crew-name", number), edit, width);
            }
        });
    }
}
