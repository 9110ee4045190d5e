//! The one clue function, shared by play, the devious keeper and the coach.

use super::alignment::line_up;
use crate::model::{
    Game, GuessKind, Language, Notation, Rules, Spelt, Symbol, games::spelling_rule::Slip, text_of,
};

/// What a guess revealed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Clue {
    /// Where a letter stands, counting from 0, and how it is written there. Empty for a miss.
    Places(Vec<(usize, String)>),
    /// Whether a whole phrase was right.
    Phrase(bool),
    /// A mark for each letter of a row.
    Marks(Vec<Mark>),
    /// Code Maker's key pegs.
    Counts {
        /// Pegs of the right colour in the right place.
        black: u8,
        /// Pegs of a right colour in another place.
        white: u8,
    },
    /// A spelling, lined up with the word.
    Spelling(Vec<Spelt>),
}

/// What is known of one letter of a row, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// The secret has no unmatched copy of it.
    Absent,
    /// The secret has it in another place.
    Elsewhere,
    /// It is in the right place.
    Exact,
}

/// A guess that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The guess in capitals, or a code's initials.
    pub guess: String,
    /// What it revealed.
    pub clue: Clue,
    /// What it took from the allowance.
    pub cost: u8,
    /// The guess as it is shown. A spelling keeps the case in which it was typed.
    pub(crate) typed: String,
    pub(crate) slip: Option<Slip>,
}

impl Turn {
    pub(crate) fn new(rules: &Rules, guess: &[Symbol], clue: Clue) -> Self {
        let cost = match &clue {
            Clue::Places(places) => u8::from(places.is_empty()),
            Clue::Phrase(true) => 0,
            Clue::Phrase(false) => rules.phrase_cost().unwrap_or(1),
            Clue::Marks(_) | Clue::Counts { .. } | Clue::Spelling(_) => {
                u8::from(!clue.is_whole_match(guess.len()))
            }
        };
        Self {
            guess: text_of(guess),
            clue,
            cost,
            typed: text_of(guess),
            slip: None,
        }
    }
}

/// The marks of a row. Exact matches come first; then, left to right, each letter takes an
/// unmatched copy if there is one.
fn score<'a>(secret: &'a [Symbol], guess: &'a [Symbol]) -> impl Iterator<Item = Mark> + 'a {
    let places = 0..secret.len().min(guess.len());
    let exact = places
        .clone()
        .filter(|&i| secret[i].letter == guess[i].letter)
        .fold(0u32, |bits, i| bits | 1 << i);

    // A bit for each place of the secret that has been matched.
    let mut taken = exact;
    places.map(move |place| {
        if exact & 1 << place != 0 {
            return Mark::Exact;
        }

        let is_free_copy =
            |i: usize| taken & 1 << i == 0 && secret[i].letter == guess[place].letter;
        let Some(copy) = (0..secret.len()).find(|&i| is_free_copy(i)) else {
            return Mark::Absent;
        };
        taken |= 1 << copy;
        Mark::Elsewhere
    })
}

/// How many marks are exact, and how many are elsewhere.
fn count_marks(marks: impl Iterator<Item = Mark>) -> (u8, u8) {
    let mut exact = 0;
    let mut elsewhere = 0;
    for mark in marks {
        exact += u8::from(mark == Mark::Exact);
        elsewhere += u8::from(mark == Mark::Elsewhere);
    }
    (exact, elsewhere)
}

/// Each place of the secret that a tried letter finds, with how it is written there.
fn places_found(language: Language, secret: &[Symbol], tried: &Symbol) -> Vec<(usize, String)> {
    let Some(key) = tried.letter else {
        return Vec::new();
    };
    secret
        .iter()
        .enumerate()
        .filter(|(_, symbol)| language.finds(key, symbol))
        .map(|(place, symbol)| (place, symbol.shown.to_string()))
        .collect()
}

impl Clue {
    pub(crate) fn of(rules: &Rules, secret: &[Symbol], guess: &[Symbol]) -> Self {
        match (rules.guess_kind(), guess) {
            (GuessKind::Letters { .. }, [tried]) => {
                Self::Places(places_found(rules.language(), secret, tried))
            }
            (GuessKind::Letters { .. }, _) => Self::Phrase(same_phrase(secret, guess)),
            (GuessKind::Spelling, _) => Self::Spelling(line_up(secret, guess)),
            (GuessKind::Words { .. }, _) => Self::Marks(score(secret, guess).collect()),
            (GuessKind::Code { .. }, _) => {
                let (black, white) = count_marks(score(secret, guess));
                Self::Counts { black, white }
            }
        }
    }

    /// A row's clue as its game writes it, such as `-OX-` or `Black: 1, White: 1`. In the letter
    /// games it is `hit`, `miss`, `right` or `wrong`.
    #[must_use]
    pub fn notation(&self, game: Game) -> String {
        match self {
            Self::Places(places) if places.is_empty() => "miss".to_owned(),
            Self::Places(_) => "hit".to_owned(),
            Self::Phrase(true) => "right".to_owned(),
            Self::Phrase(false) => "wrong".to_owned(),
            Self::Marks(marks) => marks.iter().map(|mark| mark.sign(game)).collect(),
            Self::Spelling(places) => places.iter().map(|place| place.sign()).collect(),
            Self::Counts { black, white } => format!("Black: {black}, White: {white}"),
        }
    }

    /// Whether the guess, of this many places, was the secret itself.
    pub(crate) fn is_whole_match(&self, width: usize) -> bool {
        match self {
            Self::Places(_) => false,
            Self::Phrase(right) => *right,
            Self::Marks(marks) => marks.iter().all(|&mark| mark == Mark::Exact),
            Self::Spelling(places) => places.iter().all(|&place| place == Spelt::Right),
            Self::Counts { black, .. } => usize::from(*black) == width,
        }
    }

    /// How much it gives away: letters found, then letters placed.
    pub(crate) fn revealed(&self) -> (usize, usize) {
        let (exact, elsewhere) = match self {
            Self::Places(places) => return (places.len(), places.len()),
            Self::Phrase(right) => (u8::from(*right), 0),
            Self::Spelling(_) => (u8::from(self.is_whole_match(0)), 0),
            Self::Marks(marks) => count_marks(marks.iter().copied()),
            Self::Counts { black, white } => (*black, *white),
        };
        (usize::from(exact) + usize::from(elsewhere), exact.into())
    }
}

/// Whether two phrases are the same in their letters and digits.
pub(in crate::model) fn same_phrase(one: &[Symbol], other: &[Symbol]) -> bool {
    one.iter()
        .filter_map(Symbol::significant)
        .eq(other.iter().filter_map(Symbol::significant))
}

impl Mark {
    pub(crate) const BEST_FIRST: [Self; 3] = [Self::Exact, Self::Elsewhere, Self::Absent];

    pub(crate) fn sign(self, game: Game) -> char {
        let [exact, elsewhere, absent] = if let Notation::Marks(signs) = game.notation() {
            signs
        } else {
            ['+', '?', '-']
        };
        match self {
            Self::Exact => exact,
            Self::Elsewhere => elsewhere,
            Self::Absent => absent,
        }
    }
}

impl Rules {
    pub(crate) fn left_after(&self, turns: &[Turn]) -> u8 {
        turns.iter().fold(self.allowance(), |left, turn| {
            left.saturating_sub(turn.cost)
        })
    }
}
