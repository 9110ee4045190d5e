//! Setting a week's homework.

use eframe::egui::{Align2, Ui, vec2};
use jiff::{ToSpan, civil::Date};

use super::frame::{Dialog, Frame};
use crate::{
    controller::{CabinCommand, Controller, ListInfo, next_due, next_lists, usual_set},
    model::class::{Class, Whom},
    view::gui::{
        art::{symbol, theme},
        shell::action::Action,
        widgets::{self, Button, setting},
    },
    wording::{self, cabin, dates, say},
};

pub(super) const MENU_WIDTH: f32 = 330.0;

pub struct SetWeek {
    /// `None` is the lists that are in no set.
    set: Option<String>,
    lists: Vec<(Whom, Option<String>)>,
    due: Date,
}

fn lists_of<'a>(controller: &'a Controller, set: Option<&str>) -> Vec<&'a ListInfo> {
    let lists = controller.library().lists().iter();
    lists
        .filter(|list| list.member.as_ref().map(|member| member.set.as_str()) == set)
        .collect()
}

impl SetWeek {
    pub fn new(controller: &Controller) -> Self {
        let book = &controller.book().marks;
        let set = usual_set(book, controller.library()).map(str::to_owned);
        Self::of(controller, set, next_due(book, controller.today()))
    }

    fn of(controller: &Controller, set: Option<String>, due: Date) -> Self {
        let book = &controller.book().marks;
        let lists = if let Some(set) = &set {
            next_lists(book, controller.library().set(set))
        } else {
            // Lists that are in no set have no order, so each group is offered the one in use.
            let in_use = controller
                .settings()
                .list
                .as_deref()
                .and_then(|name| controller.library().find(name));
            next_lists(book, &[])
                .into_iter()
                .map(|(whom, _)| (whom, in_use.filter(|list| list.member.is_none())))
                .collect()
        };
        Self {
            set,
            lists: lists
                .into_iter()
                .map(|(whom, list)| (whom, list.map(|list| list.name.clone())))
                .collect(),
            due,
        }
    }

    fn controls(&mut self, ui: &mut Ui, controller: &Controller) {
        let mut sets: Vec<_> = controller
            .library()
            .sets()
            .map(|(name, _)| (Some(name.to_owned()), name.to_owned()))
            .collect();
        if !sets.is_empty() {
            sets.push((None, say!("week-other-lists")));
            let mut set = self.set.clone();
            setting(ui, &say!("cabin-lists"), |ui| {
                widgets::drop_down(
                    ui,
                    &say!("menu", name = say!("cabin-lists")),
                    &mut set,
                    sets,
                    MENU_WIDTH,
                );
            });
            if set != self.set {
                *self = Self::of(controller, set, self.due);
            }
        }

        let offered = lists_of(controller, self.set.as_deref());
        for (whom, chosen) in &mut self.lists {
            let name = cabin::whom(&controller.book().marks.class, whom);
            let lists = offered
                .iter()
                .map(|list| (Some(list.name.clone()), wording::lists::title(&list.name)));
            let lists = [(None, say!("markbook-not-set"))]
                .into_iter()
                .chain(lists)
                .collect();
            setting(ui, &name, |ui| {
                widgets::drop_down(ui, &say!("menu", name), chosen, lists, MENU_WIDTH);
            });
        }
        due_date(ui, &mut self.due, controller.today());
        widgets::note(ui, &say!("week-about"));
    }
}

impl Dialog for SetWeek {
    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<'_, '_>) {
        frame.body(ui, &say!("set-week"), |ui, shell| {
            self.controls(ui, shell.controller);
        });

        if frame.usual(
            ui,
            Button::new(say!("set-homework")).symbol(symbol::HOMEWORK),
        ) {
            let lists: Vec<_> = self
                .lists
                .iter()
                .filter_map(|(whom, list)| Some((whom.clone(), list.clone()?)))
                .collect();
            frame.shell.ask(if lists.is_empty() {
                Action::Tell(say!("week-choose-list"))
            } else {
                CabinCommand::SetWeek {
                    lists,
                    due: self.due,
                }
                .into()
            });
        }
    }
}

/// A date between two buttons, which move it by a day.
pub(super) fn due_date(ui: &mut Ui, due: &mut Date, today: Date) {
    setting(ui, &say!("due"), |ui| {
        if Button::icon(say!("due-earlier"), symbol::LEFT).clicked(ui) {
            *due = due.saturating_sub(1.day()).max(today);
        }
        let (_, rect) = ui.allocate_space(vec2(
            MENU_WIDTH - 2.0 * (theme::CONTROL + theme::GAP),
            theme::CONTROL,
        ));
        if Button::icon(say!("due-later"), symbol::RIGHT).clicked(ui) {
            *due = due.saturating_add(1.day());
        }
        let ink = theme::palette(ui).ink;
        widgets::announce(&widgets::label_at(
            ui,
            rect,
            Align2::CENTER_CENTER,
            &dates::with_weekday(*due),
            theme::bold(theme::BODY),
            ink,
        ));
    });
}

/// A menu of the whole class, each group and each child.
pub(super) fn whom_menu(ui: &mut Ui, class: &Class, whom: &mut Whom) {
    let groups = class
        .groups()
        .into_iter()
        .map(|group| Whom::Group(group.to_owned()));
    let all = [Whom::Class]
        .into_iter()
        .chain(groups)
        .chain(class.children.iter().map(|child| Whom::Child(child.id)));
    let named = all
        .map(|whom| (whom.clone(), cabin::whom(class, &whom)))
        .collect();
    setting(ui, &say!("whom"), |ui| {
        widgets::drop_down(
            ui,
            &say!("menu", name = say!("whom")),
            whom,
            named,
            MENU_WIDTH,
        );
    });
}
