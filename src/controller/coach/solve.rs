//! The coach plays every secret.

use crate::{
    coach::{self, Solution, SolveError},
    controller::{
        Event, Failure, Request,
        activity::Activity,
        context::Context,
        deal::puzzle::Puzzle,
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
        crate::controller::deal::puzzle::check_has_coach(request.game)?;
        let puzzle = Puzzle::of(context, &request)?;
        if puzzle.rules.uses_words() {
            puzzle.fitting()?;
        }
        let (rules, length) = (puzzle.rules, puzzle.length);
        let is_in_play = |&letters: &usize| {
            length.map_or_else(
                || puzzle.words().has_word_of(letters),
                |length| letters == length,
            )
        };
        let lexicon = puzzle.lexicon(
            &rules
                .game()
                .lengths()
                .filter(is_in_play)
                .collect::<Vec<_>>(),
        );
        self.0 = Some(context.spawn(move |progress| {
            coach::solve(&rules, &lexicon, length, opener.as_deref(), exact, progress)
        }));
        Ok(())
    }

    fn poll(&mut self, context: &mut Context) -> Result<(), Failure> {
        if let Some(outcome) = job::finish(&mut self.0)? {
            context.tell(Event::Solved(outcome.map_err(Failure::Solve)?));
        }
        Ok(())
    }
}
