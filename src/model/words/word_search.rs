//! A grid that holds each word exactly once, and no denied word.

use std::{cmp::Reverse, collections::HashSet};

use crate::model::{Glyph, Language, scramble, voyage::order};

/// The bounds of a grid's side, in cells. A word longer than the longest side is left out.
const SHORTEST_SIDE: usize = 10;
const LONGEST_SIDE: usize = 22;

/// The cells that a grid has for each letter of its words, so that there is room to place them.
const CELLS_PER_LETTER: usize = 2;

/// The fewest letters that can be hidden. One alone would be found all over the grid.
const SHORTEST_WORD: usize = 2;

/// What a cell shows if every letter would spell something there.
const NO_LETTER: char = '·';

/// A step across and a step down.
type Way = (isize, isize);

/// Across, down and both slopes. Children's words are never written backwards.
const WAYS: [Way; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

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
    listed: HashSet<Word>,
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

/// The side of a grid that has room for all the words, and for the longest that can fit.
fn side_for(words: &[Word]) -> usize {
    let letters: usize = words.iter().map(Vec::len).sum();
    let room = (letters * CELLS_PER_LETTER).isqrt() + 1;
    words
        .iter()
        .map(Vec::len)
        .filter(|&length| length <= LONGEST_SIDE)
        .fold(room, usize::max)
        .clamp(SHORTEST_SIDE, LONGEST_SIDE)
}

impl Grid {
    fn new(words: &[Word], denied: HashSet<Word>) -> Self {
        let side = side_for(words);
        let listed = words
            .iter()
            .filter(|word| word.len() >= SHORTEST_WORD)
            .cloned()
            .collect();
        Self {
            side,
            cells: vec![None; side * side],
            listed,
            denied,
        }
    }

    /// The cells from one onward, to the edge.
    fn ray(&self, start: usize, (across, down): Way) -> impl Iterator<Item = usize> {
        let side = self.side;
        (0..).map_while(move |step| {
            let within = |from: usize, by: isize| {
                from.checked_add_signed(by * step)
                    .filter(|&place| place < side)
            };
            let row = within(start / side, down)?;
            let column = within(start % side, across)?;
            Some(row * side + column)
        })
    }

    /// The unbroken line of filled cells through one, and that cell's place in the line.
    fn line_through(&self, cell: usize, (across, down): Way) -> (Vec<usize>, usize) {
        let filled = |way| {
            self.ray(cell, way)
                .take_while(|&cell| self.cells[cell].is_some())
        };

        let mut line: Vec<usize> = filled((-across, -down)).skip(1).collect();
        let middle = line.len();
        line.reverse();
        line.extend(filled((across, down)));
        (line, middle)
    }

    /// Each stretch of letters through a cell, read in either direction, that `is_wanted`.
    fn stretches(&self, cell: usize, is_wanted: impl Fn(&[Glyph]) -> bool) -> Vec<Vec<usize>> {
        let both_ways = WAYS
            .into_iter()
            .flat_map(|(across, down)| [(across, down), (-across, -down)]);

        let mut found = Vec::new();
        for way in both_ways {
            let (line, middle) = self.line_through(cell, way);
            let text: Word = line.iter().filter_map(|&cell| self.cells[cell]).collect();
            for start in 0..=middle {
                for end in middle + 1..=line.len() {
                    if is_wanted(&text[start..end]) {
                        found.push(line[start..end].to_vec());
                    }
                }
            }
        }
        found
    }

    fn copies(&self, word: &[Glyph]) -> usize {
        let starts =
            (0..self.cells.len()).filter(|&cell| self.cells[cell].as_ref() == word.first());

        // Sorted, a palindrome's two readings are one copy.
        let mut found = HashSet::new();
        for mut stretch in starts.flat_map(|cell| self.stretches(cell, |text| text == word)) {
            stretch.sort_unstable();
            found.insert(stretch);
        }
        found.len()
    }

    /// Whether the place is long enough, and each of its cells is empty or has the word's letter.
    fn has_room(&self, place: &[usize], word: &[Glyph]) -> bool {
        let mut pairs = place.iter().zip(word);
        place.len() >= word.len()
            && pairs.all(|(&cell, &letter)| self.cells[cell].is_none_or(|there| there == letter))
    }

    /// Whether a listed or denied word runs through a cell, and outside `own`.
    fn spells_stray_word(&self, cell: usize, own: &[usize]) -> bool {
        let stretches = self.stretches(cell, |text| {
            self.listed.contains(text) || self.denied.contains(text)
        });
        stretches.iter().flatten().any(|cell| !own.contains(cell))
    }

    /// Writes letters, unless that would spell a listed or denied word that runs outside `own`.
    fn try_write(&mut self, place: &[usize], word: &[Glyph], own: &[usize]) -> bool {
        if !self.has_room(place, word) {
            return false;
        }

        let fresh: Vec<usize> = place
            .iter()
            .copied()
            .filter(|&cell| self.cells[cell].is_none())
            .collect();
        for (&cell, &letter) in place.iter().zip(word) {
            self.cells[cell] = Some(letter);
        }

        let is_spoilt = fresh.iter().any(|&cell| self.spells_stray_word(cell, own));
        if is_spoilt {
            for cell in fresh {
                self.cells[cell] = None;
            }
        }
        !is_spoilt
    }

    /// Writes the words that fit, the longest first.
    fn place_all(&mut self, words: &[Word], seed: u64) {
        let mut longest_first: Vec<&Word> = words
            .iter()
            .filter(|word| (SHORTEST_WORD..=self.side).contains(&word.len()))
            .collect();
        longest_first.sort_by_key(|word| Reverse(word.len()));

        for (number, word) in (1..).zip(longest_first) {
            // A word inside a longer one is there already.
            if self.copies(word) == 0 {
                self.place(word, seed.wrapping_add(number));
            }
        }
    }

    /// Writes a word in the first place that takes it, in the seed's order.
    fn place(&mut self, word: &[Glyph], seed: u64) {
        let choices = self.cells.len() * WAYS.len();
        for choice in order(seed, choices, choices) {
            let start = choice / WAYS.len();
            let way = WAYS[choice % WAYS.len()];
            let place: Vec<usize> = self.ray(start, way).take(word.len()).collect();

            let is_written = self.try_write(&place, word, &place);
            if is_written {
                return;
            }
        }
    }

    /// Gives each empty cell a filler that spells nothing there.
    fn fill(&mut self, fillers: &[Glyph], seed: u64) {
        for cell in 0..self.cells.len() {
            if self.cells[cell].is_some() {
                continue;
            }

            let first = scramble::seeded(seed.rotate_left(32) ^ cell as u64, fillers.len());
            for &letter in fillers.iter().cycle().skip(first).take(fillers.len()) {
                let is_written = self.try_write(&[cell], &[letter], &[]);
                if is_written {
                    break;
                }
            }
        }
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
        let denied = denied.map(|word| letters(language, word)).collect();
        let mut grid = Grid::new(&words, denied);

        grid.place_all(&words, seed);
        let is_part: Vec<bool> = grid.cells.iter().map(Option::is_some).collect();

        // The words' own letters come too, so that an accent does not point to a word.
        let mut fillers: Word = language.alphabet().chars().map(Glyph::from).collect();
        fillers.extend(words.iter().flatten().copied());
        grid.fill(&fillers, seed);

        let holds = words
            .iter()
            .map(|word| grid.listed.contains(word) && grid.copies(word) == 1)
            .collect();
        let shown = grid
            .cells
            .iter()
            .map(|cell| cell.unwrap_or(Glyph::from(NO_LETTER)));
        Self {
            side: grid.side,
            cells: shown.zip(is_part).collect(),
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
                let x = cell % side;
                let y = cell / side;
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
