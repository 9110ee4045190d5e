//! Today's dailies, each named and ticked off.

use eframe::egui::{Align, Align2, Layout, Rect, Sense, Ui, accesskit::Role, vec2};

use crate::{
    controller::{RoundCommand, ShareCommand},
    model::Game,
    view::gui::{
        art::{symbol, theme},
        screens::calendar,
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::{self, say},
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

/// The heading has the first cell, and each game one of the others.
pub fn show(ui: &mut Ui, shell: &mut Shell<'_>) {
    let mut cells = Vec::new();
    for _ in 0..ROWS {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
        cells.extend(widgets::side_by_side(line, COLUMNS, theme::GAP * 0.75));
    }

    heading(ui, cells[0], shell);
    for (game, &rect) in Game::deduced().zip(&cells[1..]) {
        daily(ui, rect, game, shell);
    }
}

/// The heading over the streak, with a button to share the day once a daily is finished.
fn heading(ui: &mut Ui, mut rect: Rect, shell: &mut Shell<'_>) {
    let overview = shell.controller.overview();
    if Game::deduced().any(|game| overview.daily(game).finished.is_some()) {
        let share = Button::icon(say!("share-all"), symbol::SHARE);
        let is_clicked = widgets::within(ui, rect, Layout::right_to_left(Align::Center), |ui| {
            share.clicked(ui)
        });
        shell.ask_if(is_clicked, ShareCommand::Day(overview.today));
        rect.max.x -= theme::CONTROL + theme::LIP;
    }

    let detail = wording::daily::streak(overview.streak.days)
        .unwrap_or_else(|| wording::dates::with_weekday(overview.today));
    widgets::titled(
        ui,
        rect.expand2(vec2(0.0, theme::LIP)),
        &say!("harbour-dailies"),
        &detail,
    );
}

fn daily(ui: &mut Ui, rect: Rect, game: Game, shell: &mut Shell<'_>) {
    let overview = shell.controller.overview();
    let palette = theme::palette(ui);
    let status = overview.daily(game).status();

    let response = widgets::spot(ui, rect, Sense::click());
    let face =
        widgets::pressable(ui, &response, palette.button).shrink2(vec2(theme::GAP * 0.75, 0.0));
    let (sign, name) = face.split_left_right_at_x(face.left() + theme::LARGE);
    let painter = ui.painter();
    if let Some((swatch, symbol)) = status.map(calendar::badge) {
        painter.circle_filled(sign.center(), theme::RADIUS, swatch.fill);
        symbol.stamp(painter, sign.center(), theme::SMALL, swatch.ink);
    } else {
        painter.circle(
            sign.center(),
            theme::RADIUS - 1.0,
            palette.card,
            (theme::LINE, palette.soft_ink),
        );
    }
    let name = name.with_min_x(name.left() + theme::GAP * 0.75);
    widgets::write(
        painter,
        name,
        Align2::LEFT_CENTER,
        &game.to_string(),
        theme::bold(theme::SMALL),
        palette.button.ink,
    );

    let told = say!(
        "harbour-daily",
        game,
        status = wording::round::status(status)
    );
    widgets::present(ui, &response, Role::Button, &told, None);
    shell.ask_if(
        response.clicked(),
        RoundCommand::OpenDaily(game, overview.today),
    );
}
