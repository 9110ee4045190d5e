//! A voyage between its rounds, and at its end.

mod map;

use eframe::egui::{
    self, Align, Align2, CursorIcon, Key, Layout, Rect, Sense, Ui, UiBuilder, Vec2,
    accesskit::Role, vec2,
};

use super::screen::{self, Screen};
use crate::{
    controller::{Event, HomeworkCommand, VoyageCommand},
    model::{
        Mark,
        voyage::{RoundResult, Voyage},
    },
    view::gui::{
        art::{motion::Moment, symbol, theme},
        round::first_words::scenery,
        shell::{action::Action, context::Shell, place::Place},
        widgets::{self, Button},
    },
    wording::{self, first_words::Line, say},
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
        if voyage.plan.manner.is_first_words {
            return self.without_words(ui, shell, voyage);
        }

        let title = wording::voyage::title(&voyage.plan.title, voyage.plan.rules.game());

        screen::page(ui, shell, &title, |ui, shell| {
            let room = ui.available_rect_before_wrap();
            let is_narrow = widgets::is_narrow(ui);
            let foot_height = if is_narrow {
                2.0 * theme::BAR
            } else {
                theme::BAR
            };
            let (mut map_room, foot) = room.split_top_bottom_at_y(room.bottom() - foot_height);

            // First, so that Tab comes to the way on before the scores.
            footer(ui, foot.with_min_y(foot.top() + theme::GAP), shell, voyage);

            let shows_crews = !voyage.plan.crews.is_empty() && voyage.shows_marks();
            if voyage.is_over() || shows_crews {
                let side;
                (map_room, side) = beside_map(map_room, is_narrow);
                side_panel(ui, side, shell, voyage);
            }

            let goal = self.map(ui, map_room, shell, voyage);
            if !voyage.is_over() {
                shell.ask_if(
                    is_pressed(ui, &goal, &say!("chart-island")),
                    VoyageCommand::NextRound,
                );
            }
        });
    }

    fn hear(&mut self, event: &Event, shell: &mut Shell<'_>) {
        if matches!(event, Event::ChartOpened) {
            self.arrived = shell.clock.now();
            if let Some(voyage) = shell
                .controller
                .voyage()
                .filter(|voyage| voyage.plan.manner.is_first_words)
            {
                let line = if voyage.is_over() {
                    Line::Treasure
                } else {
                    Line::SailOn
                };
                shell.ask(Action::Speak(line.utterance(voyage.plan.rules.language())));
            }
        }
    }
}

impl ChartScreen {
    fn map(&self, ui: &mut Ui, room: Rect, shell: &Shell<'_>, voyage: &Voyage) -> map::Goal {
        let sailed = shell.clock.eased(self.arrived, 0.15, 1.3);
        let opened = shell.clock.eased(self.arrived, 1.45, 0.7);
        map::show(ui, room, voyage, sailed, opened)
    }

    /// The chart of First words, where a hand points the way on.
    fn without_words(&self, ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage) {
        let whole = ui.max_rect();
        let goal = self.map(ui, whole, shell, voyage);
        let (name, onward) = if voyage.is_over() {
            (say!("first-treasure"), VoyageCommand::FirstWords)
        } else {
            (say!("chart-island"), VoyageCommand::NextRound)
        };

        let is_entered =
            widgets::enter_is_free(ui) && ui.input(|input| input.events.iter().any(is_fresh_enter));
        shell.ask_if(is_pressed(ui, &goal, &name) || is_entered, onward);
        if shell
            .clock
            .progress(self.arrived, 0.0, if voyage.is_over() { 2.5 } else { 1.2 })
            >= 1.0
        {
            scenery::hand(ui, goal.middle + Vec2::Y * theme::PAD, shell.clock);
        }
        scenery::home_button(
            ui,
            whole
                .shrink(theme::GAP)
                .with_max_y(whole.top() + theme::BAR + theme::GAP),
            shell,
        );
    }
}

fn is_pressed(ui: &mut Ui, goal: &map::Goal, name: &str) -> bool {
    let response =
        widgets::spot(ui, goal.reach, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    widgets::present(ui, &response, Role::Button, name, None);
    response.clicked()
}

/// The map's share of the room, and that of the scores.
fn beside_map(room: Rect, is_narrow: bool) -> (Rect, Rect) {
    if is_narrow {
        let (map, below) = room.split_top_bottom_at_fraction(0.45);
        return (map.with_max_y(map.bottom() - theme::GAP), below);
    }
    let width = (room.width() * 0.29).max(240.0);
    let (map, side) = room.split_left_right_at_x(room.right() - width);
    (map.with_max_x(map.right() - theme::GAP), side)
}

/// The buttons that go on, with a headline beside them or above them.
fn footer(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, voyage: &Voyage) {
    let line = rect.with_min_y(rect.bottom() - theme::BAR + theme::GAP);
    let (headline, beside) =
        widgets::within(ui, line, Layout::right_to_left(Align::Center), |ui| {
            (
                onward_buttons(ui, shell, voyage),
                ui.available_rect_before_wrap(),
            )
        });

    let room = if widgets::is_narrow(ui) {
        rect.with_max_y(line.top() - theme::LIP)
    } else {
        beside
    };
    let font = theme::bold(theme::TITLE);
    let ink = theme::palette(ui).ink;
    let label = widgets::label_at(ui, room, Align2::LEFT_CENTER, &headline, font, ink);
    widgets::announce(&label);
}

/// The buttons that go on. Returns the headline that goes with them.
fn onward_buttons(ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage) -> String {
    let is_entered =
        widgets::enter_is_free(ui) && ui.input(|input| input.events.iter().any(is_fresh_enter));

    if voyage.is_over() {
        ending_buttons(ui, shell, voyage, is_entered);
        wording::voyage::outcome(voyage)
    } else {
        let next = Button::new(say!("chart-next"))
            .symbol(symbol::PLAY)
            .narrowest(if widgets::is_narrow(ui) {
                ui.available_width()
            } else {
                150.0
            });
        shell.ask_if(usual(ui, next, is_entered), VoyageCommand::NextRound);
        next_round_headline(voyage)
    }
}

/// Whether this is a press of Enter, and no repeat of one that is held down.
fn is_fresh_enter(event: &egui::Event) -> bool {
    matches!(
        event,
        egui::Event::Key {
            key: Key::Enter,
            pressed: true,
            repeat: false,
            ..
        }
    )
}

/// The button that Enter presses too.
fn usual(ui: &mut Ui, button: Button, is_entered: bool) -> bool {
    button.primary().shortcut(say!("key-enter")).clicked(ui) || is_entered
}

fn ending_buttons(ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage, is_entered: bool) {
    let has_missed = voyage.won() < voyage.results.len();

    let holdings = &shell.controller.overview().homework;
    let is_with_teacher = holdings
        .iter()
        .any(|held| Some(held.id) == shell.controller.homework() && held.is_handed_in);

    if is_with_teacher && shell.controller.joining().is_in_room {
        let done = Button::new(say!("room-delivered")).symbol(symbol::CHECK);
        shell.ask_if(usual(ui, done, is_entered), Place::Harbour);
    } else if let Some(id) = shell.controller.homework() {
        let hand_in = Button::new(say!("hand-in")).symbol(symbol::TRAY);
        if usual(ui, hand_in, is_entered) {
            shell.ask(HomeworkCommand::HandIn(Some(id)));
        }
        if has_missed {
            let again = Button::icon(say!("sail-missed"), symbol::SAIL);
            shell.ask_if(again.clicked(ui), VoyageCommand::PlayMissed);
        }
    } else if voyage.plan.manner.has_stages && shell.controller.opened_homework().is_some() {
        let back = Button::new(say!("homework")).symbol(symbol::HOMEWORK);
        shell.ask_if(usual(ui, back, is_entered), Place::Stages);
    } else if has_missed {
        let again = Button::new(say!("sail-missed")).symbol(symbol::SAIL);
        shell.ask_if(usual(ui, again, is_entered), VoyageCommand::PlayMissed);
    } else {
        let harbour = Button::new(say!("harbour")).symbol(symbol::ANCHOR);
        shell.ask_if(usual(ui, harbour, is_entered), Place::Harbour);
    }
}

/// Whose turn it is, which word comes next, and a lone player's score.
fn next_round_headline(voyage: &Voyage) -> String {
    let next = voyage.results.len();
    let shows_score = voyage.plan.crews.is_empty() && voyage.shows_marks();
    wording::dotted([
        wording::voyage::turn(voyage, next),
        Some(wording::voyage::word_number(voyage, next)),
        shows_score.then(|| wording::voyage::score(voyage, 0)),
    ])
}

fn side_panel(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, voyage: &Voyage) {
    widgets::card(ui, rect);
    let inner = rect.shrink(theme::LIP);
    widgets::within(ui, inner, Layout::top_down(Align::Min), |ui| {
        widgets::scrolled(ui, "log", |ui| scores(ui, shell, voyage, rect.height()));
    });
}

/// The scores, and at the end each word with its result.
fn scores(ui: &mut Ui, shell: &mut Shell<'_>, voyage: &Voyage, height: f32) {
    ui.spacing_mut().item_spacing.y = theme::LIP;

    let crews = voyage.plan.crews.len();
    let card_height = if voyage.is_over() {
        theme::BAR
    } else {
        ((height - theme::PAD) / crews as f32 - theme::LIP).clamp(theme::BAR, 130.0)
    };
    for crew in 0..crews {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), card_height));
        crew_card(ui, rect, shell, voyage, crew);
    }

    if !voyage.is_over() {
        return;
    }
    if crews == 0 {
        widgets::heading(ui, &wording::voyage::score(voyage, 0));
    }
    for (word, result) in voyage.plan.words.iter().zip(&voyage.results) {
        let word = wording::rules::secret(&voyage.plan.rules, &word.secret);
        word_result(ui, &word, result, voyage.plan.rules.is_spelling());
    }
}

/// A word with its mark, over the last try if it was misspelt.
fn word_result(ui: &mut Ui, word: &str, result: &RoundResult, is_spelling: bool) {
    let misspelling = if is_spelling && !result.won {
        result.guesses.last()
    } else {
        None
    };
    let height = if misspelling.is_some() {
        theme::KEY
    } else {
        theme::TITLE
    };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (sign, words) = rect.split_left_right_at_x(rect.left() + theme::TITLE + theme::GAP);

    let (mark, swatch) = if result.won {
        (Mark::Exact, theme::mark(Mark::Exact))
    } else {
        (Mark::Absent, theme::CORAL)
    };
    ui.painter()
        .circle_filled(sign.center(), theme::RADIUS + 1.0, swatch.fill);
    widgets::mark_symbol(mark).stamp(ui.painter(), sign.center(), theme::SMALL, swatch.ink);

    if let Some(guess) = misspelling {
        widgets::titled(ui, words, word, &say!("chart-slip", guess));
    } else {
        let font = theme::bold(theme::BODY + 1.0);
        let ink = theme::palette(ui).ink;
        widgets::write(ui.painter(), words, Align2::LEFT_CENTER, word, font, ink);
    }
    widgets::readable(ui, rect, &say!("chart-result", word, won = result.won));
}

fn crew_card(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, voyage: &Voyage, crew: usize) {
    let swatch = theme::crew(crew);
    let name = &voyage.plan.crews[crew];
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

    let score = wording::voyage::score(voyage, crew);
    widgets::describe(ui, words, Role::Label, &score);
    adjust_buttons(ui, buttons, shell, crew, name);
}

fn adjust_buttons(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, crew: usize, name: &str) {
    let layout = Layout::left_to_right(Align::Center);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
    ui.spacing_mut().item_spacing.x = theme::LIP;

    for (coins, sign) in [(-ADJUSTMENT, symbol::MINUS), (ADJUSTMENT, symbol::PLUS)] {
        let label = say!(
            "chart-adjust",
            is_more = coins > 0,
            coins = coins.abs(),
            name
        );
        let button = Button::icon(label, sign);
        shell.ask_if(button.clicked(ui), VoyageCommand::Adjust { crew, coins });
    }
}
