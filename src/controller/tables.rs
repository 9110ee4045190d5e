//! Turn the tables: the player holds the secret and gives the clues, and the parrot guesses.

use std::fmt;

use super::job::{self, Job};
use crate::{
    coach::{self, Conflict},
    model::{Clue, Dictionary, Lexicon, Position, Rules, Slot, Standing, Turn, WordList},
    progress::{Cancelled, Progress},
    prose::count,
    wording::rules::spoken,
};

pub struct TurnedTables {
    position: Position,
    pub parrot: Parrot,
    job: Option<Job<Parrot>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parrot {
    Thinking,
    Asks { guess: String, said: String },
    Found { secret: String, tries: usize },
    Stuck(Conflict),
    Beaten,
    Stopped,
}

impl TurnedTables {
    pub(super) fn new(position: Position) -> Self {
        let mut tables = Self {
            position,
            parrot: Parrot::Thinking,
            job: None,
        };
        tables.think();
        tables
    }

    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    pub fn turns(&self) -> &[Turn] {
        &self.position.turns
    }

    /// The secret as far as the clues have placed its letters.
    pub fn slots(&self) -> Vec<Slot> {
        slots(&self.position)
    }

    /// The guess of this index: an answered one, or the one being asked.
    pub fn guess(&self, index: usize) -> Option<&str> {
        match &self.parrot {
            Parrot::Asks { guess, .. } if index == self.turns().len() => Some(guess),
            _ => self.turns().get(index).map(|turn| turn.guess.as_str()),
        }
    }

    /// Later clues are kept when one is corrected: each is still a fact about the secret.
    pub(super) fn answer(&mut self, index: usize, clue: Clue) {
        let Some(guess) = self.guess(index) else {
            return;
        };
        let turn = Turn::new(self.rules(), &self.rules().language().spell(guess), clue);
        match self.position.turns.get_mut(index) {
            Some(earlier) => *earlier = turn,
            None => self.position.turns.push(turn),
        }
        self.think();
    }

    fn think(&mut self) {
        let position = self.position.clone();
        self.parrot = Parrot::Thinking;
        self.job = Some(Job::spawn(move |progress| {
            next_move(position, progress).unwrap_or(Parrot::Stopped)
        }));
    }

    pub(super) fn cancel(&mut self) {
        if self.job.take().is_some() {
            self.parrot = Parrot::Stopped;
        }
    }

    pub(super) fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(Job::fraction)
    }

    pub(super) fn poll(&mut self) {
        if let Some(parrot) = job::finish(&mut self.job) {
            self.parrot = parrot;
        }
    }
}

fn slots(position: &Position) -> Vec<Slot> {
    let mut slots = position.shape.clone();
    for turn in &position.turns {
        if let Clue::Places(places) = &turn.clue {
            for (place, letter) in places {
                if let Some(slot @ Slot::Hidden) = slots.get_mut(*place) {
                    *slot = Slot::Letter(letter.clone());
                }
            }
        }
    }
    slots
}

/// The list's words, and with `widely` the dictionary's too. The player's clues tell no accents,
/// so every word is reduced to its plain letters.
fn known_words(position: &Position, lexicon: &Lexicon, widely: bool) -> Lexicon {
    let language = position.rules.language();
    let dictionary = lexicon
        .dictionary
        .iter()
        .filter(|_| widely)
        .flat_map(Dictionary::words);
    let others = dictionary
        .filter(|&(_, standing)| standing != Standing::Shunned)
        .map(|(word, _)| word);
    let mut lines = String::new();
    for word in lexicon.list.entries().map(|entry| entry.text).chain(others) {
        if word.is_ascii() {
            lines.push_str(word);
        } else {
            language
                .spell(word)
                .iter()
                .for_each(|symbol| lines.push_str(symbol.letter.unwrap_or(symbol.shown).as_str()));
        }
        lines.push('\n');
    }
    Lexicon {
        list: WordList::from_lines(language, lines),
        dictionary: lexicon.dictionary.clone(),
    }
}

fn next_move(mut position: Position, progress: &Progress) -> Result<Parrot, Cancelled> {
    let (rules, lexicon) = (position.rules, position.lexicon.clone());
    let spelled = slots(&position)
        .iter()
        .map(|slot| slot.text().map(str::to_owned))
        .collect::<Option<String>>();
    let matched = position
        .turns
        .iter()
        .find(|turn| turn.clue.is_whole_match(position.shape.len()));
    let found = matched.map(|turn| turn.guess.clone()).or(spelled);

    for widely in [false, true] {
        position.lexicon = known_words(&position, &lexicon, widely);
        if found.is_none()
            && let Some(advice) = coach::advise(&position, progress)?
        {
            return Ok(Parrot::Asks {
                said: spoken(rules.game(), &advice.guess),
                guess: advice.guess,
            });
        }
    }
    Ok(match (coach::conflict(&position), found) {
        (Some(conflict), found) if conflict.is_contradiction || found.is_none() => {
            Parrot::Stuck(conflict)
        }
        (_, Some(secret)) => Parrot::Found {
            secret: spoken(rules.game(), &secret),
            tries: position.turns.len(),
        },
        _ => Parrot::Beaten,
    })
}

impl fmt::Display for Parrot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Thinking => f.write_str("Hmm, let me think…"),
            Self::Asks { said, .. } => write!(f, "I guess {said}."),
            Self::Found { secret, tries } => {
                write!(
                    f,
                    "Squawk! It is {secret}, and I found it in {}.",
                    count(*tries, "try", "tries")
                )
            }
            Self::Stuck(conflict) => conflict.fmt(f),
            Self::Beaten => f.write_str("I am out of guesses. You win!"),
            Self::Stopped => {
                f.write_str("I have stopped thinking. Give a clue again, or start afresh.")
            }
        }
    }
}
