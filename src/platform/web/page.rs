//! What the page's scripts offer. Each namespace is an object in the file of that name in `web/page`.

use js_sys::{Function, Promise};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = files, js_name = now)]
    pub fn file_now(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = offline, js_name = prepare)]
    pub fn prepare_offline(language: &str);

    #[wasm_bindgen(js_namespace = storage, js_name = isBlocked)]
    pub fn is_storage_blocked() -> bool;
    #[wasm_bindgen(js_namespace = storage, js_name = isClearedWhenUnused)]
    pub fn is_cleared_when_unused() -> bool;
    #[wasm_bindgen(js_namespace = storage, js_name = names)]
    pub fn stored_names() -> String;
    #[wasm_bindgen(js_namespace = storage, js_name = read)]
    pub fn read_stored(name: &str) -> Option<String>;
    #[wasm_bindgen(js_namespace = storage, js_name = write)]
    pub fn write_stored(name: &str, text: &str) -> bool;
    #[wasm_bindgen(js_namespace = storage, js_name = remove)]
    pub fn remove_stored(name: &str);
    #[wasm_bindgen(js_namespace = storage, js_name = guard)]
    pub fn guard_unsaved(has_unsaved_work: bool);

    #[wasm_bindgen(js_namespace = transfers)]
    pub fn pick() -> Promise;
    #[wasm_bindgen(js_namespace = transfers)]
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = transfers, js_name = canShare)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_namespace = transfers)]
    pub fn share(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = transfers)]
    pub fn copy(text: &str);
    #[wasm_bindgen(js_namespace = transfers, js_name = canPaste)]
    pub fn can_paste() -> bool;
    #[wasm_bindgen(js_namespace = transfers)]
    pub fn paste();

    #[wasm_bindgen(js_namespace = sound, js_name = play)]
    pub fn play_samples(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_namespace = voice)]
    pub fn say(text: &str, language: &str, is_slow: bool, voice: Option<&str>);
    #[wasm_bindgen(js_namespace = voice, js_name = list)]
    pub fn voices(language: &str) -> String;
    #[wasm_bindgen(js_namespace = voice, js_name = lacks)]
    pub fn lacks_voice(language: &str) -> bool;

    #[wasm_bindgen(js_namespace = reader)]
    pub fn announce(sentence: &str);
    #[wasm_bindgen(js_namespace = reader)]
    pub fn mirror(nodes: &str, locale: &str);

    #[wasm_bindgen(js_namespace = trail, js_name = follow)]
    pub fn follow_trail(depth: usize, play: &str);
    #[wasm_bindgen(js_namespace = trail, js_name = play)]
    pub fn play_before_reload() -> String;
    #[wasm_bindgen(js_namespace = trail)]
    pub fn fragment() -> String;

    #[wasm_bindgen(js_namespace = room, js_name = isHere)]
    pub fn is_in_room() -> bool;
    #[wasm_bindgen(js_namespace = room, js_name = call)]
    pub fn call_room(call: &str);

    #[wasm_bindgen(js_namespace = pace, js_name = next)]
    pub fn next_frame_in(milliseconds: f64);
    #[wasm_bindgen(js_namespace = inbox)]
    pub fn listen(wake: Function);
    #[wasm_bindgen(js_namespace = inbox, js_name = take)]
    fn take_inbox() -> String;
}

/// What the page has to tell the app.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// The browser's Back, so many times.
    Back(usize),
    /// The fragment of a link that was opened in this tab.
    Link(String),
    Paste(String),
    /// A screen reader has pressed the node of this id.
    Press(String),
    /// A pack could not be had. True if this is a page that was made without it.
    Missing(bool),
    /// What the room has answered. `None` if it has closed.
    Room(Option<String>),
}

pub fn take_messages() -> Vec<Message> {
    serde_json::from_str(&take_inbox()).unwrap_or_default()
}
