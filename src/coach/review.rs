//! A finished round, move by move: what was skill and what was luck.

use super::{
    familiar::familiar_rival,
    problem::Problem,
    search::{
        board::{Cost, LOSS},
        effort::Effort,
        root::Line,
    },
    vocabulary::Vocabulary,
};
use crate::{
    model::{Clue, Position, Rules, Symbol, Turn},
    progress::{Cancelled, Progress},
};

/// How many of the secrets left after a move are named.
const MOST_NAMED: usize = 40;
/// An obscure word is worth a footnote if it saves this many guesses a round.
const REALLY_BETTER: f64 = 0.02;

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
    /// The best move that people know: a familiar word, or else the one played.
    pub recommended: Option<String>,
    /// What `best` saves over `recommended`, where that is enough to mention.
    pub obscure_gain: Option<f64>,
    /// The first few of the secrets that fitted after it, familiar ones first.
    pub remaining: Vec<String>,
    /// From 0 to 100. Each half a guess lost halves it, and so does half the chance of winning.
    pub skill: f64,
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
    /// It left no chance of winning, where another move had some.
    Hopeless,
    /// It could not be the secret, but it told the candidates apart well.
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
    /// The devious keeper chose it.
    Dodged,
}

/// A whole round's marks, each from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scores {
    /// The mean over the moves that had a choice in them.
    pub skill: f64,
    /// 50 is even, and each guess that the clues saved adds 25. `None` against the devious keeper.
    pub luck: Option<f64>,
}

impl Scores {
    /// `None` if no move could be judged.
    pub fn of(verdicts: &[Verdict], is_devious: bool) -> Option<Self> {
        let judged = || verdicts.iter().filter(|verdict| verdict.best.is_some());
        let is_choice = |verdict: &&Verdict| verdict.before > 1 || verdict.loss > 0.0;
        let skills: Vec<f64> = judged()
            .filter(is_choice)
            .map(|verdict| verdict.skill)
            .collect();
        let saved: f64 = judged().map(|verdict| verdict.luck).sum();
        judged().next().map(|_| Self {
            skill: if skills.is_empty() {
                100.0
            } else {
                skills.iter().sum::<f64>() / skills.len() as f64
            },
            luck: (!is_devious).then(|| (50.0 + 25.0 * saved).clamp(0.0, 100.0)),
        })
    }
}

pub fn review(position: &Position, progress: &Progress) -> Result<Vec<Verdict>, Cancelled> {
    let rules = &position.rules;
    let mut vocabulary = Vocabulary::new(
        position,
        position.turns.iter().map(|turn| turn.guess.as_str()),
    );
    // This takes in the dictionary, if the clues show that the secret is not in the list.
    vocabulary.candidates(position);
    let mut candidates = vocabulary.secrets();
    let mut moves = Vec::new();
    for (index, turn) in position.turns.iter().enumerate() {
        progress.check()?;
        let (earlier, guess) = (
            &position.turns[..index],
            rules.language().spell(&turn.guess),
        );
        let before = candidates.clone();
        vocabulary.pool.sift(&mut candidates, rules, turn);
        let mut verdict = Verdict {
            turn: turn.clone(),
            before: before.len(),
            after: candidates.len(),
            best: None,
            recommended: None,
            obscure_gain: None,
            remaining: named(&vocabulary, &candidates),
            skill: 100.0,
            loss: 0.0,
            luck: 0.0,
            contradicts: contradicted(rules, &guess, earlier),
            merit: Merit::Best,
            outcome: Outcome::Even,
        };
        if !before.is_empty() {
            let effort = Effort::review(rules, before.len());
            let problem = Problem::new(&vocabulary, &before, earlier, Some(&guess), effort);
            // Each move leaves far fewer candidates, so the first ones are most of the work.
            let share = 0.7 * 0.25f32.powi(index as i32);
            let judge = Judge {
                vocabulary: &vocabulary,
                problem: &problem,
                effort,
                left: rules.left_after(earlier),
            };
            judge.weigh(&mut verdict, &candidates, progress, share)?;
        }
        verdict.merit = merit(rules, &verdict);
        if position.is_devious {
            verdict.luck = 0.0;
        }
        verdict.outcome = outcome(&verdict, position);
        moves.push(verdict);
    }
    Ok(moves)
}

fn named(vocabulary: &Vocabulary, candidates: &[u32]) -> Vec<String> {
    let those = |is_familiar| {
        candidates
            .iter()
            .filter(move |&&word| vocabulary.is_familiar(word) == is_familiar)
    };
    let familiar_first = those(true).chain(those(false)).take(MOST_NAMED);
    familiar_first
        .map(|&word| vocabulary.pool.text(word))
        .collect()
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
    vocabulary: &'a Vocabulary,
    problem: &'a Problem<'a>,
    effort: Effort,
    left: u8,
}

/// A lost round counts as one guess more than it used.
fn guesses(cost: Cost) -> f64 {
    (cost % LOSS + cost / LOSS) as f64
}

/// How many guesses one cost is over a lower one. Fewer guesses do not make up for more losses.
fn gap(worse: Cost, better: Cost) -> f64 {
    (guesses(worse) - guesses(better)).max((worse / LOSS - better / LOSS) as f64)
}

impl Judge<'_> {
    fn weigh(
        &self,
        verdict: &mut Verdict,
        after: &[u32],
        progress: &Progress,
        share: f32,
    ) -> Result<(), Cancelled> {
        let root = self.problem.root(self.effort, progress);
        let Some(included) = self.problem.included else {
            return Ok(());
        };
        let played = root.line(included, share * 0.2)?;
        let better = root
            .best(share * 0.8)?
            .filter(|best| best.cost < played.cost);
        let secrets = self.problem.secrets.len() as f64;

        let text = |line: Option<&Line>| {
            line.map_or_else(
                || verdict.turn.guess.clone(),
                |line| self.problem.board.text(line.guess),
            )
        };
        let (mut best, mut recommended) = (better.as_ref(), better.as_ref());
        let rival;
        if let Some(obscure) = best.filter(|best| self.problem.is_obscure(best.guess)) {
            let slack = played.cost - obscure.cost - 1;
            rival = familiar_rival(self.problem, self.effort, obscure, slack, progress)?;
            recommended = rival.as_ref();
            best = recommended
                .filter(|rival| rival.cost <= obscure.cost)
                .or(best);
        }
        let cost = |line: Option<&Line>| line.unwrap_or(&played).cost;
        let gain = gap(cost(recommended), cost(best)) / secrets;
        (verdict.best, verdict.recommended) = (Some(text(best)), Some(text(recommended)));
        verdict.obscure_gain = (gain >= REALLY_BETTER).then_some(gain);
        verdict.loss = gap(played.cost, cost(best)) / secrets;
        let wins = |cost: Cost| secrets - (cost / LOSS) as f64;
        let chance_kept = if wins(cost(best)) > 0.0 {
            wins(played.cost) / wins(cost(best))
        } else {
            1.0
        };
        verdict.skill = 100.0 * 0.25f64.powf(verdict.loss) * chance_kept;

        let in_group = played.paths.iter().filter(|(secret, _)| {
            after
                .binary_search(&self.problem.secrets[*secret as usize])
                .is_ok()
        });
        let costs: Vec<f64> = in_group
            .map(|(secret, path)| {
                self.cost_of(
                    &verdict.turn,
                    self.problem.secrets[*secret as usize],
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
        let (rules, word) = (&self.vocabulary.rules, self.vocabulary.pool.word(secret));
        let cost = |&guess: &u32| {
            let guess = rules.language().spell(&self.problem.board.text(guess));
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
    const SOUND: f64 = 60.0;
    let is_phrase = matches!(verdict.turn.clue, Clue::Phrase(_));
    let gamble = rules
        .phrase_cost()
        .filter(|_| is_phrase && verdict.loss > 0.0);
    let is_best_known = verdict.recommended.as_ref() == Some(&verdict.turn.guess);
    match (verdict.contradicts, gamble, verdict.skill) {
        (.., ..=0.0) => Merit::Hopeless,
        (Some(_), _, skill) if is_best_known || skill > SOUND => Merit::Probe,
        (Some(_), ..) => Merit::RuledOut,
        (_, Some(cost), _) => Merit::Gamble(cost),
        _ if is_best_known => Merit::Best,
        (.., 93.0..) => Merit::Fine,
        (.., SOUND..) => Merit::Fair,
        _ => Merit::Poor,
    }
}

fn outcome(verdict: &Verdict, position: &Position) -> Outcome {
    let is_win = verdict.turn.clue.is_whole_match(position.shape.len());
    match verdict.luck {
        _ if is_win && verdict.before > 1 => Outcome::LuckyWin,
        _ if is_win => Outcome::CertainWin,
        _ if verdict.after == 0 => Outcome::NotInList,
        _ if verdict.before == verdict.after => Outcome::NothingLearnt,
        _ if position.is_devious => Outcome::Dodged,
        0.2.. => Outcome::Lucky,
        ..-0.2 => Outcome::Unlucky,
        _ => Outcome::Even,
    }
}
