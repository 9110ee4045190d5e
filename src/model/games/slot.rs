//! The places of a secret.

/// One place of the secret, as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// A letter or peg not yet found.
    Hidden,
    /// A found letter, as a capital with its accent.
    Letter(String),
    /// A space, digit or punctuation mark, which shows from the start.
    Other(String),
}

impl Slot {
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Hidden => None,
            Self::Letter(text) | Self::Other(text) => Some(text),
        }
    }
}
