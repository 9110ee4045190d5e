//! A voyage that is set for a class, and what a pupil hands in. `docs/data.md` gives both forms.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Lexicon, graphemes,
    voyage::{Leg, MOST_STOPS, Plan, Stop},
};
use crate::untrusted::is_control;

/// In bytes: a hint, a name or a guess.
const LONGEST_TEXT: usize = 8192;
/// Each key of a keyboard can be tried once.
const MOST_GUESSES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    /// Random, so that the same words set twice are two pieces of work.
    pub salt: u32,
    /// Unix seconds.
    pub set_at: i64,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    pub homework: Homework,
    pub pupil: String,
    /// Of the pupil's first voyage. It tells two pupils of one name apart, and a copy from another result.
    pub token: i64,
    pub attempts: u32,
    pub rounds: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub guesses: Vec<String>,
    pub advised: bool,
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
    pub attempts: u32,
    pub legs: Vec<Leg>,
}

fn is_plain(text: &str) -> bool {
    text.len() <= LONGEST_TEXT && !text.contains(is_control)
}

impl Homework {
    /// It follows from the content, so altered homework is other homework.
    pub fn id(&self) -> i64 {
        let digest: [u8; 32] = Sha256::digest(serde_json::to_vec(self).unwrap_or_default()).into();
        i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }

    /// Whether this program could have written it.
    pub fn is_sound(&self) -> bool {
        self.is_in_form()
            && self.plan.stops.iter().all(|stop| {
                self.plan
                    .rules
                    .start(&stop.secret, &Lexicon::default())
                    .is_ok()
            })
    }

    fn is_in_form(&self) -> bool {
        let Plan {
            title,
            stops,
            crews,
            ..
        } = &self.plan;
        let is_text =
            |Stop { secret, hint }: &Stop| is_plain(secret) && hint.as_deref().is_none_or(is_plain);
        is_plain(title)
            && crews.is_empty()
            && (1..=MOST_STOPS).contains(&stops.len())
            && jiff::Timestamp::from_second(self.set_at).is_ok()
            && stops.iter().all(is_text)
    }
}

impl HandIn {
    /// Scores it by replaying its guesses. `None` if they cannot have been played.
    pub fn mark(&self) -> Option<Pupil> {
        let plan = self.homework.is_in_form().then_some(&self.homework.plan)?;
        let no_words = Lexicon::default();
        let leg = |(stop, Answer { guesses, advised }): (&Stop, &Answer)| {
            let is_possible =
                guesses.len() <= MOST_GUESSES && guesses.iter().all(|guess| is_plain(guess));
            is_possible.then(|| {
                Leg::replay(
                    plan.setup(stop, &no_words),
                    guesses.iter().map(String::as_str),
                    *advised,
                )
            })?
        };
        let legs = plan
            .stops
            .iter()
            .zip(&self.rounds)
            .map(leg)
            .collect::<Option<Vec<_>>>()?;
        let name = graphemes(&self.pupil)
            .take(super::voyage::LONGEST_NAME)
            .collect();
        (is_plain(&self.pupil) && self.rounds.len() == plan.stops.len()).then_some(Pupil {
            name,
            attempts: self.attempts,
            legs,
        })
    }
}

impl Pupil {
    pub fn won(&self) -> usize {
        self.legs.iter().filter(|leg| leg.won).count()
    }
}

impl Marking {
    /// How many pupils got this word.
    pub fn right(&self, stop: usize) -> usize {
        self.pupils
            .iter()
            .filter(|pupil| pupil.legs[stop].won)
            .count()
    }

    /// The indices of its words.
    pub fn hardest_first(&self) -> Vec<usize> {
        let mut stops: Vec<usize> = (0..self.homework.plan.stops.len()).collect();
        stops.sort_by_cached_key(|&stop| self.right(stop));
        stops
    }

    /// By one pupil, or by anyone in the class. The hardest come first.
    pub fn missed(&self, pupil: Option<usize>) -> Vec<Stop> {
        let is_missed = |&stop: &usize| match pupil.and_then(|index| self.pupils.get(index)) {
            Some(pupil) => !pupil.legs[stop].won,
            None => self.right(stop) < self.pupils.len(),
        };
        self.hardest_first()
            .into_iter()
            .filter(is_missed)
            .map(|stop| self.homework.plan.stops[stop].clone())
            .collect()
    }
}
