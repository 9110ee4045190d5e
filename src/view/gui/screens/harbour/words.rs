//! The words in play: their language, their list, and the way to open a file.

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::{
    controller::{ListCommand, word_languages},
    view::gui::{
        art::{symbol, theme},
        screens::lists,
        shell::{
            action::{Action, FileUse},
            context::Shell,
            place::Place,
        },
        widgets::{self, Button},
    },
    wording::{self, say},
};

pub fn show(ui: &mut Ui, shell: &mut Shell<'_>) {
    language_menu(ui, shell);

    let chosen = shell.controller.settings().list.as_deref();
    let title = chosen.map_or_else(lists::built_in, wording::lists::title);
    let list = Button::new(say!("word-list-named", name = title))
        .label(title)
        .symbol(symbol::LIST);
    shell.ask_if(list.clicked(ui), Place::Lists);

    let open = lists::open_button();
    shell.ask_if(open.clicked(ui), Action::Browse(FileUse::Words));
}

fn language_menu(ui: &mut Ui, shell: &mut Shell<'_>) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), theme::CONTROL));
    let (globe, menu) = line.split_left_right_at_x(line.left() + theme::TITLE + theme::LIP);
    symbol::GLOBE.stamp(
        ui.painter(),
        globe.left_center() + vec2(theme::SMALL - 2.0, 0.0),
        theme::TITLE - 4.0,
        theme::palette(ui).ink,
    );

    let current = shell.controller.library().language();
    let mut language = current;
    let offered = word_languages().map(|language| (language, language.own_name().to_owned()));
    widgets::within(ui, menu, Layout::left_to_right(Align::Center), |ui| {
        let name = say!("word-language");
        widgets::drop_down(ui, &name, &mut language, offered.collect(), menu.width());
    });
    shell.ask_if(language != current, ListCommand::ChooseLanguage(language));
}
