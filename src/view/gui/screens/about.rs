//! Who made what, with the notices that the word data and fonts ask for.

use eframe::egui::Ui;

use crate::{
    view::gui::{action::Link, screens::Screen, widgets},
    wording::say,
};

macro_rules! notice {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path))
    };
}

/// Each work's name, with its notice.
fn notices() -> [(String, &'static str); 7] {
    let font = |name: &str| say!("about-font", name);
    [
        (say!("about-licence"), notice!("LICENSE-MIT")),
        (say!("about-scowl"), notice!("words/licenses/SCOWL.txt")),
        (say!("about-wordnet"), notice!("words/licenses/WordNet.txt")),
        (font("Nunito"), notice!("assets/fonts/Nunito-OFL.txt")),
        (
            font("Pirata One"),
            notice!("assets/fonts/PirataOne-OFL.txt"),
        ),
        (font("Inter"), notice!("assets/fonts/Inter-OFL.txt")),
        (font("Hack"), notice!("assets/fonts/Hack-LICENSE.txt")),
    ]
}

pub struct About;

impl Screen for About {
    fn show(&mut self, ui: &mut Ui, link: &mut Link<'_>) {
        super::page(ui, link, &say!("about"), |ui, _| {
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
    for (title, text) in notices() {
        widgets::panel(ui, |ui| {
            widgets::heading(ui, &title);
            widgets::note(ui, text.replace(['\r', '\u{c}'], "").trim());
        });
    }
}
