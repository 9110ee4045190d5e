//! Work on other threads.

use std::{io, thread, time::Duration};

/// Starts some work, and does not wait for it.
pub fn spawn(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().spawn(work).map(drop)
}

/// As [`spawn`], for work whose failure to start needs no more than a line in the log.
pub fn detach(work: impl FnOnce() + Send + 'static) {
    if let Err(error) = spawn(Box::new(work)) {
        log::error!("a thread could not start: {error}");
    }
}

/// Calls `work` after each pause, until it returns false.
pub fn repeat(pause: Duration, mut work: impl FnMut() -> bool + Send + 'static) {
    detach(move || {
        thread::sleep(pause);
        while work() {
            thread::sleep(pause);
        }
    });
}

/// What ends this thread's [`rest`] early.
pub fn waker() -> impl Fn() + Send + Sync + 'static {
    let sleeper = thread::current();
    move || sleeper.unpark()
}

/// Waits until this thread is woken, but no longer than this.
pub fn rest(longest: Duration) {
    thread::park_timeout(longest);
}

/// Starts some work, and returns what waits for its answer. A panic in the work goes on there.
pub fn meanwhile<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> impl FnOnce() -> T {
    let worker = thread::spawn(work);
    || {
        worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
