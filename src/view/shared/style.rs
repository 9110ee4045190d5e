//! The ways to draw a round.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Style {
    Plank,
    Classic,
    Console,
}
