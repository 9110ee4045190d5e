//! Work in the background. Dropping a job cancels it, so a stale answer can never arrive.

use std::sync::{Arc, Weak};

use super::Failure;
use crate::{
    platform::{Polled, Spawn, Task, threads},
    progress::Progress,
};

pub struct Job<T> {
    ticket: Arc<Ticket>,
    task: Task<T>,
}

/// A handle that lasts as long as its job is wanted. The work itself holds only the progress inside it.
struct Ticket(Arc<Progress>);

/// The jobs that are still wanted, whichever activity started them.
#[derive(Default)]
pub struct Jobs(Vec<Weak<Ticket>>);

impl Jobs {
    pub fn start<T: Send + 'static>(
        &mut self,
        spawn: Spawn,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let progress = Arc::new(Progress::default());
        let ticket = Arc::new(Ticket(Arc::clone(&progress)));
        self.0.retain(|ticket| ticket.strong_count() > 0);
        self.0.push(Arc::downgrade(&ticket));

        // Work that cannot start, or that panics, drops its promise, and `finish` notices that.
        let (task, promise) = Task::new(threads::waker());
        let started = spawn(Box::new(move || promise.keep(work(&progress))));
        if let Err(error) = started {
            log::error!("a job could not start: {error}");
        }
        Job { ticket, task }
    }

    /// How far the earliest has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        let earliest = self.0.iter().find_map(Weak::upgrade)?;
        Some(earliest.0.fraction())
    }
}

impl<T> Job<T> {
    pub fn fraction(&self) -> f32 {
        self.ticket.0.fraction()
    }
}

/// The job's answer, if it has come. A job that has ended is taken out of its slot.
pub fn finish<T>(slot: &mut Option<Job<T>>) -> Result<Option<T>, Failure> {
    let outcome = match slot.as_ref().map(|job| job.task.poll()) {
        None | Some(Polled::Waiting) => return Ok(None),
        Some(Polled::Answered(answer)) => Ok(Some(answer)),
        Some(Polled::Abandoned) => Err(Failure::JobFailed),
    };
    *slot = None;
    outcome
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
