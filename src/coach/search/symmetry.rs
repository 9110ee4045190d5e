//! Code Maker's symmetry. If swapping places and colours leaves every earlier guess as it was,
//! then a guess and its swapped twin are equally good, and only the first of them need be tried.

/// The longest code that the rules allow.
const MOST_PEGS: usize = 6;
/// The most colours that they allow.
const MOST_COLOURS: usize = 10;
/// After this many guesses there is seldom any symmetry left.
const REMEMBERED: usize = 4;

/// What each colour is swapped for. Colours count from 1, so 0 is "not mapped yet".
type ColourMap = [u8; MOST_COLOURS + 1];

/// The guesses so far, while they are few.
#[derive(Clone, Copy, Default)]
pub struct History {
    guesses: [[u8; MOST_PEGS]; REMEMBERED],
    count: u8,
}

impl History {
    pub fn after(mut self, guess: &[u16]) -> Self {
        if let Some(slot) = self.guesses.get_mut(usize::from(self.count)) {
            for (peg, &colour) in slot.iter_mut().zip(guess) {
                *peg = colour as u8;
            }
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
    /// A bit for each colour not yet played, any of which can stand for any other.
    fresh: u16,
}

impl Orders {
    pub fn new(pegs: usize, colours: u8) -> Self {
        let mut orders = vec![Vec::new()];
        for place in 0..pegs {
            // Each order so far gives one for every spot where this place can go.
            let grown = |order: Vec<usize>| {
                (0..=place).map(move |at| [&order[..at], &[place], &order[at..]].concat())
            };
            orders = orders.into_iter().flat_map(grown).collect();
        }
        Self { orders, colours }
    }

    /// The swaps that leave these guesses as they are. `None` when no two guesses are twins.
    pub fn symmetry(&self, history: &History) -> Option<Symmetry<'_>> {
        let guesses = history.guesses.get(..history.count.into())?;

        let all_colours = (1u16 << (self.colours + 1)) - 2;
        let played = guesses.iter().flatten();
        let fresh = played.fold(all_colours, |fresh, &colour| fresh & !(1 << colour));

        let swaps: Vec<_> = self
            .orders
            .iter()
            .filter_map(|order| Some((order.as_slice(), colour_map(guesses, order)?)))
            .collect();

        let has_twins = swaps.len() > 1 || fresh.count_ones() > 1;
        has_twins.then_some(Symmetry { swaps, fresh })
    }
}

/// The swap of colours that undoes this order of the places in every guess, if there is one.
///
/// It maps the played colours onto themselves, so it is one to one.
fn colour_map(guesses: &[[u8; MOST_PEGS]], order: &[usize]) -> Option<ColourMap> {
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
    Some(map)
}

impl Symmetry<'_> {
    /// Whether no twin comes before this guess in colour order.
    pub fn is_first(&self, guess: &[u16]) -> bool {
        self.swaps.iter().all(|&(order, mut map)| {
            let mut fresh = self.fresh;
            for (place, &from) in order.iter().enumerate() {
                let image = &mut map[usize::from(guess[from])];
                if *image == 0 {
                    // The earliest twin gives it the lowest colour that is still free.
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
