//! Work on another thread. Dropping a job cancels it, so a stale answer can never arrive.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use super::Failure;
use crate::progress::Progress;

pub struct Job<T> {
    progress: Arc<Progress>,
    answer: Receiver<T>,
}

/// Starts some work, and does not wait for it.
pub type Spawn = fn(Box<dyn FnOnce() + Send>) -> io::Result<()>;

pub fn on_a_thread(task: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().spawn(task).map(drop)
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(spawn: Spawn, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (progress, starter) = (Arc::new(Progress::default()), thread::current());
        let (sender, answer) = mpsc::channel();
        let watched = Arc::clone(&progress);
        // Work that cannot start, or that panics, drops the sender. `finish` notices that.
        _ = spawn(Box::new(move || {
            _ = sender.send(work(&watched));
            starter.unpark();
        }));
        Self { progress, answer }
    }

    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }
}

/// The job's answer, if it has come. A job that has ended is taken out of its slot.
pub fn finish<T>(slot: &mut Option<Job<T>>) -> Result<Option<T>, Failure> {
    match slot.as_ref().map(|job| job.answer.try_recv()) {
        None | Some(Err(TryRecvError::Empty)) => Ok(None),
        Some(answer) => {
            *slot = None;
            answer.map(Some).map_err(|_| Failure::JobFailed)
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
