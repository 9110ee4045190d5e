//! Settings. Each takes effect, and is stored, at once.

use eframe::egui::Ui;

use crate::{
    controller::{KeyOrder, Settings, ThemeChoice},
    view::gui::{
        action::Link,
        art::symbol,
        widgets::{self, Button, setting},
        window::ZOOMS,
    },
};

pub fn mute_button(ui: &mut Ui, link: &mut Link<'_>) {
    let (name, symbol) = if link.controller.settings().mute {
        ("Unmute", symbol::MUTE)
    } else {
        ("Mute", symbol::SOUND)
    };
    if Button::new(name)
        .label("")
        .symbol(symbol)
        .on_bar()
        .clicked(ui)
    {
        link.configure(|settings| settings.mute ^= true);
    }
}

pub fn show(ui: &mut Ui, link: &mut Link<'_>) {
    super::page(ui, link, "Settings", |ui, link| {
        widgets::scrolled(ui, "settings", |ui| {
            widgets::panel(ui, |ui| link.configure(|settings| controls(ui, settings)));
            widgets::panel(ui, |ui| {
                widgets::heading(ui, "Keys");
                ui.label(
                    "F1 how to play · F2 view style · F3 hint · F4 clue · Esc back\n\
                     Ctrl+O open a word file · Ctrl+V paste words · Ctrl with +, − or 0 zoom\n\
                     Tab and the arrows move about · Space presses · Page Up and Page Down scroll",
                );
            });
            widgets::panel(ui, |ui| {
                widgets::heading(ui, "Your data");
                ui.label(link.controller.data_folder().map_or_else(
                    || "Nothing is being saved just now.".to_owned(),
                    |folder| {
                        format!(
                            "Rounds, lists and settings stay on this computer, in {}",
                            folder.display()
                        )
                    },
                ));
            });
        });
    });
}

fn controls(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (ThemeChoice::System, "As the system"),
        (ThemeChoice::Light, "Light"),
        (ThemeChoice::Dark, "Dark"),
    ];
    setting(ui, "Theme", |ui| {
        widgets::choice(ui, &mut settings.theme, &themes);
    });
    setting(ui, "Zoom", |ui| {
        for zoom in ZOOMS {
            let is_chosen = settings.zoom.unwrap_or(1.0).total_cmp(&zoom).is_eq();
            if Button::new(&format!("{:.0}%", zoom * 100.0))
                .chosen(is_chosen)
                .clicked(ui)
            {
                settings.zoom = Some(zoom);
            }
        }
    });
    let orders = [
        (KeyOrder::Language, "As the language"),
        (KeyOrder::Qwerty, "QWERTY"),
        (KeyOrder::Azerty, "AZERTY"),
        (KeyOrder::Qwertz, "QWERTZ"),
        (KeyOrder::Alphabetical, "Alphabetical"),
    ];
    setting(ui, "Keyboard", |ui| {
        widgets::choice(ui, &mut settings.keyboard, &orders);
    });
    widgets::switch(ui, "Reduced motion", &mut settings.reduced_motion);
    widgets::switch(ui, "Mute", &mut settings.mute);
}
