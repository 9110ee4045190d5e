//! From what a player asks of a voyage to its plan.

use rand::RngExt;

use super::{intake::Intake, options::VoyageOptions, puzzle::Puzzle};
use crate::{
    controller::{Clash, Dealer, Failure, Request, Secret, context::Context},
    model::{
        GuessKind, Lexicon, Pool,
        voyage::{self, LONGEST_NAME, MOST_CREWS, MOST_WORDS, Plan, VoyageWord},
    },
    untrusted::harmless,
};

/// A list of up to so many words is played whole.
pub const MOST_TAKEN_WHOLE: usize = 30;
/// How many words a longer list gives.
const SAMPLE_SIZE: usize = 10;

/// A plan, with what it was drawn from.
pub struct Planned {
    pub plan: Plan,
    pub lexicon: Lexicon,
    /// The indices of the list's entries that fit the game. Code Maker has none.
    pub fitting: Vec<u32>,
    pub puzzle: Puzzle,
    pub intake: Intake,
}

impl VoyageOptions {
    /// Draws a plan. It stores nothing.
    pub(in crate::controller) fn plan(
        &self,
        context: &mut Context,
        mut request: Request,
    ) -> Result<Planned, Failure> {
        let crews = self.crews()?;
        self.check(&request)?;
        if self.manner.is_test {
            request.options.attempts = Some(1);
        }

        let intake = Intake::of(context, request)?;
        let puzzle = Puzzle::of(context, &intake.request)?;
        let seed = intake
            .request
            .seed
            .unwrap_or_else(|| context.rng().random());

        let mut fitting = Vec::new();
        let words = if let GuessKind::Code {
            pegs,
            colours,
            repeats,
        } = puzzle.rules.guess_kind()
        {
            self.draw_codes(seed, &Pool::codes(pegs, colours, repeats))
        } else {
            fitting = puzzle.fitting()?;
            self.draw_words(seed, &puzzle, &fitting)
        };

        let plan = Plan {
            title: puzzle.list.name.clone(),
            rules: puzzle.rules,
            words,
            crews,
            manner: self.manner,
        };
        let lexicon = puzzle.lexicon(&plan.lengths());
        Ok(Planned {
            plan,
            lexicon,
            fitting,
            puzzle,
            intake,
        })
    }

    fn draw_codes(&self, seed: u64, codes: &Pool) -> Vec<VoyageWord> {
        let code_at = |index: usize| VoyageWord {
            secret: codes.text(index as u32),
            hint: None,
        };
        self.order(seed, codes.len()).map(code_at).collect()
    }

    fn draw_words(&self, seed: u64, puzzle: &Puzzle, fitting: &[u32]) -> Vec<VoyageWord> {
        let word_at = |place: usize| puzzle.word(fitting[place]);
        self.order(seed, fitting.len()).map(word_at).collect()
    }

    fn order(&self, seed: u64, among: usize) -> impl Iterator<Item = usize> {
        let usual = if among <= MOST_TAKEN_WHOLE {
            among
        } else {
            SAMPLE_SIZE
        };
        voyage::order(
            seed,
            among,
            in_equal_turns(self.count.unwrap_or(usual), among, self.crews.len()),
        )
        .into_iter()
    }

    fn check(&self, request: &Request) -> Result<(), Clash> {
        if let Some(count) = self.count
            && !(1..=MOST_WORDS).contains(&count)
        {
            return Err(Clash::WordCount);
        }
        if request.secret != Secret::Dealt(Dealer::Random) {
            return Err(Clash::VoyageKeeper);
        }
        if self.manner.is_test && request.game.is_deduced() {
            return Err(Clash::TestGame);
        }
        Ok(())
    }

    fn crews(&self) -> Result<Vec<String>, Clash> {
        let names: Vec<String> = self
            .crews
            .iter()
            .map(|name| harmless(name).trim().to_owned())
            .collect();
        if names.len() == 1 || names.len() > MOST_CREWS {
            return Err(Clash::CrewCount);
        }

        for (index, name) in names.iter().enumerate() {
            if name.is_empty() || name.chars().count() > LONGEST_NAME {
                return Err(Clash::CrewName);
            }
            let is_same_name = |other: &String| other.to_lowercase() == name.to_lowercase();
            if names[..index].iter().any(is_same_name) {
                return Err(Clash::TwinCrews(name.clone()));
            }
        }
        Ok(names)
    }
}

/// The nearest number of words that gives each crew as many turns: more if the list has them, and otherwise fewer.
fn in_equal_turns(wanted: usize, among: usize, crews: usize) -> usize {
    let most = among.min(MOST_WORDS);
    if crews == 0 || most < crews {
        return wanted;
    }
    wanted.next_multiple_of(crews).min(most - most % crews)
}
