//! The window round the screens: what they ask for, and how it is carried out.

pub mod action;
pub mod app;
pub mod arrivals;
pub mod banner;
#[cfg(target_family = "wasm")]
pub mod browser;
pub mod click_guard;
pub mod context;
pub mod focus;
#[cfg(not(target_family = "wasm"))]
pub mod launch;
pub mod locale;
pub mod pacer;
pub mod place;
pub mod stack;
pub mod transfers;
pub mod window;
