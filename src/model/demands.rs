//! What a round's marks require of the secret, by logic alone.

use std::collections::BTreeMap;

use super::{Clue, Glyph, Language, Mark, Refusal, Symbol, Turn};

/// Each marked row, as its letters with their marks.
fn marked_rows<'a>(
    language: Language,
    turns: impl IntoIterator<Item = &'a Turn>,
) -> Vec<Vec<(Glyph, Mark)>> {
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
            for (place, &(letter, mark)) in row
                .iter()
                .enumerate()
                .filter(|(_, (_, mark))| *mark != Mark::Absent)
            {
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
            if guess
                .iter()
                .filter(|symbol| symbol.letter == Some(letter))
                .count()
                < times
            {
                return Err(Refusal::MustUse {
                    letter: letter.to_string(),
                    times,
                });
            }
        }
        Ok(())
    }
}

/// Whether some string of letters, word or not, would get all of these marks.
pub fn could_all_hold(language: Language, turns: &[&Turn]) -> bool {
    let rows = marked_rows(language, turns.iter().copied());
    let Demands { placed, copies } = Demands::of(language, turns.iter().copied());
    let placed_copies = |letter| placed.values().filter(|&&found| found == letter).count();
    let needed = |letter| {
        copies
            .get(&letter)
            .copied()
            .unwrap_or(0)
            .max(placed_copies(letter))
    };

    for row in &rows {
        for (place, &(letter, mark)) in row.iter().enumerate() {
            let misplaced = (mark == Mark::Exact) != (placed.get(&place) == Some(&letter));
            let too_many = mark == Mark::Absent && needed(letter) > revealed(row, letter);
            let out_of_order =
                mark == Mark::Elsewhere && row[..place].contains(&(letter, Mark::Absent));
            if misplaced || too_many || out_of_order {
                return false;
            }
        }
    }

    // Each copy that is not placed yet needs a free place of its own where it has not been tried.
    let width = rows.first().map_or(0, Vec::len);
    let open = |letter, place| {
        !placed.contains_key(&place) && rows.iter().all(|row| row[place].0 != letter)
    };
    let mut ways = vec![0u32];
    for &letter in copies.keys() {
        for _ in placed_copies(letter)..needed(letter) {
            let choices = |used: u32| {
                (0..width)
                    .filter(move |&place| used & 1 << place == 0 && open(letter, place))
                    .map(move |place| used | 1 << place)
            };
            ways = ways.into_iter().flat_map(choices).collect();
            ways.sort_unstable();
            ways.dedup();
        }
    }
    !ways.is_empty()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::model::{Game, Rules};

    #[test]
    fn logic_agrees_with_trying_every_string() {
        let (rules, language) = (Rules::new(Game::QWords), Language::English);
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
