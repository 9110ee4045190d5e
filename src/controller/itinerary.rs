//! From what a player asks of a voyage to its plan.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Clash, Dealer, Failure, Request, Secret, context::Context, deal, puzzle::Puzzle};
use crate::{
    model::{
        GuessKind, Lexicon, Pool,
        voyage::{self, LONGEST_NAME, MOST_CREWS, MOST_STOPS, Manner, Plan, Stop},
    },
    untrusted::harmless,
};

/// A list of up to so many words is sailed whole.
pub const WHOLE: usize = 30;
const SAMPLE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Itinerary {
    pub count: Option<usize>,
    pub crews: Vec<String>,
    pub manner: Manner,
}

impl Itinerary {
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
            if names[..index]
                .iter()
                .any(|other| other.to_lowercase() == name.to_lowercase())
            {
                return Err(Clash::TwinCrews(name.clone()));
            }
        }
        Ok(names)
    }

    pub(super) fn plan(
        &self,
        context: &mut Context,
        mut request: Request,
    ) -> Result<(Plan, Lexicon), Failure> {
        let crews = self.crews()?;
        if self
            .count
            .is_some_and(|count| !(1..=MOST_STOPS).contains(&count))
        {
            return Err(Clash::StopCount.into());
        }
        if request.secret != Secret::Dealt(Dealer::Random) {
            return Err(Clash::VoyageKeeper.into());
        }
        if self.manner.is_test {
            if request.game.is_deduced() {
                return Err(Clash::TestGame.into());
            }
            request.options.attempts = Some(1);
        }
        let request = deal::import(context, request)?;
        let puzzle = Puzzle::of(context, &request)?;
        let seed = request.seed.unwrap_or_else(|| context.rng().random());
        let order = |among: usize| {
            voyage::order(
                seed,
                among,
                self.count
                    .unwrap_or(if among <= WHOLE { among } else { SAMPLE }),
            )
            .into_iter()
        };
        let rules = puzzle.rules;
        let stops: Vec<Stop> = if let GuessKind::Code {
            pegs,
            colours,
            repeats,
        } = rules.guess_kind()
        {
            let codes = Pool::codes(pegs, colours, repeats);
            order(codes.len())
                .map(|code| Stop {
                    secret: codes.text(code as u32),
                    hint: None,
                })
                .collect()
        } else {
            let fitting = puzzle.fitting()?;
            let entries =
                order(fitting.len()).map(|index| puzzle.words().entry(fitting[index] as usize));
            entries
                .map(|entry| Stop {
                    secret: rules.language().capitals(entry.text),
                    hint: entry.hint.map(str::to_owned),
                })
                .collect()
        };
        let plan = Plan {
            title: puzzle.list.name.clone(),
            rules,
            stops,
            crews,
            manner: self.manner,
        };
        let lexicon = puzzle.lexicon(&plan.lengths());
        Ok((plan, lexicon))
    }
}
