//! A grid that holds each word exactly once, and no denied word.

use std::collections::HashSet;

use super::{Glyph, Language, keeper, voyage::order};

const SIDES: (usize, usize) = (10, 22);
/// Across, down and both slopes. Children's words are never written backwards.
const WAYS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug)]
pub struct WordSearch {
    pub side: usize,
    /// Row by row: each letter, and whether it is part of a word.
    pub cells: Vec<(Glyph, bool)>,
    /// For each word given, whether it is in the grid.
    pub holds: Vec<bool>,
}

type Word = Vec<Glyph>;

struct Grid {
    side: usize,
    cells: Vec<Option<Glyph>>,
    denied: HashSet<Word>,
}

fn letters(language: Language, text: &str) -> Word {
    language
        .spell(text)
        .into_iter()
        .filter(|symbol| symbol.letter.is_some())
        .map(|symbol| symbol.shown)
        .collect()
}

impl Grid {
    /// The cells from one onward, to the edge.
    fn ray(&self, start: usize, (across, down): (isize, isize)) -> impl Iterator<Item = usize> {
        let side = self.side;
        (0..).map_while(move |step| {
            let within = |from: usize, by: isize| {
                from.checked_add_signed(by * step)
                    .filter(|&place| place < side)
            };
            Some(within(start / side, down)? * side + within(start % side, across)?)
        })
    }

    /// Each stretch of letters through a cell, read in either direction, that `is_wanted`.
    fn stretches(&self, cell: usize, is_wanted: impl Fn(&[Glyph]) -> bool) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        for (across, down) in WAYS
            .into_iter()
            .flat_map(|(across, down)| [(across, down), (-across, -down)])
        {
            let filled = |way| {
                self.ray(cell, way)
                    .take_while(|&cell| self.cells[cell].is_some())
            };
            let mut line: Vec<usize> = filled((-across, -down)).skip(1).collect();
            let middle = line.len();
            line.reverse();
            line.extend(filled((across, down)));
            let text: Word = line.iter().filter_map(|&cell| self.cells[cell]).collect();
            let ranges =
                (0..=middle).flat_map(|start| (middle + 1..=line.len()).map(move |end| start..end));
            found.extend(
                ranges
                    .filter(|range| is_wanted(&text[range.clone()]))
                    .map(|range| line[range].to_vec()),
            );
        }
        found
    }

    /// Writes letters, unless that would spell a listed or denied word that runs outside `own`.
    fn write(
        &mut self,
        place: &[usize],
        word: &[Glyph],
        own: &[usize],
        listed: &HashSet<Word>,
    ) -> bool {
        if place.len() < word.len()
            || place
                .iter()
                .zip(word)
                .any(|(&cell, letter)| self.cells[cell].is_some_and(|there| there != *letter))
        {
            return false;
        }
        let fresh: Vec<usize> = place
            .iter()
            .copied()
            .filter(|&cell| self.cells[cell].is_none())
            .collect();
        place
            .iter()
            .zip(word)
            .for_each(|(&cell, &letter)| self.cells[cell] = Some(letter));
        let mut spelled = fresh.iter().flat_map(|&cell| {
            self.stretches(cell, |text| {
                listed.contains(text) || self.denied.contains(text)
            })
        });
        let is_clean = spelled.all(|stretch| stretch.iter().all(|cell| own.contains(cell)));
        drop(spelled);
        if !is_clean {
            fresh.iter().for_each(|&cell| self.cells[cell] = None);
        }
        is_clean
    }

    fn copies(&self, word: &[Glyph]) -> usize {
        let starts =
            (0..self.cells.len()).filter(|&cell| self.cells[cell].as_ref() == word.first());
        let mut found: Vec<Vec<usize>> = starts
            .flat_map(|cell| self.stretches(cell, |text| text == word))
            .collect();
        found.iter_mut().for_each(|cells| cells.sort_unstable());
        found.into_iter().collect::<HashSet<_>>().len()
    }
}

impl WordSearch {
    pub fn new<'a>(
        language: Language,
        words: &[&str],
        denied: impl Iterator<Item = &'a str>,
        seed: u64,
    ) -> Self {
        let words: Vec<Word> = words.iter().map(|word| letters(language, word)).collect();
        let room = (words.iter().map(Vec::len).sum::<usize>() * 2).isqrt() + 1;
        let side = words
            .iter()
            .map(Vec::len)
            .filter(|&length| length <= SIDES.1)
            .fold(room, usize::max)
            .clamp(SIDES.0, SIDES.1);
        let mut grid = Grid {
            side,
            cells: vec![None; side * side],
            denied: denied.map(|word| letters(language, word)).collect(),
        };
        let listed: HashSet<Word> = words
            .iter()
            .filter(|word| word.len() > 1)
            .cloned()
            .collect();
        let mut longest_first: Vec<&Word> = words
            .iter()
            .filter(|word| (2..=side).contains(&word.len()))
            .collect();
        longest_first.sort_by_key(|word| std::cmp::Reverse(word.len()));
        for (number, word) in (1..).zip(longest_first) {
            // A word inside a longer one is there already.
            let places = side * side * WAYS.len() * usize::from(grid.copies(word) == 0);
            _ = order(seed.wrapping_add(number), places, places)
                .into_iter()
                .any(|choice| {
                    let place: Vec<usize> = grid
                        .ray(choice / WAYS.len(), WAYS[choice % WAYS.len()])
                        .take(word.len())
                        .collect();
                    grid.write(&place, word, &place, &listed)
                });
        }
        let is_part: Vec<bool> = grid.cells.iter().map(Option::is_some).collect();
        // The words' own letters come too, so that an accent does not point to a word.
        let fillers: Word = language
            .alphabet()
            .chars()
            .map(Glyph::from)
            .chain(words.iter().flatten().copied())
            .collect();
        for cell in (0..side * side).filter(|&cell| !is_part[cell]) {
            let first = keeper::seeded(seed.rotate_left(32) ^ cell as u64, fillers.len());
            _ = fillers
                .iter()
                .cycle()
                .skip(first)
                .take(fillers.len())
                .any(|&letter| grid.write(&[cell], &[letter], &[], &listed));
        }
        let holds = words
            .iter()
            .map(|word| listed.contains(word) && grid.copies(word) == 1)
            .collect();
        Self {
            side,
            cells: grid
                .cells
                .into_iter()
                .map(|cell| cell.unwrap_or(Glyph::from('·')))
                .zip(is_part)
                .collect(),
            holds,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_is_there_once_and_no_denied_word_is() {
        let words = [
            "tea",
            "team",
            "sea lion",
            "eat",
            "mate",
            "antidisestablishmentarianism",
        ];
        for seed in 0..5 {
            let WordSearch { side, cells, holds } =
                WordSearch::new(Language::English, &words, ["tat", "ss"].into_iter(), seed);
            let mut lines = vec![String::new(); side * 6];
            for (cell, (letter, _)) in cells.iter().enumerate() {
                let (x, y) = (cell % side, cell / side);
                for line in [y, side + x, 2 * side + x + y, 5 * side + x - y] {
                    lines[line].push_str(letter.as_str());
                }
            }
            let forwards = lines.join(" ");
            let both = format!("{forwards} {}", forwards.chars().rev().collect::<String>());
            assert_eq!(
                ["TEA", "TEAM", "SEALION", "EAT", "MATE", "TAT", "SS"]
                    .map(|word| both.matches(word).count()),
                [1, 1, 1, 1, 1, 0, 0]
            );
            assert_eq!(holds, [true, true, true, true, true, false]);
        }
    }
}
