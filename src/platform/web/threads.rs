//! A page has one thread, so work is done where it is asked for.

use std::{io, time::Duration};

#[expect(clippy::unnecessary_wraps, reason = "the desktop's can fail")]
pub fn spawn(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    work();
    Ok(())
}

/// Nothing can run between frames. The store's backlog, which asks for this, is tried at each change too.
pub fn repeat(_pause: Duration, _work: impl FnMut() -> bool + Send + 'static) {}

pub fn waker() -> impl Fn() + Send + 'static {
    || {}
}

/// All work has ended by the time that anything could wait for it.
pub fn rest(_longest: Duration) {}
