//! Work on another thread. Dropping a job cancels it, so a stale answer can never arrive.

use std::{
    io,
    sync::{
        Arc, Weak,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use super::Failure;
use crate::progress::Progress;

/// The jobs that are still wanted, whichever activity started them.
#[derive(Default)]
pub struct Jobs(Vec<Weak<Ticket>>);

/// It lasts as long as its job is wanted. The work itself holds only the progress inside it.
struct Ticket(Arc<Progress>);

impl Jobs {
    pub fn add<T>(&mut self, job: &Job<T>) {
        self.0.retain(|ticket| ticket.strong_count() > 0);
        self.0.push(Arc::downgrade(&job.ticket));
    }

    /// How far the earliest has come, if there is any.
    pub fn progress(&self) -> Option<f32> {
        let earliest = self.0.iter().find_map(Weak::upgrade)?;
        Some(earliest.0.fraction())
    }
}

pub struct Job<T> {
    ticket: Arc<Ticket>,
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
        Self {
            ticket: Arc::new(Ticket(progress)),
            answer,
        }
    }

    pub fn fraction(&self) -> f32 {
        self.ticket.0.fraction()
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
        self.ticket.0.cancel();
    }
}
