//! The platform of the desktop programs.

pub mod folder;
#[cfg(target_os = "linux")]
pub mod portal;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
pub mod speaker;
pub mod voice;
