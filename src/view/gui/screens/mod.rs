//! Every screen but the round's.

use crate::wording;
mod about;
mod calendar;
mod editor;
mod harbour;
mod lists;
mod logbook;
mod preview;
mod review;
mod settings;
mod tables;

pub use about::show as about;
pub use editor::Editor;
pub use harbour::show as harbour;
pub use lists::ListsScreen;
pub use logbook::LogbookScreen;
pub use preview::PreviewScreen;
pub use review::show as review;
pub use settings::{mute_button, show as settings};
pub use tables::TablesScreen;

use super::{
    action::{Action, Link},
    widgets,
};
use crate::model::Language;

/// A screen with a title and a way back.
fn page(
    ui: &mut eframe::egui::Ui,
    link: &mut Link<'_>,
    title: &str,
    content: impl FnOnce(&mut eframe::egui::Ui, &mut Link<'_>),
) {
    let back = widgets::page(ui, title, |ui| content(ui, link));
    link.ask_if(back, Action::Back);
}

/// The languages as a menu, after the choice that leaves it to be guessed.
fn languages<T>(guessed: &str, value: impl Fn(Language) -> T) -> Vec<(Option<T>, String)> {
    let named = Language::ALL.map(|language| {
        (
            Some(value(language)),
            wording::rules::language(language).to_owned(),
        )
    });
    [(None, guessed.to_owned())]
        .into_iter()
        .chain(named)
        .collect()
}
