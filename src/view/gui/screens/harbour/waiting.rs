//! What waits for the player: their homework, and the rounds and voyages that they left.

use eframe::egui::{Align, Layout, Rect, Ui};

use crate::{
    controller::{
        Holding, HomeworkCommand, RoundCommand, RoundSummary, VoyageCommand, VoyageSummary,
    },
    view::gui::{
        art::{Picture, symbol, theme},
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, dates, say},
};

/// The least and the most width of one thing that waits.
const NARROWEST: f32 = 220.0;
const WIDEST: f32 = 380.0;
/// How many a phone shows at a time.
const MOST_IN_A_COLUMN: usize = 3;

struct Waiting {
    label: String,
    symbol: Picture,
    resume: Action,
    /// Homework has none, or the first attempt could be taken back.
    discard: Option<Action>,
}

impl Waiting {
    fn homework(held: &Holding) -> Self {
        let plan = &held.homework.plan;
        let title = wording::voyage::title(&plan.title, plan.rules.game());
        let due = held
            .homework
            .due
            .map(|date| say!("homework-due", date = dates::short(date)));
        Self {
            label: wording::dotted([
                Some(say!("labelled", label = say!("homework"), text = title)),
                due,
            ]),
            symbol: symbol::HOMEWORK,
            resume: HomeworkCommand::Reopen(held.id).into(),
            discard: None,
        }
    }

    fn voyage(voyage: &VoyageSummary) -> Self {
        let title = wording::voyage::title(&voyage.title, voyage.game);
        Self {
            label: say!(
                "continue-voyage",
                title,
                sailed = voyage.ended_words,
                stops = voyage.word_count
            ),
            symbol: symbol::SAIL,
            resume: VoyageCommand::Resume(voyage.key).into(),
            discard: Some(VoyageCommand::Discard(voyage.key).into()),
        }
    }

    fn round(round: &RoundSummary) -> Self {
        let label = match round.keeper.date() {
            Some(date) => say!(
                "continue-daily",
                game = round.game,
                date = dates::short(date)
            ),
            None => say!("continue-tries", game = round.game, tries = round.tries),
        };
        Self {
            label,
            symbol: symbol::PLAY,
            resume: RoundCommand::Resume(round.key).into(),
            discard: Some(RoundCommand::Discard(round.key).into()),
        }
    }

    /// A button to go on, and one to discard. Enter presses the first of all.
    fn show(self, ui: &mut Ui, shell: &mut Shell<'_>, width: f32, is_first: bool) {
        let Self {
            label,
            symbol,
            resume,
            discard,
        } = self;
        ui.spacing_mut().item_spacing.x = theme::LIP;

        let width = if discard.is_some() {
            width - theme::CONTROL - theme::LIP
        } else {
            width
        };
        let name = say!("continue-named", label);
        let mut button = Button::new(name)
            .label(&label)
            .symbol(symbol)
            .swatch(theme::palette(ui).chosen)
            .narrowest(width)
            .widest(width);
        if is_first {
            button = button.shortcut(say!("key-enter"));
        }
        let is_entered = is_first && widgets::enter_is_free(ui) && widgets::take_enter(ui);
        shell.ask_if(button.clicked(ui) || is_entered, resume);

        if let Some(discard) = discard
            && Button::icon(
                say!("labelled", label = say!("discard"), text = label),
                symbol::TRASH,
            )
            .clicked(ui)
        {
            shell.ask(Prompt::Confirm {
                title: say!("discard-title"),
                cost: say!("discard-cost", label),
                button: say!("discard"),
                actions: vec![discard],
            });
        }
    }
}

fn all(shell: &Shell<'_>) -> Vec<Waiting> {
    let overview = shell.controller.overview();
    let homework = overview
        .homework
        .iter()
        .filter(|held| !held.is_handed_in || held.is_under_way)
        .map(Waiting::homework);
    let voyages = overview
        .voyages
        .iter()
        .filter(|voyage| !voyage.is_homework)
        .map(Waiting::voyage);
    homework
        .chain(voyages)
        .chain(overview.unfinished.iter().map(Waiting::round))
        .collect()
}

pub fn count(shell: &Shell<'_>) -> usize {
    all(shell).len()
}

/// As many as fit are shown, and a button turns to the next ones.
#[derive(Default)]
pub struct Pages {
    first: usize,
}

impl Pages {
    pub fn in_a_row(&mut self, ui: &mut Ui, line: Rect, shell: &mut Shell<'_>) {
        let waiting = all(shell);
        let fitting = ((line.width() - theme::CONTROL) / NARROWEST).max(1.0) as usize;
        let has_more = waiting.len() > fitting;
        let room = line.width()
            - if has_more {
                theme::CONTROL
            } else {
                -theme::GAP
            };
        let width = (room / waiting.len().min(fitting) as f32 - theme::GAP).min(WIDEST);

        widgets::within(ui, line, Layout::left_to_right(Align::Center), |ui| {
            for (index, one) in self.page(waiting, fitting) {
                one.show(ui, shell, width, index == 0);
                ui.add_space(theme::GAP - theme::LIP);
            }
            if has_more {
                self.turn_button(ui, fitting);
            }
        });
    }

    pub fn in_a_column(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let waiting = all(shell);
        let has_more = waiting.len() > MOST_IN_A_COLUMN;
        for (index, one) in self.page(waiting, MOST_IN_A_COLUMN) {
            widgets::row(ui, |ui| {
                one.show(ui, shell, ui.available_width(), index == 0);
            });
        }
        if has_more {
            self.turn_button(ui, MOST_IN_A_COLUMN);
        }
    }

    fn page(&mut self, waiting: Vec<Waiting>, size: usize) -> Vec<(usize, Waiting)> {
        if self.first >= waiting.len() {
            self.first = 0;
        }
        waiting
            .into_iter()
            .enumerate()
            .skip(self.first)
            .take(size)
            .collect()
    }

    fn turn_button(&mut self, ui: &mut Ui, size: usize) {
        if Button::icon(say!("continue-more"), symbol::RIGHT).clicked(ui) {
            self.first += size;
        }
    }
}
