//! The two hot loops: scoring every pair, and counting the groups that each guess makes.
//!
//! Both work on blocks of [`LANES`] guesses with no branches inside, so the compiler turns them
//! into vector code. `multiversion` builds each for several instruction sets and picks at run time.

use std::ops::{Add, BitAnd, BitOr, Not};

use multiversion::multiversion;
use rayon::prelude::*;

use super::board::Id;

pub const LANES: usize = 64;
pub const WIDEST: usize = 12;
/// Up to this many secrets, comparing every pair in vectors beats counting one by one.
const MOST_PAIRWISE: usize = 200;

pub type Block<T> = [T; LANES];

/// The number that holds one letter or one clue: as narrow as the game allows.
pub trait Cell:
    Copy
    + Default
    + Ord
    + Send
    + Sync
    + Into<u32>
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + 'static
{
    fn of(value: u32) -> Self;
    /// All ones if true.
    fn mask(condition: bool) -> Self;
}

macro_rules! cells {
    ($($number:ty),*) => {$(
        impl Cell for $number {
            #[inline]
            fn of(value: u32) -> Self {
                value as Self
            }
            #[inline]
            fn mask(condition: bool) -> Self {
                Self::from(condition).wrapping_neg()
            }
        }
    )*};
}
cells!(u8, u16, u32);

/// A clue is the sum, over the places, of the weight of each mark.
#[derive(Clone, Copy)]
pub struct Weights {
    pub width: usize,
    /// True where only the counts are told, as in Code Maker.
    pub counts_only: bool,
}

impl Weights {
    pub fn exact(self, place: usize) -> u32 {
        if self.counts_only { self.width as u32 + 1 } else { 2 * self.elsewhere(place) }
    }

    pub fn elsewhere(self, place: usize) -> u32 {
        if self.counts_only { 1 } else { 3u32.pow(place as u32) }
    }

    /// Also the highest clue.
    pub fn win(self) -> u32 {
        (0..self.width).map(|place| self.exact(place)).sum()
    }

    /// The most groups that a guess can leave unsolved.
    pub fn branching(self) -> usize {
        // All but one place exact leaves nowhere else for the last letter.
        if self.counts_only { (self.width + 1) * (self.width + 2) / 2 - 2 } else { self.win() as usize - self.width }
    }
}

/// Every guess's clue for every secret: a row of blocks for each secret.
pub struct Table<T> {
    blocks: Vec<Block<T>>,
    stride: usize,
}

impl<T: Cell> Table<T> {
    /// `secrets` and `guesses` hold `weights.width` letters for each word.
    pub fn new(weights: Weights, secrets: &[u16], guesses: &[u16]) -> Self {
        let width = weights.width;
        let stride = (guesses.len() / width).div_ceil(LANES).max(1);
        let mut letters = vec![[T::default(); LANES]; stride * width];
        for (index, guess) in guesses.chunks_exact(width).enumerate() {
            for (place, &letter) in guess.iter().enumerate() {
                letters[index / LANES * width + place][index % LANES] = T::of(letter.into());
            }
        }
        let mut blocks = vec![[T::default(); LANES]; stride * secrets.len() / width];
        blocks
            .par_chunks_mut(stride)
            .zip(secrets.par_chunks(width))
            .with_min_len(64)
            .for_each(|(row, secret)| score_row(weights, secret, &letters, row));
        Self { blocks, stride }
    }

    #[inline]
    pub fn clue(&self, secret: Id, guess: Id) -> u32 {
        self.blocks[secret as usize * self.stride + guess as usize / LANES][guess as usize % LANES].into()
    }
}

#[inline(always)]
#[expect(clippy::inline_always, reason = "it must be compiled into each instruction set's copy of its caller")]
fn lanes<T>(each: impl FnMut(usize) -> T) -> Block<T> {
    std::array::from_fn(each)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn score_row<T: Cell>(weights: Weights, secret: &[u16], letters: &[Block<T>], row: &mut [Block<T>]) {
    let width = secret.len();
    let own: Vec<T> = secret.iter().map(|&letter| T::of(letter.into())).collect();
    let values: Vec<(T, T)> =
        (0..width).map(|place| (T::of(weights.exact(place)), T::of(weights.elsewhere(place)))).collect();
    let mut unmatched = [[T::default(); LANES]; WIDEST];
    let one = T::of(1);
    for (guess, out) in letters.chunks_exact(width).zip(row) {
        for place in 0..width {
            unmatched[place] = lanes(|lane| T::mask(guess[place][lane] != own[place]) & one);
        }
        let mut clue = [T::default(); LANES];
        for place in 0..width {
            // The letter is "elsewhere" while the secret has more unmatched copies than came before it.
            let letter = guess[place];
            let (mut copies, mut earlier) = ([T::default(); LANES], [T::default(); LANES]);
            for other in 0..width {
                copies = lanes(|lane| copies[lane] + (T::mask(letter[lane] == own[other]) & unmatched[other][lane]));
            }
            for other in 0..place {
                earlier = lanes(|lane| {
                    earlier[lane] + (T::mask(letter[lane] == guess[other][lane]) & unmatched[other][lane])
                });
            }
            let (exact, elsewhere) = values[place];
            clue = lanes(|lane| {
                let is_exact = T::mask(letter[lane] == own[place]);
                clue[lane] + (is_exact & exact | !is_exact & T::mask(earlier[lane] < copies[lane]) & elsewhere)
            });
        }
        *out = clue;
    }
}

/// How badly a guess fails to tell some secrets apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowding {
    /// Secrets that are not the first of their group, plus again those past [`Scan::roomy`] in it.
    pub excess: u32,
    /// Pairs of secrets that share a clue.
    pub pairs: u32,
}

/// Counts one guess at a time.
pub struct Counter(Vec<u16>);

impl Counter {
    pub fn new(weights: Weights) -> Self {
        Self(vec![0; weights.win() as usize + 1])
    }

    #[inline]
    pub fn crowding(&mut self, clues: impl Iterator<Item = u32> + Clone, roomy: u16) -> Crowding {
        let mut crowding = Crowding::default();
        for clue in clues.clone() {
            let earlier = &mut self.0[clue as usize];
            crowding.excess += u32::from(*earlier > 0) + u32::from(*earlier >= roomy);
            crowding.pairs += u32::from(*earlier);
            *earlier += 1;
        }
        if self.0.len() <= 256 {
            self.0.fill(0)
        } else {
            clues.for_each(|clue| self.0[clue as usize] = 0)
        }
        crowding
    }
}

/// One pass over all the guesses, for one set of secrets.
pub struct Scan<'a> {
    pub secrets: &'a [Id],
    /// For each block, a bit for each guess to consider.
    pub allowed: &'a [u64],
    /// The size of group past which a secret costs one guess more again.
    pub roomy: u16,
    /// Guesses with at least this much excess are of no interest.
    pub limit: u32,
}

impl Scan<'_> {
    /// Calls `found` for each guess under the limit; it returns the new limit, and 0 ends the scan.
    /// Returns the least excess among the other guesses seen.
    pub fn run<T: Cell>(
        self,
        table: &Table<T>,
        counter: &mut Counter,
        mut found: impl FnMut(Id, Crowding) -> u32,
    ) -> u32 {
        scan(self, table, counter, &mut found)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn scan<T: Cell>(
    job: Scan<'_>,
    table: &Table<T>,
    counter: &mut Counter,
    found: &mut dyn FnMut(Id, Crowding) -> u32,
) -> u32 {
    let Scan { secrets, allowed, roomy, mut limit } = job;
    let mut rows: Vec<Block<T>> = Vec::with_capacity(secrets.len());
    let mut least = u32::MAX;
    for (block, &allowed) in allowed.iter().enumerate().filter(|&(_, &allowed)| allowed != 0) {
        rows.clear();
        for &secret in secrets {
            rows.push(table.blocks[secret as usize * table.stride + block]);
        }

        let (mut repeats, mut crowded, mut pairs) = ([0u8; LANES], [0u8; LANES], [0u16; LANES]);
        let pairwise = rows.len() <= MOST_PAIRWISE;
        if pairwise {
            let roomy = roomy.min(255) as u8;
            for (index, row) in rows.iter().enumerate().skip(1) {
                let mut earlier = [0u8; LANES];
                for other in &rows[..index] {
                    earlier = lanes(|lane| earlier[lane].wrapping_add(u8::from(row[lane] == other[lane])));
                }
                repeats = lanes(|lane| repeats[lane].wrapping_add(earlier[lane].min(1)));
                crowded = lanes(|lane| crowded[lane].wrapping_add(u8::from(earlier[lane] >= roomy)));
                pairs = lanes(|lane| pairs[lane].wrapping_add(earlier[lane].into()));
            }
            let mut excess = lanes(|lane| repeats[lane].saturating_add(crowded[lane]));
            if allowed != u64::MAX {
                let bytes = allowed.to_le_bytes();
                excess = lanes(|lane| excess[lane] | u8::mask(bytes[lane / 8] & 1 << (lane % 8) == 0));
            }
            let best = u32::from(excess.into_iter().fold(u8::MAX, u8::min));
            if best >= limit {
                least = least.min(best);
                continue;
            }
        }

        let mut waiting = allowed;
        while waiting != 0 {
            let lane = waiting.trailing_zeros() as usize % LANES;
            waiting &= waiting - 1;
            let crowding = if pairwise {
                Crowding { excess: u32::from(repeats[lane]) + u32::from(crowded[lane]), pairs: pairs[lane].into() }
            } else {
                counter.crowding(rows.iter().map(|row| row[lane].into()), roomy)
            };
            if crowding.excess >= limit {
                least = least.min(crowding.excess);
                continue;
            }
            limit = found((block * LANES + lane) as Id, crowding);
            if limit == 0 {
                return 0;
            }
        }
    }
    least
}

/// A bit for each of the first `count` guesses.
pub fn first_bits(count: usize) -> Vec<u64> {
    (0..count.div_ceil(LANES)).map(|block| u64::MAX >> ((block + 1) * LANES).saturating_sub(count)).collect()
}
