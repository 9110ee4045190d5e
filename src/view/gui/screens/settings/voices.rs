//! The system's voices for a language, each with a button to hear it.

use eframe::egui::Ui;

use crate::{
    model::Language,
    platform::{Utterance, Voice},
    view::gui::{
        art::symbol,
        shell::{action::Action, context::Shell},
        widgets::{self, Button},
    },
    wording::{self, in_locale, say},
};

#[derive(Default)]
pub struct Voices {
    /// At first it is that of the built-in words.
    language: Option<Language>,
    /// They are asked for once, as that starts a program.
    listed: Option<Vec<Voice>>,
}

impl Voices {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let language = self.language_menu(ui, shell);
        let voices = self
            .listed
            .get_or_insert_with(|| shell.desktop.voices(language));
        if voices.is_empty() {
            widgets::note(ui, &wording::round::no_voice(language));
        }

        let chosen = shell.controller.settings().voices.get(language.code());
        let in_use = voices
            .iter()
            .position(|voice| Some(&voice.id) == chosen)
            .unwrap_or(0);
        for (index, voice) in voices.iter().enumerate() {
            widgets::row(ui, |ui| line(ui, shell, language, voice, index == in_use));
        }
    }

    fn language_menu(&mut self, ui: &mut Ui, shell: &Shell<'_>) -> Language {
        let shown = *self
            .language
            .get_or_insert(shell.controller.library().language());
        let spoken = Language::ALL
            .into_iter()
            .filter(|&language| language != Language::Other);
        let offered = spoken
            .map(|language| (language, wording::rules::language(language)))
            .collect();

        let mut language = shown;
        widgets::setting(ui, &say!("settings-voice"), |ui| {
            widgets::drop_down(
                ui,
                &say!("settings-voice-language"),
                &mut language,
                offered,
                220.0,
            );
        });
        if language != shown {
            *self = Self {
                language: Some(language),
                listed: None,
            };
        }
        language
    }
}

fn line(ui: &mut Ui, shell: &mut Shell<'_>, language: Language, voice: &Voice, is_in_use: bool) {
    let is_heard = Button::icon(say!("hear-named", name = voice.name), symbol::SOUND).clicked(ui);
    let is_chosen = Button::new(&voice.name)
        .chosen(is_in_use)
        .widest(ui.available_width())
        .clicked(ui);

    if is_chosen {
        shell.configure(|settings| {
            _ = settings
                .voices
                .insert(language.code().to_owned(), voice.id.clone());
        });
    }
    if is_heard || is_chosen {
        let has_catalogue = wording::locales().any(|locale| locale == language);
        let sample = if has_catalogue {
            in_locale(language, || say!("voice-sample"))
        } else {
            language.own_name().to_owned()
        };
        shell.ask(Action::Speak(Utterance {
            voice: Some(voice.id.clone()),
            ..Utterance::new(sample, language)
        }));
    }
}
