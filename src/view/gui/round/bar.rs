//! The slim bar above a round.

use eframe::egui::{Align2, Rect, Ui, accesskit::Role, vec2};

use super::tools;
use crate::{
    controller::CurrentRound,
    model::Keeper,
    view::gui::{
        art::{symbol, theme},
        shell::{action::Prompt, context::Shell, place::Place},
        styles,
        widgets::{self, Button},
    },
    wording::{self, dates, say},
};

/// The width from which the buttons have labels.
const ROOMY: f32 = 800.0;

/// `is_clue_shown` says whether the player has had the list's clue, so that help now comes from the coach.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    shell: &mut Shell<'_>,
    current: &CurrentRound,
    is_clue_shown: bool,
) {
    let has_labels = rect.width() >= ROOMY;
    widgets::bar(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.x = theme::GAP / 2.0;
        let harbour = Button::new(say!("harbour")).symbol(symbol::ANCHOR).on_bar();
        shell.ask_if(harbour.labelled_if(has_labels).clicked(ui), Place::Harbour);

        let left = ui.cursor().left() + theme::GAP;
        let right = widgets::right_aligned(ui, "round-bar", |ui| {
            style_buttons(ui, shell, current);
            ui.add_space(theme::GAP / 2.0);

            let mut help = tools::help_with_word(current).into_iter();
            if let Some((button, action)) = if is_clue_shown {
                help.next_back()
            } else {
                help.next()
            } {
                shell.ask_if(
                    button
                        .on_bar()
                        .labelled_if(has_labels)
                        .clicked_if(!current.round().is_over(), ui),
                    action,
                );
            }
            let menu = Button::new(say!("round-menu"))
                .symbol(symbol::MENU)
                .on_bar();
            shell.ask_if(menu.labelled_if(has_labels).clicked(ui), Prompt::RoundMenu);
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

/// A button for each view style. A phone has room only for the next.
fn style_buttons(ui: &mut Ui, shell: &mut Shell<'_>, current: &CurrentRound) {
    let game = current.model().rules().game();
    let button = |style| styles::button(style).on_bar().shortcut("F2");

    if widgets::is_narrow(ui) {
        if button(shell.styles.next(game)).clicked(ui) {
            shell.styles.cycle(game);
        }
        return;
    }
    for style in styles::ALL {
        if button(style)
            .chosen(shell.styles.of(game) == style)
            .clicked(ui)
        {
            shell.styles.set(game, style);
        }
    }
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
