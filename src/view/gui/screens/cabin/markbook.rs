//! The markbook: pupils down the side, and weeks along the top.

use eframe::egui::{Align2, Rect, Sense, Ui, accesskit::Role, vec2};

use super::first_steps::first_steps;
use crate::{
    controller::CabinCommand,
    model::{
        Mark,
        class::{Cell, Child, Markbook, Record, Trend, Whom},
    },
    view::{
        gui::{
            art::{picture, symbol, theme},
            screens::{
                pupils::{Order, name_and_note},
                results,
            },
            shell::{
                action::{Action, Prompt},
                context::Shell,
            },
            widgets::{self, Button, Table},
        },
        shared::report,
    },
    wording::{self, cabin, dates, say},
};

/// The widths of a name, of the average beside it, and the bounds of a week's.
const NAME: f32 = 190.0;
const AVERAGE: f32 = 84.0;
const NARROWEST_WEEK: f32 = 58.0;
const WIDEST_WEEK: f32 = 110.0;

/// The percentages from which a score is shown as good, and as fair.
const GOOD: i32 = 80;
const FAIR: i32 = 50;

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>, order: &mut Order) {
    let book = &shell.controller.book().marks;
    if book.weeks.is_empty() || book.records.is_empty() {
        return first_steps(
            ui,
            picture!("cabin/markbook"),
            &say!("markbook-empty"),
            &say!("markbook-empty-about"),
            |_| {},
        );
    }

    widgets::row(ui, |ui| {
        order.menu(ui);
        widgets::right_aligned(ui, "markbook-tools", |ui| tools(ui, shell, book));
    });
    results::questions(ui, shell);

    let mut rows: Vec<(&Child, &Record)> = book.children().collect();
    rows.sort_by_cached_key(|(child, record)| {
        order.key(&child.name, child.group(), record.average)
    });

    let whole = ui.available_rect_before_wrap();
    let (room, foot) = whole.split_top_bottom_at_y(whole.bottom() - theme::TITLE);
    legend(ui, foot);
    let pitch = ((room.width() - NAME - AVERAGE - theme::CONTROL) / book.weeks.len() as f32)
        .clamp(NARROWEST_WEEK, WIDEST_WEEK)
        .floor();
    let table = Table {
        name: "markbook",
        side: NAME + AVERAGE,
        columns: vec![pitch; book.weeks.len()],
        head: theme::TITLE,
        rows: 1 + rows.len(),
        starts_at_end: true,
    };
    table.show(ui, room, |ui, line| match line.row {
        None => {
            for (column, cell) in line.cells() {
                caption(ui, cell, &dates::short(book.weeks[column].date));
            }
            let side = line.side(ui);
            caption(
                ui,
                side.with_min_x(side.left() + NAME),
                &say!("markbook-average"),
            );
        }
        Some(0) => _ = record_line(ui, line, book, (&say!("whole-class"), None), &book.total),
        Some(row) => {
            let (child, record) = rows[row - 1];
            let is_clicked = record_line(
                ui,
                line,
                book,
                (&book.class.label(child), Some(child.group())),
                record,
            );
            shell.ask_if(is_clicked, CabinCommand::OpenChild(child.id));
        }
    });
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, book: &Markbook) {
    let to_learn = Button::new(say!("to-learn"))
        .symbol(symbol::BOOK)
        .widest(180.0);
    shell.ask_if(to_learn.clicked(ui), Prompt::ToLearn(Whom::Class));

    #[cfg(not(target_family = "wasm"))]
    if Button::new(say!("results-export"))
        .symbol(symbol::SHARE)
        .widest(130.0)
        .clicked(ui)
    {
        use crate::view::{gui::shell::action::SaveKind, shared::workbook};
        shell.ask(
            workbook::file(book).map_or(Action::Tell(say!("workbook-too-big")), |file| {
                Prompt::SaveFile(SaveKind::Other, file).into()
            }),
        );
    }

    if Button::new(say!("reports"))
        .symbol(symbol::PRINTER)
        .primary()
        .widest(140.0)
        .clicked(ui)
    {
        shell.ask(Action::Print {
            title: format!("{} {}", book.class.name, say!("reports")),
            page: report::page(book, &Whom::Class, shell.controller.today()),
        });
    }
}

fn legend(ui: &mut Ui, rect: Rect) {
    let ink = theme::palette(ui).soft_ink;
    let (sign, words) = rect.split_left_right_at_x(rect.left() + theme::TITLE);
    symbol::CLOCK.stamp(ui.painter(), sign.center(), theme::BODY, ink);

    let unfinished = format!("4/10… {}", say!("pupil-unfinished"));
    let text =
        wording::dotted([say!("markbook-waiting"), unfinished, say!("report-about")].map(Some));
    widgets::write(
        ui.painter(),
        words,
        Align2::LEFT_CENTER,
        &text,
        theme::text(theme::SMALL),
        ink,
    );
}

fn caption(ui: &mut Ui, rect: Rect, text: &str) {
    let ink = theme::palette(ui).soft_ink;
    widgets::write(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        text,
        theme::bold(theme::SMALL - 1.0),
        ink,
    );
}

/// A child's line, or with no group the class's. True if its name was clicked.
fn record_line(
    ui: &mut Ui,
    line: &widgets::TableLine<'_>,
    book: &Markbook,
    (name, group): (&str, Option<&str>),
    record: &Record,
) -> bool {
    for (column, rect) in line.cells() {
        let cell = record.cells[column];
        paint_cell(ui, rect, cell, group.is_none());
        let told = wording::facts([
            Some(name.to_owned()),
            Some(dates::short(book.weeks[column].date)),
            Some(cell.to_string()),
        ]);
        widgets::describe(ui, rect.intersect(ui.clip_rect()), Role::Label, &told)
            .on_hover_text(told);
    }

    let side = line.side(ui);
    let (label, average) = side
        .shrink2(vec2(theme::GAP, 0.0))
        .split_left_right_at_x(side.left() + NAME);
    name_and_note(ui, label, name, group.unwrap_or_default());
    paint_average(ui, average, record);

    let told = wording::facts([Some(name.to_owned()), Some(cabin::standing(record))]);
    if group.is_none() {
        widgets::readable(ui, side, &told);
        return false;
    }
    let response = widgets::spot(ui, side, Sense::click())
        .on_hover_cursor(eframe::egui::CursorIcon::PointingHand);
    widgets::present(ui, &response, Role::Button, &told, None);
    response.clicked()
}

fn paint_average(ui: &Ui, rect: Rect, record: &Record) {
    let palette = theme::palette(ui);
    let (figure, arrow) = rect.split_left_right_at_fraction(0.68);
    let text = record.average.map(cabin::percent).unwrap_or_default();
    widgets::write(
        ui.painter(),
        figure,
        Align2::RIGHT_CENTER,
        &text,
        theme::bold(theme::BODY),
        palette.ink,
    );

    let (sign, swatch) = match record.trend {
        Some(Trend::Rising) => (symbol::UP, theme::mark(Mark::Exact)),
        Some(Trend::Falling) => (symbol::DOWN, theme::CORAL),
        Some(Trend::Steady) | None => return,
    };
    ui.painter()
        .circle_filled(arrow.center(), theme::GAP + 1.0, swatch.fill);
    sign.stamp(ui.painter(), arrow.center(), theme::SMALL - 2.0, swatch.ink);
}

fn paint_cell(ui: &Ui, rect: Rect, cell: Cell, as_percentage: bool) {
    let palette = theme::palette(ui);
    let score = match cell {
        Cell::NotSet => return,
        Cell::Waiting => {
            return symbol::CLOCK.stamp(ui.painter(), rect.center(), theme::BODY, palette.soft_ink);
        }
        Cell::Marked(score) => score,
    };

    let tint = match score.percent() {
        _ if !score.is_finished => palette.edge,
        GOOD.. => theme::mark(Mark::Exact).fill,
        FAIR.. => theme::GOLD.fill,
        _ => theme::CORAL.fill,
    };
    ui.painter().rect_filled(
        rect.shrink(theme::LINE),
        theme::LIP * 2.0,
        palette.card.lerp_to_gamma(tint, 0.35),
    );
    let text = match (as_percentage, score.is_finished) {
        (true, _) => cabin::percent(score),
        (false, true) => format!("{}/{}", score.right, score.words),
        (false, false) => format!("{}/{}…", score.right, score.words),
    };
    widgets::write(
        ui.painter(),
        rect,
        Align2::CENTER_CENTER,
        &text,
        theme::bold(theme::SMALL),
        palette.ink,
    );
}
