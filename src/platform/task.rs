//! An answer that comes later: from a thread, a file picker or a browser.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender, TryRecvError},
};

/// Starts some work, and does not wait for it.
pub type Spawn = fn(Box<dyn FnOnce() + Send>) -> io::Result<()>;

/// The end that waits for the answer.
pub struct Task<T>(Receiver<T>);

/// The end that gives it. Dropping it unkept, as a panic does, tells the task that none will come.
pub struct Promise<T> {
    answer: Sender<T>,
    /// It comes last, so that it is dropped last: whoever wakes must find the sender gone.
    _wake: Wake,
}

/// Calls its function when it is dropped.
struct Wake(Box<dyn Fn() + Send>);

pub enum Polled<T> {
    Waiting,
    Answered(T),
    Abandoned,
}

impl<T> Task<T> {
    /// Makes both ends. `wake` is called once the promise is kept or dropped.
    pub fn new(wake: impl Fn() + Send + 'static) -> (Self, Promise<T>) {
        let (answer, receiver) = mpsc::channel();
        let promise = Promise {
            answer,
            _wake: Wake(Box::new(wake)),
        };
        (Self(receiver), promise)
    }

    pub fn poll(&self) -> Polled<T> {
        match self.0.try_recv() {
            Ok(answer) => Polled::Answered(answer),
            Err(TryRecvError::Empty) => Polled::Waiting,
            Err(TryRecvError::Disconnected) => Polled::Abandoned,
        }
    }
}

impl<T> Promise<T> {
    pub fn keep(self, answer: T) {
        // Whoever asked may no longer care.
        _ = self.answer.send(answer);
    }
}

impl Drop for Wake {
    fn drop(&mut self) {
        self.0();
    }
}
