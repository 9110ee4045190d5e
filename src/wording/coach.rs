//! What the coach and the parrot say.

use super::{all_of, displays, one_of, rules::spoken, say};
use crate::{
    coach::{Advice, Conflict, Merit, Nudge, Outcome, Reason, SolveError, Verdict},
    model::{Game, graphemes},
};

displays! {
    Conflict => conflict,
    SolveError => solve_error,
}

pub fn nudge(advice: &Advice) -> String {
    match &advice.nudge {
        Nudge::Letters(letters) => say!("nudge-letters", letters = one_of(letters)),
        Nudge::WholePhrase => say!("nudge-phrase"),
        Nudge::Ends { first, last } => say!(
            "nudge-ends",
            first = spoken(advice.game, first),
            last = spoken(advice.game, last)
        ),
    }
}

pub fn reason(advice: &Advice) -> String {
    let (guess, all) = (spoken(advice.game, &advice.guess), advice.candidates);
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
            super::paragraph([Some(letter), warning])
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
    let (merit, cost) = match verdict.merit {
        Merit::Hopeless => ("hopeless", 0),
        Merit::Probe => ("probe", 0),
        Merit::RuledOut => ("ruled-out", 0),
        Merit::Gamble(cost) => ("gamble", cost),
        Merit::Best => ("best", 0),
        Merit::Fine => ("fine", 0),
        Merit::Fair => ("fair", 0),
        Merit::Poor => ("poor", 0),
    };
    let outcome = match verdict.outcome {
        Outcome::LuckyWin => "lucky-win",
        Outcome::CertainWin => "certain-win",
        Outcome::NotInList => "not-in-list",
        Outcome::NothingLearnt => "nothing",
        Outcome::Lucky => "lucky",
        Outcome::Unlucky => "unlucky",
        Outcome::Even => "even",
        Outcome::Dodged => "dodged",
    };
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

/// The guesses that a clue saved, with their sign.
pub fn luck(saved: f64) -> String {
    match saved {
        0.05.. => format!("+{}", super::decimal(saved, 1)),
        ..=-0.05 => super::decimal(saved, 1),
        _ => say!("review-even"),
    }
}

/// The obscure word that was really better than any familiar one.
pub fn footnote(verdict: &Verdict) -> Option<String> {
    let (word, gain) = verdict.best.as_ref().zip(verdict.obscure_gain)?;
    Some(say!(
        "review-footnote",
        word,
        gain = super::decimal(gain, 2)
    ))
}

/// The secrets that were still possible after a move, unless it won or left none.
pub fn remaining(verdict: &Verdict, most: usize) -> Option<String> {
    let is_won = matches!(verdict.outcome, Outcome::LuckyWin | Outcome::CertainWin);
    let named = &verdict.remaining[..verdict.remaining.len().min(most)];
    (!is_won && !named.is_empty()).then(|| {
        say!(
            "review-remaining",
            words = named.join(", "),
            more = verdict.after - named.len()
        )
    })
}

fn conflict(conflict: &Conflict) -> String {
    let (count, numbers) = (
        conflict.turns.len(),
        all_of(conflict.turns.iter().map(|index| index + 1)),
    );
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
