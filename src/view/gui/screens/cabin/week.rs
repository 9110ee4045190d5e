//! This week: setting its homework, and who has handed it in.

use eframe::egui::{Align2, Ui, vec2};
use jiff::civil::Date;

use super::first_steps::first_steps;
use crate::{
    controller::{
        Book, CabinCommand, HomeworkCommand, ResultsCommand, RoomWork, SheetCommand, SheetWords,
    },
    model::class::{Marking, Week},
    view::gui::{
        art::{picture, symbol, theme},
        screens::{lists, results, room},
        shell::{
            action::{Action, FileUse, Prompt},
            context::Shell,
        },
        widgets::{self, Button},
    },
    wording::{self, cabin, dates, say},
};

/// From this width on, every button has its label.
const WIDE: f32 = 900.0;

#[derive(Default)]
pub struct ThisWeek {
    /// A date in the week on show. At first that is the next one due, or else the last.
    pub date: Option<Date>,
}

impl ThisWeek {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let book = shell.controller.book();
        results::arrivals(ui, shell);
        if book.has_damaged_homework {
            widgets::warning(ui, &say!("results-unreadable"));
        }

        let weeks = &book.marks.weeks;
        let Some(last) = weeks.len().checked_sub(1) else {
            return nothing_set(ui, shell, book);
        };
        let date = self.date.unwrap_or(shell.controller.today());
        let place = weeks.partition_point(|week| week.date < date).min(last);

        let is_wide = ui.available_width() >= WIDE;
        widgets::row(ui, |ui| {
            self.turner(ui, weeks, place);
            widgets::right_aligned(ui, "week-tools", |ui| {
                tools(ui, shell, &weeks[place], is_wide);
            });
        });
        widgets::scrolled(ui, "week", |ui| {
            results::questions(ui, shell);
            for marking in &weeks[place].markings {
                ui.push_id(marking.id, |ui| {
                    widgets::panel(ui, |ui| homework(ui, shell, book, marking, is_wide));
                });
            }
        });
    }

    fn turner(&mut self, ui: &mut Ui, weeks: &[Week], place: usize) {
        if Button::icon(say!("week-earlier"), symbol::LEFT).clicked_if(place > 0, ui) {
            self.date = Some(weeks[place - 1].date);
        }
        let (_, rect) = ui.allocate_space(vec2(76.0, theme::CONTROL));
        let ink = theme::palette(ui).ink;
        widgets::announce(&widgets::label_at(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &dates::short(weeks[place].date),
            theme::bold(theme::LARGE),
            ink,
        ));
        if Button::icon(say!("week-later"), symbol::RIGHT).clicked_if(place + 1 < weeks.len(), ui) {
            self.date = Some(weeks[place + 1].date);
        }
    }
}

fn set_button() -> Button {
    Button::new(say!("set-week")).symbol(symbol::HOMEWORK)
}

fn nothing_set(ui: &mut Ui, shell: &mut Shell<'_>, book: &Book) {
    let has_lists = shell
        .controller
        .library()
        .lists()
        .iter()
        .any(|list| !list.built_in);
    let about = if has_lists {
        say!("week-empty-ready")
    } else {
        say!("week-empty-no-lists")
    };

    first_steps(
        ui,
        picture!("cabin/week"),
        &say!("week-empty"),
        &about,
        |ui| {
            if has_lists {
                shell.ask_if(set_button().primary().clicked(ui), Prompt::SetWeek);
            } else {
                shell.ask_if(
                    lists::open_button().clicked(ui),
                    Action::Browse(FileUse::Words),
                );
            }
            if !book.has_register {
                let add = Button::new(say!("class-add")).symbol(symbol::CLASS);
                shell.ask_if(
                    add.clicked(ui),
                    Prompt::Register {
                        is_new: true,
                        text: String::new(),
                    },
                );
            }
        },
    );
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, week: &Week, is_wide: bool) {
    let book = shell.controller.book();
    let ids = || week.markings.iter().map(|marking| marking.id);

    let collect = Button::new(say!("week-collect")).symbol(symbol::TRAY);
    shell.ask_if(
        collect.labelled_if(is_wide).clicked(ui),
        Action::Browse(FileUse::Results),
    );
    let print = Button::new(say!("week-print")).symbol(symbol::PRINTER);
    shell.ask_if(
        print.labelled_if(is_wide).clicked(ui),
        Prompt::Sheets(SheetWords::Homework(ids().collect())),
    );

    let sendable: Vec<i64> = ids()
        .filter(|&id| book.summary(id).is_some_and(|summary| summary.can_be_sent))
        .collect();
    if room::button()
        .labelled_if(is_wide)
        .clicked_if(!sendable.is_empty(), ui)
    {
        room::open(shell, RoomWork::Set(sendable));
    }
    shell.ask_if(
        set_button().primary().widest(200.0).clicked(ui),
        Prompt::SetWeek,
    );
}

fn homework(ui: &mut Ui, shell: &mut Shell<'_>, book: &Book, marking: &Marking, is_wide: bool) {
    let class = &book.marks.class;
    let whom = marking
        .assignment
        .as_ref()
        .map(|set| cabin::whom(class, &set.whom));
    let title = cabin::title(marking);
    let facts = wording::dotted([
        whom,
        Some(say!(
            "homework-words",
            words = marking.homework.plan.words.len()
        )),
        marking.homework.due.map(cabin::due),
    ]);
    widgets::row(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let right =
            widgets::right_aligned(ui, "homework", |ui| buttons(ui, shell, marking, is_wide));
        widgets::titled(
            ui,
            room.with_max_x(right - theme::GAP)
                .expand2(vec2(0.0, theme::LIP)),
            &title,
            &facts,
        );
    });

    let handed_in = marking.counted().count();
    let pupils = marking.expected();
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::LARGE));
    let (count, bar) = line.split_left_right_at_x(line.left() + 190.0);
    let ink = theme::palette(ui).ink;
    let told = if pupils == 0 {
        say!("results-none")
    } else {
        say!("week-handed-in", handed_in, pupils)
    };
    widgets::label_at(
        ui,
        count,
        Align2::LEFT_CENTER,
        &told,
        theme::bold(theme::BODY),
        ink,
    );
    widgets::meter(
        ui,
        bar.shrink2(vec2(0.0, theme::LIP)),
        handed_in as f32 / pupils.max(1) as f32,
    );

    if !marking.waiting.is_empty() {
        widgets::note(
            ui,
            &say!(
                "week-waiting",
                names = cabin::waiting(class, marking).join(", ")
            ),
        );
    }
    let unfinished = marking.counted().filter(|pupil| !pupil.is_finished);
    let names: Vec<&str> = unfinished.map(|pupil| pupil.name.as_str()).collect();
    if !names.is_empty() {
        widgets::note(ui, &say!("week-unfinished", names = names.join(", ")));
    }
}

fn buttons(ui: &mut Ui, shell: &mut Shell<'_>, marking: &Marking, is_wide: bool) {
    let Some(summary) = shell.controller.book().summary(marking.id) else {
        return;
    };
    let tool = |verb: String, symbol| {
        Button::new(say!("labelled", label = verb, text = cabin::title(marking)))
            .label(verb)
            .symbol(symbol)
    };

    if summary.can_be_sent {
        shell.ask_if(
            tool(say!("send"), symbol::SHARE).clicked(ui),
            HomeworkCommand::SendAgain(marking.id),
        );
    }
    shell.ask_if(
        tool(say!("marks"), symbol::GRID).clicked(ui),
        CabinCommand::OpenMarks(marking.id),
    );
    if marking.homework.plan.rules.is_spelling() {
        shell.ask_if(
            tool(say!("dictate"), symbol::SOUND)
                .labelled_if(is_wide)
                .clicked(ui),
            SheetCommand::Dictate(SheetWords::Homework(vec![marking.id])),
        );
    }
    if summary.is_teachers && tool(say!("remove"), symbol::TRASH).label("").clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("results-remove-title"),
            cost: say!("results-remove-cost"),
            button: say!("remove"),
            actions: vec![ResultsCommand::Remove(marking.id).into()],
        });
    }
}
