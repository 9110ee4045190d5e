//! A finished round, move by move: what was skill and what was luck.

use super::{
    Effort,
    board::{Cost, LOSS},
    root::Line,
    stock::{Arena, Stock},
};
use crate::{
    model::{Clue, Position, Rules, Symbol, Turn},
    progress::{Cancelled, Progress},
};

/// The coach's view of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The guess and its clue.
    pub turn: Turn,
    /// How many of the list's secrets fitted the clues before it.
    pub before: usize,
    /// How many fitted after it.
    pub after: usize,
    /// The best move found. `None` if no secret of the list fitted.
    pub best: Option<String>,
    /// The expected extra guesses (or misses) against the best move, with best play afterwards.
    pub loss: f64,
    /// The expected guesses (or misses) that this clue saved against the average clue.
    pub luck: f64,
    /// The index of an earlier move whose clue had ruled this guess out.
    pub contradicts: Option<usize>,
    pub merit: Merit,
    pub outcome: Outcome,
}

/// What there is to say of the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// An earlier clue had ruled it out, and still it was about as good as any.
    Probe,
    RuledOut,
    /// A whole phrase, at this cost if it is wrong.
    Gamble(u8),
    Best,
    Fine,
    Fair,
    Poor,
}

/// What there is to say of the clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    LuckyWin,
    CertainWin,
    NotInList,
    NothingLearnt,
    Lucky,
    Unlucky,
    Even,
}

impl Verdict {
    /// From 0 to 100: each half a guess lost halves it.
    pub(crate) fn skill(&self) -> f64 {
        100.0 * 0.25f64.powf(self.loss)
    }
}

pub fn review(position: &Position, progress: &Progress) -> Result<Vec<Verdict>, Cancelled> {
    let rules = &position.rules;
    let stock = Stock::new(
        position,
        position.turns.iter().map(|turn| turn.guess.as_str()),
    );
    let mut candidates = stock.secrets();
    let mut moves = Vec::new();
    for (index, turn) in position.turns.iter().enumerate() {
        progress.check()?;
        let (earlier, guess) = (
            &position.turns[..index],
            rules.language().spell(&turn.guess),
        );
        let before = candidates.clone();
        stock.pool.sift(&mut candidates, rules, turn);
        let mut verdict = Verdict {
            turn: turn.clone(),
            before: before.len(),
            after: candidates.len(),
            best: None,
            loss: 0.0,
            luck: 0.0,
            contradicts: contradicted(rules, &guess, earlier),
            merit: Merit::Best,
            outcome: Outcome::Even,
        };
        if !before.is_empty() {
            let effort = Effort::thorough(rules, before.len());
            let arena = stock.arena(&before, earlier, Some(&guess), effort);
            // Each move leaves far fewer candidates, so the first ones are most of the work.
            let share = 0.75 * 0.25f32.powi(index as i32);
            let judge = Judge {
                stock: &stock,
                arena: &arena,
                effort,
                left: rules.left_after(earlier),
            };
            judge.weigh(&mut verdict, &candidates, progress, share)?;
        }
        verdict.merit = merit(rules, &verdict);
        verdict.outcome = outcome(&verdict, position.shape.len());
        moves.push(verdict);
    }
    Ok(moves)
}

/// The first clue that would have been different if this guess were the secret.
fn contradicted(rules: &Rules, guess: &[Symbol], earlier: &[Turn]) -> Option<usize> {
    let rules_out = |turn: &Turn| {
        let clue = Clue::of(rules, guess, &rules.language().spell(&turn.guess));
        // A phrase is typed with any spacing, so only the count of each letter can be held against it.
        if rules.has_rows() {
            clue != turn.clue
        } else {
            clue.revealed() != turn.clue.revealed()
        }
    };
    earlier
        .iter()
        .position(rules_out)
        .filter(|_| guess.len() > 1)
}

struct Judge<'a> {
    stock: &'a Stock,
    arena: &'a Arena<'a>,
    effort: Effort,
    left: u8,
}

/// A lost round counts as one guess more than it used.
fn guesses(cost: Cost) -> f64 {
    (cost % LOSS + cost / LOSS) as f64
}

impl Judge<'_> {
    fn weigh(
        &self,
        verdict: &mut Verdict,
        after: &[u32],
        progress: &Progress,
        share: f32,
    ) -> Result<(), Cancelled> {
        let root = self.arena.root(self.effort, progress);
        let Some(included) = self.arena.included else {
            return Ok(());
        };
        let played = root.line(included, share * 0.2)?;
        let better = root
            .best(share * 0.8)?
            .filter(|best| best.cost < played.cost);
        let secrets = self.arena.secrets.len() as f64;

        verdict.best = Some(better.as_ref().map_or_else(
            || verdict.turn.guess.clone(),
            |best| self.arena.board.text(best.guess),
        ));
        // A move that risks more losses for fewer guesses is still the worse one.
        let gap = |best: Line| {
            (guesses(played.cost) - guesses(best.cost))
                .max((played.cost / LOSS - best.cost / LOSS) as f64)
        };
        verdict.loss = better.map_or(0.0, gap) / secrets;

        let in_group = played.paths.iter().filter(|(secret, _)| {
            after
                .binary_search(&self.arena.secrets[*secret as usize])
                .is_ok()
        });
        let costs: Vec<f64> = in_group
            .map(|(secret, path)| {
                self.cost_of(
                    &verdict.turn,
                    self.arena.secrets[*secret as usize],
                    &path[1..],
                )
            })
            .collect();
        if !costs.is_empty() {
            verdict.luck =
                guesses(played.cost) / secrets - costs.iter().sum::<f64>() / costs.len() as f64;
        }
        Ok(())
    }

    /// What one secret costs from this turn on, along the strategy's path.
    fn cost_of(&self, turn: &Turn, secret: u32, later: &[u32]) -> f64 {
        let (rules, word) = (&self.stock.rules, self.stock.pool.word(secret));
        let cost = |&guess: &u32| {
            let guess = rules.language().spell(&self.arena.board.text(guess));
            Turn::new(rules, &guess, Clue::of(rules, &word, &guess)).cost
        };
        let spent = later
            .iter()
            .map(cost)
            .fold(turn.cost, u8::saturating_add)
            .min(self.left);
        // The row games count the winning guess too, and a loss is one more in all of them.
        f64::from(spent) + f64::from(u8::from(rules.has_rows() || spent == self.left))
    }
}

fn merit(rules: &Rules, verdict: &Verdict) -> Merit {
    let is_phrase = matches!(verdict.turn.clue, Clue::Phrase(_));
    let gamble = rules
        .phrase_cost()
        .filter(|_| is_phrase && verdict.loss > 0.0);
    match (verdict.contradicts, gamble, verdict.loss) {
        (Some(_), _, ..0.05) => Merit::Probe,
        (Some(_), ..) => Merit::RuledOut,
        (_, Some(cost), _) => Merit::Gamble(cost),
        (.., ..=0.0) => Merit::Best,
        (.., ..0.05) => Merit::Fine,
        (.., ..0.3) => Merit::Fair,
        _ => Merit::Poor,
    }
}

fn outcome(verdict: &Verdict, width: usize) -> Outcome {
    let is_win = verdict.turn.clue.is_whole_match(width);
    match verdict.luck {
        _ if is_win && verdict.before > 1 => Outcome::LuckyWin,
        _ if is_win => Outcome::CertainWin,
        _ if verdict.after == 0 => Outcome::NotInList,
        _ if verdict.before == verdict.after => Outcome::NothingLearnt,
        0.2.. => Outcome::Lucky,
        ..-0.2 => Outcome::Unlucky,
        _ => Outcome::Even,
    }
}
