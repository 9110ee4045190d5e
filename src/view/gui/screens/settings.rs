//! Settings. Each takes effect, and is stored, at once.

mod voices;

use eframe::egui::{Ui, Vec2};

use super::screen::{self, Screen};
use crate::{
    controller::{DataCommand, KeyOrder, Settings, ThemeChoice},
    view::gui::{
        art::{symbol, theme},
        shell::{
            action::{FileUse, Prompt},
            context::Shell,
            window,
        },
        widgets::{self, Button, setting},
    },
    wording::{self, say},
};

pub fn mute_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    let (name, symbol) = if shell.controller.settings().mute {
        (say!("unmute"), symbol::MUTE)
    } else {
        (say!("mute"), symbol::SOUND)
    };
    if Button::icon(name, symbol).on_bar().clicked(ui) {
        shell.configure(|settings| settings.mute ^= true);
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    voices: voices::Voices,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let keys = if shell.desktop.is_browser() {
            say!("settings-keys-browser")
        } else {
            say!("settings-keys-list")
        };

        screen::page(ui, shell, &say!("settings"), |ui, shell| {
            widgets::scrolled(ui, "settings", |ui| {
                widgets::panel(ui, |ui| shell.configure(|settings| controls(ui, settings)));
                widgets::panel(ui, |ui| self.voices.show(ui, shell));
                widgets::panel(ui, |ui| {
                    widgets::heading(ui, &say!("settings-keys"));
                    ui.label(keys);
                });
                widgets::panel(ui, |ui| saved_data(ui, shell));
            });
        });
    }
}

/// Where the data is kept, with the buttons to back it up and restore it.
fn saved_data(ui: &mut Ui, shell: &mut Shell<'_>) {
    widgets::heading(ui, &say!("settings-data"));
    ui.label(match shell.controller.data_folder() {
        Some(folder) => say!("settings-folder", folder),
        None if shell.controller.is_saving() => say!("settings-browser"),
        None => say!("settings-unsaved"),
    });

    widgets::buttons(ui, |ui| {
        let back_up = Button::new(say!("back-up")).symbol(symbol::SHARE);
        shell.ask_if(back_up.clicked(ui), DataCommand::BackUp);
        let restore = Button::new(say!("restore")).symbol(symbol::UNDO);
        shell.ask_if(restore.clicked(ui), Prompt::OpenFile(FileUse::Restore));
    });
}

fn controls(ui: &mut Ui, settings: &mut Settings) {
    setting(ui, &say!("language-menu"), |ui| locale_menu(ui, settings));
    setting(ui, &say!("settings-theme"), |ui| theme_choice(ui, settings));
    setting(ui, &say!("settings-zoom"), |ui| zoom_choice(ui, settings));
    widgets::note(ui, &say!("settings-zoom-about"));
    setting(ui, &say!("settings-keyboard"), |ui| {
        keyboard_choice(ui, settings);
    });

    widgets::switch(
        ui,
        &say!("settings-reduced-motion"),
        &mut settings.reduced_motion,
    );
    widgets::switch(ui, &say!("mute"), &mut settings.mute);
    widgets::switch(ui, &say!("settings-lower-case"), &mut settings.lower_case);
    widgets::switch(ui, &say!("settings-classroom"), &mut settings.classroom);
    widgets::note(ui, &say!("settings-classroom-about"));
}

fn locale_menu(ui: &mut Ui, settings: &mut Settings) {
    let own_names = wording::locales()
        .map(|locale| (Some(locale.code().to_owned()), locale.own_name().to_owned()));
    let locales = [(None, say!("settings-system"))]
        .into_iter()
        .chain(own_names)
        .collect();
    let name = say!("settings-locale");
    widgets::drop_down(ui, &name, &mut settings.locale, locales, 220.0);

    let (_, rect) = ui.allocate_space(Vec2::splat(theme::CONTROL));
    let ink = theme::palette(ui).ink;
    symbol::GLOBE.stamp(ui.painter(), rect.center(), theme::TITLE, ink);
}

fn theme_choice(ui: &mut Ui, settings: &mut Settings) {
    let themes = [
        (ThemeChoice::System, say!("settings-system")),
        (ThemeChoice::Light, say!("settings-light")),
        (ThemeChoice::Dark, say!("settings-dark")),
    ];
    widgets::choice(ui, &mut settings.theme, themes);
}

fn zoom_choice(ui: &mut Ui, settings: &mut Settings) {
    for (wanted, real) in window::zoom_steps(ui) {
        let is_chosen = ui.zoom_factor().total_cmp(&real).is_eq();
        let step = Button::new(format!("{:.0}%", real * 100.0)).chosen(is_chosen);
        if step.clicked(ui) {
            settings.zoom = Some(wanted);
        }
    }
}

fn keyboard_choice(ui: &mut Ui, settings: &mut Settings) {
    let orders = [
        (KeyOrder::Language, say!("settings-language-order")),
        (KeyOrder::Qwerty, "QWERTY".to_owned()),
        (KeyOrder::Azerty, "AZERTY".to_owned()),
        (KeyOrder::Qwertz, "QWERTZ".to_owned()),
        (KeyOrder::Alphabetical, say!("settings-alphabetical")),
    ];
    widgets::choice(ui, &mut settings.keyboard, orders);
}
