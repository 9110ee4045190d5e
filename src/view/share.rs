//! A round as a grid that gives nothing away.

use crate::{
    controller::CurrentRound,
    model::{Clue, Keeper, Mark, Status, Turn},
    wording,
    wording::say,
};

/// The signs differ in shape as well as colour.
fn signs(turn: &Turn) -> String {
    let sign = |mark: &Mark| match mark {
        Mark::Exact => '🟩',
        Mark::Elsewhere => '🟡',
        Mark::Absent => '➖',
    };
    match &turn.clue {
        Clue::Places(_) | Clue::Phrase(_) if turn.cost == 0 => "🟩".to_owned(),
        Clue::Places(_) | Clue::Phrase(_) => "❌".repeat(turn.cost.into()),
        Clue::Spelling(places) => places
            .iter()
            .map(|&place| {
                if place == crate::model::Spelt::Right {
                    '🟩'
                } else {
                    '➖'
                }
            })
            .collect(),
        Clue::Marks(marks) => marks.iter().map(sign).collect(),
        Clue::Counts { black, white } => {
            let (black, white) = (usize::from(*black), usize::from(*white));
            [
                "⚫".repeat(black),
                "⚪".repeat(white),
                "➖".repeat(turn.guess.len() - black - white),
            ]
            .concat()
        }
    }
}

pub fn grid(current: &CurrentRound) -> String {
    let (model, setup) = (current.model(), current.round().setup());
    let rules = &setup.rules;
    let keeper = match setup.keeper {
        Keeper::Daily(date) => Some(say!("share-daily", date = date.to_string())),
        Keeper::Devious => Some(say!("share-devious")),
        _ => None,
    };
    let title = [
        Some(format!("Gangplank: {}", rules.game())),
        keeper,
        rules.is_hard().then(|| say!("share-hard")),
    ];
    let score = match (model.status(), rules.has_whole_guesses()) {
        (Status::Won, true) => say!(
            "share-won-rows",
            tries = model.turns().len(),
            allowance = rules.allowance()
        ),
        (Status::Won, false) => say!(
            "share-won-letters",
            misses = rules.allowance() - model.guesses_left()
        ),
        _ => say!("share-lost"),
    };
    let score = [
        Some(score),
        current.was_advised().then(|| say!("with-advice")),
    ];
    let rows: Vec<String> = model.turns().iter().map(signs).collect();
    [
        wording::facts(title),
        wording::facts(score),
        rows.join(if rules.has_whole_guesses() { "\n" } else { "" }),
    ]
    .join("\n")
}
