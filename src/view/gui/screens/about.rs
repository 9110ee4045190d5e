//! Who made what, with the notices that the word data and fonts ask for.

use eframe::egui::{Align, Ui, vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{word_languages, word_notice},
    view::gui::{art::theme, shell::context::Shell, widgets},
    wording::{self, say},
};

macro_rules! notice {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

/// Each work's name, with its notice.
fn notices() -> Vec<(String, &'static str)> {
    let font = |name: &str| say!("about-font", name);

    let dictionaries = word_languages().filter_map(|language| {
        let title = say!(
            "labelled",
            label = say!("dictionary"),
            text = wording::rules::language(language)
        );
        Some((title, word_notice(language.code())?))
    });
    let shared = [
        (say!("about-scowl"), "SCOWL"),
        (say!("about-wordnet"), "WordNet"),
        ("MPL-2.0".to_owned(), "MPL-2.0"),
    ];

    let mut notices = vec![
        (say!("about-licence"), notice!("LICENSE-MIT")),
        (say!("about-pictures"), notice!("assets/Twemoji-NOTICE.txt")),
        (font("Nunito"), notice!("assets/fonts/Nunito-OFL.txt")),
        (font("Andika"), notice!("assets/fonts/Andika-OFL.txt")),
        (
            font("Pirata One"),
            notice!("assets/fonts/PirataOne-OFL.txt"),
        ),
        (font("Inter"), notice!("assets/fonts/Inter-OFL.txt")),
        (font("Hack"), notice!("assets/fonts/Hack-LICENSE.txt")),
    ];
    notices.extend(dictionaries);
    notices.extend(
        shared
            .into_iter()
            .filter_map(|(title, name)| Some((title, word_notice(name)?))),
    );
    notices
}

pub struct About;

impl Screen for About {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        screen::page(ui, shell, &say!("about"), |ui, _| {
            widgets::scrolled(ui, "about", content);
        });
    }
}

fn content(ui: &mut Ui) {
    widgets::panel(ui, |ui| {
        widgets::heading(ui, concat!("Gangplank ", env!("CARGO_PKG_VERSION")));
        ui.label(say!("about-summary"));
        ui.label(say!("about-words"));
    });
    widgets::panel(ui, |ui| {
        for (title, text) in notices() {
            // A heading that opens does not wrap by itself.
            let room = vec2(ui.available_width() - theme::CONTROL, theme::BAR);
            let heading = widgets::fitted(
                ui.painter(),
                &title,
                theme::text(theme::BODY),
                room,
                Align::Min,
            );
            ui.collapsing(heading, |ui| {
                widgets::note(ui, text.replace(['\r', '\u{c}'], "").trim())
            });
        }
    });
}
