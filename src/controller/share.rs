//! What players pass to each other: a grid that gives nothing away, and challenge codes.

use crate::{
    model::{Clue, Keeper, Mark, Round, Rules, Status, Turn, challenge::Challenge},
    prose::count,
    wording::rules::spoken,
};

/// One puzzle's challenge codes.
#[derive(Clone, Debug)]
pub struct Codes {
    pub plain: String,
    /// The longer code, where the secret has a hint.
    pub with_hint: Option<String>,
    /// As a person would say it.
    pub secret: String,
}

impl Codes {
    pub(super) fn of(rules: Rules, secret: &str, hint: Option<String>) -> Self {
        let code = |hint| {
            Challenge {
                rules,
                secret: secret.to_owned(),
                hint,
            }
            .code()
        };
        Self {
            plain: code(None),
            with_hint: hint.map(Some).map(code),
            secret: spoken(rules.game(), secret),
        }
    }
}

/// The signs differ in shape as well as colour.
fn signs(turn: &Turn) -> String {
    match &turn.clue {
        Clue::Places(_) | Clue::Phrase(_) if turn.cost == 0 => "🟩".to_owned(),
        Clue::Places(_) | Clue::Phrase(_) => "❌".repeat(turn.cost.into()),
        Clue::Marks(marks) => marks
            .iter()
            .map(|mark| match mark {
                Mark::Exact => '🟩',
                Mark::Elsewhere => '🟡',
                Mark::Absent => '➖',
            })
            .collect(),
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

pub fn grid(round: &Round, advised: bool) -> String {
    let (model, rules) = (round.model(), &round.setup().rules);
    let keeper = match round.setup().keeper {
        Keeper::Daily(date) => format!(", daily {date}"),
        Keeper::Devious => ", devious".to_owned(),
        _ => String::new(),
    };
    let score = match (model.status(), rules.has_rows()) {
        (Status::Won, true) => format!("Won in {} of {}", model.turns().len(), rules.allowance()),
        (Status::Won, false) => {
            format!(
                "Won with {}",
                count(
                    (rules.allowance() - model.guesses_left()).into(),
                    "miss",
                    "misses"
                )
            )
        }
        _ => "Lost".to_owned(),
    };
    let (hard, advised) = (
        if rules.is_hard() { ", hard mode" } else { "" },
        if advised { ", with a hint" } else { "" },
    );
    let rows: Vec<String> = model.turns().iter().map(signs).collect();
    format!(
        "Gangplank: {}{keeper}{hard}\n{score}{advised}\n{}",
        rules.game(),
        rows.join(if rules.has_rows() { "\n" } else { "" })
    )
}
