//! What the coach and the parrot say.

use super::{all_of, decimal, displays, one_of, paragraph, rules::spoken, say};
use crate::{
    coach::{Advice, Conflict, Merit, Nudge, Outcome, Reason, SolveError, Verdict},
    model::{Game, graphemes},
};

/// The least luck, in guesses, that does not round to nothing at one decimal place.
const LEAST_LUCK: f64 = 0.05;

displays! {
    Conflict => conflict,
    SolveError => solve_error,
}

pub fn nudge(advice: &Advice) -> String {
    match &advice.nudge {
        Nudge::Letters(letters) => say!("nudge-letters", letters = one_of(letters)),
        Nudge::WholePhrase => say!("nudge-phrase"),
        Nudge::Place { place, letter } => say!("nudge-place", place, letter),
        Nudge::Ends { first, last } => say!(
            "nudge-ends",
            first = spoken(advice.game, first),
            last = spoken(advice.game, last)
        ),
    }
}

pub fn reason(advice: &Advice) -> String {
    let guess = spoken(advice.game, &advice.guess);
    let all = advice.candidates;

    match advice.reason {
        Reason::Letter { hits, .. } if !advice.is_sure => {
            say!("advice-letter-unsure", guess, hits, all)
        }
        Reason::Letter {
            hits,
            tempting_phrase,
        } => {
            let letter = if hits == all {
                say!("advice-letter-free", guess, all)
            } else {
                say!("advice-letter", guess, hits, all)
            };
            let warning = tempting_phrase.map(|cost| say!("advice-phrase-risk", all, cost));
            paragraph([Some(letter), warning])
        }
        Reason::NothingElseFits => say!("advice-only", guess, is_sure = advice.is_sure),
        Reason::Splits {
            groups,
            largest,
            can_win,
        } => say!("advice-splits", guess, all, groups, largest, can_win),
    }
}

/// One move of a review.
pub fn comment(game: Game, verdict: &Verdict) -> String {
    let Some(best) = &verdict.recommended else {
        return say!("review-no-candidates");
    };

    let (merit, cost) = merit_variant(verdict.merit);
    let outcome = outcome_variant(verdict.outcome);
    say!(
        "review-comment",
        merit,
        outcome,
        cost,
        clue = verdict.contradicts.map_or(0, |index| index + 1),
        best = spoken(game, best),
        is_letter = graphemes(best).count() == 1,
        before = verdict.before,
        after = verdict.after
    )
}

/// The catalogue's name for a merit, and what a gamble stood to cost.
fn merit_variant(merit: Merit) -> (&'static str, u8) {
    match merit {
        Merit::Hopeless => ("hopeless", 0),
        Merit::Probe => ("probe", 0),
        Merit::RuledOut => ("ruled-out", 0),
        Merit::Gamble(cost) => ("gamble", cost),
        Merit::Best => ("best", 0),
        Merit::Fine => ("fine", 0),
        Merit::Fair => ("fair", 0),
        Merit::Poor => ("poor", 0),
    }
}

/// The catalogue's name for an outcome.
fn outcome_variant(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::LuckyWin => "lucky-win",
        Outcome::CertainWin => "certain-win",
        Outcome::NotInList => "not-in-list",
        Outcome::NothingLearnt => "nothing",
        Outcome::Lucky => "lucky",
        Outcome::Unlucky => "unlucky",
        Outcome::Even => "even",
        Outcome::Dodged => "dodged",
    }
}

/// The guesses that a clue saved, with their sign.
pub fn luck(saved: f64) -> String {
    if saved >= LEAST_LUCK {
        format!("+{}", decimal(saved, 1))
    } else if saved <= -LEAST_LUCK {
        decimal(saved, 1)
    } else {
        say!("review-even")
    }
}

/// The obscure word that was really better than any familiar one.
pub fn footnote(verdict: &Verdict) -> Option<String> {
    let word = verdict.best.as_ref()?;
    let gain = decimal(verdict.obscure_gain?, 2);
    Some(say!("review-footnote", word, gain))
}

/// The secrets that were still possible after a move, unless it won or left none.
pub fn remaining(verdict: &Verdict, most: usize) -> Option<String> {
    let is_won = matches!(verdict.outcome, Outcome::LuckyWin | Outcome::CertainWin);
    let named = &verdict.remaining[..verdict.remaining.len().min(most)];
    if is_won || named.is_empty() {
        return None;
    }

    let more = verdict.after - named.len();
    Some(say!("review-remaining", words = named.join(", "), more))
}

fn conflict(conflict: &Conflict) -> String {
    let count = conflict.turns.len();
    let numbers = all_of(conflict.turns.iter().map(|index| index + 1));
    if count == 0 {
        say!("conflict-shape")
    } else if conflict.is_contradiction {
        say!("conflict-contradiction", count, numbers)
    } else {
        say!("conflict-unknown", count, numbers)
    }
}

fn solve_error(error: &SolveError) -> String {
    match error {
        SolveError::Opener(refusal) => say!("solve-bad-opener", refusal),
        SolveError::Setup(error) => error.to_string(),
        SolveError::TooBig => say!("solve-too-big"),
        SolveError::Cancelled => say!("solve-cancelled"),
    }
}
