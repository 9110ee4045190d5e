//! The ways to draw a round.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Style {
    Plank,
    Classic,
    Console,
}
