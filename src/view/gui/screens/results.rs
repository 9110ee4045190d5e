//! A class's results: choosing the homework, and what can be done with its marks.

mod grid;

use eframe::egui::{Align, Align2, Layout, Rect, ScrollArea, Ui};

use super::screen::{self, Screen};
use crate::{
    controller::{ClassFileError, HomeworkCommand, HomeworkSummary, Opened, ResultsCommand},
    model::voyage::homework::{Marking, Pupil},
    platform::{FileName, OutputFile},
    view::{
        gui::{
            art::{symbol, theme},
            shell::{
                action::{Action, FileUse, Prompt, SaveKind},
                context::Shell,
            },
            widgets::{self, Button},
        },
        shared::results,
    },
    wording::{self, class, dates, say},
};

/// How many skipped files are named.
const MOST_SKIPS_SHOWN: usize = 200;
/// From this width on, the tools have room for their labels.
const WIDE: f32 = 900.0;

#[derive(Default)]
pub struct ResultsScreen {
    /// The chosen pupil's homework and token.
    chosen: Option<(i64, i64)>,
}

impl Screen for ResultsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let results = shell.controller.results();
        let opened = results.opened.first();

        screen::page(ui, shell, &say!("results"), |ui, shell| {
            widgets::row(ui, |ui| tools(ui, shell, opened));
            if !results.skipped.is_empty() {
                skipped(ui, &results.skipped);
            }

            match (opened, results.progress()) {
                (Some((_, Opened::Marked(marking))), _) if !marking.pupils.is_empty() => {
                    self.marks(ui, shell, marking);
                }
                (Some((_, Opened::Withheld)), _) => {
                    widgets::panel(ui, |ui| _ = ui.label(say!("results-withheld")));
                }
                (Some((_, Opened::Damaged)), _) => {
                    widgets::panel(ui, |ui| widgets::warning(ui, &say!("results-unreadable")));
                }
                (None, Some(fraction)) => shell.ask_if(
                    widgets::progress(ui, &say!("results-marking"), fraction),
                    Action::Back,
                ),
                (None, None) if let Some(latest) = results.homework.first() => {
                    shell.ask(ResultsCommand::Choose(latest.id));
                }
                _ => widgets::panel(ui, |ui| {
                    widgets::heading(ui, &say!("results-none"));
                    ui.label(say!("results-how"));
                }),
            }
        });
    }
}

fn skipped(ui: &mut Ui, skipped: &[(Option<FileName>, ClassFileError)]) {
    let sentence = |(name, error): &(Option<FileName>, ClassFileError)| {
        class::skipped(name.as_ref().map(FileName::short).as_ref(), error)
    };
    let lines: Vec<String> = skipped
        .iter()
        .take(MOST_SKIPS_SHOWN)
        .map(sentence)
        .collect();

    let area = ScrollArea::vertical()
        .id_salt("skipped")
        .max_height(theme::BAR * 1.2);
    area.show(ui, |ui| widgets::warning(ui, &lines.join("\n")));
}

fn title(shell: &Shell<'_>, homework: &HomeworkSummary) -> String {
    let name = match homework.game {
        Some(game) => wording::voyage::title(&homework.title, game),
        None => say!("homework"),
    };
    wording::dotted([
        Some(name),
        shell.controller.date_at(homework.set_at).map(dates::short),
    ])
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, opened: Option<&(HomeworkSummary, Opened)>) {
    let is_wide = ui.available_width() > WIDE;
    let open = Button::new(say!("results-folder")).symbol(symbol::FOLDER);
    let has_homework = !shell.controller.results().homework.is_empty();
    shell.ask_if(
        open.labelled_if(is_wide || !has_homework).clicked(ui),
        Action::Browse(FileUse::Results),
    );
    let Some((homework, opened)) = opened else {
        return;
    };

    let room = ui.available_rect_before_wrap();
    let left_of_buttons = widgets::right_aligned(ui, "results-tools", |ui| {
        if let Opened::Marked(marking) = opened {
            export_button(ui, shell, marking);
        }
        if homework.can_be_sent {
            let again = Button::new(say!("results-send-again")).symbol(symbol::HOMEWORK);
            shell.ask_if(
                again.labelled_if(is_wide).clicked(ui),
                HomeworkCommand::SendAgain(homework.id),
            );
        }
        if homework.is_set_here {
            remove_button(ui, shell, homework);
        }
    });

    let mut id = homework.id;
    let all = shell.controller.results().homework.iter();
    let all = all
        .map(|homework| (homework.id, title(shell, homework)))
        .collect();
    let width = left_of_buttons - room.left() - theme::GAP;
    widgets::drop_down(
        ui,
        &say!("menu", name = say!("homework")),
        &mut id,
        all,
        width,
    );
    shell.ask_if(id != homework.id, ResultsCommand::Choose(id));
}

fn export_button(ui: &mut Ui, shell: &mut Shell<'_>, marking: &Marking) {
    if Button::new(say!("results-export"))
        .symbol(symbol::SHARE)
        .clicked(ui)
    {
        let name = format!("{} {}", marking.homework.plan.title, say!("results"));
        let file = OutputFile::new(&name, "csv", results::csv([marking]));
        shell.ask(Prompt::SaveFile(SaveKind::Other, file));
    }
}

fn remove_button(ui: &mut Ui, shell: &mut Shell<'_>, homework: &HomeworkSummary) {
    let name = say!(
        "labelled",
        label = say!("remove"),
        text = title(shell, homework)
    );
    if Button::icon(name, symbol::TRASH).clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("results-remove-title"),
            cost: say!("results-remove-cost"),
            button: say!("remove"),
            actions: vec![ResultsCommand::Remove(homework.id).into()],
        });
    }
}

impl ResultsScreen {
    fn marks(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, marking: &Marking) {
        let room = ui.available_rect_before_wrap();
        let (table, foot) = room.split_top_bottom_at_y(room.bottom() - theme::BAR);
        let is_chosen = |pupil: &Pupil| self.chosen == Some((marking.id, pupil.token));
        let chosen = marking.pupils.iter().position(is_chosen);

        let touched = grid::show(ui, table, marking, chosen);
        footer(ui, foot, shell, marking, chosen, touched.pointed);

        if touched.clicked.is_some() && touched.clicked == chosen {
            self.chosen = None;
        } else if let Some(pupil) = touched.clicked.map(|place| &marking.pupils[place]) {
            self.chosen = Some((marking.id, pupil.token));
            shell.ask(ResultsCommand::Follow(Box::new(pupil.clone())));
        }
    }
}

/// What is pointed at or chosen, and the way on to the missed words.
fn footer(
    ui: &mut Ui,
    foot: Rect,
    shell: &mut Shell<'_>,
    marking: &Marking,
    chosen: Option<usize>,
    pointed: Option<String>,
) {
    let pupil = chosen.map(|place| &marking.pupils[place]);
    let line = match (pointed, pupil) {
        (Some(pointed), _) => pointed,
        (None, Some(_)) => weeks(shell),
        (None, None) if marking.pupils.iter().any(|pupil| pupil.helped() > 0) => {
            say!("results-helped")
        }
        (None, None) => say!("results-point"),
    };

    let foot = foot.with_min_y(foot.top() + theme::GAP);
    widgets::within(ui, foot, Layout::right_to_left(Align::Center), |ui| {
        let label = match pupil {
            Some(pupil) => say!("results-sail-pupil", name = class::name(pupil)),
            None => say!("sail-missed"),
        };
        let sail = Button::new(label)
            .symbol(symbol::SAIL)
            .primary()
            .widest(260.0);
        let has_missed = !marking.missed(chosen).is_empty();
        shell.ask_if(
            sail.clicked_if(has_missed, ui),
            ResultsCommand::PlayMissed(marking.id, chosen),
        );

        // A player on this computer is erased under Players, with all else of theirs.
        if let Some(pupil) = pupil.filter(|pupil| !pupil.plays_here) {
            erase_button(ui, shell, marking.id, pupil);
        }

        let room = ui.available_rect_before_wrap();
        let font = theme::bold(theme::BODY + 1.0);
        widgets::label_at(
            ui,
            room,
            Align2::LEFT_CENTER,
            &line,
            font,
            theme::palette(ui).ink,
        );
    });
}

fn erase_button(ui: &mut Ui, shell: &mut Shell<'_>, homework: i64, pupil: &Pupil) {
    let name = class::name(pupil);
    if Button::icon(say!("results-erase", name), symbol::TRASH).clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("results-erase-title"),
            cost: match pupil.identity {
                Some(_) => say!("results-erase-cost", name),
                None => say!("results-erase-one-cost", name),
            },
            button: say!("remove"),
            actions: vec![
                ResultsCommand::RemovePupil {
                    homework,
                    token: pupil.token,
                }
                .into(),
            ],
        });
    }
}

/// The chosen pupil's scores, latest first.
fn weeks(shell: &Shell<'_>) -> String {
    let weeks = shell.controller.results().weeks.iter();
    wording::dotted(weeks.map(|week| {
        let scores: Vec<String> = week.attempts.iter().map(class::standing).collect();
        Some(say!(
            "labelled",
            label = week.title,
            text = scores.join(" / ")
        ))
    }))
}
