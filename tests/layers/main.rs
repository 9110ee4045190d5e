//! Imports run one way, and sentences stay in the catalogue. `docs/architecture.md` has the picture.

mod imports;
mod sentences;
mod source;
