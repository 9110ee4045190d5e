//! Which language the window speaks.

use crate::{controller::Settings, model::Language, platform::Desktop, wording};

pub fn system_locale(desktop: &dyn Desktop) -> Language {
    desktop
        .language_among(&wording::locales().collect::<Vec<_>>())
        .unwrap_or_default()
}

pub struct Locale {
    system: Language,
    /// From the command line. It stands until the setting is changed.
    asked_for: Option<Language>,
    setting: Option<String>,
}

impl Locale {
    pub fn new(asked_for: Option<Language>, desktop: &dyn Desktop, settings: &Settings) -> Self {
        let mut locale = Self {
            system: system_locale(desktop),
            asked_for,
            setting: settings.locale.clone(),
        };
        locale.follow(settings);
        locale
    }

    pub fn follow(&mut self, settings: &Settings) {
        if self.setting != settings.locale {
            self.asked_for = None;
            self.setting.clone_from(&settings.locale);
        }

        let chosen =
            wording::locales().find(|locale| Some(locale.code()) == self.setting.as_deref());
        wording::set_locale(self.asked_for.or(chosen).unwrap_or(self.system));
    }
}
