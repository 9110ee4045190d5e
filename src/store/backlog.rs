//! Writes that a lock or a full disk has held up. A thread tries them again, in order, until they are
//! made, so that they do not wait for the player's next move.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use rusqlite::{Connection, TransactionBehavior};

use super::{Outcome, is_damage, may_pass, open, transact};

const PAUSE: Duration = Duration::from_millis(200);

type Write = Box<dyn Fn(&Connection) -> Outcome<()> + Send>;

#[derive(Clone, Default)]
pub struct Backlog(Arc<Mutex<VecDeque<Write>>>);

impl Backlog {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<Write>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, folder: &Path, write: Write) {
        let mut waiting = self.waiting();
        waiting.push_back(write);
        if waiting.len() == 1 {
            let (backlog, folder) = (self.clone(), folder.to_owned());
            _ = thread::Builder::new().spawn(move || {
                while !backlog.waiting().is_empty() {
                    thread::sleep(PAUSE);
                    backlog.retry(&folder, Duration::ZERO);
                }
            });
        }
    }

    /// Makes the writes, as far as the first that must still wait. One that never can be made is dropped.
    pub fn write_out(&self, connection: &mut Connection) -> Outcome<()> {
        let mut waiting = self.waiting();
        while let Some(write) = waiting.front() {
            match transact(connection, TransactionBehavior::Immediate, write) {
                Err(error) if may_pass(&error) || is_damage(&error) => return Err(error),
                _ => waiting.pop_front(),
            };
        }
        Ok(())
    }

    fn retry(&self, folder: &Path, wait: Duration) {
        if !self.waiting().is_empty()
            && let Some(mut connection) = open::as_it_is(folder, wait)
        {
            _ = self.write_out(&mut connection);
        }
    }

    /// The last try, as the program ends.
    pub fn finish(&self, folder: &Path, wait: Duration) {
        self.retry(folder, wait);
        self.waiting().clear();
    }
}
