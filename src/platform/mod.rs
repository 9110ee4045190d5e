//! All that depends on the system beneath the program: paths, threads, processes and devices.
//!
//! The files here are what the other layers see, and are the same everywhere. `native` and `web` do the work.

mod desktop;
mod door;
mod files;
mod folder;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod site;
mod sound;
mod task;
#[cfg(target_family = "wasm")]
pub mod web;

pub use desktop::{Desktop, Destination, Origin, Picker, Utterance, Voice};
#[cfg(target_family = "wasm")]
pub use door::open_door;
pub use door::{Call, Door};
pub use files::{FileName, InputFile, Opened, OutputFile, SaveError, Sieve, Unreadable, Wanted};
pub use folder::{DataFiles, DataFolder, DataPlace, Locking, Stamp};
#[cfg(not(target_family = "wasm"))]
pub use native::server::open_door;
#[cfg(not(target_family = "wasm"))]
pub use native::threads;
pub use site::SiteFiles;
pub use sound::Cue;
pub use task::{Polled, Promise, Spawn, Task};
#[cfg(target_family = "wasm")]
pub use web::threads;

/// The time, in the system's zone.
pub fn now() -> jiff::ZonedDateTime {
    jiff::ZonedDateTime::now()
}

/// A number for a file's name that no other program will choose.
pub fn unique_number() -> u64 {
    rand::random()
}
