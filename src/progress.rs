//! The link between long work and whoever is waiting for it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// How far a job has come, and whether it is still wanted.
#[derive(Debug, Default)]
pub struct Progress {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

/// The job was cancelled before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    pub fn advance(&self, share: f32) {
        let add = |bits| Some((f32::from_bits(bits) + share).to_bits());
        _ = self.fraction_bits.fetch_update(Relaxed, Relaxed, add);
    }

    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed)).clamp(0.0, 1.0)
    }
}
