//! A whole strategy: the coach plays every possible secret.

use foldhash::HashSet;

use super::{
    problem::Problem,
    search::{
        board::{Id, LOSS},
        effort::{Effort, is_hopeless},
        race::race,
        root::Line,
    },
    vocabulary::Vocabulary,
};
use crate::{
    model::{
        Clue, Glyph, Guess, GuessKind, Lexicon, Position, Refusal, Rules, SetupError, Slot, Symbol,
        Turn, text_of,
    },
    progress::{Cancelled, Progress},
};

/// A game against every secret, and their totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// Each secret, with the guesses made against it.
    pub games: Vec<(String, Vec<String>)>,
    pub wins: usize,
    /// Guesses, or misses in the letter games.
    pub total: usize,
    /// The most of them in one game.
    pub worst: usize,
    /// Whether no strategy wins more games, or as many with a smaller total.
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveError {
    Opener(Refusal),
    Setup(SetupError),
    /// An exact search was asked for, and the list does not fit its table.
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

    let mut seen: HashSet<Vec<Option<Glyph>>> = HashSet::default();
    let mut shapes: Vec<Vec<Slot>> = Vec::new();
    for entry in fitting {
        let shown = non_letters(&rules.language().spell(entry.text));
        if !seen.contains(&shown) {
            shapes.push(shown.iter().copied().map(slot).collect());
            seen.insert(shown);
        }
    }
    shapes
}

/// For each place of a word, what it shows from the start. A letter shows nothing.
fn non_letters(word: &[Symbol]) -> Vec<Option<Glyph>> {
    word.iter()
        .map(|symbol| symbol.letter.is_none().then_some(symbol.shown))
        .collect()
}

fn slot(shown: Option<Glyph>) -> Slot {
    match shown {
        Some(other) => Slot::Other(other.to_string()),
        None => Slot::Hidden,
    }
}

/// Plays every secret of the list, or those of this `length`, starting with the `opener` if given.
///
/// With `exact`, the search goes on until its result is proven.
pub fn solve(
    rules: &Rules,
    lexicon: &Lexicon,
    length: Option<usize>,
    opener: Option<&str>,
    exact: bool,
    progress: &Progress,
) -> Result<Solution, SolveError> {
    let shapes = shapes(rules, lexicon, length);
    let share = 1.0 / shapes.len() as f32;
    let mut solver = Solver {
        solution: Solution {
            proven: true,
            ..Solution::default()
        },
        exact,
        progress,
    };

    for shape in shapes {
        let position = Position {
            rules: *rules,
            lexicon: lexicon.clone(),
            shape,
            turns: Vec::new(),
            listed: true,
            is_devious: false,
        };
        solver.play_opening(&position, opener, share)?;
    }

    solver.solution.games.sort_unstable();
    Ok(solver.solution)
}

/// The opener as a turn. It is played in a real round, so that it meets the same checks as any guess.
fn read_opener(position: &Position, opener: &str) -> Result<Turn, SolveError> {
    let rules = &position.rules;
    let any_secret = position.secrets().text(0);
    let mut round = rules
        .start(&any_secret, &position.lexicon)
        .map_err(SolveError::Setup)?;

    if rules.has_rows() {
        round
            .check(Guess::Word(opener))
            .map_err(SolveError::Opener)?;
        _ = round.try_word(opener);
    } else {
        round
            .check(Guess::Letter(opener))
            .map_err(SolveError::Opener)?;
        _ = round.try_this(opener);
    }
    Ok(round.turns()[0].clone())
}

fn has_word_rows(rules: &Rules) -> bool {
    matches!(rules.guess_kind(), GuessKind::Words { .. })
}

/// The text of a line's guess at this step. An opener has its own, as the board may not know it.
fn text_at(step: usize, guess: Id, problem: &Problem<'_>, opener: Option<&[Symbol]>) -> String {
    match opener {
        Some(opener) if step == 0 => text_of(opener),
        _ => problem.board.text(guess),
    }
}

/// Gathers a solution, one set of secrets at a time.
struct Solver<'a> {
    solution: Solution,
    exact: bool,
    progress: &'a Progress,
}

impl Solver<'_> {
    /// Plays every secret of one shape, from before the first guess.
    fn play_opening(
        &mut self,
        position: &Position,
        opener: Option<&str>,
        share: f32,
    ) -> Result<(), SolveError> {
        let turn = opener
            .map(|opener| read_opener(position, opener))
            .transpose()?;
        let text = turn.as_ref().map(|turn| turn.guess.as_str());
        let vocabulary = Vocabulary::new(position, text.into_iter());
        let opener = text.map(|text| position.rules.language().spell(text));

        self.play_out(
            &vocabulary,
            &vocabulary.secrets(),
            &[],
            opener.as_deref(),
            share,
        )
    }

    /// Plays these secrets from after these turns to the end, and records their games.
    fn play_out(
        &mut self,
        vocabulary: &Vocabulary,
        secrets: &[u32],
        turns: &[Turn],
        opener: Option<&[Symbol]>,
        share: f32,
    ) -> Result<(), SolveError> {
        let rules = &vocabulary.rules;
        let is_won = turns
            .last()
            .is_some_and(|turn| turn.clue.is_whole_match(vocabulary.pool.width()));
        if is_won || rules.left_after(turns) == 0 {
            for &secret in secrets {
                self.record(vocabulary, secret, turns, Vec::new());
            }
            return Ok(());
        }

        if let Some(effort) = self.long_list_effort(vocabulary, secrets.len()) {
            let problem = Problem::new(vocabulary, secrets, turns, opener, effort);
            if let Some(line) = self.race(&problem, effort, share)? {
                self.record_line(&problem, &line, turns, opener);
            }
            return Ok(());
        }

        let effort = self.effort(vocabulary, secrets.len())?;
        let problem = Problem::new(vocabulary, secrets, turns, opener, effort);
        if self.exact && !problem.complete {
            return Err(SolveError::TooBig);
        }
        self.solution.proven &= problem.complete;

        let Some(line) = self.search(&problem, effort, share)? else {
            return Ok(());
        };
        if !problem.is_sample {
            let line = self.mend(&problem, effort, line)?;
            self.record_line(&problem, &line, turns, opener);
            return Ok(());
        }

        // A sample can only choose this guess. Each real group then gets a board of its own.
        let guess = rules
            .language()
            .spell(&text_at(0, line.guess, &problem, opener));
        drop(problem);
        for (clue, group) in vocabulary.pool.groups(secrets, rules, &guess) {
            let turns = [turns, &[Turn::new(rules, &guess, clue)]].concat();
            let group_share = share * group.len() as f32 / secrets.len() as f32;
            self.play_out(vocabulary, &group, &turns, None, group_share)?;
        }
        Ok(())
    }

    /// The effort for so many secrets. An exact search is refused before its table is built, where
    /// that plainly cannot fit.
    fn effort(&self, vocabulary: &Vocabulary, secrets: usize) -> Result<Effort, SolveError> {
        if !self.exact {
            return Ok(Effort::thorough(&vocabulary.rules, vocabulary.listed));
        }

        let clues = secrets.saturating_mul(vocabulary.pool.len());
        if vocabulary.rules.has_rows() && clues > Effort::EXACT.table_bytes {
            return Err(SolveError::TooBig);
        }
        Ok(Effort::EXACT)
    }

    /// The effort for so many secrets, if they are words that go straight to a race.
    fn long_list_effort(&self, vocabulary: &Vocabulary, secrets: usize) -> Option<Effort> {
        // With two attempts the bounds are the costs, so branch and bound proves its result at once.
        let is_shallow = vocabulary.rules.allowance() <= 2;
        if self.exact || is_shallow || !has_word_rows(&vocabulary.rules) {
            return None;
        }
        let table_bytes = Problem::whole_table_bytes(vocabulary, secrets);
        Effort::long_list(&vocabulary.rules, secrets, table_bytes)
    }

    /// The line that wins a race, of the problem's opener alone if it includes one.
    fn race(
        &self,
        problem: &Problem<'_>,
        effort: Effort,
        share: f32,
    ) -> Result<Option<Line>, Cancelled> {
        let vocabulary = problem.vocabulary;
        let work = Effort::race_work(
            &vocabulary.rules,
            problem.secrets.len(),
            vocabulary.listed,
            vocabulary.pool.len(),
        );
        let root = problem.root(effort, self.progress);
        race(&root, problem.included, work, share)
    }

    /// This line, or a race's if this one loses rounds that a race can save.
    fn mend(&self, problem: &Problem<'_>, effort: Effort, line: Line) -> Result<Line, Cancelled> {
        let may_be_mended = line.loses_a_round()
            && !line.exhaustive
            && has_word_rows(&problem.vocabulary.rules)
            && !is_hopeless(line.cost / LOSS, problem.secrets.len());
        if !may_be_mended {
            return Ok(line);
        }

        let raced = self.race(problem, effort, 0.0)?;
        Ok(raced.filter(|raced| raced.cost < line.cost).unwrap_or(line))
    }

    /// The line of the opener, if the problem includes one, or else the best.
    fn search(
        &self,
        problem: &Problem<'_>,
        effort: Effort,
        share: f32,
    ) -> Result<Option<Line>, Cancelled> {
        // A sample gets only a quick look, and leaves the progress to the real groups.
        let (effort, share) = if problem.is_sample {
            (Effort::QUICK, 0.0)
        } else {
            (effort, share)
        };

        let root = problem.root(effort, self.progress);
        match problem.included {
            Some(opener) => root.line(opener, share).map(Some),
            None => root.best(share),
        }
    }

    /// Records the game of each secret in a line that follows these turns.
    fn record_line(
        &mut self,
        problem: &Problem<'_>,
        line: &Line,
        turns: &[Turn],
        opener: Option<&[Symbol]>,
    ) {
        self.solution.proven &= line.exhaustive;
        for (secret, path) in &line.paths {
            let secret = problem.secrets[*secret as usize];
            let steps = path.iter().enumerate();
            let later = steps
                .map(|(step, &guess)| text_at(step, guess, problem, opener))
                .collect();
            self.record(problem.vocabulary, secret, turns, later);
        }
    }

    /// Scores one game with the model's own clue function, so the totals do not rest on the search.
    fn record(
        &mut self,
        vocabulary: &Vocabulary,
        secret: u32,
        earlier: &[Turn],
        later: Vec<String>,
    ) {
        let rules = &vocabulary.rules;
        let word = vocabulary.pool.word(secret);
        let earlier = earlier.iter().map(|turn| turn.guess.clone());
        let guesses: Vec<String> = earlier.chain(later).collect();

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
