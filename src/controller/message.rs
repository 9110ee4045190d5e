//! What the player is told during a round. Both front ends say the same.

use std::fmt;

use crate::{
    coach::Advice,
    model::{Game, Model, Refusal, Rules, Status, Turn},
    prose::count,
    wording::{self, clues, rules::spoken},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Start {
        rules: Rules,
        width: usize,
        any_letters: bool,
    },
    Resumed,
    Played(Rules, Turn),
    Refused(Refusal),
    Ended(Ending),
    Hint(Option<String>),
    Thinking,
    Cancelled,
    /// The step counts from 1 to 3.
    Advised(Advice, u8),
    NoCandidates,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub game: Game,
    pub won: bool,
    /// As a person would say it.
    pub secret: String,
    pub tries: usize,
}

impl Ending {
    pub fn of(model: &dyn Model) -> Option<Self> {
        let rules = model.rules();
        (model.status() != Status::Playing).then(|| Self {
            game: rules.game(),
            won: model.status() == Status::Won,
            secret: spoken(rules.game(), &model.hidden()),
            tries: model.turns().len(),
        })
    }

    pub fn verdict(&self) -> String {
        let tries = count(self.tries, "try", "tries");
        if self.won {
            format!("You won in {tries}!")
        } else {
            format!("You lost after {tries}.")
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start {
                rules,
                width,
                any_letters,
            } => {
                let allowance = usize::from(rules.allowance());
                let tries = count(allowance, "try", "tries");
                match (rules.has_rows(), rules.uses_words()) {
                    (false, _) => write!(
                        f,
                        "Pick a letter! {} and you lose.",
                        count(allowance, "miss", "misses")
                    ),
                    (true, true) => write!(f, "Find the {width}-letter word in {tries}."),
                    (true, false) => write!(f, "Crack the code of {width} pegs in {tries}."),
                }?;
                f.write_str(if *any_letters {
                    " This language has no dictionary here, so any letters are accepted."
                } else {
                    ""
                })
            }
            Self::Resumed => f.write_str("Welcome back! The round is as you left it."),
            Self::Played(rules, turn) => f.write_str(&clues::turn(rules, turn)),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Ended(ending) => {
                let stop = if ending.secret.ends_with(['.', '!', '?']) {
                    ""
                } else {
                    "."
                };
                write!(
                    f,
                    "{} The {} was {}{stop}",
                    ending.verdict(),
                    wording::rules::noun(ending.game),
                    ending.secret
                )
            }
            Self::Hint(Some(hint)) => write!(f, "Clue: {hint}"),
            Self::Hint(None) => f.write_str("This round has no clue."),
            Self::Thinking => f.write_str("The coach is thinking…"),
            Self::Cancelled => f.write_str("The hint was cancelled."),
            Self::Advised(advice, 1) => write!(
                f,
                "{} left. Ask again for a nudge.",
                count(advice.candidates, "possibility is", "possibilities are")
            ),
            Self::Advised(advice, 2) => write!(
                f,
                "{} Ask again for the best guess.",
                wording::coach::nudge(advice)
            ),
            Self::Advised(advice, _) => f.write_str(&wording::coach::reason(advice)),
            Self::NoCandidates => {
                f.write_str("No word that the coach knows fits these clues, so it has no hint.")
            }
        }
    }
}
