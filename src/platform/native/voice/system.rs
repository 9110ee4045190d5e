//! The voices of Windows (WinRT) and macOS (AVFoundation).

use tts::Tts;

use crate::{
    model::Language,
    platform::{Utterance, Voice, native::voice::ranking::rank},
};

/// The rates of speech, as shares of the system's usual one.
const USUAL_RATE: f32 = 0.9;
const SLOW_RATE: f32 = 0.6;
/// The most pauses that one utterance is waited for, in case the system never tells of its end.
const MOST_PAUSES: u32 = 1500;

/// It is made when it is first wanted, and again after a failure.
#[derive(Default)]
pub struct Engine(Option<Tts>);

fn best_first(tts: &Tts, language: Language) -> Vec<tts::Voice> {
    let own_locales: Vec<String> = sys_locale::get_locales().collect();
    let mut voices = tts.voices().unwrap_or_default();
    voices.retain(|voice| Language::from_code(voice.language().as_str()) == Some(language));
    voices.sort_by_cached_key(|voice| rank(&voice.id(), voice.language().as_str(), &own_locales));
    voices
}

pub fn voices(language: Language) -> Vec<Voice> {
    let voices = Tts::default().map(|tts| best_first(&tts, language));
    let named = |voice: tts::Voice| Voice {
        id: voice.id(),
        name: format!("{} ({})", voice.name(), voice.language()),
    };
    voices.unwrap_or_default().into_iter().map(named).collect()
}

impl Engine {
    /// Speaks until it has been said, or `is_interrupted` after a pause. False if no voice could say it.
    pub fn speak(
        &mut self,
        utterance: &Utterance,
        mut is_interrupted: impl FnMut() -> bool,
    ) -> bool {
        let Some(mut tts) = self.0.take().or_else(|| Tts::default().ok()) else {
            return false;
        };
        if start(&mut tts, utterance).is_none() {
            return false;
        }

        for _ in 0..MOST_PAUSES {
            if is_interrupted() || !tts.is_speaking().unwrap_or(false) {
                break;
            }
        }
        self.0 = Some(tts);
        true
    }
}

fn start(tts: &mut Tts, utterance: &Utterance) -> Option<()> {
    let voices = best_first(tts, utterance.language);
    let chosen = voices
        .iter()
        .find(|voice| Some(voice.id()) == utterance.voice);
    tts.set_voice(chosen.or(voices.first())?).ok()?;

    let share = if utterance.is_slow {
        SLOW_RATE
    } else {
        USUAL_RATE
    };
    tts.set_rate((tts.normal_rate() * share).max(tts.min_rate()))
        .ok()?;
    tts.speak(&utterance.text, true).ok().map(drop)
}
