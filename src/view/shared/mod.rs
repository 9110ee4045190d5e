//! What both front ends use.

pub mod complaint;
pub mod drawings;
pub mod letter;
pub mod notation;
pub mod qr;
pub mod render;
pub mod report;
pub mod results;
pub mod share;
pub mod sheet;
#[cfg(not(target_family = "wasm"))]
pub mod workbook;

pub mod style;
