//! Many words of one shape, packed for sifting by clue.

use foldhash::{HashMap, HashSet};

use super::{Clue, Colour, Game, Glyph, Language, Rules, Slot, Symbol, Turn, graphemes, text_of};

#[derive(Clone)]
pub struct Pool {
    language: Language,
    width: usize,
    /// Whether clues show accents, so that `pêche` and `péché` are two words. In a row they are one.
    tells_twins: bool,
    symbols: Vec<Symbol>,
    /// `width` indices into `symbols` for each word.
    cells: Vec<u16>,
}

impl Pool {
    pub fn new(rules: &Rules, width: usize) -> Self {
        Self {
            language: rules.language(),
            tells_twins: !rules.has_rows(),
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
            if repeats || (1..code.len()).all(|place| !code[..place].contains(&code[place])) {
                pool.cells.extend_from_slice(&code);
            }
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
        let mut ascii = [None; 128];
        let mut others: HashMap<&str, Option<u16>> = HashMap::default();
        let mut letter_ids = self.letter_ids().0;
        let tells_twins = self.tells_twins;
        let key = |cells: &[u16], ids: &[u16]| {
            cells.iter().fold(0u128, |key, &cell| {
                let id = if tells_twins {
                    cell
                } else {
                    ids[usize::from(cell)]
                };
                (key.rotate_left(29) ^ u128::from(id + 1))
                    .wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645)
            })
        };
        let mut seen: HashSet<u128> = self.words().map(|cells| key(cells, &letter_ids)).collect();
        seen.reserve(texts.size_hint().1.unwrap_or(0).min(1 << 14));
        let (mut word, mut tags) = (Vec::new(), Vec::new());
        for (text, tag) in texts {
            if text.len() < shape.len() || text.len() > shape.len() && text.is_ascii() {
                continue;
            }
            word.clear();
            let mut rest = graphemes(text);
            for (slot, grapheme) in shape.iter().zip(&mut rest) {
                let known = match grapheme.as_bytes() {
                    &[byte] => &mut ascii[usize::from(byte)],
                    _ => others.entry(grapheme).or_default(),
                };
                if known.is_none() {
                    *known = self.intern(self.language.symbol(grapheme), &mut letter_ids);
                }
                let fits = |&cell: &u16| match (slot, self.symbols[usize::from(cell)]) {
                    (Slot::Other(shown), symbol) => symbol.shown.as_str() == shown,
                    (_, symbol) => symbol.letter.is_some(),
                };
                let Some(cell) = known.filter(fits) else {
                    break;
                };
                word.push(cell);
            }
            if word.len() == self.width
                && rest.next().is_none()
                && seen.insert(key(&word, &letter_ids))
            {
                self.cells.extend_from_slice(&word);
                tags.push(tag);
            }
        }
        tags
    }

    fn intern(&mut self, symbol: Symbol, letter_ids: &mut Vec<u16>) -> Option<u16> {
        if let Some(known) = self.symbols.iter().position(|&known| known == symbol) {
            return Some(known as u16);
        }
        let cell = u16::try_from(self.symbols.len())
            .ok()
            .filter(|&cell| cell < u16::MAX)?;
        let twin = self
            .symbols
            .iter()
            .position(|known| known.letter.is_some() && known.letter == symbol.letter);
        letter_ids.push(twin.map_or_else(
            || letter_ids.iter().max().map_or(0, |id| id + 1),
            |twin| letter_ids[twin],
        ));
        self.symbols.push(symbol);
        Some(cell)
    }

    /// For each cell value, a number that it shares with the other forms of its letter; and for
    /// each such number, the letter (`None` for punctuation).
    pub fn letter_ids(&self) -> (Vec<u16>, Vec<Option<Glyph>>) {
        let mut letters: Vec<Option<Glyph>> = Vec::new();
        let id = |symbol: &Symbol| {
            let known = letters
                .iter()
                .position(|&letter| letter.is_some() && letter == symbol.letter);
            known.unwrap_or_else(|| {
                letters.push(symbol.letter);
                letters.len() - 1
            }) as u16
        };
        (self.symbols.iter().map(id).collect(), letters)
    }

    /// For each cell value, the numbers of the keys that find it; and for each such number, the key.
    pub fn key_ids(&self) -> (Vec<Vec<u16>>, Vec<Glyph>) {
        let mut keys: Vec<Glyph> = Vec::new();
        let mut id = |key| {
            let known = keys.iter().position(|&known| known == key);
            known.unwrap_or_else(|| {
                keys.push(key);
                keys.len() - 1
            }) as u16
        };
        let ids = self
            .symbols
            .iter()
            .map(|symbol| self.language.keys_of(symbol).map(&mut id).collect());
        (ids.collect(), keys)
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
            groups
                .entry(Clue::of(rules, &word, guess))
                .or_default()
                .push(index);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_unstable();
        groups
    }
}
