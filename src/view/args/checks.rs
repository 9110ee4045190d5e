//! The options that make no sense together, where clap's own rules cannot say so.

use super::{
    RoundArgs,
    round::{KeeperName, ListArgs},
};
use crate::{view::complaint::Complaint, wording::say};

impl RoundArgs {
    /// Whether nothing is given but a word file and how to read it.
    pub fn is_only_a_file(&self) -> bool {
        *self
            == Self {
                words: self.words.clone(),
                reading: self.reading.clone(),
                ..Self::default()
            }
    }

    pub(super) fn check(&self) -> Result<(), Complaint> {
        let only_challenge = Self {
            challenge: self.challenge.clone(),
            ..Self::default()
        };
        let only_language = ListArgs {
            language: self.reading.language,
            ..ListArgs::default()
        };
        let sentence = if self.challenge.is_some() && *self != only_challenge {
            say!("usage-challenge-options")
        } else if self.words.is_none() && self.reading != only_language {
            say!("usage-needs-file")
        } else if self.date.is_some()
            && self
                .keeper
                .is_some_and(|keeper| keeper != KeeperName::Daily)
        {
            say!("usage-date")
        } else {
            return Ok(());
        };
        Err(Complaint::usage(sentence))
    }

    /// For the commands that have no one secret.
    pub fn check_no_secret(&self) -> Result<(), Complaint> {
        let names_one = self.secret.is_some() || self.challenge.is_some() || self.date.is_some();
        if names_one || self.keeper.is_some() || self.seed.is_some() {
            return Err(Complaint::usage(say!("usage-no-secret")));
        }
        Ok(())
    }
}
