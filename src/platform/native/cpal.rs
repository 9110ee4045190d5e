//! Sound on Windows and macOS. One thread keeps one output, as opening the device on a new thread for
//! each sound can crash Windows.

use std::{
    collections::VecDeque,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::platform::Cue;

/// How long after a cue the output is paused, so that an idle window uses no CPU. No sound is as long.
const QUIET: Duration = Duration::from_secs(2);

pub fn play(cue: Cue) {
    static CUES: LazyLock<Sender<Cue>> = LazyLock::new(|| {
        let (sender, cues) = mpsc::channel();
        _ = thread::Builder::new().spawn(move || serve(&cues));
        sender
    });
    _ = CUES.send(cue);
}

fn serve(cues: &Receiver<Cue>) {
    let mut kept: Option<Output> = None;
    while let Ok(first) = cues.recv() {
        // Headphones may have been pulled out since the last sound.
        kept = kept
            .filter(|output| !output.has_failed.load(Relaxed))
            .or_else(Output::open);
        let Some(output) = &kept else {
            continue;
        };

        output.add(first);
        _ = output.stream.play();
        while let Ok(cue) = cues.recv_timeout(QUIET) {
            output.add(cue);
        }
        _ = output.stream.pause();
    }
}

struct Output {
    stream: cpal::Stream,
    rate: u32,
    /// The samples still to be played.
    waiting: Arc<Mutex<VecDeque<f32>>>,
    has_failed: Arc<AtomicBool>,
}

impl Output {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels).max(1);
        let rate = config.sample_rate;

        let waiting = Arc::<Mutex<VecDeque<f32>>>::default();
        let source = Arc::clone(&waiting);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut source = source.lock().ok();
            for frame in buffer.chunks_mut(channels) {
                let sample = source.as_mut().and_then(|source| source.pop_front());
                frame.fill(sample.unwrap_or(0.0));
            }
        };

        let has_failed = Arc::<AtomicBool>::default();
        let failure = Arc::clone(&has_failed);
        let stream = device
            .build_output_stream(config, fill, move |_| failure.store(true, Relaxed), None)
            .ok()?;

        Some(Self {
            stream,
            rate,
            waiting,
            has_failed,
        })
    }

    /// Mixes a sound into whatever is playing.
    fn add(&self, cue: Cue) {
        let samples = cue.samples(self.rate);
        let Ok(mut waiting) = self.waiting.lock() else {
            return;
        };

        let length = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        for (mixed, sample) in waiting.iter_mut().zip(samples) {
            *mixed += sample;
        }
    }
}
