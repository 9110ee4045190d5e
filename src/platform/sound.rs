//! Short, soft sounds, made from sine waves and noise.

use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Key,
    Hit,
    Miss,
    Splash,
    Win,
}

/// How long a sound takes to reach its loudness, in seconds.
const FADE_IN: f32 = 0.005;
/// The loudness of the octave above a note, as a share of the note's own.
const OVERTONE: f32 = 0.2;

/// When the noise of a splash is heard.
const SPRAY: Span = Span {
    start: 0.42,
    length: 0.55,
};
/// The bound on that noise's random samples.
const SPRAY_LOUDNESS: f32 = 0.6;
/// How fast, per second, the noise follows its random samples. Less is duller.
const SPRAY_BRIGHTNESS: f32 = 6000.0;

/// A stretch of a sound, in seconds.
#[derive(Clone, Copy)]
struct Span {
    start: f32,
    length: f32,
}

struct Note {
    span: Span,
    /// Its pitch at each end, in hertz.
    pitch: [f32; 2],
    loudness: f32,
}

const KEY: &[Note] = &[Note::new(0.0, 0.05, [620.0, 480.0], 0.10)];
const HIT: &[Note] = &[
    Note::new(0.0, 0.16, [659.3; 2], 0.14),
    Note::new(0.08, 0.26, [987.8; 2], 0.14),
];
const MISS: &[Note] = &[
    Note::new(0.0, 0.14, [196.0, 165.0], 0.22),
    Note::new(0.12, 0.22, [165.0, 123.0], 0.22),
];
const SPLASH: &[Note] = &[
    Note::new(0.0, 0.45, [880.0, 260.0], 0.10),
    Note::new(0.75, 0.09, [300.0, 700.0], 0.10),
    Note::new(0.9, 0.09, [380.0, 900.0], 0.08),
];
const WIN: &[Note] = &[
    Note::new(0.0, 0.2, [523.3; 2], 0.13),
    Note::new(0.11, 0.2, [659.3; 2], 0.13),
    Note::new(0.22, 0.2, [784.0; 2], 0.13),
    Note::new(0.33, 0.6, [1046.5; 2], 0.13),
    Note::new(0.33, 0.6, [659.3; 2], 0.07),
];

impl Note {
    const fn new(start: f32, length: f32, pitch: [f32; 2], loudness: f32) -> Self {
        Self {
            span: Span { start, length },
            pitch,
            loudness,
        }
    }

    /// Its wave, this many seconds after its start.
    fn level_at(&self, time: f32) -> f32 {
        let [from, to] = self.pitch;
        let mean_pitch = from + (to - from) * time / self.span.length / 2.0;
        let phase = TAU * time * mean_pitch;
        self.loudness * (phase.sin() + OVERTONE * (2.0 * phase).sin())
    }
}

impl Cue {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Key => KEY,
            Self::Hit => HIT,
            Self::Miss => MISS,
            Self::Splash => SPLASH,
            Self::Win => WIN,
        }
    }

    /// The sound as one channel, from -1 to 1.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let rate = rate as f32;
        let notes = self.notes();
        let ends = notes.iter().map(|note| note.span.start + note.span.length);
        let seconds = ends.fold(0.0, f32::max);

        let mut samples = vec![0.0; (seconds * rate) as usize + 1];
        for note in notes {
            mix(&mut samples, rate, note.span, |time| note.level_at(time));
        }
        if self == Self::Splash {
            mix_spray(&mut samples, rate);
        }
        samples
    }
}

/// Adds a wave to a span of the samples. Both ends fade, as a sudden edge would click.
fn mix(samples: &mut [f32], rate: f32, span: Span, mut wave: impl FnMut(f32) -> f32) {
    let first = (span.start * rate) as usize;
    let count = (span.length * rate) as usize;

    for (index, sample) in samples.iter_mut().skip(first).take(count).enumerate() {
        let time = index as f32 / rate;
        let fade_in = (time / FADE_IN).min(1.0);
        let fade_out = (1.0 - time / span.length).powi(2);
        *sample += wave(time) * fade_in * fade_out;
    }
}

/// Adds the smoothed noise of a splash.
fn mix_spray(samples: &mut [f32], rate: f32) {
    let step = (SPRAY_BRIGHTNESS / rate).min(1.0);
    let mut level: f32 = 0.0;
    mix(samples, rate, SPRAY, |_| {
        let noise: f32 = rand::random_range(-SPRAY_LOUDNESS..SPRAY_LOUDNESS);
        level += (noise - level) * step;
        level
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_soft_and_free_of_clicks() {
        for cue in [Cue::Key, Cue::Hit, Cue::Miss, Cue::Splash, Cue::Win] {
            let samples = cue.samples(44_100);
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(
                samples.len() < 44_100 && (0.05..0.7).contains(&peak),
                "{cue:?} peaks at {peak}"
            );
            assert!(
                samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001,
                "{cue:?}"
            );
        }
    }
}
