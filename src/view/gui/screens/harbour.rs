//! The Harbour: one click starts a round.

mod card;

use card::{CARD_PICTURE, card, card_picture};
use eframe::{
    egui,
    egui::{
        Align, Align2, Context, Layout, Modifiers, Rect, Sense, Ui, Vec2, accesskit::Role, vec2,
    },
    epaint::RectShape,
};

use super::calendar;
use crate::{
    controller::{Command, ListCommand, LogbookCommand, Overview, ShareCommand, VoyageCommand},
    model::Game,
    view::gui::{
        action::{Action, FileUse, Link},
        art::{picture, symbol},
        dialogs::Dialog,
        screens::{Controller, Place, RoundCommand, Screen},
        theme::{self, Swatch},
        widgets::{self, Button},
    },
    wording,
    wording::{dates, say},
};

pub struct Harbour;

impl Screen for Harbour {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        // Another program may have played, or midnight passed.
        let came_back = ui.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        let is_stale = link.controller.overview().today != link.controller.today();
        link.ask_if(came_back || is_stale, LogbookCommand::Refresh);
        ui.request_repaint_after_secs(60.0);
        lay_out(ui, link);
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        link: &mut Link<'_>,
    ) -> bool {
        super::take_paste(ctx, input, link)
    }

    fn arrive(&mut self, _controller: &Controller) -> Option<Command> {
        Some(LogbookCommand::Refresh.into())
    }
}

fn lay_out(ui: &mut Ui, link: &mut Link<'_>) {
    let whole = ui.max_rect();
    let is_roomy = whole.height() >= 600.0;
    let gap = if is_roomy && whole.width() >= 800.0 {
        theme::PAD
    } else {
        theme::GAP
    };
    let (top, rest) = whole.split_top_bottom_at_y(
        whole.top() + ((whole.height() - 330.0) * 0.36).clamp(44.0, 170.0).round(),
    );
    let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - theme::BAR);
    banner(ui, top);

    let body = Rect::from_center_size(
        body.center(),
        body.size().min(vec2(theme::COLUMN * 1.25, 600.0)),
    )
    .shrink(gap);
    let (cards, panels) =
        body.split_top_bottom_at_y(body.bottom() - if is_roomy { 166.0 } else { 142.0 });
    // In a narrow window the games stand in two rows, so that each name has room.
    let rows: u8 = if cards.width() < 900.0 { 2 } else { 1 };
    let pitch = cards.height() / f32::from(rows);
    for (row, games) in (0..rows)
        .map(f32::from)
        .zip(Game::ALL.chunks(Game::ALL.len() / usize::from(rows)))
    {
        let line = Rect::from_min_size(
            cards.min + vec2(0.0, row * pitch),
            vec2(cards.width(), pitch - gap),
        );
        for (&game, rect) in games
            .iter()
            .zip(widgets::side_by_side(line, games.len(), gap * 0.75))
        {
            card(ui, rect, game, link);
        }
    }
    let contents: [fn(&mut Ui, &mut Link<'_>); 3] = [unfinished, dailies, word_list];
    for (content, rect) in contents
        .into_iter()
        .zip(widgets::side_by_side(panels, 3, gap))
    {
        widgets::card(ui, rect);
        widgets::within(
            ui,
            rect.shrink2(vec2(gap, gap * 0.75)),
            Layout::top_down_justified(Align::Min),
            |ui| {
                ui.spacing_mut().item_spacing.y = gap / 2.0;
                content(ui, link);
            },
        );
    }
    widgets::within(
        ui,
        top.shrink2(vec2(gap, 0.0)),
        Layout::right_to_left(Align::Center),
        |ui| voyages(ui, link),
    );
    footer(ui, foot, link);
}

fn voyages(ui: &mut Ui, link: &mut Link<'_>) {
    let sail = Button::new(say!("harbour-voyage"))
        .symbol(symbol::MAP)
        .primary();
    link.ask_if(sail.clicked(ui), Dialog::voyage(link, Game::ParrotSays));
    let due = link.controller.overview().due;
    if due > 0 {
        let practise = Button::new(say!("harbour-due", due)).symbol(symbol::PARROT);
        link.ask_if(practise.clicked(ui), VoyageCommand::Practise);
    }
}

fn banner(ui: &mut Ui, rect: Rect) {
    picture!("cards/harbour").cover(
        ui.painter(),
        RectShape::filled(rect, 0.0, theme::UNTINTED),
        vec2(1600.0, 200.0),
        vec2(0.3, 0.6),
    );
    let room = rect.shrink2(vec2(theme::PAD * 1.5, 0.0));
    let font = theme::title((rect.height() * 0.62).min(72.0));
    let has_motto = rect.height() > 100.0;
    let title = if has_motto {
        room.with_max_y(room.top() + room.height() * 0.76)
    } else {
        room
    };
    let taken = widgets::write(
        ui.painter(),
        title,
        Align2::LEFT_CENTER,
        "Gangplank",
        font,
        theme::GOLD.fill,
    );
    widgets::describe(ui, taken, Role::Heading, "Gangplank");
    if has_motto {
        let line = room.with_min_y(taken.bottom() - theme::LIP);
        widgets::write(
            ui.painter(),
            line,
            Align2::LEFT_TOP,
            &say!("harbour-motto"),
            theme::bold(theme::BODY),
            theme::NAVY.ink,
        );
    }
}

fn unfinished(ui: &mut Ui, link: &mut Link<'_>) {
    widgets::heading(ui, &say!("continue"));
    let Overview {
        unfinished: rounds,
        voyages,
        ..
    } = link.controller.overview();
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
                    link,
                    button,
                    &label,
                    VoyageCommand::Discard(voyage.key).into(),
                )
            };
            link.ask_if(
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
                link,
                button,
                &label,
                RoundCommand::Discard(round.key).into(),
            );
            link.ask_if(
                is_clicked || is_entered && is_first,
                RoundCommand::Resume(round.key),
            );
        }
    });
}

/// A button to go on with something, and one to discard it. True if the first was clicked.
fn resumable(
    ui: &mut Ui,
    link: &mut Link<'_>,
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
            link.ask(Dialog::Confirm {
                title: say!("discard-title"),
                cost: say!("discard-cost", label),
                button: say!("discard"),
                actions: vec![discard],
            });
        }
        is_clicked
    })
}

fn dailies(ui: &mut Ui, link: &mut Link<'_>) {
    let overview = link.controller.overview();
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
        link.ask_if(is_clicked, ShareCommand::Day(overview.today));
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
        card_picture(game, link).cover(ui.painter(), shape, CARD_PICTURE, Vec2::splat(0.5));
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
            link.ask(RoundCommand::OpenDaily(game, overview.today));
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
        wording::daily::countdown(link.controller.until_tomorrow()),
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

fn word_list(ui: &mut Ui, link: &mut Link<'_>) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
    let (globe, menu) = line.split_left_right_at_x(line.left() + theme::TITLE + theme::LIP);
    symbol::GLOBE.stamp(
        ui.painter(),
        globe.left_center() + vec2(theme::SMALL - 2.0, 0.0),
        theme::TITLE - 4.0,
        theme::palette(ui).ink,
    );
    let mut language = link.controller.library().language();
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
    link.ask_if(
        language != link.controller.library().language(),
        ListCommand::ChooseLanguage(language),
    );
    let chosen = link
        .controller
        .settings()
        .list
        .as_deref()
        .map_or_else(super::lists::built_in, wording::lists::title);
    let name = say!("word-list-named", name = chosen);
    link.ask_if(
        Button::new(&name)
            .label(chosen)
            .symbol(symbol::LIST)
            .clicked(ui),
        Place::Lists,
    );
    link.ask_if(
        super::lists::open_button().clicked(ui),
        Action::Browse(FileUse::Words),
    );
}

fn footer(ui: &mut Ui, rect: Rect, link: &mut Link<'_>) {
    let is_wide = rect.width() >= 900.0;
    widgets::bar(ui, rect, |ui| {
        let button = |name: &str, symbol| Button::new(name).symbol(symbol).on_bar();
        link.ask_if(
            button(&say!("logbook"), symbol::BOOK).clicked(ui),
            Place::Logbook,
        );
        link.ask_if(
            button(&say!("word-lists"), symbol::LIST).clicked(ui),
            Place::Lists,
        );

        link.ask_if(
            button(&say!("challenge-code"), symbol::LOCK).clicked(ui),
            Dialog::EnterCode(String::new()),
        );
        widgets::right_aligned(ui, "footer", |ui| {
            super::logbook::player_button(ui, link, |button| button.on_bar().labelled_if(is_wide));
            link.ask_if(
                button(&say!("settings"), symbol::GEAR)
                    .labelled_if(is_wide)
                    .clicked(ui),
                Place::Settings,
            );
            link.ask_if(
                button(&say!("about"), symbol::INFO).label("").clicked(ui),
                Place::About,
            );
            super::mute_button(ui, link);
        });
    });
}
