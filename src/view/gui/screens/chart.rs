//! A voyage between its rounds, and at its end.

mod map;

use eframe::egui::{Align, Align2, Layout, Rect, Ui, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{Event, VoyageCommand},
    model::{Mark, voyage::Voyage},
    view::gui::{
        art::{motion::Moment, symbol, theme},
        shell::{action::Action, context::Shell, place::Place},
        widgets::{self, Button},
    },
    wording::{self, rules::spoken, say},
};

/// What one click adds to a score, or takes from it.
const ADJUSTMENT: i32 = 5;

#[derive(Default)]
pub struct ChartScreen {
    arrived: Moment,
}

impl Screen for ChartScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(voyage) = shell.controller.voyage() else {
            return shell.ask(Action::Back);
        };
        screen::page(
            ui,
            shell,
            &wording::voyage::title(&voyage.plan.title, voyage.plan.rules.game()),
            |ui, shell| {
                let room = ui.available_rect_before_wrap();
                let (mut sea, foot) = room.split_top_bottom_at_y(room.bottom() - theme::BAR);
                // First, so that Tab comes to the way on before the scores.
                widgets::within(
                    ui,
                    foot.with_min_y(foot.top() + theme::GAP),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        way_on(ui, shell, voyage);
                    },
                );
                if voyage.is_over() || !voyage.plan.crews.is_empty() && voyage.shows_marks() {
                    let (rest, side) =
                        sea.split_left_right_at_x(sea.right() - (sea.width() * 0.29).max(240.0));
                    sea = rest.with_max_x(rest.right() - theme::GAP);
                    widgets::card(ui, side);
                    widgets::within(
                        ui,
                        side.shrink(theme::LIP),
                        Layout::top_down(Align::Min),
                        |ui| {
                            widgets::scrolled(ui, "log", |ui| {
                                log(ui, shell, voyage, side.height());
                            });
                        },
                    );
                }
                map::show(
                    ui,
                    sea,
                    voyage,
                    shell.clock.eased(self.arrived, 0.15, 1.3),
                    shell.clock.eased(self.arrived, 1.45, 0.7),
                );
            },
        );
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        if matches!(event, Event::ChartOpened) {
            self.arrived = shell.clock.now();
        }
    }
}

fn way_on(ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage) {
    let is_entered = widgets::enter_is_free(ui)
        && ui.input(|input| {
            input.events.iter().any(|event| {
                matches!(
                    event,
                    eframe::egui::Event::Key {
                        key: eframe::egui::Key::Enter,
                        pressed: true,
                        repeat: false,
                        ..
                    }
                )
            })
        });
    let usual = |button: Button, ui: &mut Ui| {
        button.primary().shortcut(say!("key-enter")).clicked(ui) || is_entered
    };
    let stop = voyage.results.len();
    let headline = if voyage.is_over() {
        let harbour = Button::new(say!("harbour")).symbol(symbol::ANCHOR);
        if let Some(id) = shell.controller.homework() {
            shell.ask_if(
                usual(Button::new(say!("hand-in")).symbol(symbol::TRAY), ui),
                crate::controller::HomeworkCommand::HandIn(Some(id)),
            );
            shell.ask_if(
                voyage.won() < stop && Button::icon(say!("sail-missed"), symbol::SAIL).clicked(ui),
                VoyageCommand::PlayMissed,
            );
        } else if voyage.won() == stop {
            shell.ask_if(usual(harbour, ui), Place::Harbour);
        } else {
            shell.ask_if(
                usual(Button::new(say!("sail-missed")).symbol(symbol::SAIL), ui),
                VoyageCommand::PlayMissed,
            );
        }
        wording::voyage::outcome(voyage)
    } else {
        shell.ask_if(
            usual(
                Button::new(say!("chart-next"))
                    .symbol(symbol::PLAY)
                    .narrowest(150.0),
                ui,
            ),
            VoyageCommand::NextRound,
        );
        let coins = (voyage.plan.crews.is_empty() && voyage.shows_marks())
            .then(|| wording::voyage::score(voyage, 0));
        wording::dotted([
            wording::voyage::turn(voyage, stop),
            Some(wording::voyage::stop(voyage, stop)),
            coins,
        ])
    };
    let (room, ink) = (ui.available_rect_before_wrap(), theme::palette(ui).ink);
    widgets::announce(&widgets::label_at(
        ui,
        room,
        Align2::LEFT_CENTER,
        &headline,
        theme::bold(theme::TITLE),
        ink,
    ));
}

/// The scores, and at the end each word with its result.
fn log(ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage, height: f32) {
    ui.spacing_mut().item_spacing.y = theme::LIP;
    let crews = voyage.plan.crews.len();
    let each = if voyage.is_over() {
        theme::BAR
    } else {
        ((height - theme::PAD) / crews as f32 - theme::LIP).clamp(theme::BAR, 130.0)
    };
    for crew in 0..crews {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), each));
        crew_card(ui, rect, shell, voyage, crew);
    }
    if !voyage.is_over() {
        return;
    }
    if crews == 0 {
        widgets::heading(ui, &wording::voyage::score(voyage, 0));
    }
    for (stop, result) in voyage.plan.words.iter().zip(&voyage.results) {
        let slip = result
            .guesses
            .last()
            .filter(|_| !result.won && voyage.plan.rules.is_spelling());
        let (_, rect) = ui.allocate_space(vec2(
            ui.available_width(),
            if slip.is_some() {
                theme::KEY
            } else {
                theme::TITLE
            },
        ));
        let (sign, words) = rect.split_left_right_at_x(rect.left() + theme::TITLE + theme::GAP);
        let (mark, word) = (
            if result.won {
                Mark::Exact
            } else {
                Mark::Absent
            },
            spoken(voyage.plan.rules.game(), &stop.secret),
        );
        let swatch = if result.won {
            theme::mark(mark)
        } else {
            theme::CORAL
        };
        ui.painter()
            .circle_filled(sign.center(), theme::RADIUS + 1.0, swatch.fill);
        widgets::mark_symbol(mark).stamp(ui.painter(), sign.center(), theme::SMALL, swatch.ink);
        if let Some(guess) = slip {
            widgets::titled(ui, words, &word, &say!("chart-slip", guess));
        } else {
            widgets::write(
                ui.painter(),
                words,
                Align2::LEFT_CENTER,
                &word,
                theme::bold(theme::BODY + 1.0),
                theme::palette(ui).ink,
            );
        }
        widgets::readable(ui, rect, &say!("chart-result", word, won = result.won));
    }
}

fn crew_card(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, voyage: &Voyage, crew: usize) {
    let (swatch, name) = (theme::crew(crew), &voyage.plan.crews[crew]);
    ui.painter().rect_filled(rect, theme::RADIUS, swatch.fill);
    let inner = rect.shrink2(vec2(theme::GAP, theme::LINE));
    let (words, buttons) =
        inner.split_left_right_at_x(inner.right() - 2.0 * theme::CONTROL - theme::LIP);
    let (top, figure) = words.split_top_bottom_at_fraction(0.42);
    widgets::write(
        ui.painter(),
        top,
        Align2::LEFT_BOTTOM,
        name,
        theme::bold((top.height() * 0.75).min(theme::TITLE)),
        swatch.ink,
    );
    let side = (figure.height() * 0.8).min(theme::KEY);
    symbol::COIN.stamp(
        ui.painter(),
        figure.left_center() + vec2(side * 0.4, 0.0),
        side * 0.8,
        swatch.ink,
    );
    widgets::write(
        ui.painter(),
        figure.with_min_x(figure.left() + side),
        Align2::LEFT_CENTER,
        &voyage.coins(crew).to_string(),
        theme::bold(side),
        swatch.ink,
    );
    widgets::describe(
        ui,
        words,
        eframe::egui::accesskit::Role::Label,
        &wording::voyage::score(voyage, crew),
    );
    let ui = &mut ui.new_child(
        eframe::egui::UiBuilder::new()
            .max_rect(buttons)
            .layout(Layout::left_to_right(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = theme::LIP;
    for (coins, sign) in [(-ADJUSTMENT, symbol::MINUS), (ADJUSTMENT, symbol::PLUS)] {
        let button = Button::icon(
            say!(
                "chart-adjust",
                is_more = coins > 0,
                coins = coins.abs(),
                name
            ),
            sign,
        );
        shell.ask_if(button.clicked(ui), VoyageCommand::Adjust { crew, coins });
    }
}
