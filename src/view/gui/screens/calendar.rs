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

pub fn badge(status: Status) -> (Swatch, Picture) {
    match status {
        Status::Playing => (theme::GOLD, symbol::PLAY),
        Status::Won => (theme::mark(Mark::Exact), symbol::CHECK),
        Status::Lost => (theme::mark(Mark::Absent), symbol::CROSS),
    }
}

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages, game: &mut Game) {
    let (month, palette) = (pages.month, theme::palette(ui));
    widgets::row(ui, |ui| {
        months(ui, shell, pages);
        widgets::drop_down(
            ui,
            &say!("game"),
            game,
            Game::deduced()
                .map(|game| (game, game.to_string()))
                .collect(),
            220.0,
        );
    });

    let room = ui.available_rect_before_wrap();
    let (names, weeks) = room.split_top_bottom_at_y(room.top() + theme::TITLE);
    let columns: Vec<_> = widgets::side_by_side(names, 7, theme::GAP * 0.75).collect();
    for (weekday, &rect) in (1..).zip(&columns) {
        widgets::write(
            ui.painter(),
            rect,
            Align2::CENTER_CENTER,
            &dates::weekday(weekday),
            theme::bold(theme::SMALL),
            palette.soft_ink,
        );
    }
    let pitch = (weeks.height() / 6.0).min(88.0);
    let first = usize::try_from(month.weekday().to_monday_zero_offset()).unwrap_or_default();
    let days = month
        .series(1.day())
        .take_while(|date| date.month() == month.month());
    for (place, date) in (first..).zip(days) {
        let top = weeks.top() + (place / 7) as f32 * pitch;
        let rect = columns[place % 7]
            .with_min_y(top)
            .with_max_y(top + pitch - theme::GAP * 0.75);
        let clicked = day(
            ui,
            rect,
            date,
            shell.controller.overview().today,
            pages.daily(*game, date).status(),
        );
        shell.ask_if(clicked, RoundCommand::OpenDaily(*game, date));
    }
}

fn months(ui: &mut Ui, shell: &mut Shell<'_>, pages: &Pages) {
    let open = |months: i32| LogbookCommand::TurnTo {
        month: pages.month.saturating_add(months.months()),
        page: pages.page,
    };
    shell.ask_if(
        Button::icon(say!("calendar-earlier"), symbol::LEFT).clicked(ui),
        open(-1),
    );
    let (_, rect) = ui.allocate_space(vec2(170.0, theme::CONTROL));
    widgets::label_at(
        ui,
        rect,
        Align2::CENTER_CENTER,
        &dates::month(pages.month),
        theme::bold(theme::LARGE),
        theme::palette(ui).ink,
    );
    let has_later = pages.month < shell.controller.overview().today.first_of_month();
    shell.ask_if(
        Button::icon(say!("calendar-later"), symbol::RIGHT).clicked_if(has_later, ui),
        open(1),
    );
}

/// True if it was clicked. A day still to come is no button.
fn day(ui: &mut Ui, rect: Rect, date: Date, today: Date, status: Option<Status>) -> bool {
    let (palette, number) = (theme::palette(ui), date.day().to_string());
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
        sign.stamp(
            ui.painter(),
            face.right_top() + vec2(-1.0, 1.0) * theme::SMALL,
            theme::BODY,
            swatch.ink,
        );
    }
    let name = format!("{}, {}", dates::long(date), wording::round::status(status));
    widgets::present(ui, &response, Role::Button, &name, None);
    response.clicked()
}
