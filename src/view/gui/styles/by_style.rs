//! Chooses the painter for each style.

use eframe::egui::Ui;

use super::{classic, console, plank};
use crate::view::{gui::round::View, shared::style::Style};

pub fn show(style: Style, ui: &mut Ui, view: &View<'_>) {
    match style {
        Style::Plank => plank::show(ui, view),
        Style::Classic => classic::show(ui, view),
        Style::Console => console::show(ui, view),
    }
}
