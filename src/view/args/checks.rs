//! The options that make no sense together, where clap's own rules cannot say so.

use super::{
    RoundArgs,
    round::{KeeperName, ListArgs},
};
use crate::{view::shared::complaint::Complaint, wording::say};

impl RoundArgs {
    /// Whether nothing is given but a word file and how to read it.
    pub fn is_only_a_file(&self) -> bool {
        let only_a_file = Self {
            words: self.words.clone(),
            reading: self.reading.clone(),
            ..Self::default()
        };
        *self == only_a_file
    }

    pub(super) fn check(&self) -> Result<(), Complaint> {
        let only_challenge = Self {
            challenge: self.challenge.clone(),
            ..Self::default()
        };
        if self.challenge.is_some() && *self != only_challenge {
            return Err(Complaint::usage(say!("usage-challenge-options")));
        }

        let only_language = ListArgs {
            language: self.reading.language,
            ..ListArgs::default()
        };
        if self.words.is_none() && self.reading != only_language {
            return Err(Complaint::usage(say!("usage-needs-file")));
        }

        let has_other_keeper = self
            .keeper
            .is_some_and(|keeper| keeper != KeeperName::Daily);
        if self.date.is_some() && has_other_keeper {
            return Err(Complaint::usage(say!("usage-date")));
        }
        Ok(())
    }

    /// Refuses the options that name or choose a secret, for the commands that have no one secret.
    pub fn check_no_secret(&self) -> Result<(), Complaint> {
        let names_one = self.secret.is_some() || self.challenge.is_some() || self.date.is_some();
        let chooses_one = self.keeper.is_some() || self.seed.is_some();
        if names_one || chooses_one {
            return Err(Complaint::usage(say!("usage-no-secret")));
        }
        Ok(())
    }
}
