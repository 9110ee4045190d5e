//! The platform in a browser.

pub mod threads;
