//! The row games, as the search sees them.

use super::{
    families::families,
    hard_mode::Features,
    kernel::{
        Cell, ClueTable, Counter, Crowding, MOST_PAIRWISE, Scan, Weights, first_bits, has_bit,
    },
};
use crate::{
    coach::search::{
        board::{
            Board, Cost, Floor, Id, LOSS, Node, PathState, Ranked, Ranking, Split, UNBOUNDED,
            Value, Wanted, labelled,
        },
        symmetry::{Orders, Symmetry},
    },
    model::Pool,
};

/// Above this many secrets, one of them hardly ever tells all the others apart.
const MOST_TRIED_QUICKLY: usize = 16;
/// Above this many, no family among the secrets is looked for: there are guesses to spare.
const MOST_SEARCHED_FOR_FAMILIES: usize = 150;
/// The most families that a ranking by risk weighs. Each takes a scan, and small ones add little.
const MOST_FAMILIES_WEIGHED: usize = 100;
/// How many more guesses than are wanted have their spread measured.
const SPARE: usize = 24;
/// What the chance of winning at once adds to a guess's spread, in which a group of one is 1,024.
const WORTH_OF_A_WIN: u64 = 700;
/// A shortlist grows to so many times its width, and so many more, before it is trimmed. That way
/// it is seldom sorted.
const UNTRIMMED_FACTOR: usize = 4;
const UNTRIMMED_EXTRA: usize = 64;

/// The words of a board. The secrets are the first guesses, so the two share their numbers.
pub struct Rows<'a> {
    pub pool: &'a Pool,
    /// Each guess's index in the pool.
    pub guesses: Vec<u32>,
    /// `weights.width` letters for each guess, counting from 1.
    pub letters: Vec<u16>,
    /// How many of the guesses are secrets.
    pub secrets: usize,
    /// Guesses from this one on are only weighed when asked for, and never suggested.
    pub suggested: usize,
    pub weights: Weights,
    pub hard: bool,
    /// The orders of the places, where symmetry may be used.
    pub orders: Option<Orders>,
}

impl<'a> Rows<'a> {
    /// A board whose table has this many bytes for each clue.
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
    /// What each guess has of the things that hard mode can require.
    features: Option<Features>,
    /// A bit for each guess that may be suggested.
    suggested: Vec<u64>,
    /// The most groups that a guess can leave unsolved.
    branching: usize,
}

impl<'a, T: Cell> RowBoard<'a, T> {
    fn new(rows: Rows<'a>) -> Self {
        let width = rows.weights.width;
        let secrets = &rows.letters[..rows.secrets * width];
        Self {
            table: ClueTable::new(rows.weights, secrets, &rows.letters),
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
        let sizes_at_risk = left + 1..=MOST_SEARCHED_FOR_FAMILIES;
        if !self.rows.hard || !sizes_at_risk.contains(&node.secrets.len()) {
            return false;
        }

        let families = families(node.secrets, left + 1, |secret| self.rows.letters(secret));
        let Some(family) = families.first() else {
            return false;
        };

        // The last attempt can name one member, so those before it must shed all the others.
        let each_must_shed = (family.len() - 1).div_ceil(left - 1);
        let scan = Scan {
            secrets: family,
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

    /// For each guess, how much of these families it leaves together.
    ///
    /// That is the pairs which share a clue, cubed, since it is the worst family that loses a round.
    fn risks(&self, families: &[Vec<Id>], allowed: &[u64]) -> Vec<f64> {
        let mut risks = vec![0.0; self.rows.suggested];
        for family in families {
            self.each_crowding(family, allowed, |guess, crowding| {
                let pairs = f64::from(crowding.pairs << self.letters_bound(family, guess));
                risks[guess as usize] += pairs * pairs * pairs;
            });
        }
        risks
    }

    /// How many of a family's shared letters a guess would bind later guesses to. Each one leaves
    /// them less room for the odd letters, and about doubles the risk.
    fn letters_bound(&self, family: &[Id], guess: Id) -> usize {
        if !self.rows.hard {
            return 0;
        }

        // A member whose odd letter the guess has shows one more. It seldom has those of three.
        let clues = family
            .iter()
            .take(3)
            .map(|&member| self.table.clue(member, guess));
        clues.map(Weights::revealed).min().unwrap_or(0)
    }

    /// Calls `found` for every allowed guess, with how it crowds these secrets.
    fn each_crowding(&self, secrets: &[Id], allowed: &[u64], mut found: impl FnMut(Id, Crowding)) {
        let scan = Scan {
            secrets,
            allowed,
            group_capacity: u16::MAX,
            limit: u32::MAX,
        };
        let mut counter = Counter::new(self.rows.weights);
        scan.run(&self.table, &mut counter, |guess, crowding| {
            found(guess, crowding);
            u32::MAX
        });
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

    /// The value of a few secrets, where one of them tells all the others apart, or all but a pair.
    fn value_of_few(&self, node: &Node<'_>, floor: Cost) -> Value {
        let mut leaves_one_pair = None;
        for &guess in node.secrets {
            match self.few_repeats(node.secrets, guess) {
                0 => return Value::certain(floor, guess),
                1 if node.left > 2 => leaves_one_pair = leaves_one_pair.or(Some(guess)),
                _ => {}
            }
        }

        // No guess that cannot win does better than a secret that leaves one pair together.
        Value {
            cost: floor + 1,
            guess: leaves_one_pair,
        }
    }

    /// The work of one scan. Each block of guesses compares every pair of secrets, until there
    /// are so many that they are counted instead. The small terms stand for what is done anyway.
    fn scan_work(&self, secrets: usize) -> u64 {
        let secrets = secrets as u64;
        let per_block = (secrets + 2) * (secrets.min(MOST_PAIRWISE as u64) + 8);
        per_block * self.suggested.len() as u64 / 4
    }
}

/// Scores one node's guesses, and offers them to its shortlist.
struct Scorer<'a, T> {
    rows: &'a Rows<'a>,
    table: &'a ClueTable<T>,
    secrets: &'a [Id],
    /// A bit for each row that may be offered. `None` is all of them.
    among: Option<&'a [u64]>,
    symmetry: Option<Symmetry<'a>>,
    group_capacity: u16,
}

impl<T: Cell> Scorer<'_, T> {
    /// Whether this guess was asked for, and has no twin that stands in for it.
    fn is_offered(&self, guess: Id) -> bool {
        let is_first = |symmetry: &Symmetry<'_>| symmetry.is_first(self.rows.letters(guess));
        self.among.is_none_or(|among| has_bit(among, guess))
            && self.symmetry.as_ref().is_none_or(is_first)
    }

    /// Offers the guesses that can win. It may clear their bits in `allowed`, to save a second look.
    fn offer_secrets(&self, allowed: &mut [u64], list: &mut Shortlist, counter: &mut Counter) {
        let secrets = self.secrets;
        if secrets.len() < self.rows.secrets {
            for &guess in secrets.iter().filter(|&&guess| self.is_offered(guess)) {
                let clues = secrets.iter().map(|&secret| self.table.clue(secret, guess));
                list.offer(guess, counter.crowding(clues, self.group_capacity), true);
            }
            return;
        }

        // With every secret in play they fill whole blocks, which is the table's own order.
        let scan = Scan {
            secrets,
            allowed: &first_bits(secrets.len()),
            group_capacity: self.group_capacity,
            limit: u32::MAX,
        };
        scan.run(self.table, counter, |guess, crowding| {
            if self.is_offered(guess) {
                list.offer(guess, crowding, true);
            }
            u32::MAX
        });

        for (bits, seen) in allowed.iter_mut().zip(first_bits(secrets.len())) {
            *bits &= !seen;
        }
    }

    /// Offers the guesses that cannot win. Returns a bound on the excess of those passed over.
    fn offer_others(&self, allowed: &[u64], list: &mut Shortlist, counter: &mut Counter) -> u32 {
        let limit = list.limit();
        if limit == 0 {
            return 0;
        }

        let count = self.secrets.len() as u64;
        let all_pairs = (count * (count - 1) / 2) as u32;
        let scan = Scan {
            secrets: self.secrets,
            allowed,
            group_capacity: self.group_capacity,
            limit,
        };
        let least_excess = scan.run(self.table, counter, |guess, crowding| {
            let tells_something = crowding.pairs < all_pairs;
            if tells_something
                && self.is_offered(guess)
                && self.secrets.binary_search(&guess).is_err()
            {
                list.offer(guess, crowding, false);
            }
            list.limit()
        });

        // A secret counts at most twice. A scan that passed nothing over gives far more than that.
        least_excess.min(2 * count as u32)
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
    /// The bound of the last guess kept, once some have been dropped for want of width.
    worst_kept: Cost,
}

impl Shortlist {
    fn new(node: &Node<'_>, wanted: Wanted<'_>, work: u64) -> Self {
        Self {
            ranking: Ranking::empty(work),
            secrets: node.secrets.len() as Cost,
            price: if node.left == 2 { LOSS } else { 1 },
            floor: wanted.floor,
            ceiling: wanted.ceiling,
            width: wanted.width,
            worst_kept: UNBOUNDED,
        }
    }

    /// The least that a guess can cost.
    ///
    /// Every secret pays for this guess and, unless it is the guess, for at least one more.
    fn bound(&self, excess: u32, can_win: bool) -> Cost {
        2 * self.secrets - Cost::from(can_win) + Cost::from(excess) * self.price
    }

    /// The least excess at which a guess that cannot win is of no more interest.
    fn limit(&self) -> u32 {
        if self.ceiling <= self.floor {
            return 0;
        }

        let too_dear = self.ceiling.min(self.worst_kept + 1);
        let room = too_dear.saturating_sub(2 * self.secrets);
        room.div_ceil(self.price).min(u32::MAX.into()) as u32
    }

    fn offer(&mut self, guess: Id, crowding: Crowding, can_win: bool) {
        let bound = self.bound(crowding.excess, can_win);
        if bound >= self.ceiling {
            self.ranking.leave_out(bound);
            return;
        }

        // The bound is reached where no group holds more than two, or no more can be saved.
        let is_reached = crowding.pairs == crowding.excess || self.price == LOSS;
        if is_reached {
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

        let most_untrimmed = self
            .width
            .saturating_mul(UNTRIMMED_FACTOR)
            .saturating_add(UNTRIMMED_EXTRA);
        if self.ranking.guesses.len() > most_untrimmed {
            self.trim();
            if self.ranking.narrowed {
                let worst = self.ranking.guesses.last();
                self.worst_kept = worst.map_or(UNBOUNDED, |worst| worst.order / self.secrets);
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
        let mut cost: Cost = 0;
        let mut unsolved = secrets;
        let mut most_solved = 1usize;

        for _ in 0..left {
            cost += unsolved as Cost;
            if unsolved <= most_solved {
                return Floor {
                    cost,
                    is_reached: secrets <= 2,
                };
            }
            unsolved -= most_solved;
            most_solved *= self.branching;
        }

        Floor {
            cost: cost + unsolved as Cost * LOSS,
            is_reached: left <= 1,
        }
    }

    fn quick_value(&self, node: &Node<'_>) -> Value {
        let count = node.secrets.len();
        let floor = self.floor(count, node.left);
        if floor.is_reached {
            return Value::certain(floor.cost, node.secrets[0]);
        }
        if floor.cost < LOSS && self.is_trapped(node) {
            return Value::at_least(floor.cost + LOSS);
        }

        let is_few = count <= MOST_TRIED_QUICKLY.min(self.branching + 1);
        if is_few {
            self.value_of_few(node, floor.cost)
        } else {
            Value::at_least(floor.cost)
        }
    }

    fn rank(&self, node: &Node<'_>, wanted: Wanted<'_>) -> Ranking {
        // With two attempts left the bound is the cost, and an exact search tries all in any order.
        let is_exact = wanted.width == usize::MAX;
        let goes_by_spread = node.left > 2 && !is_exact && !self.rows.weights.counts_only;

        let width = if goes_by_spread {
            wanted.width + SPARE
        } else {
            wanted.width
        };
        let mut list = Shortlist::new(
            node,
            Wanted { width, ..wanted },
            self.scan_work(node.secrets.len()),
        );

        let group_capacity = if node.left == 2 || goes_by_spread {
            u16::MAX
        } else {
            (self.branching + 1).min(u16::MAX.into()) as u16
        };
        let orders = self.rows.orders.as_ref();
        let scorer = Scorer {
            rows: &self.rows,
            table: &self.table,
            secrets: node.secrets,
            among: wanted.among,
            symmetry: orders.and_then(|orders| orders.symmetry(&node.path_state.history)),
            group_capacity,
        };

        let mut counter = Counter::new(self.rows.weights);
        let mut allowed = self.allowed(node);
        if let Some(among) = wanted.among {
            for (bits, offered) in allowed.iter_mut().zip(among) {
                *bits &= offered;
            }
        }

        scorer.offer_secrets(&mut allowed, &mut list, &mut counter);
        let least_excess = scorer.offer_others(&allowed, &mut list, &mut counter);
        let least_bound = list.bound(least_excess, false);
        list.ranking.leave_out(least_bound);
        list.trim();

        if goes_by_spread {
            self.order_by_spread(node, &mut list.ranking.guesses, &mut counter);
            list.ranking.keep_best(wanted.width);
        }
        list.ranking
    }

    fn families(&self, node: &Node<'_>) -> Vec<Vec<Id>> {
        let fewest = usize::from(node.left) + 1;
        families(node.secrets, fewest, |secret| self.rows.letters(secret))
    }

    fn rank_by_risk(&self, node: &Node<'_>, width: usize) -> Ranking {
        let mut families = self.families(node);
        families.truncate(MOST_FAMILIES_WEIGHED);
        if families.is_empty() {
            return Ranking::empty(0);
        }

        let allowed = self.allowed(node);
        let risks = self.risks(&families, &allowed);
        let sizes = families.iter().map(Vec::len).chain([node.secrets.len()]);
        let mut ranking = Ranking::empty(sizes.map(|size| self.scan_work(size)).sum());

        self.each_crowding(node.secrets, &allowed, |guess, crowding| {
            let tells_something = crowding.excess as usize + 1 < node.secrets.len();
            if tells_something {
                // The other secrets must be told apart too, so their pairs count as well.
                let risk = (risks[guess as usize] + 1.0) * f64::from(crowding.pairs + 1);
                // The bits of positive numbers are in the same order as the numbers.
                let order = risk.to_bits();
                ranking.guesses.push(Ranked {
                    order,
                    guess,
                    bound: 0,
                });
            }
        });
        ranking.keep_best(width);
        ranking
    }

    fn split(&self, node: &Node<'_>, guess: Id, split: &mut Split) {
        let unsolved = node.secrets.iter().filter(|&&secret| secret != guess);
        let mut keys: Vec<u64> = Vec::with_capacity(node.secrets.len());
        keys.extend(unsolved.map(|&secret| labelled(self.table.clue(secret, guess), secret)));

        split.paid = node.secrets.len() as Cost;
        split.fill(&mut keys, |_| node.left - 1);
    }

    fn follow(&self, path_state: &PathState, guess: Id, secret: Id) -> PathState {
        let mut next = *path_state;
        if self.rows.hard {
            next.required = next
                .required
                .after(self.rows.letters(guess), self.rows.letters(secret));
        }
        if self.rows.orders.is_some() {
            next.history = next.history.after(self.rows.letters(guess));
        }
        next
    }

    fn finish(&self, secret: Id, path: &mut Vec<Id>) {
        path.push(secret);
    }

    fn text(&self, guess: Id) -> String {
        self.rows.pool.text(self.rows.guesses[guess as usize])
    }
}
