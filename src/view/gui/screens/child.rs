//! A child's page: their scores over the weeks, and the words that they still have to learn.

use eframe::egui::{Align2, Ui, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::Event,
    model::class::{Cell, Child, Markbook, Record, Score, Week, Whom},
    view::{
        gui::{
            art::{symbol, theme},
            shell::{
                action::{Action, Prompt},
                context::Shell,
            },
            widgets::{self, Bar, Button},
        },
        shared::report,
    },
    wording::{self, cabin, dates, say},
};

/// The least width of a week in the chart, and of a word to learn.
const WEEK_WIDTH: f32 = 46.0;
const WORD_WIDTH: f32 = 190.0;

#[derive(Default)]
pub struct ChildScreen {
    child: i64,
}

impl Screen for ChildScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let book = &shell.controller.book().marks;
        let Some((child, record)) = book.children().find(|(child, _)| child.id == self.child)
        else {
            return shell.ask(Action::Back);
        };

        screen::page(ui, shell, &book.class.label(child), |ui, shell| {
            widgets::row(ui, |ui| {
                let room = ui.available_rect_before_wrap();
                let right =
                    widgets::right_aligned(ui, "child-tools", |ui| tools(ui, shell, book, child));
                let detail = wording::dotted(
                    [&book.class.name, child.group()]
                        .map(|name| (!name.is_empty()).then(|| name.to_owned())),
                );
                widgets::titled(
                    ui,
                    room.with_max_x(right - theme::GAP)
                        .expand2(vec2(0.0, theme::LIP)),
                    &cabin::standing(record),
                    &detail,
                );
            });
            if record.average.is_some() {
                widgets::scrolled(ui, "child", |ui| {
                    widgets::panel(ui, |ui| scores(ui, book, record));
                    widgets::panel(ui, |ui| to_learn(ui, book, child));
                });
            }
        });
    }

    fn hear(&mut self, event: &Event, _: &mut Shell<'_>) {
        if let Event::ChildOpened(id) = *event {
            self.child = id;
        }
    }
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, book: &Markbook, child: &Child) {
    shell.ask_if(
        Button::icon(
            say!("labelled", label = say!("edit"), text = child.name),
            symbol::PENCIL,
        )
        .clicked(ui),
        Prompt::EditChild(child.clone()),
    );
    shell.ask_if(
        Button::new(say!("to-learn"))
            .symbol(symbol::BOOK)
            .clicked(ui),
        Prompt::ToLearn(Whom::Child(child.id)),
    );
    if Button::new(say!("report"))
        .symbol(symbol::PRINTER)
        .primary()
        .clicked(ui)
    {
        shell.ask(Action::Print {
            title: format!("{} {}", say!("report"), child.name),
            page: report::page(book, &Whom::Child(child.id), shell.controller.today()),
        });
    }
}

fn scores(ui: &mut Ui, book: &Markbook, record: &Record) {
    let bar = |(week, cell): (&Week, &Cell)| Bar {
        label: dates::short(week.date),
        figure: cell.finished_score().map(cabin::percent),
        height: cell.finished_score().map_or(0.0, Score::share),
        name: say!("labelled", label = dates::short(week.date), text = cell),
    };
    let bars: Vec<Bar> = book
        .weeks
        .iter()
        .zip(&record.cells)
        .filter(|(_, cell)| **cell != Cell::NotSet)
        .map(bar)
        .collect();

    widgets::note(ui, &say!("report-about"));
    let across = ((ui.available_width() / WEEK_WIDTH) as usize).max(1);
    for line in bars.chunks(across) {
        let width = ui
            .available_width()
            .min(line.len() as f32 * 2.0 * WEEK_WIDTH);
        let (_, rect) = ui.allocate_space(vec2(
            if bars.len() > across {
                line.len() as f32 * WEEK_WIDTH
            } else {
                width
            },
            170.0,
        ));
        widgets::chart(ui, rect, line);
    }
}

fn to_learn(ui: &mut Ui, book: &Markbook, child: &Child) {
    let words = book.to_learn(&Whom::Child(child.id), 0);
    widgets::heading(
        ui,
        &if words.is_empty() {
            say!("to-learn-none")
        } else {
            say!("to-learn")
        },
    );

    let across = ((ui.available_width() / WORD_WIDTH) as usize).max(1);
    for some in words.chunks(across) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::KEY));
        for (word, rect) in some
            .iter()
            .zip(widgets::side_by_side(line, across, theme::GAP))
        {
            ui.painter()
                .rect_filled(rect, theme::RADIUS, theme::palette(ui).well);
            let inner = rect.shrink2(vec2(theme::GAP, 0.0));
            if word.slips.is_empty() {
                let ink = theme::palette(ui).ink;
                widgets::label_at(
                    ui,
                    inner,
                    Align2::LEFT_CENTER,
                    &word.word.secret,
                    theme::bold(theme::BODY + 1.0),
                    ink,
                );
            } else {
                widgets::titled(
                    ui,
                    inner,
                    &word.word.secret,
                    &say!("chart-slip", guess = word.slips.join(", ")),
                );
            }
        }
    }
}
