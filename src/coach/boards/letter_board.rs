//! Hangman and Scurvy Dog, as the search sees them. A guess's number is its letter's.

use foldhash::HashMap;

use crate::{
    coach::search::board::{
        Board, Cost, Floor, Id, LOSS, Node, PathState, Ranked, Ranking, Split, UNBOUNDED, Value,
        Wanted,
    },
    model::{Glyph, Pool},
};

/// Guesses from here up try a whole phrase: this one a phrase that is no candidate, and the
/// following ones each secret in turn.
pub const WRONG_PHRASE: Id = 1 << 24;
const MISS: u32 = 0;

pub struct LetterBoard {
    letters: Vec<Glyph>,
    /// For each secret, its untried letters, each with a number for the places that it fills.
    hits: Vec<Box<[(u16, u32)]>>,
    phrase_cost: u8,
}

impl LetterBoard {
    pub fn new(pool: &Pool, secrets: &[u32], tried: &[Glyph], phrase_cost: u8) -> Self {
        let (ids, letters) = pool.key_ids();
        let mut patterns: HashMap<Vec<(u8, u16)>, u32> = HashMap::default();
        let mut places = Vec::new();
        let hits_of = |&secret: &u32| {
            let cells = pool.cells(secret);
            let mut hits: Vec<(u16, u32)> = Vec::new();
            for &id in cells.iter().flat_map(|&cell| &ids[usize::from(cell)]) {
                if !tried.contains(&letters[usize::from(id)]) && hits.iter().all(|hit| hit.0 != id)
                {
                    places.clear();
                    places.extend(
                        (0..)
                            .zip(cells.iter().copied())
                            .filter(|&(_, cell)| ids[usize::from(cell)].contains(&id)),
                    );
                    let next = patterns.len() as u32 + 1;
                    hits.push((
                        id,
                        patterns
                            .get(&places)
                            .copied()
                            .unwrap_or_else(|| *patterns.entry(places.clone()).or_insert(next)),
                    ));
                }
            }
            hits.into_boxed_slice()
        };
        Self {
            hits: secrets.iter().map(hits_of).collect(),
            letters,
            phrase_cost,
        }
    }

    /// A letter that no word has gets the number after the last.
    pub fn guess_of(&self, letter: Option<Glyph>) -> Id {
        self.letters
            .iter()
            .position(|&known| Some(known) == letter)
            .unwrap_or(self.letters.len()) as Id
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
                guess: self.hits[only as usize].first().map(|hit| hit.0.into()),
            },
            _ => Value::at_least(0),
        }
    }

    /// A whole phrase is never ranked: spelling it out wins as surely, and a wrong letter costs less.
    fn rank(&self, node: &Node<'_>, Wanted { ceiling, width, .. }: Wanted<'_>) -> Ranking {
        #[derive(Clone, Copy, Default)]
        struct Tally {
            words: usize,
            pattern: u32,
            /// Words whose places differ from the word before: a rough count of the groups.
            changes: u64,
        }
        let mut tallies = vec![Tally::default(); self.letters.len()];
        for &(letter, pattern) in node
            .secrets
            .iter()
            .flat_map(|&secret| &self.hits[secret as usize])
        {
            let tally = &mut tallies[usize::from(letter)];
            *tally = Tally {
                words: tally.words + 1,
                pattern,
                changes: tally.changes + u64::from(tally.pattern != pattern),
            };
        }

        let count = node.secrets.len();
        let mut ranking = Ranking {
            guesses: Vec::new(),
            rest: UNBOUNDED,
            narrowed: false,
            work: 40 + 12 * count as u64,
        };
        for (guess, tally) in (0..)
            .zip(tallies)
            .filter(|(_, tally)| tally.words > 0 && (tally.words < count || tally.changes > 1))
        {
            let misses = (count - tally.words) as Cost;
            let ranked = Ranked {
                order: (misses << 24) + (1 << 24) - tally.changes,
                guess,
                bound: misses + self.floor(misses as usize, node.left - 1).cost,
            };
            if misses == 0 {
                // What it tells is free, so nothing is lost by asking it first.
                return Ranking {
                    guesses: vec![ranked],
                    rest: UNBOUNDED,
                    ..ranking
                };
            }
            if ranked.bound < ceiling {
                ranking.guesses.push(ranked);
            } else {
                ranking.rest = ranking.rest.min(ranked.bound);
            }
        }
        ranking.keep_best(width);
        ranking
    }

    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split) {
        let price = if guess >= WRONG_PHRASE {
            self.phrase_cost.min(node.left)
        } else {
            1
        };
        let pattern = |secret: Id| {
            self.hits[secret as usize]
                .iter()
                .find(|hit| Id::from(hit.0) == guess)
                .map_or(MISS, |hit| hit.1)
        };
        let others = node
            .secrets
            .iter()
            .filter(|&&secret| WRONG_PHRASE + 1 + secret != guess);
        let mut keys: Vec<u64> = others
            .map(|&secret| u64::from(pattern(secret)) << 32 | u64::from(secret))
            .collect();
        split.paid = keys
            .iter()
            .filter(|&key| key >> 32 == u64::from(MISS))
            .count() as Cost
            * Cost::from(price);
        split.fill(&mut keys, |pattern| {
            if pattern == MISS {
                node.left - price
            } else {
                node.left
            }
        });
    }

    fn follow(&self, path_state: &PathState, _guess: Id, _secret: Id) -> PathState {
        *path_state
    }

    fn finish(&self, secret: Id, path: &mut Vec<Id>) {
        for &(letter, _) in &self.hits[secret as usize] {
            if !path.contains(&letter.into()) {
                path.push(letter.into());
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
