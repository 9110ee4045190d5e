//! Settings. Each takes effect, and is stored, at once.

use eframe::egui::Ui;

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

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        screen::page(ui, shell, &say!("settings"), |ui, shell| {
            widgets::scrolled(ui, "settings", |ui| {
                widgets::panel(ui, |ui| shell.configure(|settings| controls(ui, settings)));
                widgets::panel(ui, |ui| {
                    widgets::heading(ui, &say!("settings-keys"));
                    ui.label(say!("settings-keys-list"));
                });
                widgets::panel(ui, |ui| {
                    widgets::heading(ui, &say!("settings-data"));
                    ui.label(shell.controller.data_folder().map_or_else(
                        || say!("settings-unsaved"),
                        |folder| say!("settings-folder", folder),
                    ));
                    widgets::row(ui, |ui| {
                        shell.ask_if(
                            Button::new(say!("back-up"))
                                .symbol(symbol::SHARE)
                                .clicked(ui),
                            DataCommand::BackUp,
                        );
                        shell.ask_if(
                            Button::new(say!("restore"))
                                .symbol(symbol::UNDO)
                                .clicked(ui),
                            Prompt::OpenFile(FileUse::Restore),
                        );
                    });
                });
            });
        });
    }
}
fn controls(ui: &mut Ui, settings: &mut Settings) {
    let own_names = wording::locales()
        .map(|locale| (Some(locale.code().to_owned()), locale.own_name().to_owned()));
    let locales = [(None, say!("settings-system"))]
        .into_iter()
        .chain(own_names)
        .collect();
    setting(ui, &say!("language-menu"), |ui| {
        widgets::drop_down(
            ui,
            &say!("settings-locale"),
            &mut settings.locale,
            locales,
            220.0,
        );
        let (_, rect) = ui.allocate_space(eframe::egui::Vec2::splat(theme::CONTROL));
        symbol::GLOBE.stamp(
            ui.painter(),
            rect.center(),
            theme::TITLE,
            theme::palette(ui).ink,
        );
    });
    let themes = [
        (ThemeChoice::System, say!("settings-system")),
        (ThemeChoice::Light, say!("settings-light")),
        (ThemeChoice::Dark, say!("settings-dark")),
    ];
    setting(ui, &say!("settings-theme"), |ui| {
        widgets::choice(ui, &mut settings.theme, themes);
    });
    setting(ui, &say!("settings-zoom"), |ui| {
        for (wanted, real) in window::zoom_steps(ui) {
            let is_chosen = ui.zoom_factor().total_cmp(&real).is_eq();
            if Button::new(format!("{:.0}%", real * 100.0))
                .chosen(is_chosen)
                .clicked(ui)
            {
                settings.zoom = Some(wanted);
            }
        }
    });
    widgets::note(ui, &say!("settings-zoom-about"));
    let orders = [
        (KeyOrder::Language, say!("settings-language-order")),
        (KeyOrder::Qwerty, "QWERTY".to_owned()),
        (KeyOrder::Azerty, "AZERTY".to_owned()),
        (KeyOrder::Qwertz, "QWERTZ".to_owned()),
        (KeyOrder::Alphabetical, say!("settings-alphabetical")),
    ];
    setting(ui, &say!("settings-keyboard"), |ui| {
        widgets::choice(ui, &mut settings.keyboard, orders);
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
