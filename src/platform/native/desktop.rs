//! The desktop's own pickers, browser, speaker and voice.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use rfd::{FileDialog, MessageDialog, MessageLevel};

use super::{
    files::{self, typed_path},
    site::usual_site,
    speaker, threads,
    voice::Speaker,
};
use crate::{
    model::Language,
    platform::{
        Cue, Desktop, Destination, FileName, Opened, Origin, OutputFile, Picker, Promise,
        SaveError, SiteFiles, Utterance, Voice, Wanted,
    },
};

#[derive(Default)]
pub struct NativeDesktop {
    voice: Speaker,
    /// What each picker is made from: it knows the window that it belongs over.
    dialog: Mutex<FileDialog>,
}

impl NativeDesktop {
    pub fn set_parent(&self, window: &eframe::CreationContext<'_>) {
        let mut dialog = self.dialog.lock().unwrap_or_else(PoisonError::into_inner);
        *dialog = FileDialog::new().set_parent(window);
    }

    fn dialog(&self) -> FileDialog {
        self.dialog
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

/// Asks for files, and blocks until the player has chosen. There are none where the desktop has no picker.
fn pick_to_open(dialog: FileDialog, picker: Picker) -> Vec<PathBuf> {
    let dialog = dialog.set_title(picker.title);
    let picked = match picker.kind {
        None => return dialog.pick_files().unwrap_or_default(),
        // A file of words may have any name. macOS has no menu of filters, and would bar every other file.
        Some((kind, extensions)) if !cfg!(target_os = "macos") => dialog
            .add_filter(kind, &in_either_case(extensions))
            .add_filter(picker.all_files, &["*"])
            .pick_file(),
        Some(_) => dialog.pick_file(),
    };
    picked.into_iter().collect()
}

/// These extensions, and on Linux, whose filters heed case, the same in capitals.
fn in_either_case(mut extensions: Vec<String>) -> Vec<String> {
    if cfg!(target_os = "linux") {
        let capitals: Vec<String> = extensions
            .iter()
            .map(|extension| extension.to_uppercase())
            .collect();
        extensions.extend(capitals);
    }
    extensions
}

fn pick_to_save(mut dialog: FileDialog, picker: Picker, name: &str) -> Option<PathBuf> {
    if let Some((kind, extensions)) = picker.kind {
        dialog = dialog.add_filter(kind, &extensions);
    }
    dialog
        .set_title(picker.title)
        .set_file_name(name)
        .save_file()
}

impl Desktop for NativeDesktop {
    fn site(&self) -> Option<Arc<dyn SiteFiles>> {
        usual_site()
    }

    fn addresses(&self) -> Vec<String> {
        super::server::addresses()
    }

    fn open(&self, from: Origin, wanted: Wanted, answer: Promise<Opened>) {
        let dialog = self.dialog();
        threads::detach(move || {
            files::open(from, |picker| pick_to_open(dialog, picker), wanted, answer);
        });
    }

    fn save(
        &self,
        file: OutputFile,
        to: Destination,
        answer: Promise<Result<FileName, SaveError>>,
    ) {
        match to {
            // At once, so that closing the window straight afterwards cannot cut it short.
            Destination::Typed { path, replace } => {
                answer.keep(files::save(&file, &typed_path(&path), replace));
            }
            Destination::Picker(picker) => {
                let dialog = self.dialog();
                threads::detach(move || {
                    if let Some(path) = pick_to_save(dialog, picker, &file.name) {
                        answer.keep(files::save(&file, &path, true));
                    }
                });
            }
        }
    }

    fn suggest_path(&self, name: &str) -> String {
        let home = std::env::home_dir().unwrap_or_default();
        home.join(name).display().to_string()
    }

    fn print(&self, page: &str) -> io::Result<()> {
        // The browser reads it later, so it is left for the system to clear away.
        let (mut file, path) = tempfile::Builder::new()
            .prefix("gangplank-")
            .suffix(".html")
            .tempfile()?
            .keep()?;
        file.write_all(page.as_bytes())?;
        open::that_detached(path)
    }

    fn play(&self, cue: Cue) {
        speaker::play(cue);
    }

    fn speak(&self, utterance: Utterance) {
        self.voice.say(utterance);
    }

    fn voices(&self, language: Language) -> Vec<Voice> {
        super::voice::voices(language)
    }

    fn has_voice(&self, language: Language) -> bool {
        !self.voice.lacks(language)
    }

    fn language_among(&self, offered: &[Language]) -> Option<Language> {
        let mut spoken = sys_locale::get_locales().filter_map(|code| Language::from_code(&code));
        spoken.find(|language| offered.contains(language))
    }
}

/// Shows a message in a dialog of the system's, and waits for it to be closed.
pub fn show_error(title: &str, sentence: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error);
    dialog.set_title(title).set_description(sentence).show();
}
