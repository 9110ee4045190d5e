//! The view styles. Each draws a whole round, with its message, in the space that it is given.

mod classic;
mod console;
mod plank;
mod scene;

use eframe::egui::Ui;

use super::{
    art::{Picture, symbol},
    round::View,
};
use crate::view::text::args::Style;

pub const ALL: [(Style, &str, Picture); 3] = [
    (Style::Plank, "Plank style", symbol::PLANK),
    (Style::Classic, "Classic style", symbol::TILES),
    (Style::Console, "Console style", symbol::CONSOLE),
];

pub fn after(style: Style) -> Style {
    ALL.iter()
        .cycle()
        .skip_while(|&&(listed, ..)| listed != style)
        .nth(1)
        .map_or(style, |&(next, ..)| next)
}

pub fn show(style: Style, ui: &mut Ui, view: &View<'_>) {
    match style {
        Style::Plank => plank::show(ui, view),
        Style::Classic => classic::show(ui, view),
        Style::Console => console::show(ui, view),
    }
}
