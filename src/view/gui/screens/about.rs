//! Who made what, with the notices that the word data and fonts ask for.

use eframe::egui::Ui;

use crate::view::gui::{action::Link, widgets};

macro_rules! notice {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

const NOTICES: [(&str, &str); 7] = [
    (
        "Gangplank, under the MIT licence or Apache 2.0",
        notice!("LICENSE-MIT"),
    ),
    ("Words from SCOWL", notice!("words/licenses/SCOWL.txt")),
    (
        "Meanings from WordNet",
        notice!("words/licenses/WordNet.txt"),
    ),
    ("The Nunito font", notice!("assets/fonts/Nunito-OFL.txt")),
    (
        "The Pirata One font",
        notice!("assets/fonts/PirataOne-OFL.txt"),
    ),
    ("The Inter font", notice!("assets/fonts/Inter-OFL.txt")),
    ("The Hack font", notice!("assets/fonts/Hack-LICENSE.txt")),
];

pub fn show(ui: &mut Ui, link: &mut Link<'_>) {
    super::page(ui, link, "About", |ui, _| {
        widgets::scrolled(ui, "about", |ui| {
            widgets::panel(ui, |ui| {
                widgets::heading(ui, concat!("Gangplank ", env!("CARGO_PKG_VERSION")));
                ui.label(concat!(
                    env!("CARGO_PKG_DESCRIPTION"),
                    ". It never uses the network."
                ));
                ui.label("Its words come from SCOWL, by Kevin Atkinson and others, and their meanings from Princeton's WordNet.");
            });
            for (title, text) in NOTICES {
                widgets::panel(ui, |ui| {
                    widgets::heading(ui, title);
                    widgets::note(ui, text.replace(['\r', '\u{c}'], "").trim());
                });
            }
        });
    });
}
