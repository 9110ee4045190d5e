//! Branch and bound over sets of secrets, on one thread and with a cache of its own.

use foldhash::{HashMap, HashSet};

use super::{
    board::{
        Board, Cost, Group, Id, LOSS, Node, PathState, Ranked, Split, UNBOUNDED, Value, Wanted,
    },
    effort::Effort,
    nodes::{SPLIT_WORK, child, key_of, won_outright},
    survival::Survival,
};
use crate::progress::{Cancelled, Progress};

/// The most work that one safety search gets: two or three seconds of it.
const MOST_SAFETY_WORK: u64 = 1_200_000_000;
/// Each search gets the work of this many secrets more than it has. That favours small sets: they
/// are cheap, and there each guess counts most.
const EXTRA_SHARES: u64 = 50;

/// How many times more losing guesses a safety search may try after each failure.
const LOSING_TRIES_GROWTH: usize = 3;
/// How many times more its top node may try than the others, since giving up there ends the attempt.
const TOP_NODE_FACTOR: usize = 30;

/// How many times longer a ranking is made when it runs out of safe guesses, and its least length
/// then. Each ranking scans every guess, so a few long steps are cheaper than many short ones.
const RANKING_GROWTH: usize = 8;
const SHORTEST_REGROWN_RANKING: usize = 32;

/// No total of guesses comes near this, so a cost that does can only mean a loss.
const SURELY_A_LOSS: Cost = LOSS / 2;

/// A secret, with the guesses that lead to it.
pub type Path = (Id, Vec<Id>);

pub struct Search<'a> {
    board: &'a dyn Board,
    progress: &'a Progress,
    /// How many guesses a node may try, not counting those that lose a round.
    width: usize,
    /// How many guesses that lose a round a node may try.
    losing_tries: usize,
    /// The allowance at the node where a safety search began, by which that node is known.
    top_left: u8,
    /// When this much is spent, only the first-ranked guess is followed.
    work: u64,
    spent: u64,
    /// The safety search: one of width 1, for any strategy that loses no round where this found none.
    fallback: Option<Box<Self>>,
    /// Where there is one, it vets each guess, and has a safe one for a node that finds none.
    guide: Option<Survival<'a>>,
    /// False once any guess has been passed over without proof that it is no better.
    pub exhaustive: bool,
    cache: HashMap<u128, Value>,
    /// Buffers to use again, so that weighing a guess need not allocate them.
    spare: Vec<(Split, Vec<OpenGroup>)>,
}

/// A group whose cost is not yet certain.
struct OpenGroup {
    size: usize,
    /// Its place among the split's groups.
    index: usize,
    key: u128,
    path_state: PathState,
    bound: Cost,
}

/// The guesses that one node has tried so far.
struct Tried {
    /// The best of them, or the node's ceiling while none has beaten that.
    best: Value,
    /// The least of their costs and bounds.
    least_cost: Cost,
    /// Whether the node wants only a strategy that loses no round.
    must_be_safe: bool,
    /// Those that lose a round where none may be lost.
    losing: HashSet<Id>,
    /// The others, which count against the width.
    counted: Vec<Id>,
}

impl Tried {
    fn new(ceiling: Cost) -> Self {
        Self {
            best: Value::at_least(ceiling),
            least_cost: UNBOUNDED,
            must_be_safe: ceiling <= LOSS,
            losing: HashSet::default(),
            counted: Vec::new(),
        }
    }

    fn has_losing(&self) -> bool {
        !self.losing.is_empty()
    }

    /// Whether an earlier ranking had this guess. Only a losing guess makes a node rank again.
    fn is_repeat(&self, guess: Id) -> bool {
        self.has_losing() && (self.losing.contains(&guess) || self.counted.contains(&guess))
    }

    fn record(&mut self, guess: Id, cost: Cost) {
        if cost < self.best.cost {
            self.best = Value::certain(cost, guess);
        }
        self.least_cost = self.least_cost.min(cost);

        if self.must_be_safe && cost >= LOSS {
            self.losing.insert(guess);
        } else {
            self.counted.push(guess);
        }
    }
}

impl<'a> Search<'a> {
    /// A search for a node of this many secrets.
    pub fn new(
        board: &'a dyn Board,
        effort: Effort,
        secrets: usize,
        progress: &'a Progress,
    ) -> Self {
        let shares = secrets as u64 + EXTRA_SHARES;
        let work = effort.work_per_secret.saturating_mul(shares);
        let safety_work = (effort.safety_work_per_secret * shares).min(MOST_SAFETY_WORK);

        let mut search = Self::plain(board, effort.width, work, progress);
        search.losing_tries = effort.losing_tries;
        if safety_work > 0 {
            search.fallback = Some(Box::new(Self::plain(board, 1, safety_work, progress)));
        }
        search
    }

    /// A search that shortens the strategy which `guide` has found, and loses no more than that does.
    pub fn guided(guide: Survival<'a>, width: usize, work: u64) -> Self {
        let search = Self::plain(guide.board, width, work, guide.progress);
        Self {
            losing_tries: width,
            guide: Some(guide),
            exhaustive: false,
            ..search
        }
    }

    /// A search with no safety search behind it, and no limit on losing guesses.
    fn plain(board: &'a dyn Board, width: usize, work: u64, progress: &'a Progress) -> Self {
        Self {
            board,
            progress,
            width,
            losing_tries: usize::MAX,
            top_left: 0,
            work,
            spent: 0,
            fallback: None,
            guide: None,
            exhaustive: true,
            cache: HashMap::default(),
            spare: Vec::new(),
        }
    }

    /// The node's cost. Trying first for no losses at all prunes far more, and usually succeeds.
    pub fn settle(&mut self, node: &Node<'_>) -> Result<Value, Cancelled> {
        let safe = self.best_safe(node)?;
        if safe.guess.is_some() {
            return Ok(safe);
        }

        self.spent = 0;
        self.fallback = None;
        self.solve(node, key_of(node), UNBOUNDED)
    }

    /// The best guess after which no round is lost, if one is found.
    pub fn best_safe(&mut self, node: &Node<'_>) -> Result<Value, Cancelled> {
        let key = key_of(node);
        let found = self.solve(node, key, LOSS)?;
        if found.guess.is_some() || self.exhaustive {
            return Ok(found);
        }

        let Some(safety_search) = self.fallback.as_mut() else {
            return Ok(found);
        };
        let is_first_use = safety_search.cache.is_empty();
        let safe = safety_search.any_safe(node, key)?;
        if safe.guess.is_none() {
            return Ok(found);
        }

        if is_first_use {
            // What was given up for lost is worth another try, with a cost to beat.
            self.cache.retain(|_, value| value.cost < LOSS);
            self.spent = 0;
        }
        let better = self.solve(node, key, safe.cost)?;
        Ok(if better.guess.is_some() { better } else { safe })
    }

    /// Any guess after which no round is lost, if one is found.
    ///
    /// To prove a guess unsafe costs far more than to find an easily safe one. So each node soon
    /// gives up, and the search begins again with more losing tries until it succeeds.
    fn any_safe(&mut self, node: &Node<'_>, key: u128) -> Result<Value, Cancelled> {
        if let Some(&known) = self.cache.get(&key)
            && known.guess.is_some()
        {
            return Ok(known);
        }

        self.top_left = node.left;
        self.losing_tries = 1;
        loop {
            self.exhaustive = true;
            let found = self.solve(node, key, LOSS)?;
            if found.guess.is_some() || self.exhaustive || !self.has_work_left() {
                return Ok(found);
            }

            self.cache.retain(|_, value| value.guess.is_some());
            self.losing_tries = self.losing_tries.saturating_mul(LOSING_TRIES_GROWTH);
        }
    }

    /// The best guess if it costs less than `ceiling`; otherwise a bound that is no less than that.
    fn solve(&mut self, node: &Node<'_>, key: u128, ceiling: Cost) -> Result<Value, Cancelled> {
        let known = self.known_value(node, key);
        if known.guess.is_some() || known.cost >= ceiling {
            return Ok(known);
        }

        self.progress.check()?;
        let mut best = self.try_guesses(node, known.cost, ceiling)?;
        if best.cost >= SURELY_A_LOSS {
            best.cost = best.cost.max(LOSS);
        }

        self.cache.insert(key, best);
        Ok(best)
    }

    /// The node's value in the cache, which starts as the board's quick one.
    #[inline]
    fn known_value(&mut self, node: &Node<'_>, key: u128) -> Value {
        *self
            .cache
            .entry(key)
            .or_insert_with(|| self.board.quick_value(node))
    }

    /// Ranks a node's guesses and tries the best of them.
    ///
    /// A guess that proves to lose a round does not count against the width, so the search goes on
    /// down the ranking for as long as it needs a safe one.
    fn try_guesses(
        &mut self,
        node: &Node<'_>,
        floor: Cost,
        ceiling: Cost,
    ) -> Result<Value, Cancelled> {
        let mut tried = Tried::new(ceiling);
        let mut width = if self.has_work_left() { self.width } else { 1 };

        let unranked_bound = loop {
            let wanted = Wanted {
                floor,
                ceiling: tried.best.cost,
                width,
                among: None,
            };
            let ranking = self.board.rank(node, wanted);
            self.spend(ranking.work);

            let gave_up = self.try_ranked(node, floor, &ranking.guesses, &mut tried)?;
            let wants_more =
                tried.has_losing() && tried.best.cost > floor && self.may_go_on(node, &tried);
            let must_rank_again = ranking.narrowed && wants_more;
            if !must_rank_again {
                let is_cut_short = ranking.narrowed || gave_up;
                self.exhaustive &= !is_cut_short;
                break ranking.rest;
            }

            width = width
                .saturating_mul(RANKING_GROWTH)
                .max(SHORTEST_REGROWN_RANKING);
        };

        if tried.has_losing() {
            self.try_guided(node, &mut tried)?;
        }
        if tried.best.guess.is_some() {
            return Ok(tried.best);
        }
        let bound = tried.least_cost.min(unranked_bound).max(ceiling);
        Ok(Value::at_least(bound))
    }

    /// Tries these guesses in turn, until one reaches the floor. True if it had to give up first.
    fn try_ranked(
        &mut self,
        node: &Node<'_>,
        floor: Cost,
        guesses: &[Ranked],
        tried: &mut Tried,
    ) -> Result<bool, Cancelled> {
        for ranked in guesses {
            if tried.best.cost <= floor {
                break;
            }
            if tried.is_repeat(ranked.guess) {
                continue;
            }
            if !self.may_go_on(node, tried) {
                return Ok(true);
            }

            let cost = if ranked.bound < tried.best.cost {
                self.weigh(node, ranked.guess, tried.best.cost)?
            } else {
                ranked.bound
            };
            tried.record(ranked.guess, cost);
        }
        Ok(false)
    }

    /// Tries the guide's own guess, which may be far down the ranking.
    fn try_guided(&mut self, node: &Node<'_>, tried: &mut Tried) -> Result<(), Cancelled> {
        let Some(guide) = &mut self.guide else {
            return Ok(());
        };

        let guess = guide.guess(node)?;
        if !tried.is_repeat(guess) {
            let cost = self.weigh(node, guess, tried.best.cost)?;
            tried.record(guess, cost);
        }
        Ok(())
    }

    /// Whether a node may try another guess. It may always try one.
    fn may_go_on(&self, node: &Node<'_>, tried: &Tried) -> bool {
        let is_top = node.left == self.top_left;
        let factor = if is_top { TOP_NODE_FACTOR } else { 1 };
        let losing_tries = self.losing_tries.saturating_mul(factor);

        let is_first = tried.counted.is_empty() && tried.losing.is_empty();
        let has_tries_left = tried.counted.len() < self.width && tried.losing.len() < losing_tries;
        is_first || (has_tries_left && self.has_work_left())
    }

    pub fn has_work_left(&self) -> bool {
        self.spent < self.work
    }

    fn spend(&mut self, work: u64) {
        self.spent = self.spent.saturating_add(work);
    }

    /// The cost of a guess with best play after it, if that is under `ceiling`; otherwise a bound.
    pub fn weigh(&mut self, node: &Node<'_>, guess: Id, ceiling: Cost) -> Result<Cost, Cancelled> {
        let (mut split, mut open) = self.spare.pop().unwrap_or_default();
        self.board.split(node, guess, &mut split);
        self.spend(node.secrets.len() as u64 * SPLIT_WORK);

        let bound = self.bound_groups(node, guess, ceiling, &split, &mut open);
        let total = if bound >= ceiling {
            Ok(bound)
        } else if let Some(guide) = &mut self.guide
            && !guide.is_safe(node, guess, &split)?
        {
            Ok(bound + LOSS)
        } else {
            self.solve_groups(bound, ceiling, &split, &mut open)
        };

        open.clear();
        self.spare.push((split, open));
        total
    }

    /// A bound on a guess's cost, with no search: from its groups' sizes, and then from what is
    /// known of each, until it reaches the ceiling. Groups that are still uncertain go into `open`.
    fn bound_groups(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        ceiling: Cost,
        split: &Split,
        open: &mut Vec<OpenGroup>,
    ) -> Cost {
        let board = self.board;
        let floor_of = |group: &Group| board.floor(group.range.len(), group.left);
        let floors: Cost = split.groups.iter().map(|group| floor_of(group).cost).sum();
        let mut total = split.paid + floors;

        for (index, group) in split.groups.iter().enumerate() {
            let floor = floor_of(group);
            if total >= ceiling {
                break;
            }
            if floor.is_reached {
                continue;
            }

            let child = child(board, node, guess, split, index);
            let key = key_of(&child);
            let known = self.known_value(&child, key);
            total += known.cost - floor.cost;

            if known.guess.is_none() {
                open.push(OpenGroup {
                    size: child.secrets.len(),
                    index,
                    key,
                    path_state: child.path_state,
                    bound: known.cost,
                });
            }
        }
        total
    }

    /// Replaces the open groups' bounds in `total` with their costs, smallest group first, until it
    /// reaches the ceiling.
    fn solve_groups(
        &mut self,
        mut total: Cost,
        ceiling: Cost,
        split: &Split,
        open: &mut [OpenGroup],
    ) -> Result<Cost, Cancelled> {
        open.sort_unstable_by_key(|waiting| (waiting.size, waiting.index));

        for waiting in &*open {
            if total >= ceiling {
                break;
            }

            let group = &split.groups[waiting.index];
            let child = Node {
                secrets: &split.secrets[group.range.clone()],
                left: group.left,
                path_state: waiting.path_state,
            };
            let child_ceiling = waiting.bound + (ceiling - total);
            let solved = self.solve(&child, waiting.key, child_ceiling)?;
            total = total - waiting.bound + solved.cost;
        }
        Ok(total)
    }

    /// Reads a settled node's strategy back out of the cache, and adds a path for each secret.
    pub fn trace(
        &mut self,
        node: &Node<'_>,
        so_far: &[Id],
        paths: &mut Vec<Path>,
    ) -> Result<(), Cancelled> {
        if node.left == 0 {
            paths.extend(node.secrets.iter().map(|&secret| (secret, so_far.to_vec())));
            return Ok(());
        }

        if let &[secret] = node.secrets {
            let mut path = so_far.to_vec();
            self.board.finish(secret, &mut path);
            paths.push((secret, path));
            return Ok(());
        }

        match self.guess_at(node)? {
            Some(guess) => self.trace_guess(node, guess, so_far, paths),
            None => Ok(()),
        }
    }

    /// The guess to play at a node. Where a round must be lost, a guide's is followed as it is.
    fn guess_at(&mut self, node: &Node<'_>) -> Result<Option<Id>, Cancelled> {
        if let Some(guide) = &mut self.guide
            && guide.lost(node, 1)? > 0
        {
            return guide.guess(node).map(Some);
        }
        Ok(self.settle(node)?.guess)
    }

    /// Like [`Self::trace`], with the node's guess given.
    pub fn trace_guess(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        so_far: &[Id],
        paths: &mut Vec<Path>,
    ) -> Result<(), Cancelled> {
        let mut split = Split::default();
        self.board.split(node, guess, &mut split);

        let path = [so_far, &[guess]].concat();
        if let Some(secret) = won_outright(node, &split) {
            paths.push((secret, path.clone()));
        }
        for group in 0..split.groups.len() {
            let child = child(self.board, node, guess, &split, group);
            self.trace(&child, &path, paths)?;
        }
        Ok(())
    }
}
