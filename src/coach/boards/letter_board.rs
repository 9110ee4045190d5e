//! Hangman and Scurvy Dog, as the search sees them. A guess's number is its letter's.

use foldhash::HashMap;

use crate::{
    coach::search::board::{
        Board, Cost, Floor, Id, LOSS, Node, PathState, Ranked, Ranking, Split, Value, Wanted,
        label_of, labelled,
    },
    model::{Glyph, Pool},
};

/// The guess of a whole phrase that is no candidate. It is above every letter's number.
pub const WRONG_PHRASE: Id = 1 << 24;
/// The pattern of a letter that the secret lacks.
const MISS: u32 = 0;

/// The work of one ranking: so much in any case, and so much for each secret.
const RANKING_WORK: u64 = 40;
const RANKING_WORK_PER_SECRET: u64 = 12;
/// What a miss adds to a letter's place in the ranking. It outweighs any number of groups.
const ORDER_PER_MISS: u64 = 1 << 24;

/// The guess of this secret as a whole phrase.
pub fn phrase_guess(secret: Id) -> Id {
    WRONG_PHRASE + 1 + secret
}

pub struct LetterBoard {
    letters: Vec<Glyph>,
    /// For each secret, its untried letters.
    hits: Vec<Box<[Hit]>>,
    phrase_cost: u8,
}

/// A letter that a secret has.
#[derive(Clone, Copy)]
struct Hit {
    letter: u16,
    /// A number for the places that it fills, and how it looks in each.
    pattern: u32,
}

/// Gives each different pattern a number, counting from 1.
#[derive(Default)]
struct Patterns {
    numbers: HashMap<Vec<(u8, u16)>, u32>,
    /// A buffer, so that only a new pattern allocates.
    places: Vec<(u8, u16)>,
}

impl Patterns {
    /// The number for these places, each with the pool's cell that is there.
    fn number_of(&mut self, places: impl Iterator<Item = (u8, u16)>) -> u32 {
        self.places.clear();
        self.places.extend(places);
        if let Some(&known) = self.numbers.get(&self.places) {
            return known;
        }

        let next = self.numbers.len() as u32 + 1;
        self.numbers.insert(self.places.clone(), next);
        next
    }
}

/// How one letter occurs among a node's secrets.
#[derive(Clone, Copy, Default)]
struct Occurrences {
    secrets: usize,
    last_pattern: u32,
    /// Secrets whose pattern differs from the one before: a rough count of the groups.
    changes: u64,
}

impl Occurrences {
    /// Whether the letter would tell any of so many secrets apart.
    fn is_informative(self, secrets: usize) -> bool {
        self.secrets > 0 && (self.secrets < secrets || self.changes > 1)
    }
}

impl LetterBoard {
    pub fn new(pool: &Pool, secrets: &[u32], tried: &[Glyph], phrase_cost: u8) -> Self {
        let (letters_of_cell, letters) = pool.key_ids();
        let mut patterns = Patterns::default();

        let hits_of = |&secret: &u32| {
            let cells = pool.cells(secret);
            let mut hits: Vec<Hit> = Vec::new();
            for &letter in cells
                .iter()
                .flat_map(|&cell| &letters_of_cell[usize::from(cell)])
            {
                let is_tried = tried.contains(&letters[usize::from(letter)]);
                if is_tried || hits.iter().any(|hit| hit.letter == letter) {
                    continue;
                }

                let places = (0u8..)
                    .zip(cells.iter().copied())
                    .filter(|&(_, cell)| letters_of_cell[usize::from(cell)].contains(&letter));
                let pattern = patterns.number_of(places);
                hits.push(Hit { letter, pattern });
            }
            hits.into_boxed_slice()
        };

        let hits = secrets.iter().map(hits_of).collect();
        Self {
            letters,
            hits,
            phrase_cost,
        }
    }

    /// The guess of this letter. One that no word has gets the number after the last.
    pub fn guess_of(&self, letter: Option<Glyph>) -> Id {
        self.letters
            .iter()
            .position(|&known| Some(known) == letter)
            .unwrap_or(self.letters.len()) as Id
    }

    /// For each letter, how it occurs among these secrets.
    fn occurrences(&self, secrets: &[Id]) -> Vec<Occurrences> {
        let mut all = vec![Occurrences::default(); self.letters.len()];
        for hit in secrets
            .iter()
            .flat_map(|&secret| &self.hits[secret as usize])
        {
            let seen = &mut all[usize::from(hit.letter)];
            *seen = Occurrences {
                secrets: seen.secrets + 1,
                last_pattern: hit.pattern,
                changes: seen.changes + u64::from(seen.last_pattern != hit.pattern),
            };
        }
        all
    }

    /// The clue that a guess gets from a secret that it does not win.
    fn pattern(&self, secret: Id, guess: Id) -> u32 {
        self.hits[secret as usize]
            .iter()
            .find(|hit| Id::from(hit.letter) == guess)
            .map_or(MISS, |hit| hit.pattern)
    }
}

impl Board for LetterBoard {
    fn floor(&self, secrets: usize, left: u8) -> Floor {
        if left == 0 {
            Floor {
                cost: secrets as Cost * LOSS,
                is_reached: true,
            }
        } else {
            Floor {
                cost: 0,
                is_reached: secrets <= 1,
            }
        }
    }

    fn quick_value(&self, node: &Node<'_>) -> Value {
        match node.secrets {
            &[only] => Value {
                cost: 0,
                guess: self.hits[only as usize]
                    .first()
                    .map(|hit| hit.letter.into()),
            },
            _ => Value::at_least(0),
        }
    }

    /// Ranks the letters by fewest misses, and then by most groups.
    ///
    /// A whole phrase is never ranked: spelling it out wins as surely, and a wrong letter costs less.
    fn rank(&self, node: &Node<'_>, wanted: Wanted<'_>) -> Ranking {
        let count = node.secrets.len();
        let work = RANKING_WORK + RANKING_WORK_PER_SECRET * count as u64;
        let mut ranking = Ranking::empty(work);
        ranking.guesses.reserve(self.letters.len());

        for (guess, seen) in (0..).zip(self.occurrences(node.secrets)) {
            if !seen.is_informative(count) {
                continue;
            }

            let misses = (count - seen.secrets) as Cost;
            let ranked = Ranked {
                order: (misses + 1) * ORDER_PER_MISS - seen.changes,
                guess,
                bound: misses + self.floor(misses as usize, node.left - 1).cost,
            };
            if misses == 0 {
                // What it tells is free, so nothing is lost by asking it first.
                return Ranking {
                    guesses: vec![ranked],
                    ..Ranking::empty(work)
                };
            }

            if ranked.bound < wanted.ceiling {
                ranking.guesses.push(ranked);
            } else {
                ranking.leave_out(ranked.bound);
            }
        }

        ranking.keep_best(wanted.width);
        ranking
    }

    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split) {
        let is_phrase = guess >= WRONG_PHRASE;
        let miss_cost = if is_phrase {
            self.phrase_cost.min(node.left)
        } else {
            1
        };

        let unsolved = node
            .secrets
            .iter()
            .filter(|&&secret| phrase_guess(secret) != guess);
        let mut keys: Vec<u64> = Vec::with_capacity(node.secrets.len());
        keys.extend(unsolved.map(|&secret| labelled(self.pattern(secret, guess), secret)));

        let misses = keys.iter().filter(|&&key| label_of(key) == MISS).count();
        split.paid = misses as Cost * Cost::from(miss_cost);
        split.fill(&mut keys, |pattern| {
            if pattern == MISS {
                node.left - miss_cost
            } else {
                node.left
            }
        });
    }

    fn follow(&self, path_state: &PathState, _guess: Id, _secret: Id) -> PathState {
        *path_state
    }

    fn finish(&self, secret: Id, path: &mut Vec<Id>) {
        for hit in &self.hits[secret as usize] {
            let letter = Id::from(hit.letter);
            if !path.contains(&letter) {
                path.push(letter);
            }
        }
    }

    fn text(&self, guess: Id) -> String {
        self.letters
            .get(guess as usize)
            .map(Glyph::to_string)
            .unwrap_or_default()
    }
}
