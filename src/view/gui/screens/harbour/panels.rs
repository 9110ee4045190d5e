//! The three panels under the games: what to continue, the dailies and the words.

use eframe::{
    egui::{Align, Align2, Layout, Rect, Sense, Ui, Vec2, accesskit::Role, vec2},
    epaint::RectShape,
};

use super::card::{CARD_PICTURE, card_picture};
use crate::{
    controller::{ListCommand, RoundCommand, ShareCommand, VoyageCommand, word_languages},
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

pub fn unfinished(ui: &mut Ui, shell: &mut Shell<'_>) {
    widgets::heading(ui, &say!("continue"));
    let overview = shell.controller.overview();
    if overview.unfinished.is_empty() && overview.voyages.is_empty() {
        ui.vertical(|ui| widgets::note(ui, &say!("continue-empty")));
        return;
    }

    widgets::scrolled(ui, "unfinished", |ui| {
        let is_entered = widgets::enter_is_free(ui) && widgets::take_enter(ui);
        unfinished_voyages(ui, shell, is_entered);
        unfinished_rounds(ui, shell, is_entered);
    });
}

fn unfinished_voyages(ui: &mut Ui, shell: &mut Shell<'_>, is_entered: bool) {
    let overview = shell.controller.overview();
    for (index, voyage) in overview.voyages.iter().enumerate() {
        let label = say!(
            "continue-voyage",
            title = wording::voyage::title(&voyage.title, voyage.game),
            sailed = voyage.ended_words,
            stops = voyage.word_count
        );
        let is_first = index == 0;
        let button = continue_button(&label, is_first).symbol(symbol::SAIL);

        let is_clicked = if voyage.is_homework {
            button.clicked(ui)
        } else {
            let discard = VoyageCommand::Discard(voyage.key);
            resumable(ui, shell, button, &label, discard.into())
        };
        if is_clicked || is_entered && is_first {
            shell.ask(VoyageCommand::Resume(voyage.key));
        }
    }
}

fn unfinished_rounds(ui: &mut Ui, shell: &mut Shell<'_>, is_entered: bool) {
    let overview = shell.controller.overview();
    for (index, round) in overview.unfinished.iter().enumerate() {
        let label = match round.keeper.date() {
            Some(date) => say!(
                "continue-daily",
                game = round.game,
                date = dates::short(date)
            ),
            None => say!("continue-tries", game = round.game, tries = round.tries),
        };
        let is_first = index == 0 && overview.voyages.is_empty();
        let button = continue_button(&label, is_first).symbol(symbol::PLAY);

        let discard = RoundCommand::Discard(round.key);
        let is_clicked = resumable(ui, shell, button, &label, discard.into());
        if is_clicked || is_entered && is_first {
            shell.ask(RoundCommand::Resume(round.key));
        }
    }
}

/// A button that goes on with a round or voyage. Enter presses the first.
fn continue_button(label: &str, is_first: bool) -> Button {
    let button = Button::new(say!("continue-named", label)).label(label);
    if is_first {
        button.primary().shortcut(say!("key-enter"))
    } else {
        button
    }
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

        let name = say!("labelled", label = say!("discard"), text = label);
        if Button::icon(name, symbol::TRASH).clicked(ui) {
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
    dailies_heading(ui, shell);

    let side = ((ui.available_width() - 2.0 * theme::GAP) / 5.0).min(52.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), side.max(theme::KEY)));
    let places = widgets::side_by_side(row, Game::deduced().count(), theme::GAP / 2.0);
    for (game, rect) in Game::deduced().zip(places) {
        daily_button(ui, rect, game, shell);
    }

    streak_and_countdown(ui, shell);
}

/// The heading, with a button to share the day once a daily is finished.
fn dailies_heading(ui: &mut Ui, shell: &mut Shell<'_>) {
    let overview = shell.controller.overview();
    let has_finished = Game::deduced().any(|game| overview.daily(game).finished.is_some());
    let (_, title) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL - theme::LIP));

    let button_width = if has_finished {
        theme::CONTROL + theme::LIP
    } else {
        0.0
    };
    widgets::label_at(
        ui,
        title.with_max_x(title.right() - button_width),
        Align2::LEFT_CENTER,
        &say!("harbour-dailies"),
        theme::bold(theme::LARGE),
        theme::palette(ui).ink,
    );

    if has_finished {
        let corner = title.expand2(vec2(0.0, theme::GAP));
        let layout = Layout::right_to_left(Align::Center);
        let share = Button::icon(say!("share-all"), symbol::SHARE);
        let is_clicked = widgets::within(ui, corner, layout, |ui| share.clicked(ui));
        shell.ask_if(is_clicked, ShareCommand::Day(overview.today));
    }
}

fn daily_button(ui: &mut Ui, rect: Rect, game: Game, shell: &mut Shell<'_>) {
    let overview = shell.controller.overview();
    let response = widgets::spot(ui, rect, Sense::click());

    let border = Swatch {
        fill: theme::palette(ui).edge,
        ink: theme::GOLD.fill,
    };
    let face = widgets::pressable(ui, &response, border);
    let shape = RectShape::filled(face.shrink(theme::LINE), theme::GAP, theme::UNTINTED);
    card_picture(game, shell).cover(ui.painter(), shape, CARD_PICTURE, Vec2::splat(0.5));

    let status = overview.daily(game).status();
    if let Some((swatch, sign)) = status.map(calendar::badge) {
        let centre = face.right_bottom() - Vec2::splat(theme::RADIUS);
        let outline = (theme::LINE, swatch.ink);
        ui.painter()
            .circle(centre, theme::RADIUS + 1.0, swatch.fill, outline);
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

/// The streak, or else today's date, over the time until the next dailies.
fn streak_and_countdown(ui: &mut Ui, shell: &Shell<'_>) {
    let overview = shell.controller.overview();
    let mut foot = ui.available_rect_before_wrap();

    let streak = wording::daily::streak(overview.streak.days);
    if streak.is_some() {
        let centre = foot.left_center() + vec2(theme::RADIUS, 0.0);
        symbol::FLAME.stamp(ui.painter(), centre, theme::LARGE, theme::CORAL.fill);
        foot.min.x += theme::LARGE + theme::LIP;
    }

    let lines = [
        streak.unwrap_or_else(|| dates::with_weekday(overview.today)),
        wording::daily::countdown(shell.controller.until_tomorrow()),
    ];
    let font = theme::text(theme::SMALL);
    let ink = theme::palette(ui).soft_ink;
    widgets::label_at(ui, foot, Align2::LEFT_CENTER, &lines.join("\n"), font, ink);
}

pub fn word_list(ui: &mut Ui, shell: &mut Shell<'_>) {
    language_menu(ui, shell);

    let chosen = shell.controller.settings().list.as_deref();
    let title = chosen.map_or_else(lists::built_in, wording::lists::title);
    let list = Button::new(say!("word-list-named", name = title))
        .label(title)
        .symbol(symbol::LIST);
    shell.ask_if(list.clicked(ui), Place::Lists);

    let open = lists::open_button();
    shell.ask_if(open.clicked(ui), Action::Browse(FileUse::Words));
}

fn language_menu(ui: &mut Ui, shell: &mut Shell<'_>) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
    let (globe, menu) = line.split_left_right_at_x(line.left() + theme::TITLE + theme::LIP);
    symbol::GLOBE.stamp(
        ui.painter(),
        globe.left_center() + vec2(theme::SMALL - 2.0, 0.0),
        theme::TITLE - 4.0,
        theme::palette(ui).ink,
    );

    let current = shell.controller.library().language();
    let mut language = current;
    let offered = word_languages().map(|language| (language, language.own_name().to_owned()));
    widgets::within(ui, menu, Layout::left_to_right(Align::Center), |ui| {
        let name = say!("word-language");
        widgets::drop_down(ui, &name, &mut language, offered.collect(), menu.width());
    });
    shell.ask_if(language != current, ListCommand::ChooseLanguage(language));
}
