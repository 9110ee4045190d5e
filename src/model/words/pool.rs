//! Many words of one shape, packed for sifting by clue.

use foldhash::{HashMap, HashSet};

use crate::model::{
    Clue, Colour, Game, Glyph, Language, Rules, Slot, Symbol, Turn, graphemes, text_of,
};

/// The most words to make room for in advance, as few of a long list may have the shape.
const MOST_RESERVED: usize = 1 << 14;

/// A large odd multiplier and a rotation, which mix each cell into a whole fingerprint.
const MIX_MULTIPLIER: u128 = 0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645;
const MIX_ROTATION: u32 = 29;

#[derive(Clone)]
pub struct Pool {
    language: Language,
    width: usize,
    /// Whether clues show accents, so that `pêche` and `péché` are two words. In a row they are one.
    shows_accents: bool,
    symbols: Vec<Symbol>,
    /// `width` indices into `symbols` for each word.
    cells: Vec<u16>,
}

/// The cell value of each grapheme met so far, so that each is folded only once.
struct KnownCells<'a> {
    ascii: [Option<u16>; 128],
    others: HashMap<&'a str, Option<u16>>,
}

impl<'a> KnownCells<'a> {
    fn new() -> Self {
        Self {
            ascii: [None; 128],
            others: HashMap::default(),
        }
    }

    fn entry(&mut self, grapheme: &'a str) -> &mut Option<u16> {
        match grapheme.as_bytes() {
            &[byte] => &mut self.ascii[usize::from(byte)],
            _ => self.others.entry(grapheme).or_default(),
        }
    }
}

/// Whether a text may have so many graphemes, to judge by its length in bytes.
fn may_have_width(text: &str, width: usize) -> bool {
    text.len() == width || (text.len() > width && !text.is_ascii())
}

fn has_repeats(code: &[u16]) -> bool {
    (1..code.len()).any(|place| code[..place].contains(&code[place]))
}

impl Pool {
    pub fn new(rules: &Rules, width: usize) -> Self {
        Self {
            language: rules.language(),
            shows_accents: !rules.has_rows(),
            width: width.max(1),
            symbols: Vec::new(),
            cells: Vec::new(),
        }
    }

    /// Every code, in colour order.
    pub fn codes(pegs: u8, colours: u8, repeats: bool) -> Self {
        let mut pool = Self::new(&Rules::new(Game::CodeMaker), pegs.into());
        pool.symbols = Colour::first(colours)
            .map(|colour| Language::English.symbol(colour.initial()))
            .collect();

        let mut code = vec![0u16; pool.width];
        loop {
            if repeats || !has_repeats(&code) {
                pool.cells.extend_from_slice(&code);
            }

            // Count upwards, with the colours as digits.
            let Some(place) = code.iter().rposition(|&colour| colour + 1 < colours.into()) else {
                return pool;
            };
            code[place] += 1;
            code[place + 1..].fill(0);
        }
    }

    /// Adds the texts that have this shape, unless the same word is here already. Returns the
    /// tag of each one added.
    pub fn extend<'a, T>(
        &mut self,
        shape: &[Slot],
        texts: impl Iterator<Item = (&'a str, T)>,
    ) -> Vec<T> {
        let (mut letter_ids, _) = self.letter_ids();
        let mut seen: HashSet<u128> = self
            .words()
            .map(|word| self.fingerprint(word, &letter_ids))
            .collect();
        seen.reserve(texts.size_hint().1.unwrap_or(0).min(MOST_RESERVED));

        let mut known_cells = KnownCells::new();
        let mut word = Vec::new();
        let mut tags = Vec::new();
        for (text, tag) in texts {
            if !may_have_width(text, shape.len()) {
                continue;
            }

            word.clear();
            let mut rest = graphemes(text);
            for (slot, grapheme) in shape.iter().zip(&mut rest) {
                let known = known_cells.entry(grapheme);
                if known.is_none() {
                    *known = self.intern(self.language.symbol(grapheme), &mut letter_ids);
                }
                match *known {
                    Some(cell) if self.fits(cell, slot) => word.push(cell),
                    _ => break,
                }
            }
            if word.len() != self.width || rest.next().is_some() {
                continue;
            }

            let is_new = seen.insert(self.fingerprint(&word, &letter_ids));
            if is_new {
                self.cells.extend_from_slice(&word);
                tags.push(tag);
            }
        }
        tags
    }

    fn fits(&self, cell: u16, slot: &Slot) -> bool {
        let symbol = &self.symbols[usize::from(cell)];
        match slot {
            Slot::Other(shown) => symbol.shown.as_str() == shown,
            Slot::Hidden | Slot::Letter(_) => symbol.letter.is_some(),
        }
    }

    /// A hash that is equal for words which count as the same.
    fn fingerprint(&self, word: &[u16], letter_ids: &[u16]) -> u128 {
        word.iter().fold(0u128, |hash, &cell| {
            let id = if self.shows_accents {
                cell
            } else {
                letter_ids[usize::from(cell)]
            };
            (hash.rotate_left(MIX_ROTATION) ^ u128::from(id + 1)).wrapping_mul(MIX_MULTIPLIER)
        })
    }

    /// The cell value of a symbol, which is added if it is new. `None` once the values run out.
    fn intern(&mut self, symbol: Symbol, letter_ids: &mut Vec<u16>) -> Option<u16> {
        if let Some(known) = self.symbols.iter().position(|&known| known == symbol) {
            return Some(known as u16);
        }

        let cell = u16::try_from(self.symbols.len())
            .ok()
            .filter(|&cell| cell < u16::MAX)?;
        let same_letter = self
            .symbols
            .iter()
            .position(|known| known.letter.is_some() && known.letter == symbol.letter);
        let letter_id = match same_letter {
            Some(other) => letter_ids[other],
            None => letter_ids.iter().max().map_or(0, |id| id + 1),
        };

        letter_ids.push(letter_id);
        self.symbols.push(symbol);
        Some(cell)
    }

    /// For each cell value, a number that it shares with the other forms of its letter; and for
    /// each such number, the letter (`None` for punctuation).
    pub fn letter_ids(&self) -> (Vec<u16>, Vec<Option<Glyph>>) {
        let mut letters: Vec<Option<Glyph>> = Vec::new();
        let mut ids = Vec::with_capacity(self.symbols.len());
        for symbol in &self.symbols {
            let known = letters
                .iter()
                .position(|&letter| letter.is_some() && letter == symbol.letter);
            ids.push(known.unwrap_or(letters.len()) as u16);
            if known.is_none() {
                letters.push(symbol.letter);
            }
        }
        (ids, letters)
    }

    /// For each cell value, the numbers of the keys that find it; and for each such number, the key.
    pub fn key_ids(&self) -> (Vec<Vec<u16>>, Vec<Glyph>) {
        let mut keys: Vec<Glyph> = Vec::new();
        let mut ids = Vec::with_capacity(self.symbols.len());
        for symbol in &self.symbols {
            let mut symbol_ids = Vec::new();
            for key in self.language.keys_of(symbol) {
                let known = keys.iter().position(|&known| known == key);
                symbol_ids.push(known.unwrap_or(keys.len()) as u16);
                if known.is_none() {
                    keys.push(key);
                }
            }
            ids.push(symbol_ids);
        }
        (ids, keys)
    }

    pub fn len(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn width(&self) -> usize {
        self.width
    }

    fn words(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks_exact(self.width)
    }

    pub fn cells(&self, index: u32) -> &[u16] {
        &self.cells[index as usize * self.width..][..self.width]
    }

    fn spell(&self, index: u32, word: &mut Vec<Symbol>) {
        word.clear();
        word.extend(
            self.cells(index)
                .iter()
                .map(|&cell| self.symbols[usize::from(cell)]),
        );
    }

    pub fn word(&self, index: u32) -> Vec<Symbol> {
        let mut word = Vec::new();
        self.spell(index, &mut word);
        word
    }

    pub fn text(&self, index: u32) -> String {
        text_of(&self.word(index))
    }

    pub fn all(&self) -> Vec<u32> {
        (0..self.len() as u32).collect()
    }

    /// Keeps the indices of the words that pass.
    pub fn retain(&self, indices: &mut Vec<u32>, mut passes: impl FnMut(&[Symbol]) -> bool) {
        let mut word = Vec::new();
        indices.retain(|&index| {
            self.spell(index, &mut word);
            passes(&word)
        });
    }

    /// Keeps the indices of the words that would have given this turn's clue.
    pub fn sift(&self, indices: &mut Vec<u32>, rules: &Rules, turn: &Turn) {
        let guess = self.language.spell(&turn.guess);
        self.retain(indices, |word| Clue::of(rules, word, &guess) == turn.clue);
    }

    /// The indices, grouped by the clue that their words would give, in order of clue.
    pub fn groups(
        &self,
        indices: &[u32],
        rules: &Rules,
        guess: &[Symbol],
    ) -> Vec<(Clue, Vec<u32>)> {
        let mut groups: HashMap<Clue, Vec<u32>> = HashMap::default();
        let mut word = Vec::new();
        for &index in indices {
            self.spell(index, &mut word);
            let clue = Clue::of(rules, &word, guess);
            groups.entry(clue).or_default().push(index);
        }

        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable();
        groups
    }
}
