//! Runs a library where a panic or an endless loop in it can do no harm.

use std::{
    io, panic,
    sync::Once,
    thread,
    time::{Duration, Instant},
};

use super::threads;
use crate::platform::{Polled, Task};

const THREAD_NAME: &str = "gangplank-reader";
/// The thread's stack. Readers of documents recurse as deeply as their files nest.
const STACK_BYTES: usize = 16 << 20;
/// How often it is asked whether the answer is still wanted.
const POLL_PAUSE: Duration = Duration::from_millis(50);

/// Does some work on a thread of its own, and waits for it.
///
/// `None` if the work panicked, ran out of time or was no longer wanted. A thread cannot be stopped, so it is left behind.
pub fn isolate<T: Send + 'static>(
    time_limit: Duration,
    is_wanted: impl Fn() -> bool,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<Option<T>> {
    silence_reader_panics();

    let (task, promise) = Task::new(threads::waker());
    let builder = thread::Builder::new()
        .name(THREAD_NAME.to_owned())
        .stack_size(STACK_BYTES);
    builder.spawn(move || promise.keep(work()))?;

    let start = Instant::now();
    while start.elapsed() < time_limit && is_wanted() {
        match task.poll() {
            Polled::Waiting => threads::rest(POLL_PAUSE),
            Polled::Answered(answer) => return Ok(Some(answer)),
            Polled::Abandoned => break,
        }
    }
    Ok(None)
}

/// Sends a reader's panics to the log alone, as the refusal says all that a player needs.
/// Every other thread's panics are told as before.
fn silence_reader_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(THREAD_NAME) {
                usual(panic);
            } else if let Some(place) = panic.location() {
                log::warn!("a reader panicked at {place}");
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_or_an_endless_wait_gives_no_answer() {
        let works: [fn() -> u8; 3] = [
            || panic!("a library's fault"),
            || loop {
                thread::park();
            },
            || 7,
        ];
        let limits = [60_000, 100, 60_000].map(Duration::from_millis);
        let answers = [0, 1, 2].map(|case| isolate(limits[case], || true, works[case]).unwrap());
        assert_eq!(answers, [None, None, Some(7)]);
    }
}
