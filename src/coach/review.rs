//! A finished round, move by move: what was skill and what was luck.

use super::{
    familiar::familiar_rival,
    problem::Problem,
    search::{
        board::{Cost, Id, LOSS},
        effort::Effort,
        root::{Line, Root},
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

/// The top of the scale for skill and luck.
const FULL_MARKS: f64 = 100.0;
/// The part of its skill that a move keeps for each guess that it loses: half for half a guess.
const SKILL_KEPT_PER_GUESS: f64 = 0.25;
/// The skill from which a move is fine, though not the best.
const FINE_SKILL: f64 = 93.0;
/// The skill from which a move is fair. Above it, a guess that was ruled out counts as a probe.
const FAIR_SKILL: f64 = 60.0;

/// A round's luck when its clues saved nothing.
const EVEN_LUCK: f64 = 50.0;
/// What each guess saved adds to that, so that two either way reach an end of the scale.
const LUCK_PER_GUESS: f64 = 25.0;
/// The guesses that one clue must save or cost to be called lucky or unlucky.
const NOTABLE_LUCK: f64 = 0.2;

/// The first move's part of a review's progress, and what part of that each later one has. Each
/// move leaves far fewer candidates, so the first ones are most of the work.
const FIRST_MOVE_SHARE: f32 = 0.7;
const NEXT_MOVE_SHARE: f32 = 0.25;
/// How a move's part is divided between the one guess played and the search for a better.
const PLAYED_SHARE: f32 = 0.2;
const BEST_SHARE: f32 = 0.8;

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
    /// The move's skill, from 0 to 100. Each half a guess lost halves it, and so does half the chance of winning.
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
    /// The marks for these moves. `None` if no move could be judged.
    pub fn of(verdicts: &[Verdict], is_devious: bool) -> Option<Self> {
        let judged: Vec<&Verdict> = verdicts
            .iter()
            .filter(|verdict| verdict.best.is_some())
            .collect();
        if judged.is_empty() {
            return None;
        }

        let choices = judged
            .iter()
            .filter(|verdict| verdict.before > 1 || verdict.loss > 0.0);
        let skills: Vec<f64> = choices.map(|verdict| verdict.skill).collect();
        let saved: f64 = judged.iter().map(|verdict| verdict.luck).sum();
        let luck = (EVEN_LUCK + LUCK_PER_GUESS * saved).clamp(0.0, FULL_MARKS);

        Some(Self {
            skill: mean(&skills).unwrap_or(FULL_MARKS),
            luck: (!is_devious).then_some(luck),
        })
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    if values.is_empty() {
        return None;
    }
    Some(values.iter().sum::<f64>() / values.len() as f64)
}

/// A verdict on each move that led to this position.
pub fn review(position: &Position, progress: &Progress) -> Result<Vec<Verdict>, Cancelled> {
    let rules = &position.rules;
    let played = position.turns.iter().map(|turn| turn.guess.as_str());
    let mut vocabulary = Vocabulary::new(position, played);
    // This takes in the dictionary, if the clues show that the secret is not in the list.
    vocabulary.candidates(position);

    let mut candidates = vocabulary.secrets();
    let mut verdicts = Vec::new();
    for (index, turn) in position.turns.iter().enumerate() {
        progress.check()?;
        let earlier = &position.turns[..index];
        let guess = rules.language().spell(&turn.guess);
        let before = candidates.clone();
        vocabulary.pool.sift(&mut candidates, rules, turn);

        let mut verdict = Verdict {
            turn: turn.clone(),
            before: before.len(),
            after: candidates.len(),
            best: None,
            recommended: None,
            obscure_gain: None,
            remaining: first_few(&vocabulary, &candidates),
            skill: FULL_MARKS,
            loss: 0.0,
            luck: 0.0,
            contradicts: contradicted(rules, &guess, earlier),
            merit: Merit::Best,
            outcome: Outcome::Even,
        };

        if !before.is_empty() {
            let effort = Effort::review(rules, before.len());
            let problem = Problem::new(&vocabulary, &before, earlier, Some(&guess), effort);
            let judge = Judge {
                problem: &problem,
                effort,
                progress,
            };
            let share = FIRST_MOVE_SHARE * NEXT_MOVE_SHARE.powi(index as i32);
            judge.assess(&mut verdict, &candidates, share)?;
        }

        if position.is_devious {
            verdict.luck = 0.0;
        }
        verdict.merit = merit(rules, &verdict);
        verdict.outcome = outcome(&verdict, position);
        verdicts.push(verdict);
    }
    Ok(verdicts)
}

/// The candidates that a verdict names, familiar ones first.
fn first_few(vocabulary: &Vocabulary, candidates: &[u32]) -> Vec<String> {
    let familiar = candidates
        .iter()
        .filter(|&&word| vocabulary.is_familiar(word));
    let obscure = candidates
        .iter()
        .filter(|&&word| !vocabulary.is_familiar(word));
    let named = familiar.chain(obscure).take(MOST_NAMED);
    named.map(|&word| vocabulary.pool.text(word)).collect()
}

/// The first clue that would have been different if this guess were the secret.
fn contradicted(rules: &Rules, guess: &[Symbol], earlier: &[Turn]) -> Option<usize> {
    // A single letter makes no claim to be the secret.
    if guess.len() <= 1 {
        return None;
    }

    let rules_out = |turn: &Turn| {
        let clue = Clue::of(rules, guess, &rules.language().spell(&turn.guess));
        // A phrase is typed with any spacing, so only the count of each letter can be held against it.
        if rules.has_rows() {
            clue != turn.clue
        } else {
            clue.revealed() != turn.clue.revealed()
        }
    };
    earlier.iter().position(rules_out)
}

/// A cost in guesses. A lost round counts as one guess more than it used.
fn guesses(cost: Cost) -> f64 {
    (cost % LOSS + cost / LOSS) as f64
}

/// How many guesses one cost is over a lower one. Fewer guesses do not make up for more losses.
fn gap(worse: Cost, better: Cost) -> f64 {
    let more_losses = worse / LOSS - better / LOSS;
    (guesses(worse) - guesses(better)).max(more_losses as f64)
}

/// A move's chance of winning, divided by the best move's.
fn chance_kept(played: Cost, best: Cost, secrets: f64) -> f64 {
    let wins = |cost: Cost| secrets - (cost / LOSS) as f64;
    if wins(best) > 0.0 {
        wins(played) / wins(best)
    } else {
        1.0
    }
}

/// A guess, and its cost with best play after it.
#[derive(Clone)]
struct Move {
    text: String,
    cost: Cost,
}

/// Compares one move with the others that could have been made.
struct Judge<'a> {
    /// The position before the move, which includes the guess played.
    problem: &'a Problem<'a>,
    effort: Effort,
    progress: &'a Progress,
}

impl Judge<'_> {
    /// Fills in the verdict's better moves, loss, skill and luck. `after` are the candidates left.
    fn assess(&self, verdict: &mut Verdict, after: &[u32], share: f32) -> Result<(), Cancelled> {
        let Some(included) = self.problem.included else {
            return Ok(());
        };
        let root = self.problem.root(self.effort, self.progress);
        let line = root.line(included, share * PLAYED_SHARE)?;
        let played = Move {
            text: verdict.turn.guess.clone(),
            cost: line.cost,
        };
        let (best, recommended) = self.best_and_recommended(&root, played, share * BEST_SHARE)?;

        let secrets = self.problem.secrets.len() as f64;
        let gain = gap(recommended.cost, best.cost) / secrets;
        verdict.obscure_gain = (gain >= REALLY_BETTER).then_some(gain);
        verdict.loss = gap(line.cost, best.cost) / secrets;
        let kept = chance_kept(line.cost, best.cost, secrets);
        verdict.skill = FULL_MARKS * SKILL_KEPT_PER_GUESS.powf(verdict.loss) * kept;

        if let Some(with_this_clue) = self.mean_cost(&verdict.turn, &line, after) {
            verdict.luck = guesses(line.cost) / secrets - with_this_clue;
        }

        verdict.best = Some(best.text);
        verdict.recommended = Some(recommended.text);
        Ok(())
    }

    /// The best move, and the best that people know. Each is the one played, unless it beats that.
    fn best_and_recommended(
        &self,
        root: &Root<'_>,
        played: Move,
        share: f32,
    ) -> Result<(Move, Move), Cancelled> {
        let better = root.best(share)?.filter(|line| line.cost < played.cost);
        let Some(better) = better else {
            return Ok((played.clone(), played));
        };
        let best = self.move_of(&better);
        if !self.problem.is_obscure(better.guess) {
            return Ok((best.clone(), best));
        }

        // A familiar word is worth recommending only if it beats the move played.
        let slack = played.cost - best.cost - 1;
        let rival = familiar_rival(self.problem, self.effort, &better, slack, self.progress)?;
        let Some(rival) = rival else {
            return Ok((best, played));
        };

        let familiar = self.move_of(&rival);
        if familiar.cost <= best.cost {
            Ok((familiar.clone(), familiar))
        } else {
            Ok((best, familiar))
        }
    }

    fn move_of(&self, line: &Line) -> Move {
        Move {
            text: self.problem.board.text(line.guess),
            cost: line.cost,
        }
    }

    /// What the candidates left `after` this turn cost on average, along the line that it began.
    /// `None` if the problem has none of them.
    fn mean_cost(&self, turn: &Turn, line: &Line, after: &[u32]) -> Option<f64> {
        let mut costs = Vec::new();
        for (secret, path) in &line.paths {
            let word = self.problem.secrets[*secret as usize];
            if after.binary_search(&word).is_ok() {
                costs.push(self.cost_of(turn, word, &path[1..]));
            }
        }
        mean(&costs)
    }

    /// What one secret costs from this turn on, along the strategy's path.
    fn cost_of(&self, turn: &Turn, secret: u32, later: &[Id]) -> f64 {
        let rules = &self.problem.vocabulary.rules;
        let word = self.problem.vocabulary.pool.word(secret);
        let cost = |&guess: &Id| {
            let guess = rules.language().spell(&self.problem.board.text(guess));
            Turn::new(rules, &guess, Clue::of(rules, &word, &guess)).cost
        };

        let left = self.problem.left;
        let spent = later
            .iter()
            .map(cost)
            .fold(turn.cost, u8::saturating_add)
            .min(left);
        // The row games count the winning guess too, and a loss is one more in all of them.
        let counts_one_more = rules.has_rows() || spent == left;
        f64::from(spent) + f64::from(u8::from(counts_one_more))
    }
}

fn merit(rules: &Rules, verdict: &Verdict) -> Merit {
    if verdict.skill <= 0.0 {
        return Merit::Hopeless;
    }

    let is_best_known = verdict.recommended.as_ref() == Some(&verdict.turn.guess);
    if verdict.contradicts.is_some() {
        let is_probe = is_best_known || verdict.skill > FAIR_SKILL;
        return if is_probe {
            Merit::Probe
        } else {
            Merit::RuledOut
        };
    }

    let is_gamble = matches!(verdict.turn.clue, Clue::Phrase(_)) && verdict.loss > 0.0;
    if is_gamble && let Some(cost) = rules.phrase_cost() {
        return Merit::Gamble(cost);
    }

    if is_best_known {
        Merit::Best
    } else if verdict.skill >= FINE_SKILL {
        Merit::Fine
    } else if verdict.skill >= FAIR_SKILL {
        Merit::Fair
    } else {
        Merit::Poor
    }
}

fn outcome(verdict: &Verdict, position: &Position) -> Outcome {
    let is_win = verdict.turn.clue.is_whole_match(position.shape.len());
    if is_win && verdict.before > 1 {
        Outcome::LuckyWin
    } else if is_win {
        Outcome::CertainWin
    } else if verdict.after == 0 {
        Outcome::NotInList
    } else if verdict.before == verdict.after {
        Outcome::NothingLearnt
    } else if position.is_devious {
        Outcome::Dodged
    } else if verdict.luck >= NOTABLE_LUCK {
        Outcome::Lucky
    } else if verdict.luck < -NOTABLE_LUCK {
        Outcome::Unlucky
    } else {
        Outcome::Even
    }
}
