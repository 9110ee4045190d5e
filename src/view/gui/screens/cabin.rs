//! The teacher's cabin: four tabs, round the teacher's week.

mod class;
mod first_steps;
mod markbook;
mod week;

use eframe::{
    egui::{self, Align, Context, Layout, Modifiers, Rect, Ui, Vec2, vec2},
    epaint::RectShape,
};

use super::{
    lists::ListsScreen,
    pupils::Order,
    screen::{self, Screen},
};
use crate::{
    controller::{CabinCommand, Command, Event, ListCommand},
    view::gui::{
        art::{picture, symbol, theme},
        shell::{action::Prompt, context::Shell},
        widgets::{self, Button},
    },
    wording::say,
};

/// From this height of the window on, the banner is taller than its tabs.
const TALL: f32 = 650.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Week,
    Lists,
    Markbook,
    Class,
}

pub struct CabinScreen {
    tab: Tab,
    week: week::ThisWeek,
    lists: ListsScreen,
    order: Order,
}

impl Default for CabinScreen {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            week: week::ThisWeek::default(),
            lists: ListsScreen::for_teacher(),
            order: Order::default(),
        }
    }
}

impl Screen for CabinScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        screen::page(ui, shell, &say!("cabin"), |ui, shell| {
            let height = if ui.content_rect().height() >= TALL {
                92.0
            } else {
                theme::BAR
            };
            let (_, banner) = ui.allocate_space(vec2(ui.available_width(), height));
            self.tabs(ui, banner, shell);

            match self.tab {
                Tab::Week => self.week.show(ui, shell),
                Tab::Lists => self.lists.content(ui, shell),
                Tab::Markbook => markbook::show(ui, shell, &mut self.order),
                Tab::Class => class::show(ui, shell),
            }
        });
    }

    fn hear(&mut self, event: &Event, _: &mut Shell<'_>) {
        match *event {
            Event::WeekSet(due) => self.week.date = Some(due),
            Event::SetKept { .. } => self.tab = Tab::Week,
            _ => {}
        }
    }

    fn take_input(
        &mut self,
        ctx: &Context,
        input: &egui::Event,
        _held: Modifiers,
        shell: &mut Shell<'_>,
    ) -> bool {
        if let (Tab::Class, egui::Event::Paste(text)) = (self.tab, input) {
            shell.ask(Prompt::Register {
                is_new: !shell.controller.book().has_register,
                text: text.clone(),
            });
            return true;
        }
        screen::take_paste(ctx, input, shell)
    }

    fn leave(&self) -> Option<Command> {
        Some(ListCommand::StopAttaching.into())
    }
}

impl CabinScreen {
    fn tabs(&mut self, ui: &mut Ui, banner: Rect, shell: &mut Shell<'_>) {
        let shape = RectShape::filled(banner, theme::PANEL_RADIUS, theme::UNTINTED);
        picture!("cabin/banner").cover(ui.painter(), shape, vec2(1600.0, 200.0), Vec2::splat(0.5));

        let tabs = [
            (Tab::Week, say!("this-week"), symbol::CALENDAR),
            (Tab::Lists, say!("cabin-lists"), symbol::LIST),
            (Tab::Markbook, say!("markbook"), symbol::GRID),
            (Tab::Class, say!("cabin-class"), symbol::CLASS),
        ];
        let line = banner
            .with_min_y(banner.bottom() - theme::BAR)
            .shrink2(vec2(theme::GAP, 0.0));
        widgets::within(ui, line, Layout::left_to_right(Align::Center), |ui| {
            for (tab, name, symbol) in tabs {
                if Button::new(name)
                    .symbol(symbol)
                    .on_bar()
                    .chosen(self.tab == tab)
                    .widest(line.width() / 5.4)
                    .clicked(ui)
                {
                    self.tab = tab;
                }
            }
            widgets::right_aligned(ui, "classes", |ui| {
                class_menu(ui, shell, line.width() / 6.0);
            });
        });
    }
}

/// It shows once there is a second class.
fn class_menu(ui: &mut Ui, shell: &mut Shell<'_>, width: f32) {
    let book = shell.controller.book();
    if book.classes.len() > 1 {
        let mut id = book.marks.class.id;
        let classes = book
            .classes
            .iter()
            .map(|class| (class.id, class.name.clone()));
        widgets::drop_down(
            ui,
            &say!("menu", name = say!("cabin-class")),
            &mut id,
            classes.collect(),
            width,
        );
        shell.ask_if(id != book.marks.class.id, CabinCommand::Choose(id));
    }
}
