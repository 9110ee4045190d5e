//! The menus that say how a file is to be read.

use eframe::egui::{Ui, UiBuilder, vec2};

use crate::{
    controller::{Column, ENCODINGS, ReadOptions},
    view::gui::{art::theme, screens::cells, widgets},
    wording::say,
};

/// The menus offer as many columns as the file has, within these bounds.
const FEWEST_COLUMNS: usize = 2;
const MOST_COLUMNS: usize = 50;

/// Each separator's name in the options, with its name in the menu.
fn separators() -> [(&'static str, String); 8] {
    [
        ("tab", say!("separator-tab")),
        (",", say!("separator-comma")),
        (";", say!("separator-semicolon")),
        ("|", say!("separator-bar")),
        (":", say!("separator-colon")),
        (" - ", say!("separator-dash")),
        ("space", say!("separator-space")),
        ("none", say!("separator-none")),
    ]
}

fn menu<T>(values: impl IntoIterator<Item = (T, String)>) -> Vec<(Option<T>, String)> {
    [(None, say!("automatic"))]
        .into_iter()
        .chain(values.into_iter().map(|(value, name)| (Some(value), name)))
        .collect()
}

fn labelled<T: PartialEq>(ui: &mut Ui, name: &str, value: &mut T, values: Vec<(T, String)>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::note(ui, name);
    widgets::drop_down(ui, &say!("menu", name), value, values, ui.available_width());
}

pub fn menus(ui: &mut Ui, mut options: ReadOptions, columns: usize) -> ReadOptions {
    let numbered = || {
        (1..=columns.clamp(FEWEST_COLUMNS, MOST_COLUMNS))
            .map(|number| (Column::Number(number), say!("preview-column", number)))
    };

    let mut menus = |[encoding, separator, words, hints, language]: &mut [Ui; 5]| {
        labelled(
            encoding,
            &say!("preview-encoding"),
            &mut options.encoding,
            menu(ENCODINGS.map(|name| (name.to_owned(), name.to_owned()))),
        );
        labelled(
            separator,
            &say!("preview-separator"),
            &mut options.separator,
            menu(separators().map(|(text, name)| (text.to_owned(), name))),
        );
        labelled(
            words,
            &say!("words"),
            &mut options.word_column,
            menu(numbered().chain([(Column::All, say!("preview-every-cell"))])),
        );
        labelled(
            hints,
            &say!("preview-hints"),
            &mut options.hint_column,
            menu(numbered().chain([(Column::None, say!("preview-no-hints"))])),
        );
        labelled(
            language,
            &say!("language-menu"),
            &mut options.language,
            cells::languages(say!("automatic"), |language| language.code().to_owned()),
        );
    };

    // A phone has them in two lines.
    let across = if widgets::is_narrow(ui) { 3 } else { 5 };
    let mut places = Vec::new();
    while places.len() < 5 {
        let (_, line) =
            ui.allocate_space(vec2(ui.available_width(), theme::CONTROL + theme::LARGE));
        places.extend(widgets::side_by_side(line, across, theme::GAP));
    }
    menus(&mut std::array::from_fn(|index| {
        ui.new_child(UiBuilder::new().max_rect(places[index]))
    }));
    options
}
