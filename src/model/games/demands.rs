//! What a round's marks require of the secret, by logic alone.

use std::collections::BTreeMap;

use crate::model::{Clue, Glyph, Language, Mark, Refusal, Symbol, Turn};

/// A guess's letters, each with its mark.
type MarkedRow = Vec<(Glyph, Mark)>;

fn marked_rows<'a>(
    language: Language,
    turns: impl IntoIterator<Item = &'a Turn>,
) -> Vec<MarkedRow> {
    let row = |turn: &Turn| {
        let Clue::Marks(marks) = &turn.clue else {
            return None;
        };
        let letters = language
            .spell(&turn.guess)
            .into_iter()
            .filter_map(|symbol| symbol.letter);
        Some(letters.zip(marks.iter().copied()).collect())
    };
    turns.into_iter().filter_map(row).collect()
}

/// How many copies of a letter a row shows the secret to have.
fn revealed(row: &[(Glyph, Mark)], letter: Glyph) -> usize {
    row.iter()
        .filter(|&&(tried, mark)| tried == letter && mark != Mark::Absent)
        .count()
}

/// What hard mode asks of the next guess.
#[derive(Default)]
pub struct Demands {
    placed: BTreeMap<usize, Glyph>,
    copies: BTreeMap<Glyph, usize>,
}

impl Demands {
    pub fn of<'a>(language: Language, turns: impl IntoIterator<Item = &'a Turn>) -> Self {
        let mut demands = Self::default();
        for row in marked_rows(language, turns) {
            for (place, &(letter, mark)) in row.iter().enumerate() {
                if mark == Mark::Absent {
                    continue;
                }

                if mark == Mark::Exact {
                    demands.placed.insert(place, letter);
                }
                let copies = demands.copies.entry(letter).or_default();
                *copies = revealed(&row, letter).max(*copies);
            }
        }
        demands
    }

    pub fn check(&self, guess: &[Symbol]) -> Result<(), Refusal> {
        for (&place, &letter) in &self.placed {
            if guess.get(place).and_then(|symbol| symbol.letter) != Some(letter) {
                return Err(Refusal::MustStay {
                    letter: letter.to_string(),
                    place: place + 1,
                });
            }
        }

        for (&letter, &times) in &self.copies {
            let used = guess.iter().filter(|symbol| symbol.letter == Some(letter));
            if used.count() < times {
                return Err(Refusal::MustUse {
                    letter: letter.to_string(),
                    times,
                });
            }
        }
        Ok(())
    }

    fn placed_copies(&self, letter: Glyph) -> usize {
        self.placed
            .values()
            .filter(|&&found| found == letter)
            .count()
    }

    /// The fewest copies of a letter that the secret can have.
    fn needed_copies(&self, letter: Glyph) -> usize {
        let shown = self.copies.get(&letter).copied().unwrap_or(0);
        shown.max(self.placed_copies(letter))
    }

    /// Whether a secret that meets these demands could give a row its marks.
    fn agrees_with(&self, row: &[(Glyph, Mark)]) -> bool {
        for (place, &(letter, mark)) in row.iter().enumerate() {
            let misplaced = (mark == Mark::Exact) != (self.placed.get(&place) == Some(&letter));
            let too_many =
                mark == Mark::Absent && self.needed_copies(letter) > revealed(row, letter);
            let out_of_order =
                mark == Mark::Elsewhere && row[..place].contains(&(letter, Mark::Absent));
            if misplaced || too_many || out_of_order {
                return false;
            }
        }
        true
    }

    /// Whether each copy that is not placed yet can have a free place of its own, where it has not
    /// been tried.
    fn has_room(&self, rows: &[MarkedRow]) -> bool {
        let width = rows.first().map_or(0, Vec::len);
        let is_open = |letter: Glyph, place: usize| {
            !self.placed.contains_key(&place) && rows.iter().all(|row| row[place].0 != letter)
        };

        // Each way to place the copies so far, as a bit for each place used.
        let mut ways = vec![0u32];
        for &letter in self.copies.keys() {
            for _ in self.placed_copies(letter)..self.needed_copies(letter) {
                let choices = |used: u32| {
                    (0..width)
                        .filter(move |&place| used & 1 << place == 0 && is_open(letter, place))
                        .map(move |place| used | 1 << place)
                };
                ways = ways.into_iter().flat_map(choices).collect();
                ways.sort_unstable();
                ways.dedup();
            }
        }
        !ways.is_empty()
    }
}

/// Whether some string of letters, word or not, would get all of these marks.
pub fn could_all_hold(language: Language, turns: &[&Turn]) -> bool {
    let rows = marked_rows(language, turns.iter().copied());
    let demands = Demands::of(language, turns.iter().copied());
    rows.iter().all(|row| demands.agrees_with(row)) && demands.has_room(&rows)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::model::{Game, Rules};

    #[test]
    fn logic_agrees_with_trying_every_string() {
        let rules = Rules::new(Game::QWords);
        let language = Language::English;
        let spell = |n: usize, base: usize| {
            let text: String = (0..4)
                .map(|place| char::from(b'A' + (n / base.pow(place) % base) as u8))
                .collect();
            language.spell(&text)
        };
        let guesses: Vec<_> = (0..81).map(|n| spell(n, 3)).collect();
        let secrets: Vec<_> = (0..256).map(|n| spell(n, 4)).collect();

        let mut rng = StdRng::seed_from_u64(2);
        let mut possible = 0;
        for _ in 0..3000 {
            let turns = [(); 2].map(|()| {
                let marks = (0..4)
                    .map(|_| *Mark::BEST_FIRST.choose(&mut rng).unwrap())
                    .collect();
                Turn::new(
                    &rules,
                    guesses.choose(&mut rng).unwrap(),
                    Clue::Marks(marks),
                )
            });

            let fits = |secret: &Vec<Symbol>| {
                turns
                    .iter()
                    .all(|turn| Clue::of(&rules, secret, &language.spell(&turn.guess)) == turn.clue)
            };
            let expected = secrets.iter().any(fits);
            possible += usize::from(expected);
            assert_eq!(
                could_all_hold(language, &[&turns[0], &turns[1]]),
                expected,
                "{turns:?}"
            );
        }
        assert!(possible > 20);
    }
}
