//! A grid in which each word has a place of its own, and nothing rude appears by chance.

use std::cmp::Reverse;

use foldhash::HashSet;

use crate::model::{
    letters::{language::Language, letter::Glyph},
    scramble::{self, order},
};

/// The bounds of a grid's side, in cells. The longest is what a page can hold.
const SHORTEST_SIDE: usize = 10;
const LONGEST_SIDE: usize = 48;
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
/// How many of those are for young readers.
const YOUNG_WAYS: usize = 2;

#[derive(Clone, Debug)]
pub struct WordSearch {
    pub side: usize,
    /// Row by row.
    pub cells: Vec<Glyph>,
    /// For each word given, its cells. It has none if no grid can hold it.
    pub places: Vec<Vec<usize>>,
}

type Word = Vec<Glyph>;

/// What must not be spelled by chance: the words to find, and the rude ones.
struct Barred {
    words: HashSet<Word>,
    longest: usize,
}

struct Grid<'a> {
    side: usize,
    cells: Vec<Option<Glyph>>,
    /// The same without accents, which hide nothing rude from a child.
    bare: Vec<Option<Glyph>>,
    ways: &'a [Way],
    barred: &'a Barred,
}

fn letters(language: Language, text: &str) -> Word {
    let symbols = language.spell(text).into_iter();
    symbols
        .filter(|symbol| symbol.letter.is_some())
        .map(|symbol| symbol.shown)
        .collect()
}

fn bare(letter: Glyph) -> Glyph {
    Language::English
        .symbol(letter.as_str())
        .letter
        .unwrap_or(letter)
}

fn can_hide(word: &Word) -> bool {
    (SHORTEST_WORD..=LONGEST_SIDE).contains(&word.len())
}

/// The side of a grid that has room for all the words.
fn side_for(words: &[Word]) -> usize {
    let lengths = || words.iter().filter(|word| can_hide(word)).map(Vec::len);
    let room = (lengths().sum::<usize>() * CELLS_PER_LETTER).isqrt() + 1;
    lengths()
        .fold(room, usize::max)
        .clamp(SHORTEST_SIDE, LONGEST_SIDE)
}

impl<'a> Grid<'a> {
    fn new(side: usize, ways: &'a [Way], barred: &'a Barred) -> Self {
        Self {
            side,
            cells: vec![None; side * side],
            bare: vec![None; side * side],
            ways,
            barred,
        }
    }

    fn set(&mut self, cell: usize, letter: Option<Glyph>) {
        self.cells[cell] = letter;
        self.bare[cell] = letter.map(bare);
    }

    /// The cells from one onward, to the edge.
    fn ray(&self, start: usize, (across, down): Way) -> impl Iterator<Item = usize> + use<> {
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

    /// The filled cells in a line with one, as far as a word could reach, and that cell's place among them.
    fn line_through(&self, cell: usize, (across, down): Way) -> (Vec<usize>, usize) {
        let filled = |way| {
            self.ray(cell, way)
                .take(self.barred.longest)
                .take_while(|&cell| self.cells[cell].is_some())
        };
        let mut line: Vec<usize> = filled((-across, -down)).skip(1).collect();
        let middle = line.len();
        line.reverse();
        line.extend(filled((across, down)));
        (line, middle)
    }

    /// Whether a barred word runs through a cell, in any direction, and outside `own`.
    fn spells_stray_word(&self, cell: usize, own: &[usize]) -> bool {
        let mut both_ways = WAYS
            .into_iter()
            .flat_map(|(across, down)| [(across, down), (-across, -down)]);
        both_ways.any(|way| {
            let (line, middle) = self.line_through(cell, way);
            let text: Word = line.iter().filter_map(|&cell| self.bare[cell]).collect();
            let mut stretches =
                (0..=middle).flat_map(|start| (middle + 1..=line.len()).map(move |end| start..end));
            stretches.any(|stretch| {
                self.barred.words.contains(&text[stretch.clone()])
                    && line[stretch].iter().any(|cell| !own.contains(cell))
            })
        })
    }

    /// Whether a word can lie there. It may cross others, but never runs along one.
    fn has_room(&self, place: &[usize], word: &[Glyph]) -> bool {
        let agrees = |(&cell, &letter): (&usize, &Glyph)| {
            self.cells[cell].is_none_or(|there| there == letter)
        };
        let runs_along = |pair: &[usize]| pair.iter().all(|&cell| self.cells[cell].is_some());
        place.len() == word.len()
            && place.iter().zip(word).all(agrees)
            && !place.windows(2).any(runs_along)
    }

    /// Writes letters, unless that would spell a barred word that runs outside `own`.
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
            self.set(cell, Some(letter));
        }

        let is_spoilt = fresh.iter().any(|&cell| self.spells_stray_word(cell, own));
        if is_spoilt {
            fresh.into_iter().for_each(|cell| self.set(cell, None));
        }
        !is_spoilt
    }

    /// Writes the words, the longest first, and returns the place of each.
    fn place_all(&mut self, words: &[Word], seed: u64) -> Vec<Vec<usize>> {
        let mut longest_first: Vec<usize> = (0..words.len())
            .filter(|&index| can_hide(&words[index]))
            .collect();
        longest_first.sort_by_key(|&index| Reverse(words[index].len()));

        let mut places = vec![Vec::new(); words.len()];
        for (turn, index) in longest_first.into_iter().enumerate() {
            places[index] = self
                .place(&words[index], turn, seed.wrapping_add(index as u64))
                .unwrap_or_default();
        }
        places
    }

    /// Writes a word in the first place that takes it, in the seed's order. The ways take turns to be
    /// tried first, or the first few words would leave room only for others that run as they do.
    fn place(&mut self, word: &[Glyph], turn: usize, seed: u64) -> Option<Vec<usize>> {
        let ways = self.ways;
        let choices = self.cells.len() * ways.len();
        let mut choices = order(seed, choices, choices);
        choices.sort_by_key(|choice| choice % ways.len() != turn % ways.len());
        choices.into_iter().find_map(|choice| {
            let place: Vec<usize> = self
                .ray(choice / ways.len(), ways[choice % ways.len()])
                .take(word.len())
                .collect();
            self.try_write(&place, word, &place).then_some(place)
        })
    }

    /// Gives each empty cell a filler that spells nothing there.
    fn fill(&mut self, fillers: &[Glyph], seed: u64) {
        for cell in 0..self.cells.len() {
            if self.cells[cell].is_none() {
                let first = scramble::seeded(seed.rotate_left(32) ^ cell as u64, fillers.len());
                let mut letters = fillers.iter().cycle().skip(first).take(fillers.len());
                letters.any(|&letter| self.try_write(&[cell], &[letter], &[]));
            }
        }
    }
}

impl WordSearch {
    /// For young readers the words run only across and down.
    pub fn new<'a>(
        language: Language,
        words: &[&str],
        rude: impl Iterator<Item = &'a str>,
        is_young: bool,
        seed: u64,
    ) -> Self {
        let words: Vec<Word> = words.iter().map(|word| letters(language, word)).collect();
        let barred: HashSet<Word> = rude
            .map(|word| letters(Language::English, word))
            .chain(words.iter().cloned())
            .filter(can_hide)
            .map(|word| word.into_iter().map(bare).collect())
            .collect();
        let barred = Barred {
            longest: barred.iter().map(Vec::len).max().unwrap_or(1),
            words: barred,
        };
        let ways = if is_young { &WAYS[..YOUNG_WAYS] } else { &WAYS };

        // The grid grows until it holds them all.
        let mut side = side_for(&words);
        let (mut grid, places) = loop {
            let mut grid = Grid::new(side, ways, &barred);
            let places = grid.place_all(&words, seed);
            let is_whole = words
                .iter()
                .zip(&places)
                .all(|(word, place)| !can_hide(word) || !place.is_empty());
            if is_whole || side == LONGEST_SIDE {
                break (grid, places);
            }
            side += 1;
        };

        // The words' own letters come too, so that an accent does not point to a word.
        let mut fillers: Word = language.alphabet().chars().map(Glyph::from).collect();
        fillers.extend(words.iter().flatten().copied());
        grid.fill(&fillers, seed);

        let cells = grid
            .cells
            .iter()
            .map(|cell| cell.unwrap_or(NO_LETTER.into()));
        Self {
            side,
            cells: cells.collect(),
            places,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every line of the grid, in all eight directions.
    fn lines(search: &WordSearch) -> String {
        let barred = Barred {
            words: HashSet::default(),
            longest: 1,
        };
        let grid = Grid::new(search.side, &WAYS, &barred);
        let ways = WAYS
            .into_iter()
            .flat_map(|(across, down)| [(across, down), (-across, -down)]);
        let rays = ways.flat_map(|way| (0..search.cells.len()).map(move |cell| (cell, way)));
        let text = |(cell, way)| {
            grid.ray(cell, way)
                .map(|cell| search.cells[cell].as_str())
                .collect::<String>()
        };
        rays.map(text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_word_has_a_place_of_its_own_and_nothing_rude_is_spelled() {
        let english = [
            "sing",
            "singing",
            "singer",
            "in",
            "level",
            "pneumonoultramicroscopicsilicovolcanoconiosis",
        ];
        let german = ["Haus", "Haustür", "Tür", "aus"];
        for seed in 0..12 {
            for (language, words) in [
                (Language::English, &english[seed % 2..6 - seed % 3]),
                (Language::German, &german),
            ] {
                let is_young = seed % 4 == 0;
                let search =
                    WordSearch::new(language, words, ["ée"].into_iter(), is_young, seed as u64);

                for (word, place) in words.iter().zip(&search.places) {
                    let found: String = place
                        .iter()
                        .map(|&cell| search.cells[cell].as_str())
                        .collect();
                    assert_eq!(found, language.capitals(word));
                    let holders = search
                        .places
                        .iter()
                        .filter(|other| place.iter().all(|cell| other.contains(cell)));
                    assert_eq!(holders.count(), 1, "{word}");
                    assert!(
                        !is_young || [1, search.side].contains(&place[1].wrapping_sub(place[0]))
                    );
                }
                assert!(!lines(&search).contains("EE"));
            }
        }
    }
}
