//! The row games, as the search sees them.

use super::{
    hard_mode::{Features, largest_family},
    kernel::{Cell, ClueTable, Counter, Crowding, Scan, Weights, first_bits, has_bit},
};
use crate::{
    coach::search::{
        board::{
            Board, Cost, Floor, Id, LOSS, Node, PathState, Ranked, Ranking, Split, UNBOUNDED,
            Value, Wanted,
        },
        symmetry::Orders,
    },
    model::Pool,
};

/// Above this many secrets, one of them hardly ever tells all the others apart.
const MOST_TRIED_QUICKLY: usize = 16;

/// Above this many, no family among the secrets is looked for: there are guesses to spare.
const MOST_SEARCHED_FOR_FAMILIES: usize = 150;
/// How many more guesses than are wanted have their spread measured.
const SPARE: usize = 24;
/// What the chance of winning at once adds to a guess's spread, in which a group of one is 1,024.
const WORTH_OF_A_WIN: u64 = 700;

/// The words of a board. The secrets are the first guesses, so the two share their numbers.
pub struct Rows<'a> {
    pub pool: &'a Pool,
    /// Each guess's index in the pool.
    pub guesses: Vec<u32>,
    /// `weights.width` letters for each guess, counting from 1.
    pub letters: Vec<u16>,
    pub secrets: usize,
    /// Guesses from this one on are only weighed when asked for, and never suggested.
    pub suggested: usize,
    pub weights: Weights,
    pub hard: bool,
    pub orders: Option<Orders>,
}

impl<'a> Rows<'a> {
    pub fn into_board(self, cell_bytes: usize) -> Box<dyn Board + 'a> {
        match cell_bytes {
            1 => Box::new(RowBoard::<u8>::new(self)),
            2 => Box::new(RowBoard::<u16>::new(self)),
            _ => Box::new(RowBoard::<u32>::new(self)),
        }
    }

    fn letters(&self, guess: Id) -> &[u16] {
        &self.letters[guess as usize * self.weights.width..][..self.weights.width]
    }
}

struct RowBoard<'a, T> {
    rows: Rows<'a>,
    table: ClueTable<T>,
    features: Option<Features>,
    suggested: Vec<u64>,
    branching: usize,
}

impl<'a, T: Cell> RowBoard<'a, T> {
    fn new(rows: Rows<'a>) -> Self {
        let width = rows.weights.width;
        Self {
            table: ClueTable::new(
                rows.weights,
                &rows.letters[..rows.secrets * width],
                &rows.letters,
            ),
            features: rows.hard.then(|| Features::new(&rows.letters, width)),
            suggested: first_bits(rows.suggested),
            branching: rows.weights.branching(),
            rows,
        }
    }

    /// The guesses that may be suggested at this node.
    fn allowed(&self, node: &Node<'_>) -> Vec<u64> {
        let mut allowed = self.suggested.clone();
        if let Some(features) = &self.features {
            features.narrow(&node.path_state.required, &mut allowed);
        }
        allowed
    }

    /// Whether hard mode leaves too few guesses to go through a family of rhymes. A guess tells
    /// apart only the members whose odd letter it has, and all the rest get one clue.
    fn is_trapped(&self, node: &Node<'_>) -> bool {
        let left = usize::from(node.left);
        if !self.rows.hard || !(left + 1..=MOST_SEARCHED_FOR_FAMILIES).contains(&node.secrets.len())
        {
            return false;
        }
        let family = largest_family(node.secrets, |secret| self.rows.letters(secret));
        if family.len() <= left {
            return false;
        }
        let each_must_shed = (family.len() - 1).div_ceil(left - 1);
        let scan = Scan {
            secrets: &family,
            allowed: &self.allowed(node),
            group_capacity: u16::MAX,
            limit: (family.len() - each_must_shed) as u32,
        };
        let mut has_escape = false;
        scan.run(&self.table, &mut Counter::new(self.rows.weights), |_, _| {
            has_escape = true;
            0
        });
        !has_escape
    }

    /// Orders a shortlist by spread, which foretells a guess's cost better than its bound does.
    fn order_by_spread(&self, node: &Node<'_>, guesses: &mut [Ranked], counter: &mut Counter) {
        for ranked in guesses {
            let clues = node
                .secrets
                .iter()
                .map(|&secret| self.table.clue(secret, ranked.guess));
            let can_win = node.secrets.binary_search(&ranked.guess).is_ok();
            ranked.order = u64::MAX - counter.spread(clues) - WORTH_OF_A_WIN * u64::from(can_win);
        }
    }

    /// How many secrets repeat an earlier one's clue, counting no further than 2.
    fn few_repeats(&self, secrets: &[Id], guess: Id) -> usize {
        let mut clues = [0; MOST_TRIED_QUICKLY];
        let mut repeats = 0;
        for (index, &secret) in secrets.iter().enumerate() {
            clues[index] = self.table.clue(secret, guess);
            repeats += usize::from(clues[..index].contains(&clues[index]));
            if repeats == 2 {
                break;
            }
        }
        repeats
    }
}

/// Gathers a node's ranking while the guesses are scanned.
struct Shortlist {
    ranking: Ranking,
    secrets: Cost,
    /// What each secret in excess adds: a guess, or with two attempts left a loss.
    price: Cost,
    floor: Cost,
    ceiling: Cost,
    width: usize,
    worst_kept: Cost,
}

impl Shortlist {
    /// Every secret pays for this guess and, unless it is the guess, for at least one more.
    fn bound(&self, excess: u32, can_win: bool) -> Cost {
        2 * self.secrets - Cost::from(can_win) + Cost::from(excess) * self.price
    }

    /// The least excess at which a guess that cannot win is of no more interest.
    fn limit(&self) -> u32 {
        let room = self
            .ceiling
            .min(self.worst_kept + 1)
            .saturating_sub(2 * self.secrets);
        if self.ceiling <= self.floor {
            0
        } else {
            room.div_ceil(self.price).min(u32::MAX.into()) as u32
        }
    }

    fn offer(&mut self, guess: Id, crowding: Crowding, can_win: bool) {
        let bound = self.bound(crowding.excess, can_win);
        if bound >= self.ceiling {
            self.ranking.rest = self.ranking.rest.min(bound);
            return;
        }
        // The bound is reached where no group holds more than two, or no more can be saved.
        if crowding.pairs == crowding.excess || self.price == LOSS {
            self.ceiling = bound;
        }
        let order = bound
            .saturating_mul(self.secrets)
            .saturating_add(crowding.pairs.into());
        self.ranking.guesses.push(Ranked {
            order,
            guess,
            bound,
        });
        if self.ranking.guesses.len() > self.width.saturating_mul(4).saturating_add(64) {
            self.trim();
            if self.ranking.narrowed {
                self.worst_kept = self
                    .ranking
                    .guesses
                    .last()
                    .map_or(UNBOUNDED, |worst| worst.order / self.secrets);
            }
        }
    }

    fn trim(&mut self) {
        self.ranking
            .guesses
            .retain(|ranked| ranked.bound <= self.ceiling);
        self.ranking.keep_best(self.width);
    }
}

impl<T: Cell> Board for RowBoard<'_, T> {
    fn floor(&self, secrets: usize, left: u8) -> Floor {
        // At best one secret falls to the first guess, `branching` to the second, and so on.
        let (mut cost, mut unsolved, mut room) = (0, secrets, 1usize);
        for _ in 0..left {
            cost += unsolved as Cost;
            if unsolved <= room {
                return Floor {
                    cost,
                    is_reached: secrets <= 2,
                };
            }
            (unsolved, room) = (unsolved - room, room * self.branching);
        }
        Floor {
            cost: cost + unsolved as Cost * LOSS,
            is_reached: left <= 1,
        }
    }

    fn quick_value(&self, node: &Node<'_>) -> Value {
        let count = node.secrets.len();
        let Floor {
            cost: floor,
            is_reached,
        } = self.floor(count, node.left);
        if is_reached {
            return Value {
                cost: floor,
                guess: Some(node.secrets[0]),
            };
        }
        if floor < LOSS && self.is_trapped(node) {
            return Value::at_least(floor + LOSS);
        }
        if count > MOST_TRIED_QUICKLY.min(self.branching + 1) {
            return Value::at_least(floor);
        }
        let mut nearly = None;
        for &guess in node.secrets {
            match self.few_repeats(node.secrets, guess) {
                0 => {
                    return Value {
                        cost: floor,
                        guess: Some(guess),
                    };
                }
                1 if node.left > 2 => nearly = nearly.or(Some(guess)),
                _ => {}
            }
        }
        // No guess that cannot win does better than a secret that leaves one pair together.
        Value {
            cost: floor + 1,
            guess: nearly,
        }
    }

    fn rank(&self, node: &Node<'_>, wanted: Wanted<'_>) -> Ranking {
        let Wanted {
            floor,
            ceiling,
            width,
            among,
        } = wanted;
        // With two attempts left the bound is the cost, and an exact search tries all in any order.
        let goes_by_spread = node.left > 2 && width < usize::MAX && !self.rows.weights.counts_only;
        let secrets = node.secrets;
        let count = secrets.len() as u64;
        let work = (count + 2) * (count.min(200) + 8) * self.suggested.len() as u64 / 4;
        let mut list = Shortlist {
            ranking: Ranking {
                guesses: Vec::new(),
                rest: UNBOUNDED,
                narrowed: false,
                work,
            },
            secrets: count,
            price: if node.left == 2 { LOSS } else { 1 },
            floor,
            ceiling,
            width: if goes_by_spread { width + SPARE } else { width },
            worst_kept: UNBOUNDED,
        };
        let group_capacity = if node.left == 2 || goes_by_spread {
            u16::MAX
        } else {
            (self.branching + 1).min(u16::MAX.into()) as u16
        };
        let symmetry = self
            .rows
            .orders
            .as_ref()
            .and_then(|orders| orders.symmetry(&node.path_state.history));
        let is_offered = |guess| {
            among.is_none_or(|among| has_bit(among, guess))
                && symmetry
                    .as_ref()
                    .is_none_or(|symmetry| symmetry.is_first(self.rows.letters(guess)))
        };

        let mut counter = Counter::new(self.rows.weights);
        let mut allowed = self.allowed(node);
        if let Some(among) = among {
            allowed
                .iter_mut()
                .zip(among)
                .for_each(|(bits, offered)| *bits &= offered);
        }
        if secrets.len() == self.rows.secrets {
            // With every secret in play they fill whole blocks, which is the table's own order.
            let all = Scan {
                secrets,
                allowed: &first_bits(secrets.len()),
                group_capacity,
                limit: u32::MAX,
            };
            all.run(&self.table, &mut counter, |guess, crowding| {
                if is_offered(guess) {
                    list.offer(guess, crowding, true);
                }
                u32::MAX
            });
            // They need no second look.
            allowed
                .iter_mut()
                .zip(first_bits(secrets.len()))
                .for_each(|(bits, seen)| *bits &= !seen);
        } else {
            for &guess in secrets.iter().filter(|&&guess| is_offered(guess)) {
                let clues = secrets.iter().map(|&secret| self.table.clue(secret, guess));
                list.offer(guess, counter.crowding(clues, group_capacity), true);
            }
        }

        let tells_nothing = (count * (count - 1) / 2) as u32;
        let least = match list.limit() {
            0 => 0,
            limit => Scan {
                secrets,
                allowed: &allowed,
                group_capacity,
                limit,
            }
            .run(&self.table, &mut counter, |guess, crowding| {
                if crowding.pairs < tells_nothing
                    && is_offered(guess)
                    && secrets.binary_search(&guess).is_err()
                {
                    list.offer(guess, crowding, false);
                }
                list.limit()
            }),
        };
        list.ranking.rest = list
            .ranking
            .rest
            .min(list.bound(least.min(2 * count as u32), false));
        list.trim();
        if goes_by_spread {
            self.order_by_spread(node, &mut list.ranking.guesses, &mut counter);
            list.ranking.keep_best(width);
        }
        list.ranking
    }

    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split) {
        let others = node.secrets.iter().filter(|&&secret| secret != guess);
        let mut keys = Vec::with_capacity(node.secrets.len());
        keys.extend(
            others
                .map(|&secret| u64::from(self.table.clue(secret, guess)) << 32 | u64::from(secret)),
        );
        split.paid = node.secrets.len() as Cost;
        split.fill(&mut keys, |_| node.left - 1);
    }

    fn follow(&self, path_state: &PathState, guess: Id, secret: Id) -> PathState {
        let mut path_state = *path_state;
        if self.rows.hard {
            path_state.required = path_state
                .required
                .after(self.rows.letters(guess), self.rows.letters(secret));
        }
        if self.rows.orders.is_some() {
            path_state.history = path_state.history.after(self.rows.letters(guess));
        }
        path_state
    }

    fn finish(&self, secret: Id, path: &mut Vec<Id>) {
        path.push(secret);
    }

    fn text(&self, guess: Id) -> String {
        self.rows.pool.text(self.rows.guesses[guess as usize])
    }
}
