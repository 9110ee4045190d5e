//! The archive of dailies: a month at a time, ending today.

use eframe::egui::{Align2, Sense, Ui, accesskit::Role, vec2};
use jiff::{ToSpan, civil::Date};

use crate::{
    controller::{Command, Request, RoundKey, RoundSummary},
    model::{Game, Mark, Status},
    view::gui::{
        action::Link,
        art::{Picture, symbol},
        theme::{self, Swatch},
        widgets::{self, Button},
    },
};

/// How a daily stands. `None` if it has not been begun.
#[derive(Clone, Copy)]
pub struct State(Option<(Status, RoundKey)>);

impl State {
    /// The first result is the one that counts.
    pub fn of(dailies: &[RoundSummary], game: Game, date: Date) -> Self {
        let begun = |round: &&RoundSummary| round.tries > 0 || round.status != Status::Playing;
        let rounds = dailies
            .iter()
            .filter(|round| round.game == game && round.keeper.date() == Some(date))
            .filter(begun);
        Self(
            rounds
                .min_by_key(|round| (round.status == Status::Playing, round.played_at))
                .map(|round| (round.status, round.key)),
        )
    }

    pub fn badge(self) -> Option<(Swatch, Picture)> {
        self.0.map(|(status, _)| badge(status))
    }

    pub fn words(self) -> &'static str {
        self.0.map_or("not played", |(status, _)| {
            if status == Status::Playing {
                "begun"
            } else {
                status.id()
            }
        })
    }

    /// Opens the daily as it stands, so that a finished one can be reviewed and shared.
    pub fn open(self, link: &mut Link<'_>, game: Game, date: Date) {
        let fresh = Request::daily(game, date, link.controller.settings().options(game).hard);
        link.ask(
            self.0
                .map_or(Command::Start(fresh), |(_, key)| Command::Resume(key)),
        );
    }
}

pub fn badge(status: Status) -> (Swatch, Picture) {
    match status {
        Status::Playing => (theme::GOLD, symbol::PLAY),
        Status::Won => (theme::mark(Mark::Exact), symbol::CHECK),
        Status::Lost => (theme::mark(Mark::Absent), symbol::CROSS),
    }
}

pub fn show(ui: &mut Ui, link: &mut Link<'_>, game: &mut Game) {
    let (logbook, today, palette) = (
        link.controller.logbook(),
        link.controller.overview().today,
        theme::palette(ui),
    );
    let month = logbook.month;
    widgets::row(ui, |ui| {
        let open = |months: i32| Command::OpenLogbook {
            month: month.saturating_add(months.months()),
            page: logbook.page,
        };
        link.ask_if(
            Button::new("Earlier month")
                .label("")
                .symbol(symbol::LEFT)
                .clicked(ui),
            open(-1),
        );
        let (_, rect) = ui.allocate_space(vec2(170.0, theme::CONTROL));
        let name = month.strftime("%B %Y").to_string();
        widgets::label_at(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &name,
            theme::bold(theme::LARGE),
            palette.ink,
        );
        let later = Button::new("Later month").label("").symbol(symbol::RIGHT);
        link.ask_if(
            later.clicked_if(month < today.first_of_month(), ui),
            open(1),
        );
        widgets::drop_down(
            ui,
            "Game",
            game,
            Game::ALL.map(|game| (game, game.to_string())).into(),
            220.0,
        );
    });

    let room = ui.available_rect_before_wrap();
    let (names, weeks) = room.split_top_bottom_at_y(room.top() + theme::TITLE);
    let columns: Vec<_> = widgets::side_by_side(names, 7, theme::GAP * 0.75).collect();
    for (rect, name) in columns
        .iter()
        .zip(["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
    {
        widgets::write(
            ui.painter(),
            *rect,
            Align2::CENTER_CENTER,
            name,
            theme::bold(theme::SMALL),
            palette.soft_ink,
        );
    }
    let pitch = (weeks.height() / 6.0).min(88.0);
    let first = usize::try_from(month.weekday().to_monday_zero_offset()).unwrap_or_default();
    for (place, date) in (first..).zip(
        month
            .series(1.day())
            .take_while(|date| date.month() == month.month()),
    ) {
        let top = weeks.top() + (place / 7) as f32 * pitch;
        let rect = columns[place % 7]
            .with_min_y(top)
            .with_max_y(top + pitch - theme::GAP * 0.75);
        let (day, font) = (date.day().to_string(), theme::bold(theme::LARGE));
        if date > today {
            widgets::write(
                ui.painter(),
                rect,
                Align2::CENTER_CENTER,
                &day,
                theme::text(theme::BODY),
                palette.soft_ink,
            );
            continue;
        }
        let (state, response) = (
            State::of(&logbook.dailies, *game, date),
            widgets::spot(ui, rect, Sense::click()),
        );
        let swatch = state.badge().map_or(
            if date == today {
                palette.chosen
            } else {
                palette.button
            },
            |(swatch, _)| swatch,
        );
        let face = widgets::pressable(ui, &response, swatch);
        widgets::write(
            ui.painter(),
            face,
            Align2::CENTER_CENTER,
            &day,
            font,
            swatch.ink,
        );
        if let Some((_, sign)) = state.badge() {
            sign.stamp(
                ui.painter(),
                face.right_top() + vec2(-1.0, 1.0) * theme::SMALL,
                theme::BODY,
                swatch.ink,
            );
        }
        widgets::present(
            ui,
            &response,
            Role::Button,
            &format!("{}, {}", date.strftime("%-d %B"), state.words()),
            None,
        );
        if response.clicked() {
            state.open(link, *game, date);
        }
    }
}
