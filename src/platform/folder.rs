//! Where the store is kept.

use std::{any::Any, io, sync::Arc, time::SystemTime};

use rusqlite::Connection;

use super::files::FileName;

/// What changes whenever the database's file does: its length and its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp(pub u64, pub SystemTime);

/// Whether a reader heeds other programs' locks.
#[derive(Clone, Copy)]
pub enum Locking {
    Heeded,
    Ignored,
}

/// Where the store is kept.
#[derive(Clone)]
pub enum DataPlace {
    Folder(Arc<dyn DataFolder>),
    /// A browser's storage, which can hold no database.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    Files(Arc<dyn DataFiles>),
    Nowhere,
}

impl From<Option<Arc<dyn DataFolder>>> for DataPlace {
    fn from(folder: Option<Arc<dyn DataFolder>>) -> Self {
        folder.map_or(Self::Nowhere, Self::Folder)
    }
}

/// Files by name, which other programs or tabs may change at any time.
pub trait DataFiles: Send + Sync {
    /// Whether nothing at all can be kept here.
    fn is_blocked(&self) -> bool {
        false
    }

    /// The names of the files, in order.
    fn files(&self) -> Vec<String>;

    fn read(&self, file: &str) -> io::Result<Vec<u8>>;

    /// Writes a file whole or not at all.
    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, file: &str);
}

/// The folder of saved data: a database, and files beside it. Each is private to its owner.
pub trait DataFolder: DataFiles {
    fn name(&self) -> FileName;

    /// What messages call a file in it.
    fn name_of(&self, file: &str) -> FileName;

    fn database_name(&self) -> FileName;

    /// Makes the folder and an empty database, if they are missing.
    fn create(&self) -> io::Result<()>;

    /// Makes the store and its copies private, and deletes what a killed program left half written.
    fn tidy(&self);

    fn connect(&self) -> rusqlite::Result<Connection>;

    fn connect_to_read(&self, locking: Locking) -> rusqlite::Result<Connection>;

    fn stamp(&self) -> Option<Stamp>;

    /// Puts these bytes in the database's place, and returns where the file as it was is kept.
    fn replace_damaged(&self, mended: &[u8]) -> io::Result<FileName>;

    /// Waits until no other program is mending or restoring the store, and bars them while the result is held.
    fn lock(&self) -> io::Result<Box<dyn Any>>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// `STEM-1.db`, or the next number that is free.
    fn free_name(&self, stem: &str) -> String {
        let taken = self.files();
        let mut names = (1..=taken.len() + 1).map(|number| format!("{stem}-{number}.db"));
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}
