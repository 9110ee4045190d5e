//! Branch and bound over sets of secrets, on one thread and with a cache of its own.

use foldhash::HashMap;

use super::board::{Board, Cost, Id, LOSS, Node, Split, Trail, UNBOUNDED, Value};
use crate::progress::{Cancelled, Progress};

/// A secret, with the guesses that lead to it.
pub type Path = (Id, Vec<Id>);

pub struct Search<'a> {
    board: &'a dyn Board,
    progress: &'a Progress,
    width: usize,
    work_left: u64,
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
    trail: Trail,
    bound: Cost,
}

/// Scatters a number over 128 bits, so that sums of them tell sets apart.
pub fn scatter(number: u64) -> u128 {
    let fold = |x: u64, by: u64| {
        let product = u128::from(x) * u128::from(by);
        (product >> 64) as u64 ^ product as u64
    };
    let mixed = fold(number ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15);
    u128::from(fold(mixed, 0xD6E8_FEB8_6659_FD93)) << 64
        | u128::from(fold(mixed ^ number, 0xA076_1D64_78BD_642F))
}

fn key_of(node: &Node<'_>) -> u128 {
    let start = scatter(u64::from(node.left) << 40) ^ node.trail.required.fingerprint();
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
        trail: board.follow(&node.trail, guess, secrets[0]),
    }
}

impl<'a> Search<'a> {
    pub fn new(board: &'a dyn Board, width: usize, work: u64, progress: &'a Progress) -> Self {
        Self {
            board,
            progress,
            width,
            work_left: work,
            exhaustive: true,
            cache: HashMap::default(),
            spare: Vec::new(),
        }
    }

    /// The node's cost. Trying first for no losses at all prunes far more, and usually succeeds.
    pub fn settle(&mut self, node: &Node<'_>) -> Result<Value, Cancelled> {
        let key = key_of(node);
        let flawless = self.solve(node, key, LOSS)?;
        if flawless.guess.is_some() {
            Ok(flawless)
        } else {
            self.solve(node, key, UNBOUNDED)
        }
    }

    /// The best guess if it costs less than `ceiling`; otherwise a bound that is no less than that.
    fn solve(&mut self, node: &Node<'_>, key: u128, ceiling: Cost) -> Result<Value, Cancelled> {
        let known = *self
            .cache
            .entry(key)
            .or_insert_with(|| self.board.glance(node));
        if known.guess.is_some() || known.cost >= ceiling {
            return Ok(known);
        }
        self.progress.check()?;
        let width = if self.work_left > 0 { self.width } else { 1 };
        let ranking = self.board.rank(node, known.cost, ceiling, width);
        self.work_left = self.work_left.saturating_sub(ranking.work);
        self.exhaustive &= !ranking.narrowed;

        let mut best = Value::at_least(ceiling);
        let mut least_failure = ranking.rest;
        for (tried, ranked) in ranking.guesses.iter().enumerate() {
            if best.cost <= known.cost {
                break;
            }
            if self.work_left == 0 && tried > 0 {
                self.exhaustive = false;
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
        }
        if best.guess.is_none() {
            best.cost = least_failure.max(ceiling);
        }
        self.cache.insert(key, best);
        Ok(best)
    }

    /// The cost of a guess with best play after it, if that is under `ceiling`; otherwise a bound.
    pub fn weigh(&mut self, node: &Node<'_>, guess: Id, ceiling: Cost) -> Result<Cost, Cancelled> {
        let (mut split, mut open) = self.spare.pop().unwrap_or_default();
        self.board.split(node, guess, &mut split);
        self.work_left = self.work_left.saturating_sub(node.secrets.len() as u64 * 8);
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
                .map(|group| floor(group).0)
                .sum::<Cost>();
        for group in 0..split.groups.len() {
            let (floor, certain) = floor(group);
            if total >= ceiling {
                return Ok(total);
            }
            if !certain {
                let child = child(self.board, node, guess, split, group);
                let key = key_of(&child);
                let known = *self
                    .cache
                    .entry(key)
                    .or_insert_with(|| self.board.glance(&child));
                total += known.cost - floor;
                if known.guess.is_none() {
                    open.push(Open {
                        size: child.secrets.len(),
                        group,
                        key,
                        trail: child.trail,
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
                trail: waiting.trail,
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
