//! Work on another thread. Dropping a job cancels it, so a stale answer can never arrive.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, TryRecvError},
    },
    thread,
    time::Duration,
};

use crate::progress::Progress;

pub struct Job<T> {
    progress: Arc<Progress>,
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let (progress, starter) = (Arc::new(Progress::default()), thread::current());
        let (sender, answer) = mpsc::channel();
        let watched = Arc::clone(&progress);
        // If no thread can be had, the sender is dropped and the job ends with no answer.
        _ = thread::Builder::new().spawn(move || {
            _ = sender.send(work(&watched));
            starter.unpark();
        });
        Self { progress, answer }
    }

    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub fn wait(self, mut tick: impl FnMut(f32)) -> Option<T> {
        loop {
            match self.answer.recv_timeout(Duration::from_millis(100)) {
                Err(RecvTimeoutError::Timeout) => tick(self.fraction()),
                answer => return answer.ok(),
            }
        }
    }
}

/// The job's answer, if it has come. A job that has ended is taken out of its slot.
pub fn finish<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    match slot.as_ref()?.answer.try_recv() {
        Err(TryRecvError::Empty) => None,
        answer => {
            *slot = None;
            answer.ok()
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
