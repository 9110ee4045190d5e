//! The coach plays every secret.

use crate::{
    coach::{self, Solution, SolveError},
    controller::{
        Event, Failure, Request,
        activity::Activity,
        context::Context,
        deal::puzzle::{Puzzle, check_has_coach},
        job::{self, Job},
    },
};

#[derive(Clone, Debug)]
pub struct SolveCommand {
    pub request: Box<Request>,
    pub opener: Option<String>,
    /// Whether to search until the result is proven.
    pub exact: bool,
}

#[derive(Default)]
pub struct Solver(Option<Job<Result<Solution, SolveError>>>);

impl Activity for Solver {
    type Command = SolveCommand;

    fn run(&mut self, context: &mut Context, command: SolveCommand) -> Result<(), Failure> {
        let SolveCommand {
            request,
            opener,
            exact,
        } = command;
        check_has_coach(request.game)?;
        let puzzle = Puzzle::of(context, &request)?;
        if puzzle.rules.uses_words() {
            puzzle.fitting()?;
        }

        let rules = puzzle.rules;
        let length = puzzle.length;
        let lexicon = puzzle.lexicon(&lengths_in_play(&puzzle));
        self.0 = Some(context.spawn(move |progress| {
            coach::solve(&rules, &lexicon, length, opener.as_deref(), exact, progress)
        }));
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        if let Some(outcome) = job::finish(&mut self.0)? {
            let solution = outcome.map_err(Failure::Solve)?;
            context.tell(Event::Solved(solution));
        }
        Ok(())
    }
}

/// The length that was asked for, or else all that the list has words of.
fn lengths_in_play(puzzle: &Puzzle) -> Vec<usize> {
    let is_in_play = |&letters: &usize| match puzzle.length {
        Some(length) => letters == length,
        None => puzzle.words().has_word_of(letters),
    };
    puzzle.rules.game().lengths().filter(is_in_play).collect()
}
