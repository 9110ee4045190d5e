//! The three panels under the games: what to continue, the dailies and the words.

use super::card::{CARD_PICTURE, card_picture};
use crate::{
    controller::{ListCommand, Overview, RoundCommand, ShareCommand, VoyageCommand},
    model::Game,
    view::gui::{
        art::{
            symbol,
            theme::{self, Swatch},
        },
        screens::{calendar, lists},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{self, dates, say},
};
use eframe::{
    egui::{Align, Align2, Layout, Sense, Ui, Vec2, accesskit::Role, vec2},
    epaint::RectShape,
};

pub fn unfinished(ui: &mut Ui, shell: &mut Shell<'_>) {
    widgets::heading(ui, &say!("continue"));
    let Overview {
        unfinished: rounds,
        voyages,
        ..
    } = shell.controller.overview();
    if rounds.is_empty() && voyages.is_empty() {
        ui.vertical(|ui| widgets::note(ui, &say!("continue-empty")));
        return;
    }
    widgets::scrolled(ui, "unfinished", |ui| {
        let is_entered = widgets::enter_is_free(ui) && widgets::take_enter(ui);
        for (index, voyage) in voyages.iter().enumerate() {
            let label = say!(
                "continue-voyage",
                title = wording::voyage::title(&voyage.title, voyage.game),
                sailed = voyage.sailed,
                stops = voyage.stops
            );

            let button = Button::new(say!("continue-named", label))
                .label(&label)
                .symbol(symbol::SAIL);
            let button = if index == 0 {
                button.primary().shortcut(say!("key-enter"))
            } else {
                button
            };
            let is_clicked = if voyage.is_homework {
                button.clicked(ui)
            } else {
                resumable(
                    ui,
                    shell,
                    button,
                    &label,
                    VoyageCommand::Discard(voyage.key).into(),
                )
            };
            shell.ask_if(
                is_clicked || is_entered && index == 0,
                VoyageCommand::Resume(voyage.key),
            );
        }
        for (index, round) in rounds.iter().enumerate() {
            let label = match round.keeper.date() {
                Some(date) => say!(
                    "continue-daily",
                    game = round.game,
                    date = dates::short(date)
                ),
                None => say!("continue-tries", game = round.game, tries = round.tries),
            };
            let name = say!("continue-named", label);
            let button = Button::new(&name).label(&label).symbol(symbol::PLAY);
            let is_first = index == 0 && voyages.is_empty();
            let button = if is_first {
                button.primary().shortcut(say!("key-enter"))
            } else {
                button
            };
            let is_clicked = resumable(
                ui,
                shell,
                button,
                &label,
                RoundCommand::Discard(round.key).into(),
            );
            shell.ask_if(
                is_clicked || is_entered && is_first,
                RoundCommand::Resume(round.key),
            );
        }
    });
}

/// A button to go on with something, and one to discard it. True if the first was clicked.
fn resumable(
    ui: &mut Ui,
    shell: &mut Shell<'_>,
    button: Button,
    label: &str,
    discard: Action,
) -> bool {
    widgets::row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = theme::LIP;
        let width = ui.available_width() - theme::CONTROL - theme::LIP;
        let is_clicked = button.narrowest(width).widest(width).clicked(ui);
        if Button::icon(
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
        is_clicked
    })
}

pub fn dailies(ui: &mut Ui, shell: &mut Shell<'_>) {
    let overview = shell.controller.overview();
    let (_, title) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL - theme::LIP));
    let has_finished = Game::deduced().any(|game| overview.daily(game).finished.is_some());
    let words = title.with_max_x(
        title.right()
            - if has_finished {
                theme::CONTROL + theme::LIP
            } else {
                0.0
            },
    );
    widgets::label_at(
        ui,
        words,
        Align2::LEFT_CENTER,
        &say!("harbour-dailies"),
        theme::bold(theme::LARGE),
        theme::palette(ui).ink,
    );
    if has_finished {
        let corner = title.expand2(vec2(0.0, theme::GAP));
        let share = Button::icon(say!("share-all"), symbol::SHARE);
        let is_clicked = widgets::within(ui, corner, Layout::right_to_left(Align::Center), |ui| {
            share.clicked(ui)
        });
        shell.ask_if(is_clicked, ShareCommand::Day(overview.today));
    }
    let side = ((ui.available_width() - 2.0 * theme::GAP) / 5.0).min(52.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), side.max(theme::KEY)));
    for (game, rect) in Game::deduced().zip(widgets::side_by_side(
        row,
        Game::deduced().count(),
        theme::GAP / 2.0,
    )) {
        let response = widgets::spot(ui, rect, Sense::click());
        let face = widgets::pressable(
            ui,
            &response,
            Swatch {
                fill: theme::palette(ui).edge,
                ink: theme::GOLD.fill,
            },
        );
        let shape = RectShape::filled(face.shrink(theme::LINE), theme::GAP, theme::UNTINTED);
        card_picture(game, shell).cover(ui.painter(), shape, CARD_PICTURE, Vec2::splat(0.5));
        let status = overview.daily(game).status();
        if let Some((swatch, sign)) = status.map(calendar::badge) {
            let centre = face.right_bottom() - Vec2::splat(theme::RADIUS);
            ui.painter().circle(
                centre,
                theme::RADIUS + 1.0,
                swatch.fill,
                (theme::LINE, swatch.ink),
            );
            sign.stamp(ui.painter(), centre, theme::SMALL, swatch.ink);
        }
        let name = say!(
            "harbour-daily",
            game,
            status = wording::round::status(status)
        );
        widgets::present(ui, &response, Role::Button, &name, None);
        if widgets::tip(response, &name).clicked() {
            shell.ask(RoundCommand::OpenDaily(game, overview.today));
        }
    }
    let (mut foot, ink) = (ui.available_rect_before_wrap(), theme::palette(ui).soft_ink);
    let streak = wording::daily::streak(overview.streak.days);
    if streak.is_some() {
        symbol::FLAME.stamp(
            ui.painter(),
            foot.left_center() + vec2(theme::RADIUS, 0.0),
            theme::LARGE,
            theme::CORAL.fill,
        );
        foot.min.x += theme::LARGE + theme::LIP;
    }
    let lines = [
        streak.unwrap_or_else(|| dates::with_weekday(overview.today)),
        wording::daily::countdown(shell.controller.until_tomorrow()),
    ];
    widgets::label_at(
        ui,
        foot,
        Align2::LEFT_CENTER,
        &lines.join("\n"),
        theme::text(theme::SMALL),
        ink,
    );
}

pub fn word_list(ui: &mut Ui, shell: &mut Shell<'_>) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
    let (globe, menu) = line.split_left_right_at_x(line.left() + theme::TITLE + theme::LIP);
    symbol::GLOBE.stamp(
        ui.painter(),
        globe.left_center() + vec2(theme::SMALL - 2.0, 0.0),
        theme::TITLE - 4.0,
        theme::palette(ui).ink,
    );
    let mut language = shell.controller.library().language();
    let offered = crate::controller::word_languages()
        .map(|language| (language, language.own_name().to_owned()));
    widgets::within(ui, menu, Layout::left_to_right(Align::Center), |ui| {
        widgets::drop_down(
            ui,
            &say!("word-language"),
            &mut language,
            offered.collect(),
            menu.width(),
        );
    });
    shell.ask_if(
        language != shell.controller.library().language(),
        ListCommand::ChooseLanguage(language),
    );
    let chosen = shell
        .controller
        .settings()
        .list
        .as_deref()
        .map_or_else(lists::built_in, wording::lists::title);
    let name = say!("word-list-named", name = chosen);
    shell.ask_if(
        Button::new(&name)
            .label(chosen)
            .symbol(symbol::LIST)
            .clicked(ui),
        Place::Lists,
    );
    shell.ask_if(
        lists::open_button().clicked(ui),
        Action::Browse(FileUse::Words),
    );
}
