//! The archive of dailies: a month at a time, ending today.

use eframe::egui::{Align2, Rect, Sense, Ui, accesskit::Role, vec2};
use jiff::{ToSpan, civil::Date};

use crate::{
    controller::{LogbookCommand, Pages, RoundCommand},
    model::{Game, Mark, Status},
    view::gui::{
        art::{
            Picture, symbol,
            theme::{self, Swatch},
        },
        shell::context::Shell,
        widgets::{self, Button},
    },
    wording::{self, dates, say},
};

const WEEKDAYS: usize = 7;
/// The most weeks that a month touches.
const MOST_WEEKS: f32 = 6.0;
const DAY_GAP: f32 = theme::GAP * 0.625;

pub fn badge(status: Status) -> (Swatch, Picture) {
    match status {
        Status::Playing => (theme::GOLD, symbol::PLAY),
        Status::Won => (theme::mark(Mark::Exact), symbol::CHECK),
        Status::Lost => (theme::mark(Mark::Absent), symbol::CROSS),
    }
}

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages, game: &mut Game) {
    widgets::buttons(ui, |ui| {
        months(ui, shell, pages);
        let games = Game::deduced().map(|game| (game, game.to_string()));
        widgets::drop_down(ui, &say!("game"), game, games.collect(), 220.0);
    });

    let room = ui.available_rect_before_wrap();
    let (names, weeks) = room.split_top_bottom_at_y(room.top() + theme::TITLE);
    let columns: Vec<_> = widgets::side_by_side(names, WEEKDAYS, DAY_GAP).collect();
    weekday_names(ui, &columns);

    let month = pages.month;
    let today = shell.controller.overview().today;
    let pitch = (weeks.height() / MOST_WEEKS).min(88.0);
    let first = usize::try_from(month.weekday().to_monday_zero_offset()).unwrap_or_default();
    let days = month
        .series(1.day())
        .take_while(|date| date.month() == month.month());

    for (place, date) in (first..).zip(days) {
        let top = weeks.top() + (place / WEEKDAYS) as f32 * pitch;
        let rect = columns[place % WEEKDAYS]
            .with_min_y(top)
            .with_max_y(top + pitch - DAY_GAP);
        let status = pages.daily(*game, date).status();
        let is_clicked = day(ui, rect, date, today, status);
        shell.ask_if(is_clicked, RoundCommand::OpenDaily(*game, date));
    }
}

fn weekday_names(ui: &Ui, columns: &[Rect]) {
    let ink = theme::palette(ui).soft_ink;
    for (weekday, &rect) in (1..).zip(columns) {
        let name = dates::weekday(weekday);
        let font = theme::bold(theme::SMALL);
        widgets::write(ui.painter(), rect, Align2::CENTER_CENTER, &name, font, ink);
    }
}

/// The month's name, between the buttons that turn to its neighbours.
fn months(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    let turn_by = |months: i32| LogbookCommand::TurnTo {
        month: pages.month.saturating_add(months.months()),
        page: pages.page,
    };

    let earlier = Button::icon(say!("calendar-earlier"), symbol::LEFT);
    shell.ask_if(earlier.clicked(ui), turn_by(-1));

    let (_, rect) = ui.allocate_space(vec2(170.0, theme::CONTROL));
    let name = dates::month(pages.month);
    let font = theme::bold(theme::LARGE);
    let ink = theme::palette(ui).ink;
    widgets::label_at(ui, rect, Align2::CENTER_CENTER, &name, font, ink);

    let has_later = pages.month < shell.controller.overview().today.first_of_month();
    let later = Button::icon(say!("calendar-later"), symbol::RIGHT);
    shell.ask_if(later.clicked_if(has_later, ui), turn_by(1));
}

/// A day's button. True if it was clicked. A day still to come is only its number.
fn day(ui: &mut Ui, rect: Rect, date: Date, today: Date, status: Option<Status>) -> bool {
    let palette = theme::palette(ui);
    let number = date.day().to_string();
    if date > today {
        widgets::write(
            ui.painter(),
            rect,
            Align2::CENTER_CENTER,
            &number,
            theme::text(theme::BODY),
            palette.soft_ink,
        );
        return false;
    }

    let response = widgets::spot(ui, rect, Sense::click());
    let plain = if date == today {
        palette.chosen
    } else {
        palette.button
    };
    let swatch = status.map_or(plain, |status| badge(status).0);

    let face = widgets::pressable(ui, &response, swatch);
    widgets::write(
        ui.painter(),
        face,
        Align2::CENTER_CENTER,
        &number,
        theme::bold(theme::LARGE),
        swatch.ink,
    );
    if let Some((_, sign)) = status.map(badge) {
        let corner = face.right_top() + vec2(-1.0, 1.0) * theme::SMALL;
        sign.stamp(ui.painter(), corner, theme::BODY, swatch.ink);
    }

    let name = format!("{}, {}", dates::long(date), wording::round::status(status));
    widgets::present(ui, &response, Role::Button, &name, None);
    response.clicked()
}
