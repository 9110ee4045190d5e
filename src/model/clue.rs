//! The one clue function, shared by play, the devious keeper and the coach.

use super::{Game, GuessKind, Notation, Rules, Spelt, Symbol, spelling_game, text_of};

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
}

impl Turn {
    pub(crate) fn new(rules: &Rules, guess: &[Symbol], clue: Clue) -> Self {
        let cost = match &clue {
            Clue::Places(places) => u8::from(places.is_empty()),
            _ if clue.is_whole_match(guess.len()) => 0,
            Clue::Phrase(_) => rules.phrase_cost().unwrap_or(1),
            _ => 1,
        };
        Self {
            guess: text_of(guess),
            clue,
            cost,
        }
    }
}

/// Exact matches first; then, left to right, each letter takes an unmatched copy if there is one.
fn score<'a>(secret: &'a [Symbol], guess: &'a [Symbol]) -> impl Iterator<Item = Mark> + 'a {
    let places = 0..secret.len().min(guess.len());
    let exact = places
        .clone()
        .filter(|&i| secret[i].letter == guess[i].letter)
        .fold(0u32, |bits, i| bits | 1 << i);
    let mut taken = exact;
    places.map(move |place| {
        if exact & 1 << place != 0 {
            return Mark::Exact;
        }
        let copy = (0..secret.len())
            .find(|&i| taken & 1 << i == 0 && secret[i].letter == guess[place].letter);
        taken |= copy.map_or(0, |i| 1 << i);
        if copy.is_some() {
            Mark::Elsewhere
        } else {
            Mark::Absent
        }
    })
}

fn tally(marks: impl Iterator<Item = Mark>) -> (u8, u8) {
    marks.fold((0, 0), |(exact, elsewhere), mark| {
        (
            exact + u8::from(mark == Mark::Exact),
            elsewhere + u8::from(mark == Mark::Elsewhere),
        )
    })
}

impl Clue {
    pub(crate) fn of(rules: &Rules, secret: &[Symbol], guess: &[Symbol]) -> Self {
        match (rules.guess_kind(), guess) {
            (GuessKind::Letters { .. }, [tried]) => {
                let found = secret.iter().enumerate().filter(|(_, symbol)| {
                    tried
                        .letter
                        .is_some_and(|key| rules.language().finds(key, symbol))
                });
                Self::Places(
                    found
                        .map(|(place, symbol)| (place, symbol.shown.to_string()))
                        .collect(),
                )
            }
            (GuessKind::Letters { .. }, _) => Self::Phrase(same_phrase(secret, guess)),
            (GuessKind::Spelling, _) => Self::Spelling(spelling_game::line_up(secret, guess)),
            (GuessKind::Words { .. }, _) => Self::Marks(score(secret, guess).collect()),
            (GuessKind::Code { .. }, _) => {
                let (black, white) = tally(score(secret, guess));
                Self::Counts { black, white }
            }
        }
    }

    /// A row's clue as its game writes it, such as `-OX-` or `Black: 1, White: 1`. In the letter
    /// games it is `hit`, `miss`, `right` or `wrong`.
    #[must_use]
    pub fn notation(&self, game: Game) -> String {
        match self {
            Self::Places(places) => if places.is_empty() { "miss" } else { "hit" }.to_owned(),
            Self::Phrase(right) => if *right { "right" } else { "wrong" }.to_owned(),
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
            Self::Marks(marks) => tally(marks.iter().copied()),
            Self::Counts { black, white } => (*black, *white),
        };
        (usize::from(exact) + usize::from(elsewhere), exact.into())
    }
}

pub(super) fn same_phrase(one: &[Symbol], other: &[Symbol]) -> bool {
    one.iter()
        .filter_map(Symbol::significant)
        .eq(other.iter().filter_map(Symbol::significant))
}

impl Mark {
    pub(crate) const BEST_FIRST: [Self; 3] = [Self::Exact, Self::Elsewhere, Self::Absent];

    pub(crate) fn sign(self, game: Game) -> char {
        let signs = if let Notation::Marks(signs) = game.notation() {
            signs
        } else {
            ['+', '?', '-']
        };
        signs[2 - self as usize]
    }
}
