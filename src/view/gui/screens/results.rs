//! One homework's marks, and what the cabin's screens share of results.

mod grid;

use eframe::egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{
    pupils::Order,
    screen::{self, Screen},
};
use crate::{
    controller::Event,
    model::class::{Marking, Verdict},
    platform::FileName,
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{Action, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, cabin, class, say},
};

/// How many skipped files are named.
const MOST_SKIPS_SHOWN: usize = 200;

#[derive(Default)]
pub struct ResultsScreen {
    homework: i64,
    order: Order,
    is_entering_paper: bool,
}

impl Screen for ResultsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(marking) = shell.controller.book().marks.marking(self.homework) else {
            return screen::page(ui, shell, &say!("marks"), |ui, _| {
                widgets::panel(ui, |ui| _ = ui.label(say!("marks-not-shown")));
            });
        };

        screen::page(ui, shell, &cabin::title(marking), |ui, shell| {
            widgets::row(ui, |ui| self.tools(ui, shell, marking));
            arrivals(ui, shell);
            questions(ui, shell);

            let room = ui.available_rect_before_wrap();
            let (table, foot) = room.split_top_bottom_at_y(room.bottom() - theme::CONTROL);
            grid::show(
                ui,
                table,
                shell,
                marking,
                self.order,
                self.is_entering_paper,
            );
            if self.is_entering_paper {
                let ink = theme::palette(ui).ink;
                widgets::label_at(
                    ui,
                    foot,
                    Align2::LEFT_CENTER,
                    &say!("paper-how"),
                    theme::bold(theme::BODY),
                    ink,
                );
            } else {
                legend(ui, foot);
            }
        });
    }

    fn hear(&mut self, event: &Event, _: &mut Shell<'_>) {
        if let Event::MarksOpened(id) = *event {
            self.homework = id;
        }
    }
}

impl ResultsScreen {
    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell<'_>, marking: &Marking) {
        let book = shell.controller.book();
        // Rows must not move while they are being marked.
        ui.add_enabled_ui(!self.is_entering_paper, |ui| self.order.menu(ui));

        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, "results-tools", |ui| {
            if book.has_register && marking.homework.plan.rules.is_spelling() {
                let name = if self.is_entering_paper {
                    say!("paper-done")
                } else {
                    say!("paper-enter")
                };
                if Button::new(name)
                    .symbol(symbol::PENCIL)
                    .primary()
                    .widest(220.0)
                    .clicked(ui)
                {
                    self.is_entering_paper ^= true;
                    self.order = Order::Name;
                }
            }
        });

        let handed_in = marking.counted().count();
        let detail = wording::dotted([
            marking
                .assignment
                .as_ref()
                .map(|set| cabin::whom(&book.marks.class, &set.whom)),
            marking.homework.due.map(cabin::due),
        ]);
        widgets::titled(
            ui,
            room.with_max_x(right - theme::GAP)
                .expand2(vec2(0.0, theme::LIP)),
            &say!("week-handed-in", handed_in, pupils = marking.expected()),
            &detail,
        );
    }
}

fn legend(ui: &mut Ui, rect: Rect) {
    let verdicts = [
        Verdict::FirstTime,
        Verdict::Corrected,
        Verdict::Helped,
        Verdict::Missed,
    ];
    let line = rect
        .with_max_x(rect.right().min(rect.left() + 720.0))
        .shrink2(vec2(0.0, theme::LIP * 2.0));
    for (verdict, cell) in
        verdicts
            .into_iter()
            .zip(widgets::side_by_side(line, verdicts.len(), theme::GAP))
    {
        let (sign, name) = cell.split_left_right_at_x(cell.left() + theme::TITLE + theme::LIP);
        grid::paint_mark(ui, sign, verdict, "");
        let ink = theme::palette(ui).soft_ink;
        widgets::write(
            ui.painter(),
            name.translate(vec2(theme::LIP, 0.0)),
            Align2::LEFT_CENTER,
            &verdict.to_string(),
            theme::text(theme::SMALL),
            ink,
        );
    }
}

/// The files that are being read, and those that could not be.
pub fn arrivals(ui: &mut Ui, shell: &mut Shell<'_>) {
    let results = shell.controller.results();
    if let Some(fraction) = results.progress() {
        shell.ask_if(
            widgets::progress(ui, &say!("results-marking"), fraction),
            Action::Back,
        );
    }
    if results.skipped.is_empty() {
        return;
    }

    let skipped = results.skipped.iter().take(MOST_SKIPS_SHOWN);
    let lines: Vec<String> = skipped
        .map(|(name, error)| class::skipped(name.as_ref().map(FileName::short).as_ref(), error))
        .collect();
    ScrollArea::vertical()
        .id_salt("skipped")
        .max_height(theme::BAR * 1.2)
        .show(ui, |ui| widgets::warning(ui, &lines.join("\n")));
}

/// Asks about the first name that fits nobody, or more than one.
pub fn questions(ui: &mut Ui, shell: &mut Shell<'_>) {
    let unknown = shell.controller.book().marks.unknown();
    let Some(first) = unknown.first() else {
        return;
    };

    widgets::row(ui, |ui| {
        let ask = Button::new(say!("whose-ask", name = class::name(first)))
            .symbol(symbol::HELP)
            .swatch(theme::CORAL)
            .widest(280.0);
        shell.ask_if(ask.clicked(ui), Prompt::Whose(first.token));
        let ink = theme::palette(ui).soft_ink;
        widgets::label_at(
            ui,
            ui.available_rect_before_wrap(),
            Align2::LEFT_CENTER,
            &say!("whose-count", names = unknown.len()),
            theme::text(theme::SMALL),
            ink,
        );
    });
}
