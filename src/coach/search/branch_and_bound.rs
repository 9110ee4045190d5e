//! Branch and bound over sets of secrets, on one thread and with a cache of its own.

use foldhash::{HashMap, HashSet};

use super::{
    board::{Board, Cost, Id, LOSS, Node, PathState, Split, UNBOUNDED, Value, Wanted},
    effort::Effort,
    hash::scatter,
};
use crate::progress::{Cancelled, Progress};

/// Two or three seconds of work.
const MOST_SAFETY_WORK: u64 = 1_200_000_000;

/// A secret, with the guesses that lead to it.
pub type Path = (Id, Vec<Id>);

pub struct Search<'a> {
    board: &'a dyn Board,
    progress: &'a Progress,
    width: usize,
    /// How many guesses that lose a round a node may try.
    losing_tries: usize,
    /// The allowance at the node where the search began, which may try more losing guesses.
    top: u8,
    /// When this much is spent, only the first-ranked guess is followed.
    work: u64,
    spent: u64,
    /// It looks for any strategy that loses no round, where this search has found none.
    safety_search: Option<Box<Self>>,
    /// False once any guess has been passed over without proof that it is no better.
    pub exhaustive: bool,
    cache: HashMap<u128, Value>,
    spare: Vec<(Split, Vec<Open>)>,
}

/// A group whose cost is not yet certain.
struct Open {
    size: usize,
    group: usize,
    key: u128,
    path_state: PathState,
    bound: Cost,
}

fn key_of(node: &Node<'_>) -> u128 {
    let start = scatter(u64::from(node.left) << 40) ^ node.path_state.required.fingerprint();
    node.secrets.iter().fold(start, |key, &secret| {
        key.wrapping_add(scatter(secret.into()))
    })
}

pub fn child<'a>(
    board: &dyn Board,
    node: &Node<'_>,
    guess: Id,
    split: &'a Split,
    group: usize,
) -> Node<'a> {
    let secrets = &split.secrets[split.groups[group].range.clone()];
    Node {
        secrets,
        left: split.groups[group].left,
        path_state: board.follow(&node.path_state, guess, secrets[0]),
    }
}

impl<'a> Search<'a> {
    /// For a node of this many secrets.
    pub fn new(
        board: &'a dyn Board,
        effort: Effort,
        secrets: usize,
        progress: &'a Progress,
    ) -> Self {
        // Small sets get more than their share: they are cheap, and there each guess counts most.
        let work = effort.work_per_secret.saturating_mul(secrets as u64 + 50);
        let safety_work =
            (effort.safety_work_per_secret * (secrets as u64 + 50)).min(MOST_SAFETY_WORK);
        let safety_search =
            (safety_work > 0).then(|| Box::new(Self::plain(board, 1, safety_work, progress)));
        Self {
            safety_search,
            losing_tries: effort.losing_tries,
            ..Self::plain(board, effort.width, work, progress)
        }
    }

    fn plain(board: &'a dyn Board, width: usize, work: u64, progress: &'a Progress) -> Self {
        Self {
            board,
            progress,
            width,
            losing_tries: usize::MAX,
            top: 0,
            work,
            spent: 0,
            safety_search: None,
            exhaustive: true,
            cache: HashMap::default(),
            spare: Vec::new(),
        }
    }

    /// The node's cost. Trying first for no losses at all prunes far more, and usually succeeds.
    pub fn settle(&mut self, node: &Node<'_>) -> Result<Value, Cancelled> {
        let best_safe = self.best_safe(node)?;
        if best_safe.guess.is_some() {
            return Ok(best_safe);
        }
        (self.spent, self.safety_search) = (0, None);
        self.solve(node, key_of(node), UNBOUNDED)
    }

    /// The best guess after which no round is lost, if one is found.
    pub fn best_safe(&mut self, node: &Node<'_>) -> Result<Value, Cancelled> {
        let key = key_of(node);
        let found = self.solve(node, key, LOSS)?;
        let Some(safety_search) = self
            .safety_search
            .as_mut()
            .filter(|_| found.guess.is_none() && !self.exhaustive)
        else {
            return Ok(found);
        };
        let is_first = safety_search.cache.is_empty();
        let safe = safety_search.find_safe(node, key)?;
        if safe.guess.is_none() {
            return Ok(found);
        }
        if is_first {
            // What was given up for lost is worth another try, with a cost to beat.
            self.cache.retain(|_, value| value.cost < LOSS);
            self.spent = 0;
        }
        let better = self.solve(node, key, safe.cost)?;
        Ok(if better.guess.is_some() { better } else { safe })
    }

    /// To prove a guess unsafe costs far more than to find an easily safe one. So each node soon
    /// gives up, and the search begins again with more losing tries until it succeeds.
    fn find_safe(&mut self, node: &Node<'_>, key: u128) -> Result<Value, Cancelled> {
        if let Some(&known) = self.cache.get(&key).filter(|known| known.guess.is_some()) {
            return Ok(known);
        }
        let mut losing_tries = 1;
        loop {
            (self.losing_tries, self.top, self.exhaustive) = (losing_tries, node.left, true);
            let found = self.solve(node, key, LOSS)?;
            if found.guess.is_some() || self.exhaustive || self.spent >= self.work {
                return Ok(found);
            }
            self.cache.retain(|_, value| value.guess.is_some());
            losing_tries = losing_tries.saturating_mul(3);
        }
    }

    /// The best guess if it costs less than `ceiling`; otherwise a bound that is no less than that.
    fn solve(&mut self, node: &Node<'_>, key: u128, ceiling: Cost) -> Result<Value, Cancelled> {
        let known = *self
            .cache
            .entry(key)
            .or_insert_with(|| self.board.quick_value(node));
        if known.guess.is_some() || known.cost >= ceiling {
            return Ok(known);
        }
        self.progress.check()?;
        let mut best = self.try_guesses(node, known.cost, ceiling)?;
        // No total of guesses comes near this, so it can only mean a loss.
        if best.cost >= LOSS / 2 {
            best.cost = best.cost.max(LOSS);
        }
        self.cache.insert(key, best);
        Ok(best)
    }

    /// A guess that proves to lose a round does not count against the width, so the search goes on
    /// down the ranking for as long as it needs a safe one.
    fn try_guesses(
        &mut self,
        node: &Node<'_>,
        floor: Cost,
        ceiling: Cost,
    ) -> Result<Value, Cancelled> {
        let (mut best, mut least_failure) = (Value::at_least(ceiling), UNBOUNDED);
        let mut width = if self.spent < self.work {
            self.width
        } else {
            1
        };
        let (mut losing, mut sound) = (HashSet::default(), Vec::new());
        let rest = loop {
            let ranking = self.board.rank(
                node,
                Wanted {
                    floor,
                    ceiling: best.cost,
                    width,
                    among: None,
                },
            );
            self.spent = self.spent.saturating_add(ranking.work);
            let mut is_cut_short = ranking.narrowed;
            for ranked in &ranking.guesses {
                if best.cost <= floor {
                    break;
                }
                if !losing.is_empty()
                    && (losing.contains(&ranked.guess) || sound.contains(&ranked.guess))
                {
                    continue;
                }
                if !self.may_go_on(node, sound.len(), losing.len()) {
                    is_cut_short = true;
                    break;
                }
                let cost = if ranked.bound < best.cost {
                    self.weigh(node, ranked.guess, best.cost)?
                } else {
                    ranked.bound
                };
                if cost < best.cost {
                    best = Value {
                        cost,
                        guess: Some(ranked.guess),
                    };
                }
                least_failure = least_failure.min(cost);
                if ceiling <= LOSS && cost >= LOSS {
                    losing.insert(ranked.guess);
                } else {
                    sound.push(ranked.guess);
                }
            }
            let wants_more = !losing.is_empty()
                && best.cost > floor
                && self.may_go_on(node, sound.len(), losing.len());
            if !(ranking.narrowed && wants_more) {
                self.exhaustive &= !is_cut_short;
                break ranking.rest;
            }
            width = width.saturating_mul(8).max(32);
        };
        if best.guess.is_none() {
            best.cost = least_failure.min(rest).max(ceiling);
        }
        Ok(best)
    }

    /// Whether a node may try another guess, after so many that lose no round and so many that do.
    fn may_go_on(&self, node: &Node<'_>, sound: usize, losing: usize) -> bool {
        let losing_tries =
            self.losing_tries
                .saturating_mul(if node.left == self.top { 30 } else { 1 });
        sound + losing == 0 || sound < self.width && losing < losing_tries && self.spent < self.work
    }

    /// The cost of a guess with best play after it, if that is under `ceiling`; otherwise a bound.
    pub fn weigh(&mut self, node: &Node<'_>, guess: Id, ceiling: Cost) -> Result<Cost, Cancelled> {
        let (mut split, mut open) = self.spare.pop().unwrap_or_default();
        self.board.split(node, guess, &mut split);
        self.spent = self.spent.saturating_add(node.secrets.len() as u64 * 8);
        let total = self.weigh_groups(node, guess, ceiling, &split, &mut open);
        open.clear();
        self.spare.push((split, open));
        total
    }

    /// Tightens the groups' bounds in passes of rising price, and stops when they reach the ceiling.
    fn weigh_groups(
        &mut self,
        node: &Node<'_>,
        guess: Id,
        ceiling: Cost,
        split: &Split,
        open: &mut Vec<Open>,
    ) -> Result<Cost, Cancelled> {
        let floor = |group: usize| {
            self.board
                .floor(split.groups[group].range.len(), split.groups[group].left)
        };
        let mut total = split.paid
            + (0..split.groups.len())
                .map(|group| floor(group).cost)
                .sum::<Cost>();
        for group in 0..split.groups.len() {
            let floor = floor(group);
            if total >= ceiling {
                return Ok(total);
            }
            if !floor.is_reached {
                let child = child(self.board, node, guess, split, group);
                let key = key_of(&child);
                let known = *self
                    .cache
                    .entry(key)
                    .or_insert_with(|| self.board.quick_value(&child));
                total += known.cost - floor.cost;
                if known.guess.is_none() {
                    open.push(Open {
                        size: child.secrets.len(),
                        group,
                        key,
                        path_state: child.path_state,
                        bound: known.cost,
                    });
                }
            }
        }

        open.sort_unstable_by_key(|waiting| (waiting.size, waiting.group));

        for waiting in open.iter() {
            if total >= ceiling {
                break;
            }
            let group = &split.groups[waiting.group];
            let child = Node {
                secrets: &split.secrets[group.range.clone()],
                left: group.left,
                path_state: waiting.path_state,
            };
            total = total - waiting.bound
                + self
                    .solve(&child, waiting.key, waiting.bound + (ceiling - total))?
                    .cost;
        }
        Ok(total)
    }

    /// Reads a settled node's strategy back out of the cache.
    pub fn trace(
        &mut self,
        node: &Node<'_>,
        so_far: &[Id],
        paths: &mut Vec<Path>,
    ) -> Result<(), Cancelled> {
        match node.secrets {
            _ if node.left == 0 => {
                paths.extend(node.secrets.iter().map(|&secret| (secret, so_far.to_vec())));
            }
            &[secret] => {
                let mut path = so_far.to_vec();
                self.board.finish(secret, &mut path);
                paths.push((secret, path));
            }
            _ => {
                if let Some(guess) = self.settle(node)?.guess {
                    self.trace_guess(node, guess, so_far, paths)?;
                }
            }
        }
        Ok(())
    }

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
        paths.extend(won_outright(node, &split).map(|secret| (secret, path.clone())));
        (0..split.groups.len()).try_for_each(|group| {
            self.trace(&child(self.board, node, guess, &split, group), &path, paths)
        })
    }
}

pub fn won_outright(node: &Node<'_>, split: &Split) -> Option<Id> {
    let sum = |secrets: &[Id]| secrets.iter().fold(0, |sum, &secret| sum ^ secret);
    (split.secrets.len() < node.secrets.len()).then(|| sum(node.secrets) ^ sum(&split.secrets))
}
