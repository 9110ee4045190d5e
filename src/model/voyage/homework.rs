//! A voyage that is set for a class, and what a pupil hands in. `docs/data.md` gives both forms.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::plan::{Help, MOST_WORDS, Plan, RoundResult, VoyageWord};
use crate::{
    model::{Lexicon, Round},
    untrusted::is_control,
};

/// The limit on a hint, a name or a guess, in bytes.
const LONGEST_TEXT: usize = 8192;
/// The limit on the guesses of one round. Each key of a keyboard can be tried once.
const MOST_GUESSES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// Random, so that the same words can be set as new work.
    pub salt: u32,
    /// Unix seconds.
    pub set_at: i64,
    /// Like all that came after version 1, it is written only if set, so ids stay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub due: Option<jiff::civil::Date>,
    pub plan: Plan,
}

/// The guesses that homework accepts, besides its own secrets and any built-in dictionary.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accepted {
    /// It takes the place of the built-in one.
    pub dictionary: Option<Vec<String>>,
    /// The rest of the teacher's list, where the dictionary lacks it.
    #[serde(default)]
    pub other_words: Vec<String>,
}

/// A pupil's first attempt at some homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub pupil: String,
    /// The player's, on their own computer. The unnamed player has none, nor has a result of version 1.
    pub identity: Option<i64>,
    /// The voyage's. It tells a copy from another result.
    pub token: i64,
    /// How many were begun.
    pub attempts: u32,
    pub rounds: Vec<Answer>,
}

/// What was played for one word.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Answer {
    pub guesses: Vec<String>,
    #[serde(flatten)]
    pub help: Help,
}

fn is_plain(text: &str) -> bool {
    text.len() <= LONGEST_TEXT && !text.contains(is_control)
}

impl Homework {
    /// Its id. That follows from the content, so altered homework is other homework.
    pub fn id(&self) -> i64 {
        let json = serde_json::to_vec(self).unwrap_or_default();
        let digest: [u8; 32] = Sha256::digest(json).into();
        i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }

    /// Whether this program could have written it.
    pub fn is_sound(&self) -> bool {
        let rules = self.plan.rules;
        let is_playable =
            |word: &VoyageWord| rules.start(&word.secret, &Lexicon::default()).is_ok();
        self.is_in_form() && self.plan.words.iter().all(is_playable)
    }

    /// Whether its texts and sizes are within the limits.
    pub fn is_in_form(&self) -> bool {
        let Plan {
            title,
            words,
            crews,
            ..
        } = &self.plan;
        let is_plain_word = |VoyageWord { secret, hint }: &VoyageWord| {
            is_plain(secret) && hint.as_deref().is_none_or(is_plain)
        };

        is_plain(title)
            && crews.is_empty()
            && (1..=MOST_WORDS).contains(&words.len())
            && Timestamp::from_second(self.set_at).is_ok()
            && words.iter().all(is_plain_word)
    }
}

impl Accepted {
    pub fn is_sound(&self) -> bool {
        let mut words = self.dictionary.iter().flatten().chain(&self.other_words);
        words.all(|word| !word.contains(is_control))
    }
}

impl Answer {
    /// How the round ended. One that these guesses do not win was lost or given up. `None` if they cannot have been played.
    pub fn replay(&self, plan: &Plan, word: &VoyageWord) -> Option<RoundResult> {
        if self.guesses.len() > MOST_GUESSES || !self.guesses.iter().all(|guess| is_plain(guess)) {
            return None;
        }

        // With no dictionary, every guess is accepted.
        let setup = plan.setup(word, &Lexicon::default());
        let round = Round::replay(setup, self.guesses.iter().map(String::as_str)).ok()?;
        Some(RoundResult::of(&round, self.help))
    }
}

impl Attempt {
    /// Whether its name is plain, and it has no more answers than there are words. It may have fewer.
    pub fn fits(&self, plan: &Plan) -> bool {
        is_plain(&self.pupil) && self.rounds.len() <= plan.words.len()
    }

    /// Whether all its guesses can have been played.
    pub fn can_be_played(&self, plan: &Plan) -> bool {
        let mut answers = plan.words.iter().zip(&self.rounds);
        self.fits(plan) && answers.all(|(word, answer)| answer.replay(plan, word).is_some())
    }
}
