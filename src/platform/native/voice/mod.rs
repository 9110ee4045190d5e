//! The system's voice, on a thread of its own.

#[cfg_attr(target_os = "linux", path = "programs.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system.rs")]
mod engine;
#[cfg(any(test, not(target_os = "linux")))]
mod ranking;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

pub use engine::voices;

use crate::{
    model::Language,
    platform::{Utterance, native::threads},
};

/// How often the voice is checked on while it speaks, and so how soon a new word cuts it short.
const POLL_PAUSE: Duration = Duration::from_millis(20);

/// Speaks without waiting. A new word cuts the last one short.
#[derive(Default)]
pub struct Speaker {
    queue: Mutex<Option<Sender<Utterance>>>,
    record: Arc<Mutex<Record>>,
}

/// How each language has fared.
#[derive(Default)]
struct Record {
    failures_in_a_row: HashMap<Language, u32>,
    /// The language that has failed once, and is being tried again.
    on_trial: Option<Language>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Speaker {
    pub fn say(&self, utterance: Utterance) {
        let mut record = locked(&self.record);
        let has_failed_once = record.failures_in_a_row.get(&utterance.language) == Some(&1);
        record.on_trial = has_failed_once.then_some(utterance.language);

        let mut queue = locked(&self.queue);
        _ = queue
            .get_or_insert_with(|| self.start_thread())
            .send(utterance);
    }

    fn start_thread(&self) -> Sender<Utterance> {
        let (sender, utterances) = mpsc::channel();
        let record = Arc::clone(&self.record);
        threads::detach(move || serve(&utterances, &record));
        sender
    }

    /// Whether the latest word of this language could not be spoken.
    pub fn lacks(&self, language: Language) -> bool {
        let record = locked(&self.record);
        record.failures_in_a_row.contains_key(&language) && record.on_trial != Some(language)
    }
}

/// Speaks each utterance as it comes, and notes how that went.
fn serve(utterances: &Receiver<Utterance>, record: &Mutex<Record>) {
    let mut engine = engine::Engine::default();
    let mut next = utterances.recv().ok();
    while let Some(utterance) = next {
        let mut interruption = None;
        let was_spoken = engine.speak(&utterance, || match utterances.recv_timeout(POLL_PAUSE) {
            Ok(newer) => {
                interruption = Some(newer);
                true
            }
            Err(error) => error == RecvTimeoutError::Disconnected,
        });

        locked(record).note(utterance.language, was_spoken);
        next = interruption.or_else(|| utterances.recv().ok());
    }
}

impl Record {
    fn note(&mut self, language: Language, was_spoken: bool) {
        self.on_trial = None;
        if was_spoken {
            self.failures_in_a_row.remove(&language);
        } else {
            *self.failures_in_a_row.entry(language).or_default() += 1;
        }
    }
}

/// Speaks, and returns once it has been said. False if no voice could say it.
#[cfg(feature = "terminal")]
pub fn speak_whole(utterance: &Utterance) -> bool {
    engine::Engine::default().speak(utterance, || {
        std::thread::sleep(POLL_PAUSE);
        false
    })
}
