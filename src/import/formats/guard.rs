//! Runs a library on a file, so that a panic or an endless loop in it is only a refusal.

use std::time::Duration;

use crate::{
    import::{Cause, Format},
    platform::native::isolation::isolate,
    progress::Progress,
};

/// Many times what a sound file of this size takes on a slow computer.
fn time_limit(bytes: usize) -> Duration {
    const LEAST_SECONDS: u64 = 15;
    const SECONDS_A_MEBIBYTE: u64 = 20;
    Duration::from_secs(LEAST_SECONDS + SECONDS_A_MEBIBYTE * (bytes as u64 >> 20))
}

pub fn guarded<T: Send + 'static>(
    format: Format,
    bytes: &[u8],
    progress: &Progress,
    read: fn(&[u8]) -> Result<T, Cause>,
) -> Result<T, Cause> {
    let copy = bytes.to_vec();
    let answer = isolate(
        time_limit(bytes.len()),
        || progress.check().is_ok(),
        move || read(&copy),
    )?;
    progress.check()?;
    answer.unwrap_or(Err(Cause::ReaderFailed(format)))
}
