//! The platform of the desktop programs.

mod desktop;
pub mod files;
mod folder;
#[cfg(feature = "documents")]
pub mod isolation;
mod log_file;
#[cfg(target_os = "linux")]
pub mod portal;
pub mod server;
mod site;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod speaker;
pub mod threads;
pub mod voice;

pub use desktop::{NativeDesktop, show_error};
pub use folder::{folder_at, usual_folder};
pub use log_file::start_log;
pub use site::usual_site;
