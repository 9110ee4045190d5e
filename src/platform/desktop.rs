//! What the window needs of the system. Tests put their own in its place.

use std::{io, sync::Arc};

use eframe::egui::DroppedFileHandle;

use super::{
    files::{FileName, Opened, OutputFile, SaveError, Wanted},
    site::SiteFiles,
    sound::Cue,
    task::Promise,
};
use crate::model::Language;

/// How the system's dialog for choosing a file is set up.
#[derive(Clone, Debug)]
pub struct Picker {
    pub title: String,
    /// The name of the kind of file to show first, and its extensions. With none, several files of any kind can be chosen.
    pub kind: Option<(String, Vec<String>)>,
    /// The name of the choice that shows every file.
    pub all_files: String,
}

/// Where files to open come from.
pub enum Origin {
    Picker(Picker),
    Typed(String),
    Dropped(Vec<DroppedFileHandle>),
}

/// Where a file is saved.
pub enum Destination {
    /// The system's dialog asks for itself before it replaces a file.
    Picker(Picker),
    Typed {
        path: String,
        replace: bool,
    },
}

/// Something for the voice to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    pub text: String,
    pub language: Language,
    pub is_slow: bool,
    /// The id of the voice to use. With none, or one that is gone, it is the best for the language.
    pub voice: Option<String>,
}

impl Utterance {
    pub fn new(text: String, language: Language) -> Self {
        Self {
            text,
            language,
            is_slow: false,
            voice: None,
        }
    }
}

/// One of the system's voices.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
pub struct Voice {
    pub id: String,
    pub name: String,
}

/// The system's pickers, browser, speaker and voice.
///
/// No method waits. A promise is dropped if the player cancels, or if the system has no way to keep it.
pub trait Desktop: Send + Sync {
    /// Whether this is a page in a browser. That has no paths to type, and leaves a teacher's work to the desktop.
    fn is_browser(&self) -> bool {
        false
    }

    /// The built site, if it is on this computer.
    fn site(&self) -> Option<Arc<dyn SiteFiles>> {
        None
    }

    /// This computer's addresses on its networks, the likeliest first.
    fn addresses(&self) -> Vec<String> {
        Vec::new()
    }

    /// Sends a call to the room that this page came from. The answer arrives as a message.
    fn call_room(&self, _call: &str) {}

    /// Whether the device has a sheet that sends a file through its other apps.
    fn can_share(&self) -> bool {
        false
    }

    fn share(&self, _file: OutputFile) {}

    /// Whether a button can paste. A phone has no keys to do it with.
    fn can_paste(&self) -> bool {
        false
    }

    /// Asks for the copied text, which then arrives as any pasted text does.
    fn paste(&self) {}

    fn open(&self, _from: Origin, _wanted: Wanted, _answer: Promise<Opened>) {}

    fn save(
        &self,
        _file: OutputFile,
        _to: Destination,
        _answer: Promise<Result<FileName, SaveError>>,
    ) {
    }

    /// A path to offer for saving a file of this name.
    fn suggest_path(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Opens a web page in the browser, to be printed from there.
    fn print(&self, _page: &str) -> io::Result<()> {
        Ok(())
    }

    fn play(&self, _cue: Cue) {}

    fn speak(&self, _utterance: Utterance) {}

    /// The voices for a language, the best first. It may take a moment.
    fn voices(&self, _language: Language) -> Vec<Voice> {
        Vec::new()
    }

    /// Whether this language can be spoken. It is true until a word of it has failed to be.
    fn has_voice(&self, _language: Language) -> bool {
        false
    }

    /// The first of the system's languages that is one of these.
    fn language_among(&self, _offered: &[Language]) -> Option<Language> {
        None
    }
}

/// A desktop with no files and no sound.
impl Desktop for () {}
