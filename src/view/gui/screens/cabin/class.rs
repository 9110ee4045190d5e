//! The class: its pupils and their groups.

use eframe::egui::{Align, Align2, Layout, Rect, Ui, vec2};

use super::first_steps::first_steps;
use crate::{
    controller::{CabinCommand, RegisterCommand},
    model::class::{Child, Class, Whom},
    view::gui::{
        art::{picture, symbol, theme},
        shell::{action::Prompt, context::Shell},
        widgets::{self, Button},
    },
    wording::say,
};

const NARROWEST_COLUMN: f32 = 240.0;

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>) {
    let book = shell.controller.book();
    if !book.has_register {
        return first_steps(
            ui,
            picture!("cabin/class"),
            &say!("class-empty"),
            &say!("class-empty-about"),
            |ui| {
                let add = Button::new(say!("class-add"))
                    .symbol(symbol::PLUS)
                    .primary();
                shell.ask_if(
                    add.clicked(ui),
                    Prompt::Register {
                        is_new: true,
                        text: String::new(),
                    },
                );
            },
        );
    }

    let class = &book.marks.class;
    widgets::row(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let right = widgets::right_aligned(ui, "class-tools", |ui| tools(ui, shell, class));
        widgets::titled(
            ui,
            room.with_max_x(right - theme::GAP)
                .expand2(vec2(0.0, theme::LIP)),
            &class.name,
            &say!("class-size", pupils = class.children.len()),
        );
    });

    widgets::scrolled(ui, "class", |ui| {
        for group in class.groups().into_iter().chain([""]) {
            let members: Vec<&Child> = class
                .children
                .iter()
                .filter(|child| child.group() == group)
                .collect();
            if !members.is_empty() {
                widgets::panel(ui, |ui| {
                    members_of(ui, shell, class, group, &members);
                });
            }
        }
    });
}

fn tools(ui: &mut Ui, shell: &mut Shell<'_>, class: &Class) {
    let named = |verb: String, symbol| {
        Button::icon(say!("labelled", label = verb, text = class.name), symbol)
    };
    shell.ask_if(
        named(say!("rename"), symbol::PENCIL).clicked(ui),
        Prompt::RenameClass,
    );
    if named(say!("erase"), symbol::TRASH).clicked(ui) {
        shell.ask(Prompt::Confirm {
            title: say!("class-erase-title"),
            cost: crate::wording::cabin::erasure(
                &shell.controller.book().marks,
                &Whom::Class,
                say!("class-erase-cost", name = class.name),
            ),
            button: say!("erase"),
            actions: vec![RegisterCommand::EraseClass.into()],
        });
    }

    let another = Button::new(say!("class-another"))
        .symbol(symbol::CLASS)
        .widest(190.0);
    shell.ask_if(
        another.clicked(ui),
        Prompt::Register {
            is_new: true,
            text: String::new(),
        },
    );
    let add = Button::new(say!("class-add-pupils"))
        .symbol(symbol::PLUS)
        .primary()
        .widest(190.0);
    shell.ask_if(
        add.clicked(ui),
        Prompt::Register {
            is_new: false,
            text: String::new(),
        },
    );
}

fn members_of(ui: &mut Ui, shell: &mut Shell<'_>, class: &Class, group: &str, members: &[&Child]) {
    if !group.is_empty() {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::TITLE));
        symbol::FLAG.stamp(
            ui.painter(),
            line.left_center() + vec2(theme::RADIUS, 0.0),
            theme::LARGE,
            theme::palette(ui).soft_ink,
        );
        let ink = theme::palette(ui).ink;
        widgets::label_at(
            ui,
            line.with_min_x(line.left() + theme::TITLE),
            Align2::LEFT_CENTER,
            group,
            theme::bold(theme::LARGE),
            ink,
        );
    }

    let columns = ((ui.available_width() / NARROWEST_COLUMN) as usize).max(1);
    for children in members.chunks(columns) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
        for (child, rect) in children
            .iter()
            .zip(widgets::side_by_side(line, columns, theme::PAD))
        {
            child_buttons(ui, rect, shell, class.label(child), child);
        }
    }
}

fn child_buttons(ui: &mut Ui, rect: Rect, shell: &mut Shell<'_>, name: String, child: &Child) {
    widgets::within(ui, rect, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = theme::LIP;
        let edit = Button::icon(
            say!("labelled", label = say!("edit"), text = name),
            symbol::PENCIL,
        );
        let width = rect.width() - theme::CONTROL - theme::LIP;
        shell.ask_if(
            Button::new(name).narrowest(width).widest(width).clicked(ui),
            CabinCommand::OpenChild(child.id),
        );
        shell.ask_if(edit.clicked(ui), Prompt::EditChild(child.clone()));
    });
}
