//! Code Maker's symmetry. If swapping places and colours leaves every earlier guess as it was,
//! then a guess and its swapped twin are equally good, and only the first of them need be tried.

const MOST_PEGS: usize = 6;
/// After this many guesses there is seldom any symmetry left.
const REMEMBERED: usize = 4;
/// Colours count from 1, so 0 is "not mapped yet".
type ColourMap = [u8; 11];

/// The guesses so far, while they are few.
#[derive(Clone, Copy, Default)]
pub struct History {
    guesses: [[u8; MOST_PEGS]; REMEMBERED],
    count: u8,
}

impl History {
    pub fn after(mut self, guess: &[u16]) -> Self {
        if let Some(slot) = self.guesses.get_mut(usize::from(self.count)) {
            slot.iter_mut()
                .zip(guess)
                .for_each(|(peg, &colour)| *peg = colour as u8);
        }
        self.count += 1;
        self
    }
}

/// Every order of the places.
pub struct Orders {
    orders: Vec<Vec<usize>>,
    colours: u8,
}

/// The swaps that one history allows.
pub struct Symmetry<'a> {
    swaps: Vec<(&'a [usize], ColourMap)>,
    /// The colours not yet played, any of which can stand for any other.
    fresh: u16,
}

impl Orders {
    pub fn new(pegs: usize, colours: u8) -> Self {
        let mut orders = vec![Vec::new()];
        for place in 0..pegs {
            let grown = |order: Vec<usize>| {
                (0..=place).map(move |at| [&order[..at], &[place], &order[at..]].concat())
            };
            orders = orders.into_iter().flat_map(grown).collect();
        }
        Self { orders, colours }
    }

    /// `None` when no two guesses are twins.
    pub fn symmetry(&self, history: &History) -> Option<Symmetry<'_>> {
        let guesses = history.guesses.get(..history.count.into())?;
        let all = (1u16 << (self.colours + 1)) - 2;
        let fresh = guesses
            .iter()
            .flatten()
            .fold(all, |fresh, &colour| fresh & !(1 << colour));
        let colour_map = |order: &[usize]| {
            let mut map = ColourMap::default();
            for guess in guesses {
                for (place, &from) in order.iter().enumerate() {
                    let image = &mut map[usize::from(guess[from])];
                    if *image != 0 && *image != guess[place] {
                        return None;
                    }
                    *image = guess[place];
                }
            }
            // It maps the played colours onto themselves, so it is one to one.
            Some(map)
        };
        let swaps: Vec<_> = self
            .orders
            .iter()
            .filter_map(|order| Some((order.as_slice(), colour_map(order)?)))
            .collect();
        (swaps.len() > 1 || fresh.count_ones() > 1).then_some(Symmetry { swaps, fresh })
    }
}

impl Symmetry<'_> {
    /// Whether no twin comes before this guess in colour order.
    pub fn is_first(&self, guess: &[u16]) -> bool {
        self.swaps.iter().all(|&(order, mut map)| {
            let mut fresh = self.fresh;
            for (place, &from) in order.iter().enumerate() {
                let image = &mut map[usize::from(guess[from])];
                if *image == 0 {
                    *image = fresh.trailing_zeros() as u8;
                    fresh &= fresh - 1;
                }
                if u16::from(*image) != guess[place] {
                    return u16::from(*image) > guess[place];
                }
            }
            true
        })
    }
}
