//! What the window needs of the desktop. Tests put their own in its place.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use eframe::egui::Context;

use super::action::FileUse;
use crate::{
    model::Language,
    platform::{
        native::voice::{Utterance, Voice},
        sound::Cue,
    },
    wording::{self, say},
};

pub trait Desktop: Send + Sync {
    /// Blocks until the player has chosen. `None` also where the desktop has no picker.
    fn pick(&self, _purpose: &FileUse) -> Option<PathBuf> {
        None
    }

    fn play(&self, _cue: Cue) {}

    fn speak(&self, _utterance: Utterance) {}

    /// Opens a web page in the browser, to be printed from there.
    fn print(&self, _page: &str) -> std::io::Result<()> {
        Ok(())
    }

    /// The first of the system's languages that is one of these.
    fn language_among(&self, _offered: &[Language]) -> Option<Language> {
        None
    }

    /// It is true until a word of this language has failed to be spoken.
    fn has_voice(&self, _language: Language) -> bool {
        false
    }
}

/// A desktop with no picker and no sound.
impl Desktop for () {}

#[derive(Default)]
pub struct Native {
    voice: Voice,
    /// What each picker is made from: it knows the window that it belongs over.
    dialog: Mutex<rfd::FileDialog>,
}

impl Native {
    pub fn set_parent(&self, window: &eframe::CreationContext<'_>) {
        if let Ok(mut dialog) = self.dialog.lock() {
            *dialog = rfd::FileDialog::new().set_parent(window);
        }
    }
}

const WORD_FILES: &[&str] = &[
    "txt",
    "csv",
    "tsv",
    "md",
    "json",
    "docx",
    "odt",
    "rtf",
    "pdf",
    "html",
    "htm",
    "xlsx",
    "xls",
    "ods",
    "apkg",
    "kvtml",
    "dic",
    "gangplank",
];

/// A file of words may have any name, so the filter is only the first of two.
fn preferring(dialog: rfd::FileDialog, kind: String, extensions: &[&str]) -> rfd::FileDialog {
    // macOS has no menu of filters, and would bar every other file.
    if cfg!(target_os = "macos") {
        return dialog;
    }
    let capitals = extensions
        .iter()
        .map(|extension| extension.to_uppercase())
        .filter(|_| cfg!(target_os = "linux"));
    let extensions: Vec<String> = extensions
        .iter()
        .map(ToString::to_string)
        .chain(capitals)
        .collect();
    dialog
        .add_filter(kind, &extensions)
        .add_filter(say!("picker-all"), &["*"])
}

impl Desktop for Native {
    fn pick(&self, purpose: &FileUse) -> Option<PathBuf> {
        let dialog = self.dialog.lock().ok()?.clone();
        let for_words = |dialog| preferring(dialog, say!("word-lists"), WORD_FILES);
        match purpose {
            FileUse::Words => for_words(dialog)
                .set_title(say!("picker-words"))
                .pick_file(),
            FileUse::Dictionary => for_words(dialog)
                .set_title(say!("picker-dictionary"))
                .pick_file(),
            FileUse::Results => dialog.set_title(say!("results-folder")).pick_folder(),
            FileUse::Restore => preferring(dialog, "Gangplank".to_owned(), &["db"])
                .set_title(say!("restore"))
                .pick_file(),
            FileUse::Save(_) | FileUse::Write { .. } | FileUse::BackUp(_) => {
                let name = purpose.file_name()?;
                let (_, extension) = name.rsplit_once('.')?;
                let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
                dialog
                    .set_title(say!("save-as"))
                    .set_file_name(&name)
                    .save_file()
            }
        }
    }

    fn play(&self, cue: Cue) {
        cue.play();
    }

    fn speak(&self, utterance: Utterance) {
        self.voice.say(utterance);
    }

    fn print(&self, page: &str) -> std::io::Result<()> {
        // The browser reads it later, so it is left for the system to clear away.
        let (mut file, path) = tempfile::Builder::new()
            .prefix("gangplank-")
            .suffix(".html")
            .tempfile()?
            .keep()?;
        std::io::Write::write_all(&mut file, page.as_bytes())?;
        open::that_detached(path)
    }

    fn language_among(&self, offered: &[Language]) -> Option<Language> {
        let mut spoken = sys_locale::get_locales().filter_map(|code| Language::from_code(&code));
        spoken.find(|language| offered.contains(language))
    }

    fn has_voice(&self, language: Language) -> bool {
        !self.voice.lacks(language)
    }
}

/// A list's name as a file's, without what some system would refuse or read as a folder.
pub fn file_name(list: &str, extension: &str) -> String {
    let stem = list
        .chars()
        .take(60)
        .collect::<String>()
        .replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
    format!(
        "{}.{extension}",
        if stem.trim().is_empty() {
            "words"
        } else {
            stem.trim()
        }
    )
}

/// A path as typed or pasted: perhaps in quotation marks, perhaps from the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => text.into(),
    }
}

/// The file picker, on a thread of its own so that the window stays alive.
pub struct Picking {
    purpose: FileUse,
    answer: Receiver<Option<PathBuf>>,
}

impl Picking {
    pub fn begin(ctx: &Context, desktop: Arc<dyn Desktop>, purpose: FileUse) -> Self {
        let (sender, answer) = mpsc::channel();
        let (ctx, wanted, locale) = (ctx.clone(), purpose.clone(), wording::locale());
        _ = thread::Builder::new().spawn(move || {
            wording::set_locale(locale);
            _ = sender.send(desktop.pick(&wanted));
            ctx.request_repaint();
        });
        Self { purpose, answer }
    }

    /// What the file was wanted for, and the file if one was chosen. `None` while the player is
    /// still choosing.
    pub fn finish(slot: &mut Option<Self>) -> Option<(FileUse, Option<PathBuf>)> {
        match slot.as_ref()?.answer.try_recv() {
            Err(TryRecvError::Empty) => None,
            answer => Some((slot.take()?.purpose, answer.ok().flatten())),
        }
    }
}
