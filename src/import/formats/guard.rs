//! Runs a library on a file, so that a panic or an endless loop in it is only a refusal.

use std::{
    panic,
    sync::{
        Once,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{
    import::{Cause, Format},
    progress::Progress,
};

const THREAD: &str = "gangplank-reader";

/// Many times what a sound file of this size takes on a slow computer.
fn time_limit(bytes: usize) -> Duration {
    Duration::from_secs(15 + 20 * (bytes as u64 >> 20))
}

pub fn guarded<T: Send + 'static>(
    format: Format,
    bytes: &[u8],
    progress: &Progress,
    read: fn(&[u8]) -> Result<T, Cause>,
) -> Result<T, Cause> {
    within(
        time_limit(bytes.len()),
        format,
        bytes.to_vec(),
        progress,
        read,
    )
}

/// A thread cannot be stopped, so one that runs out of time is left behind.
fn within<T: Send + 'static>(
    time_limit: Duration,
    format: Format,
    bytes: Vec<u8>,
    progress: &Progress,
    read: fn(&[u8]) -> Result<T, Cause>,
) -> Result<T, Cause> {
    hush_panics();
    let (sender, answer) = mpsc::channel();
    let builder = thread::Builder::new()
        .name(THREAD.to_owned())
        .stack_size(16 << 20);
    builder.spawn(move || _ = sender.send(read(&bytes)))?;
    let start = Instant::now();
    while start.elapsed() < time_limit {
        match answer.recv_timeout(Duration::from_millis(50)) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Timeout) => progress.check()?,
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Err(Cause::ReaderFailed(format))
}

/// The refusal says all that a player needs. Every other thread's panics are told as before.
fn hush_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD) {
                usual(panic);
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_or_an_endless_wait_is_a_refusal() {
        let readers: [fn(&[u8]) -> _; 2] = [
            |_| panic!("a library's fault"),
            |_| loop {
                thread::park();
            },
        ];
        for read in readers {
            let outcome = within::<()>(
                Duration::from_millis(100),
                Format::Pdf,
                Vec::new(),
                &Progress::default(),
                read,
            );
            assert!(matches!(outcome, Err(Cause::ReaderFailed(Format::Pdf))));
        }
    }
}
