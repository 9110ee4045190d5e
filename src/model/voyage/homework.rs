//! A voyage that is set for a class, and what a pupil hands in. `docs/data.md` gives both forms.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::plan::{Help, LONGEST_NAME, MOST_WORDS, Plan, RoundResult, VoyageWord};
use crate::{
    model::{Lexicon, Round, graphemes},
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub guesses: Vec<String>,
    #[serde(flatten)]
    pub help: Help,
}

/// One piece of homework, with all who have handed it in.
#[derive(Clone, Debug)]
pub struct Marking {
    pub id: i64,
    pub homework: Homework,
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug)]
pub struct Pupil {
    pub name: String,
    pub identity: Option<i64>,
    pub token: i64,
    /// Whether they are a player on this computer, rather than someone who handed in.
    pub plays_here: bool,
    pub attempts: u32,
    pub results: Vec<RoundResult>,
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
    /// Scores it by replaying its guesses. `None` if they cannot have been played.
    pub fn mark(&self, plan: &Plan) -> Option<Pupil> {
        if !is_plain(&self.pupil) || self.rounds.len() != plan.words.len() {
            return None;
        }

        let answers = plan.words.iter().zip(&self.rounds);
        let results = answers.map(|(word, answer)| answer.replay(plan, word));
        Some(self.with_results(results.collect::<Option<_>>()?))
    }

    /// The attempt as it is shown, once its results are known.
    pub fn with_results(&self, results: Vec<RoundResult>) -> Pupil {
        Pupil {
            name: graphemes(&self.pupil).take(LONGEST_NAME).collect(),
            identity: self.identity,
            token: self.token,
            plays_here: false,
            attempts: self.attempts,
            results,
        }
    }
}

impl Pupil {
    pub fn won(&self) -> usize {
        self.results.iter().filter(|result| result.won).count()
    }

    /// How many of the words won were won with help.
    pub fn helped(&self) -> usize {
        self.results
            .iter()
            .filter(|result| result.won && result.help.is_any())
            .count()
    }
}

impl Marking {
    /// How many pupils got the word at this index.
    pub fn right(&self, index: usize) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.results[index].won)
            .count()
    }

    /// The indices of its words, from the one that fewest pupils got.
    pub fn hardest_first(&self) -> Vec<usize> {
        let mut words: Vec<usize> = (0..self.homework.plan.words.len()).collect();
        words.sort_by_cached_key(|&index| self.right(index));
        words
    }

    /// The words missed by one pupil, or by anyone in the class. The hardest come first.
    pub fn missed(&self, pupil: Option<usize>) -> Vec<VoyageWord> {
        let pupil = pupil.and_then(|index| self.pupils.get(index));
        let is_missed = |&index: &usize| match pupil {
            Some(pupil) => !pupil.results[index].won,
            None => self.right(index) < self.pupils.len(),
        };
        self.hardest_first()
            .into_iter()
            .filter(is_missed)
            .map(|index| self.homework.plan.words[index].clone())
            .collect()
    }
}
