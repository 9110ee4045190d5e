//! The slim bar above a round.

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};

use super::tools;
use crate::{
    controller::CurrentRound,
    model::Keeper,
    view::gui::{
        art::{symbol, theme},
        screens,
        shell::{action::Prompt, context::Shell, place::Place},
        styles,
        widgets::{self, Button},
    },
    wording::{self, dates, say},
};

/// The width from which the buttons for advice and giving up have labels, and mute is shown.
const ROOMY: f32 = 800.0;

/// The width from which the buttons for the harbour, the list and the hint have labels too.
const WIDE: f32 = 1040.0;

/// How many of the buttons have room for their labels.
#[derive(Clone, Copy)]
struct Room {
    is_wide: bool,
    is_roomy: bool,
}

pub fn show(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, current: &CurrentRound) {
    let room = Room {
        is_wide: rect.width() >= WIDE,
        is_roomy: rect.width() >= ROOMY,
    };

    widgets::bar(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = theme::GAP / 2.0;
        let harbour = Button::new(say!("harbour")).symbol(symbol::ANCHOR).on_bar();
        shell.ask_if(
            harbour.labelled_if(room.is_wide).clicked(ui),
            Place::Harbour,
        );

        let left = ui.cursor().left() + theme::GAP;
        let right = widgets::right_aligned(ui, "round-bar", |ui| {
            if widgets::is_narrow(ui) {
                return fewest_buttons(ui, shell, current);
            }
            list_and_styles(ui, shell, current, room);
            ui.add_space(theme::GAP / 2.0);
            help_with_round(ui, shell, current, room);
            ui.add_space(theme::GAP / 2.0);
            options_and_rules(ui, shell, current, room);
        });

        let between = rect.with_min_x(left).with_max_x(right - theme::GAP / 2.0);
        caption(ui, between, shell, current);
    });

    if let Some(fraction) = current.progress() {
        let corner = rect.left_bottom() - vec2(0.0, theme::LIP);
        let line = Rect::from_min_size(corner, vec2(rect.width() * fraction, theme::LIP));
        ui.painter().rect_filled(line, 0.0, theme::GOLD.fill);
    }
}

fn list_and_styles(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound, room: Room) {
    let setup = current.round().setup();
    if setup.rules.uses_words() {
        let name = wording::lists::title(&setup.list_name);
        let list = Button::new(say!("word-list-named", name))
            .label(say!("words"))
            .symbol(symbol::LIST)
            .on_bar()
            .labelled_if(room.is_wide);
        shell.ask_if(list.clicked(ui), Place::Lists);
        ui.add_space(theme::GAP / 2.0);
    }

    let game = setup.rules.game();
    for style in styles::ALL {
        let button = styles::button(style)
            .on_bar()
            .chosen(shell.styles.of(game) == style)
            .shortcut("F2");
        if button.clicked(ui) {
            shell.styles.set(game, style);
        }
    }
}

fn help_with_round(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound, room: Room) {
    let is_live = !current.round().is_over();

    let mut offered = tools::help_with_word(current);
    offered.push(tools::give_up());

    let has_labels = if offered.len() > 2 {
        room.is_wide
    } else {
        room.is_roomy
    };
    for (button, action) in offered {
        shell.ask_if(
            button
                .on_bar()
                .labelled_if(has_labels)
                .clicked_if(is_live, ui),
            action,
        );
    }
}

/// What a phone has room for: the next view style, the best help with the word, and a menu.
fn fewest_buttons(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound) {
    let game = current.model().rules().game();
    if styles::button(shell.styles.next(game))
        .on_bar()
        .shortcut("F2")
        .clicked(ui)
    {
        shell.styles.cycle(game);
    }

    if let Some((button, action)) = tools::help_with_word(current).pop() {
        shell.ask_if(
            button
                .on_bar()
                .label("")
                .clicked_if(!current.round().is_over(), ui),
            action,
        );
    }
    let menu = Button::icon(say!("round-menu"), symbol::MENU).on_bar();
    shell.ask_if(menu.clicked(ui), Prompt::RoundMenu);
}

fn options_and_rules(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound, room: Room) {
    let rules = *current.model().rules();
    let options = Button::icon(say!("bar-options"), symbol::SLIDERS).on_bar();
    shell.ask_if(options.clicked(ui), Prompt::Options(rules.game()));

    if room.is_roomy {
        screens::mute_button(ui, shell);
    }

    let help = Button::icon(say!("bar-help"), symbol::HELP)
        .on_bar()
        .shortcut("F1");
    shell.ask_if(help.clicked(ui), Prompt::Help(rules));
}

/// The line under the game's name: the standing, where the secret came from, and hard mode.
fn facts(shell: &Shell<'_>, current: &CurrentRound) -> String {
    let setup = current.round().setup();
    let keeper = match setup.keeper {
        Keeper::Daily(date) => Some(say!("bar-daily", date = dates::short(date))),
        Keeper::Devious => Some(say!("dealer-devious")),
        Keeper::Friend => Some(say!("bar-friend")),
        _ => current.is_practice().then(|| say!("practice")),
    };
    let hard = setup.rules.is_hard().then(|| say!("hard-mode"));
    let standing = match shell.controller.place_in_voyage() {
        Some((voyage, index)) => wording::voyage::word_number(voyage, index),
        None => current.totals.to_string(),
    };
    wording::dotted([Some(standing), keeper, hard])
}

fn caption(ui: &mut Ui, rect: Rect, shell: &Shell<'_>, current: &CurrentRound) {
    let title = current.round().setup().rules.game().to_string();
    let (upper, lower) = rect
        .shrink2(vec2(0.0, theme::LINE))
        .split_top_bottom_at_fraction(0.62);

    widgets::write(
        ui.painter(),
        upper,
        Align2::LEFT_BOTTOM,
        &title,
        theme::bold(theme::LARGE - 2.0),
        theme::GOLD.fill,
    );
    widgets::describe(ui, upper, Role::Heading, &title);

    widgets::label_at(
        ui,
        lower,
        Align2::LEFT_TOP,
        &facts(shell, current),
        theme::text(theme::SMALL - 1.0),
        theme::NAVY.ink,
    );
}
