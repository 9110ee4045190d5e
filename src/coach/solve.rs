//! A whole strategy: the coach plays every possible secret.

use foldhash::HashSet;

use super::{problem::Problem, search::effort::Effort, vocabulary::Vocabulary};
use crate::{
    model::{
        Clue, Guess, GuessKind, Lexicon, Position, Refusal, Rules, SetupError, Slot, Symbol, Turn,
    },
    progress::{Cancelled, Progress},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// Each secret, with the guesses made against it.
    pub games: Vec<(String, Vec<String>)>,
    pub wins: usize,
    /// Guesses, or misses in the letter games.
    pub total: usize,
    pub worst: usize,
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveError {
    Opener(Refusal),
    Setup(SetupError),
    TooBig,
    Cancelled,
}

impl From<Cancelled> for SolveError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// The different looks that a secret can have before the first guess.
fn shapes(rules: &Rules, lexicon: &Lexicon, length: Option<usize>) -> Vec<Vec<Slot>> {
    if let GuessKind::Code { pegs, .. } = rules.guess_kind() {
        return vec![vec![Slot::Hidden; pegs.into()]];
    }
    let fitting = lexicon.list.entries().filter(|entry| {
        rules
            .fit(entry.text)
            .is_some_and(|letters| length.is_none_or(|length| length == letters))
    });
    let shape = |text| {
        rules
            .language()
            .spell(text)
            .iter()
            .map(|symbol| symbol.letter.is_none().then_some(symbol.shown))
            .collect::<Vec<_>>()
    };
    let mut seen = HashSet::default();
    let shapes = fitting
        .map(|entry| shape(entry.text))
        .filter(|shape| !seen.contains(shape) && seen.insert(shape.clone()));
    shapes
        .map(|shape| {
            shape
                .iter()
                .map(|other| other.map_or(Slot::Hidden, |other| Slot::Other(other.to_string())))
                .collect()
        })
        .collect()
}

pub fn solve(
    rules: &Rules,
    lexicon: &Lexicon,
    length: Option<usize>,
    opener: Option<&str>,
    exact: bool,
    progress: &Progress,
) -> Result<Solution, SolveError> {
    let shapes = shapes(rules, lexicon, length);
    let mut solver = Solver {
        solution: Solution {
            proven: true,
            ..Solution::default()
        },
        exact,
        progress,
    };
    for shape in &shapes {
        let position = Position {
            rules: *rules,
            lexicon: lexicon.clone(),
            shape: shape.clone(),
            turns: Vec::new(),
            listed: true,
            is_devious: false,
        };
        let opener = opener
            .map(|opener| read_opener(&position, opener))
            .transpose()?;
        let vocabulary = Vocabulary::new(&position, opener.iter().map(|turn| turn.guess.as_str()));
        let opener = opener
            .as_ref()
            .map(|turn| rules.language().spell(&turn.guess));
        solver.play_out(
            &vocabulary,
            &vocabulary.secrets(),
            &[],
            opener.as_deref(),
            1.0 / shapes.len() as f32,
        )?;
    }
    solver.solution.games.sort_unstable();
    Ok(solver.solution)
}

/// Plays the opener in a real round, so that it meets the same checks as any guess.
fn read_opener(position: &Position, opener: &str) -> Result<Turn, SolveError> {
    let mut round = position
        .rules
        .start(&position.secrets().text(0), &position.lexicon)
        .map_err(SolveError::Setup)?;
    round
        .check(if position.rules.has_rows() {
            Guess::Word(opener)
        } else {
            Guess::Letter(opener)
        })
        .map_err(SolveError::Opener)?;
    _ = if position.rules.has_rows() {
        round.try_word(opener)
    } else {
        round.try_this(opener)
    };
    Ok(round.turns()[0].clone())
}

struct Solver<'a> {
    solution: Solution,
    exact: bool,
    progress: &'a Progress,
}

impl Solver<'_> {
    fn play_out(
        &mut self,
        vocabulary: &Vocabulary,
        secrets: &[u32],
        turns: &[Turn],
        opener: Option<&[Symbol]>,
        share: f32,
    ) -> Result<(), SolveError> {
        let rules = &vocabulary.rules;
        if rules.left_after(turns) == 0
            || turns
                .last()
                .is_some_and(|turn| turn.clue.is_whole_match(vocabulary.pool.width()))
        {
            secrets
                .iter()
                .for_each(|&secret| self.record(vocabulary, secret, turns, Vec::new()));
            return Ok(());
        }
        let effort = if self.exact {
            Effort::EXACT
        } else {
            Effort::thorough(rules, vocabulary.listed)
        };
        if self.exact
            && rules.has_rows()
            && secrets.len().saturating_mul(vocabulary.pool.len()) > effort.table_bytes
        {
            return Err(SolveError::TooBig);
        }
        let problem = Problem::new(vocabulary, secrets, turns, opener, effort);
        if self.exact && !problem.complete {
            return Err(SolveError::TooBig);
        }
        self.solution.proven &= problem.complete;

        let is_sample = problem.is_sample;
        let root = if is_sample {
            problem.root(Effort::QUICK, self.progress)
        } else {
            problem.root(effort, self.progress)
        };
        let search_share = if is_sample { 0.0 } else { share };
        let line = match problem.included {
            Some(opener) => Some(root.line(opener, search_share)?),
            None => root.best(search_share)?,
        };
        let Some(line) = line else { return Ok(()) };
        let text = |(step, &guess): (usize, &u32)| match opener {
            Some(opener) if step == 0 => crate::model::text_of(opener),
            _ => problem.board.text(guess),
        };
        if !is_sample {
            self.solution.proven &= line.exhaustive;
            for (secret, path) in &line.paths {
                self.record(
                    vocabulary,
                    problem.secrets[*secret as usize],
                    turns,
                    path.iter().enumerate().map(text).collect(),
                );
            }
            return Ok(());
        }

        // A sample can only choose this guess. Each real group then gets a board of its own.
        let guess = rules.language().spell(&text((0, &line.guess)));
        drop(problem);
        for (clue, group) in vocabulary.pool.groups(secrets, rules, &guess) {
            let turns = [turns, &[Turn::new(rules, &guess, clue)]].concat();
            self.play_out(
                vocabulary,
                &group,
                &turns,
                None,
                share * group.len() as f32 / secrets.len() as f32,
            )?;
        }
        Ok(())
    }

    /// Scores one game with the model's own clue function, so the totals do not rest on the search.
    fn record(
        &mut self,
        vocabulary: &Vocabulary,
        secret: u32,
        earlier: &[Turn],
        later: Vec<String>,
    ) {
        let (rules, word) = (&vocabulary.rules, vocabulary.pool.word(secret));
        let guesses: Vec<String> = earlier
            .iter()
            .map(|turn| turn.guess.clone())
            .chain(later)
            .collect();
        let is_wrong = |guess: &&String| {
            let guess = rules.language().spell(guess);
            Turn::new(rules, &guess, Clue::of(rules, &word, &guess)).cost > 0
        };
        let wrong = guesses.iter().filter(is_wrong).count();
        let counted = if rules.has_rows() {
            guesses.len()
        } else {
            wrong
        };
        let solution = &mut self.solution;
        solution.wins += usize::from(wrong < rules.allowance().into());
        solution.total += counted;
        solution.worst = solution.worst.max(counted);
        solution.games.push((vocabulary.pool.text(secret), guesses));
    }
}
