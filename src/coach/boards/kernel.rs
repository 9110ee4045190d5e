//! The two hot loops: scoring every pair, and counting the groups that each guess makes.
//!
//! Both work on blocks of [`LANES`] guesses with no branches inside, so the compiler turns them
//! into vector code. In a build for size, even a bounds check there stops that. `multiversion`
//! builds each for several instruction sets and picks at run time.

use std::ops::{Add, BitAnd, BitOr, Not};

use multiversion::multiversion;
use rayon::prelude::*;

use crate::coach::search::{board::Id, required::WIDEST};

/// The guesses in a block: one for each bit of a `u64`.
pub const LANES: usize = 64;
/// Up to this many secrets, comparing every pair in vectors beats counting one by one.
pub const MOST_PAIRWISE: usize = 200;
/// How many different clues fit in one byte.
const BYTE_CLUES: usize = 256;
/// With no more of a block's guesses allowed than this, it is not worth counting all its lanes.
const MOST_COUNTED_SINGLY: u32 = 16;
/// The fewest secrets that one parallel task scores, so that a small table is not shared out.
const FEWEST_ROWS_PER_TASK: usize = 64;

/// A value for each guess of a block.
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

/// How a clue becomes a number: the sum, over the places, of the weight of each mark.
#[derive(Clone, Copy)]
pub struct Weights {
    pub width: usize,
    /// True where only the counts are told, as in Code Maker.
    pub counts_only: bool,
}

impl Weights {
    pub fn exact(self, place: usize) -> u32 {
        if self.counts_only {
            self.width as u32 + 1
        } else {
            2 * self.elsewhere(place)
        }
    }

    pub fn elsewhere(self, place: usize) -> u32 {
        if self.counts_only {
            1
        } else {
            3u32.pow(place as u32)
        }
    }

    /// The clue of a right guess, which is also the highest.
    pub fn win(self) -> u32 {
        (0..self.width).map(|place| self.exact(place)).sum()
    }

    /// How many letters of a row of words this clue marks as exact or elsewhere.
    pub fn revealed(mut clue: u32) -> usize {
        let mut revealed = 0;
        while clue > 0 {
            revealed += usize::from(!clue.is_multiple_of(3));
            clue /= 3;
        }
        revealed
    }

    /// The most groups that a guess can leave unsolved.
    pub fn branching(self) -> usize {
        // All but one place exact leaves nowhere else for the last letter.
        if self.counts_only {
            (self.width + 1) * (self.width + 2) / 2 - 2
        } else {
            self.win() as usize - self.width
        }
    }
}

/// Every guess's clue for every secret: a row of blocks for each secret.
pub struct ClueTable<T> {
    blocks: Vec<Block<T>>,
    /// The blocks in each row.
    stride: usize,
}

impl<T: Cell> ClueTable<T> {
    /// Scores every pair. `secrets` and `guesses` hold `weights.width` letters for each word.
    pub fn new(weights: Weights, secrets: &[u16], guesses: &[u16]) -> Self {
        let width = weights.width;
        let stride = (guesses.len() / width).div_ceil(LANES).max(1);

        // Each block of guesses becomes one block of letters for each place.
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
            .with_min_len(FEWEST_ROWS_PER_TASK)
            .for_each(|(row, secret)| score_row(weights, secret, &letters, row));
        Self { blocks, stride }
    }

    #[inline]
    pub fn clue(&self, secret: Id, guess: Id) -> u32 {
        let block = &self.blocks[secret as usize * self.stride + guess as usize / LANES];
        block[guess as usize % LANES].into()
    }
}

#[inline(always)]
#[expect(
    clippy::inline_always,
    reason = "it must be compiled into each instruction set's copy of its caller"
)]
fn lanes<T>(each: impl FnMut(usize) -> T) -> Block<T> {
    std::array::from_fn(each)
}

/// Fills one secret's row of the table.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn score_row<T: Cell>(
    weights: Weights,
    secret: &[u16],
    letters: &[Block<T>],
    row: &mut [Block<T>],
) {
    let width = secret.len();
    let hidden: Vec<T> = secret.iter().map(|&letter| T::of(letter.into())).collect();
    let values: Vec<(T, T)> = (0..width)
        .map(|place| (T::of(weights.exact(place)), T::of(weights.elsewhere(place))))
        .collect();
    let mut unmatched = [[T::default(); LANES]; WIDEST];
    let one = T::of(1);

    for (guess, out) in letters.chunks_exact(width).zip(row) {
        for ((letter, &wanted), misses) in guess.iter().zip(&hidden).zip(&mut unmatched) {
            *misses = lanes(|lane| T::mask(letter[lane] != wanted) & one);
        }

        let mut clue = [T::default(); LANES];
        for place in 0..width {
            // The letter is "elsewhere" while the secret has more unmatched copies than came before it.
            let letter = guess[place];
            let mut copies = [T::default(); LANES];
            let mut earlier = [T::default(); LANES];
            for (&other, misses) in hidden.iter().zip(&unmatched) {
                copies =
                    lanes(|lane| copies[lane] + (T::mask(letter[lane] == other) & misses[lane]));
            }
            for (other, misses) in guess[..place].iter().zip(&unmatched) {
                earlier = lanes(|lane| {
                    earlier[lane] + (T::mask(letter[lane] == other[lane]) & misses[lane])
                });
            }

            let (exact, elsewhere) = values[place];
            let wanted = hidden[place];
            clue = lanes(|lane| {
                let is_exact = T::mask(letter[lane] == wanted);
                clue[lane]
                    + (is_exact & exact
                        | !is_exact & T::mask(earlier[lane] < copies[lane]) & elsewhere)
            });
        }
        *out = clue;
    }
}

/// How badly a guess fails to tell some secrets apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crowding {
    /// Secrets that are not the first of their group, plus again those past [`Scan::group_capacity`] in it.
    pub excess: u32,
    /// Pairs of secrets that share a clue.
    pub pairs: u32,
}

impl Crowding {
    #[inline]
    fn of_groups(sizes: &[u16; BYTE_CLUES], group_capacity: u16) -> Self {
        let mut excess = 0u32;
        let mut twice_pairs = 0u32;
        for &size in sizes {
            let repeats = u32::from(size.saturating_sub(1));
            excess = excess.wrapping_add(repeats + u32::from(size.saturating_sub(group_capacity)));
            twice_pairs = twice_pairs.wrapping_add(repeats * u32::from(size));
        }
        Self {
            excess,
            pairs: twice_pairs / 2,
        }
    }
}

/// The size of each clue's group, for one guess at a time. It is all zeros between guesses.
pub struct Counter(Vec<u16>);

impl Counter {
    pub fn new(weights: Weights) -> Self {
        Self(vec![0; weights.win() as usize + 1])
    }

    /// The sum over a guess's groups of their size to the power 0.4, which is greater the more
    /// and the more even they are. Of the measures tried, it best foretold the proven totals.
    pub fn spread(&mut self, clues: impl Iterator<Item = u32> + Clone) -> u64 {
        clues.clone().for_each(|clue| self.0[clue as usize] += 1);
        clues
            .map(|clue| spread_of_group(std::mem::take(&mut self.0[clue as usize])))
            .sum()
    }

    #[inline]
    pub fn crowding(
        &mut self,
        clues: impl Iterator<Item = u32> + Clone,
        group_capacity: u16,
    ) -> Crowding {
        let mut crowding = Crowding::default();
        for clue in clues.clone() {
            let earlier = &mut self.0[clue as usize];
            crowding.excess += u32::from(*earlier > 0) + u32::from(*earlier >= group_capacity);
            crowding.pairs += u32::from(*earlier);
            *earlier += 1;
        }

        // A short table is quicker to wipe whole than clue by clue.
        if self.0.len() <= BYTE_CLUES {
            self.0.fill(0);
        } else {
            clues.for_each(|clue| self.0[clue as usize] = 0);
        }
        crowding
    }
}

/// 1024 times `size` to the power 0.4. It is worked out in whole numbers, to be the same everywhere.
fn spread_of_group(size: u16) -> u64 {
    /// The fifth root of `size² × 1024⁵`, found a bit at a time.
    const fn root(size: u16) -> u64 {
        let fifth_power = (size as u128).pow(2) << 50;
        let mut root = 0u128;
        let mut bit = 1 << 17;
        while bit > 0 {
            if (root + bit).pow(5) <= fifth_power {
                root += bit;
            }
            bit /= 2;
        }
        root as u64
    }

    static SMALL: [u64; 256] = {
        let mut table = [0; 256];
        let mut size = 0;
        while size < table.len() {
            table[size] = root(size as u16);
            size += 1;
        }
        table
    };

    SMALL
        .get(usize::from(size))
        .copied()
        .unwrap_or_else(|| root(size))
}

/// One pass over all the guesses, for one set of secrets.
pub struct Scan<'a> {
    pub secrets: &'a [Id],
    /// For each block, a bit for each guess to consider.
    pub allowed: &'a [u64],
    /// The size of group past which a secret costs one guess more again.
    pub group_capacity: u16,
    /// Guesses with at least this much excess are of no interest.
    pub limit: u32,
}

impl Scan<'_> {
    /// Calls `found` for each guess under the limit; it returns the new limit, and 0 ends the scan.
    /// Returns the least excess among the other guesses seen.
    pub fn run<T: Cell>(
        self,
        table: &ClueTable<T>,
        counter: &mut Counter,
        mut found: impl FnMut(Id, Crowding) -> u32,
    ) -> u32 {
        scan(self, table, counter, &mut found)
    }
}

/// For each guess of a block: secrets that repeat a clue, those past a group's capacity, and pairs.
struct PairCounts {
    repeats: Block<u8>,
    crowded: Block<u8>,
    pairs: Block<u16>,
}

/// Compares every pair of rows, and returns the least excess among the guesses not `barred`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn compare_pairs<T: Cell>(
    rows: &[Block<T>],
    group_capacity: u8,
    barred: &Block<u8>,
    out: &mut PairCounts,
) -> u8 {
    let mut repeats = [0u8; LANES];
    let mut crowded = [0u8; LANES];
    let mut pairs = [0u16; LANES];

    for index in 1..rows.len() {
        let row = rows[index];
        let mut earlier = [0u8; LANES];
        for other in &rows[..index] {
            for lane in 0..LANES {
                earlier[lane] = earlier[lane].wrapping_add(u8::from(row[lane] == other[lane]));
            }
        }

        for lane in 0..LANES {
            repeats[lane] = repeats[lane].wrapping_add(earlier[lane].min(1));
            crowded[lane] = crowded[lane].wrapping_add(u8::from(earlier[lane] >= group_capacity));
            pairs[lane] = pairs[lane].wrapping_add(earlier[lane].into());
        }
    }
    *out = PairCounts {
        repeats,
        crowded,
        pairs,
    };

    let mut least = u8::MAX;
    for lane in 0..LANES {
        least = least.min(repeats[lane].saturating_add(crowded[lane]) | barred[lane]);
    }
    least
}

/// The body of [`Scan::run`]. It is one function, so that all of it is built for each instruction set.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn scan<T: Cell>(
    job: Scan<'_>,
    table: &ClueTable<T>,
    counter: &mut Counter,
    found: &mut dyn FnMut(Id, Crowding) -> u32,
) -> u32 {
    let Scan {
        secrets,
        allowed,
        group_capacity,
        mut limit,
    } = job;

    let mut rows = vec![[T::default(); LANES]; secrets.len()];
    let mut counts = PairCounts {
        repeats: [0; LANES],
        crowded: [0; LANES],
        pairs: [0; LANES],
    };
    let pairwise = secrets.len() <= MOST_PAIRWISE;
    let mut bins = Vec::new();
    let mut least = u32::MAX;

    for (block, &allowed) in allowed.iter().enumerate() {
        if allowed == 0 {
            continue;
        }

        for (row, &secret) in rows.iter_mut().zip(secrets) {
            *row = table.blocks[secret as usize * table.stride + block];
        }

        if pairwise {
            let capacity = group_capacity.min(u8::MAX.into()) as u8;
            let best = u32::from(compare_pairs(
                &rows,
                capacity,
                &barred(allowed),
                &mut counts,
            ));
            if best >= limit {
                least = least.min(best);
                continue;
            }
        }

        // Counting all the lanes together keeps the processor busier than one lane at a time.
        let is_binned =
            !pairwise && size_of::<T>() == 1 && allowed.count_ones() > MOST_COUNTED_SINGLY;
        if is_binned {
            bins.clear();
            bins.resize(LANES, [0u16; BYTE_CLUES]);
            for row in &rows {
                for (bins, &clue) in bins.iter_mut().zip(row) {
                    let bin = &mut bins[usize::from(clue.into() as u8)];
                    *bin = bin.wrapping_add(1);
                }
            }
        }

        let mut waiting = allowed;
        while waiting != 0 {
            let lane = waiting.trailing_zeros() as usize % LANES;
            waiting &= waiting - 1;

            let crowding = if pairwise {
                let excess = u32::from(counts.repeats[lane]) + u32::from(counts.crowded[lane]);
                Crowding {
                    excess,
                    pairs: counts.pairs[lane].into(),
                }
            } else if is_binned {
                Crowding::of_groups(&bins[lane], group_capacity)
            } else {
                counter.crowding(rows.iter().map(|row| row[lane].into()), group_capacity)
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

/// All ones in each lane whose bit is clear.
#[inline]
fn barred(allowed: u64) -> Block<u8> {
    let mut lanes = [0; LANES];
    if allowed != u64::MAX {
        for (eight, bits) in lanes.chunks_exact_mut(8).zip((!allowed).to_le_bytes()) {
            // Copies the byte eight times, keeps one bit of each copy, and widens that bit.
            let spread = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
            let ones = (spread + 0x7F7F_7F7F_7F7F_7F7F) >> 7 & 0x0101_0101_0101_0101;
            eight.copy_from_slice(&(ones * 0xFF).to_le_bytes());
        }
    }
    lanes
}

/// A bit for each of the first `count` guesses.
pub fn first_bits(count: usize) -> Vec<u64> {
    (0..count.div_ceil(LANES))
        .map(|block| u64::MAX >> ((block + 1) * LANES).saturating_sub(count))
        .collect()
}

pub fn has_bit(bits: &[u64], guess: Id) -> bool {
    bits.get(guess as usize / LANES)
        .is_some_and(|block| block >> (guess as usize % LANES) & 1 == 1)
}
