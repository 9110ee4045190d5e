//! What the window remembers. Each field is one row of the store, as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    controller::{Options, VoyageOptions},
    model::Game,
    platform::Utterance,
    store::Store,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    pub theme: ThemeChoice,
    pub keyboard: KeyOrder,
    pub reduced_motion: bool,
    pub mute: bool,
    pub lower_case: bool,
    /// No gallows is drawn, and no denied word is played.
    pub classroom: bool,
    pub zoom: Option<f32>,
    pub window: Option<[f32; 2]>,
    pub player: String,
    /// The code of the built-in words' language. `None` until the window has first been opened.
    pub language: Option<String>,
    /// The code of the interface's language. `None` follows the system.
    pub locale: Option<String>,
    /// `None` is each game's built-in list.
    pub list: Option<String>,
    /// The id of the class that the cabin shows.
    pub class: Option<i64>,
    /// The address of the site that homework's links lead to. `None` is the one that the build was given.
    pub site: Option<String>,
    /// Whether the player has been told that this browser clears a site that is not visited.
    pub knows_of_clearing: bool,
    /// The chosen voice's id, by the code of its language.
    pub voices: BTreeMap<String, String>,
    /// By game id.
    pub games: BTreeMap<String, Options>,
    /// The last voyage that was planned.
    #[serde(rename = "itinerary")]
    pub voyage: VoyageOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyOrder {
    /// The usual keyboard of the list's language.
    #[default]
    Language,
    Qwerty,
    Azerty,
    Qwertz,
    Alphabetical,
}

impl Settings {
    pub fn site(&self) -> Option<&str> {
        let built_in = option_env!("GANGPLANK_SITE");
        self.site
            .as_deref()
            .or(built_in)
            .filter(|site| !site.is_empty())
    }

    pub fn in_chosen_voice(&self, utterance: Utterance) -> Utterance {
        let chosen = self.voices.get(utterance.language.code()).cloned();
        Utterance {
            voice: utterance.voice.or(chosen),
            ..utterance
        }
    }

    pub fn options(&self, game: Game) -> Options {
        self.games.get(game.id()).copied().unwrap_or_default()
    }

    /// Reads the stored settings. A row that makes no sense costs only its own setting.
    pub(in crate::controller) fn read(store: &Store) -> Self {
        let parse = |fields: Map<String, Value>| serde_json::from_value::<Self>(fields.into()).ok();

        let mut valid = Map::new();
        for (name, text) in store.read(|db| db.settings()).unwrap_or_default() {
            match serde_json::from_str::<Value>(&text) {
                Ok(value) if parse(Map::from_iter([(name.clone(), value.clone())])).is_some() => {
                    valid.insert(name, value);
                }
                _ => log::warn!("the setting {name} makes no sense, and has its default"),
            }
        }
        parse(valid).unwrap_or_default()
    }

    /// The rows to store for the settings that differ from the other's.
    pub(in crate::controller) fn rows_unlike(&self, other: &Self) -> Vec<(String, String)> {
        let (Ok(Value::Object(fields)), Ok(other)) =
            (serde_json::to_value(self), serde_json::to_value(other))
        else {
            return Vec::new();
        };
        fields
            .into_iter()
            .filter(|(name, value)| other[name] != *value)
            .map(|(name, value)| (name, value.to_string()))
            .collect()
    }
}
