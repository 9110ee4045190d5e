//! The browser's pickers, share sheet, speaker and voices.

use std::{io, sync::Arc};

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::page;
use crate::{
    model::Language,
    platform::{
        Cue, Desktop, Destination, FileName, InputFile, Opened, Origin, OutputFile, Promise,
        SaveError, Unreadable, Utterance, Voice, Wanted,
    },
};

/// The sounds' samples a second. The browser converts them to the device's.
const SAMPLE_RATE: u32 = 44_100;

pub struct Browser;

async fn chosen_file(from: Origin) -> Option<File> {
    match from {
        Origin::Picker(_) => page::pick().await.ok()?.dyn_into().ok(),
        Origin::Dropped(files) => files.first()?.web_file().cloned(),
        Origin::Typed(_) => None,
    }
}

async fn bytes_of(file: &File, most_bytes: u64) -> Result<Arc<Vec<u8>>, Unreadable> {
    if file.size() > most_bytes as f64 {
        return Err(Unreadable::TooBig);
    }
    match file.array_buffer().await {
        Ok(buffer) => Ok(Arc::new(Uint8Array::new(&buffer).to_vec())),
        Err(_) => Err(Unreadable::System(
            io::Error::from(io::ErrorKind::NotFound).into(),
        )),
    }
}

impl Desktop for Browser {
    fn is_browser(&self) -> bool {
        true
    }

    fn open(&self, from: Origin, wanted: Wanted, answer: Promise<Opened>) {
        spawn_local(async move {
            let Some(file) = chosen_file(from).await else {
                return;
            };
            let file = InputFile {
                name: FileName(file.name()),
                origin: file.name(),
                bytes: bytes_of(&file, wanted.most_bytes).await,
            };
            answer.keep(Opened {
                files: vec![file],
                has_folder: false,
            });
        });
    }

    fn save(&self, file: OutputFile, _: Destination, answer: Promise<Result<FileName, SaveError>>) {
        page::download(&file.name, &file.bytes);
        answer.keep(Ok(FileName(file.name)));
    }

    fn call_room(&self, call: &str) {
        page::call_room(call);
    }

    fn can_share(&self) -> bool {
        page::can_share()
    }

    fn share(&self, file: OutputFile) {
        page::share(&file.name, &file.bytes);
    }

    fn can_paste(&self) -> bool {
        page::can_paste()
    }

    fn paste(&self) {
        page::paste();
    }

    fn play(&self, cue: Cue) {
        page::play_samples(&cue.samples(SAMPLE_RATE), SAMPLE_RATE);
    }

    fn speak(&self, utterance: Utterance) {
        page::say(
            &utterance.text,
            utterance.language.code(),
            utterance.is_slow,
            utterance.voice.as_deref(),
        );
    }

    fn voices(&self, language: Language) -> Vec<Voice> {
        serde_json::from_str(&page::voices(language.code())).unwrap_or_default()
    }

    fn has_voice(&self, language: Language) -> bool {
        !page::lacks_voice(language.code())
    }

    fn language_among(&self, offered: &[Language]) -> Option<Language> {
        let codes = web_sys::window()?.navigator().languages();
        let mut spoken = codes
            .iter()
            .filter_map(|code| Language::from_code(&code.as_string()?));
        spoken.find(|language| offered.contains(language))
    }
}
