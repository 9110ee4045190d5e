//! What both front ends use.

pub mod complaint;
pub mod drawings;
pub mod notation;
pub mod pictures;
pub mod qr;
pub mod render;
pub mod results;
pub mod share;
pub mod sheet;

pub mod style;
