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

/// A note's start and length in seconds, its pitch at each end in hertz, and its loudness.
type Note = (f32, f32, [f32; 2], f32);

impl Cue {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Key => &[(0.0, 0.05, [620.0, 480.0], 0.10)],
            Self::Hit => &[
                (0.0, 0.16, [659.3; 2], 0.14),
                (0.08, 0.26, [987.8; 2], 0.14),
            ],
            Self::Miss => &[
                (0.0, 0.14, [196.0, 165.0], 0.22),
                (0.12, 0.22, [165.0, 123.0], 0.22),
            ],
            Self::Splash => &[
                (0.0, 0.45, [880.0, 260.0], 0.10),
                (0.75, 0.09, [300.0, 700.0], 0.10),
                (0.9, 0.09, [380.0, 900.0], 0.08),
            ],
            Self::Win => &[
                (0.0, 0.2, [523.3; 2], 0.13),
                (0.11, 0.2, [659.3; 2], 0.13),
                (0.22, 0.2, [784.0; 2], 0.13),
                (0.33, 0.6, [1046.5; 2], 0.13),
                (0.33, 0.6, [659.3; 2], 0.07),
            ],
        }
    }

    /// One channel, from -1 to 1.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        const SPRAY: (f32, f32) = (0.42, 0.55);
        let rate = rate as f32;
        let seconds = self
            .notes()
            .iter()
            .map(|&(start, length, ..)| start + length)
            .fold(0.0, f32::max);
        let mut samples = vec![0.0; (seconds * rate) as usize + 1];
        let mut add = |(start, length): (f32, f32), wave: &mut dyn FnMut(f32) -> f32| {
            let span = samples
                .iter_mut()
                .skip((start * rate) as usize)
                .take((length * rate) as usize);
            for (index, sample) in span.enumerate() {
                let time = index as f32 / rate;
                // Both ends fade, as a sudden edge would click.
                *sample += wave(time) * (time / 0.005).min(1.0) * (1.0 - time / length).powi(2);
            }
        };
        for &(start, length, [from, to], loudness) in self.notes() {
            add((start, length), &mut |time| {
                let phase = TAU * time * (from + (to - from) * time / length / 2.0);
                loudness * (phase.sin() + 0.2 * (2.0 * phase).sin())
            });
        }
        if self == Self::Splash {
            let mut level = 0.0;
            add(SPRAY, &mut |_| {
                level += (rand::random_range(-0.6..0.6) - level) * (6000.0 / rate).min(1.0);
                level
            });
        }
        samples
    }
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
