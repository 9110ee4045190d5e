//! A pupil's homework: Learn, Practise, Test, and then handing in.

use eframe::egui::{Align2, Ui, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{Holding, HomeworkCommand, practice_games},
    model::Mark,
    view::gui::{
        art::{Picture, symbol, theme},
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::{self, say},
};

pub struct StagesScreen;

impl Screen for StagesScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let opened = shell.controller.opened_homework();
        let Some(held) = shell
            .controller
            .overview()
            .homework
            .iter()
            .find(|held| Some(&held.homework) == opened)
        else {
            return shell.ask(Action::Back);
        };

        let plan = &held.homework.plan;
        screen::page(
            ui,
            shell,
            &wording::voyage::title(&plan.title, plan.rules.game()),
            |ui, shell| {
                widgets::scrolled(ui, "stages", |ui| {
                    let name =
                        Some(shell.controller.player().to_owned()).filter(|name| !name.is_empty());
                    widgets::heading(
                        ui,
                        &wording::dotted([name, held.homework.due.map(wording::cabin::due)]),
                    );
                    if plan.manner.has_stages {
                        early_stages(ui, shell, held);
                    }
                    last_stage(ui, shell, held);
                });
            },
        );
    }
}

/// A card with a large sign, a name and a line about it, over its buttons.
fn stage(
    ui: &mut Ui,
    (sign, swatch): (Picture, theme::Swatch),
    name: &str,
    about: &str,
    buttons: impl FnOnce(&mut Ui),
) {
    widgets::panel(ui, |ui| {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 60.0));
        let (badge, words) = line.split_left_right_at_x(line.left() + line.height());
        ui.painter().circle_filled(
            badge.center(),
            badge.width() / 2.0 - theme::LINE,
            swatch.fill,
        );
        sign.stamp(
            ui.painter(),
            badge.center(),
            badge.width() * 0.55,
            swatch.ink,
        );

        let palette = theme::palette(ui);
        let (upper, lower) = words
            .with_min_x(words.left() + theme::GAP)
            .split_top_bottom_at_fraction(0.45);
        widgets::label_at(
            ui,
            upper,
            Align2::LEFT_BOTTOM,
            name,
            theme::bold(theme::LARGE),
            palette.ink,
        );
        widgets::label_at(
            ui,
            lower,
            Align2::LEFT_TOP,
            about,
            theme::text(theme::SMALL),
            palette.soft_ink,
        );
        ui.horizontal_wrapped(buttons);
    });
}

fn early_stages(ui: &mut Ui, shell: &mut Shell<'_>, held: &Holding) {
    let is_open = held.answered.is_none() || held.is_finished();

    stage(
        ui,
        (symbol::EYE, theme::crew(1)),
        &say!("stage-learn"),
        &say!("stage-learn-about"),
        |ui| {
            let learn = Button::new(say!("stage-learn"))
                .symbol(symbol::PLAY)
                .narrowest(150.0);
            let learn = if held.answered.is_none() {
                learn.primary()
            } else {
                learn
            };
            shell.ask_if(learn.clicked_if(is_open, ui), HomeworkCommand::Learn);
        },
    );
    stage(
        ui,
        (symbol::PARROT, theme::mark(Mark::Exact)),
        &say!("practise"),
        &say!("stage-practise-about"),
        |ui| {
            for game in practice_games(&held.homework.plan) {
                shell.ask_if(
                    Button::new(game.to_string()).clicked_if(is_open, ui),
                    HomeworkCommand::Practise(game),
                );
            }
        },
    );
}

fn last_stage(ui: &mut Ui, shell: &mut Shell<'_>, held: &Holding) {
    let plan = &held.homework.plan;
    let name = if plan.manner.has_stages {
        say!("stage-test")
    } else {
        plan.rules.game().to_string()
    };
    let about = match held.answered {
        None => say!("stage-test-about"),
        Some(_) if held.is_handed_in => say!("stage-handed-in"),
        Some(done) => say!("stage-done", done, words = plan.words.len()),
    };

    stage(ui, (symbol::FLAG, theme::CORAL), &name, &about, |ui| {
        let hand_in = Button::new(say!("hand-in")).symbol(symbol::TRAY);
        if held.answered.is_none() {
            shell.ask_if(
                Button::new(say!("stage-start"))
                    .symbol(symbol::SAIL)
                    .narrowest(150.0)
                    .clicked(ui),
                HomeworkCommand::Begin,
            );
        } else if held.is_finished() {
            shell.ask_if(
                hand_in.primary().clicked(ui),
                HomeworkCommand::HandIn(Some(held.id)),
            );
            shell.ask_if(
                held.is_under_way
                    && Button::new(say!("sail-on"))
                        .symbol(symbol::SAIL)
                        .clicked(ui),
                HomeworkCommand::Begin,
            );
        } else {
            shell.ask_if(
                Button::new(say!("sail-on"))
                    .symbol(symbol::SAIL)
                    .primary()
                    .clicked(ui),
                HomeworkCommand::Begin,
            );
            shell.ask_if(
                Button::new(say!("stage-hand-in-unfinished"))
                    .symbol(symbol::TRAY)
                    .clicked(ui),
                HomeworkCommand::HandInUnfinished(Some(held.id)),
            );
        }
    });
}
