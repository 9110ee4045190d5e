//! The coach's review, as text or JSON.

use serde_json::{Value, json};

use super::{
    render,
    terminal::{Stop, Terminal},
};
use crate::{
    controller::{Findings, Review, Verdict},
    model::{Rules, Turn},
    wording::{self, decimal, say},
};

const MOST_NAMED: usize = 12;

pub fn print(terminal: &mut Terminal, review: &Review, as_json: bool) -> Result<(), Stop> {
    let rules = &review.round.setup().rules;
    match &review.findings {
        Some(findings) if as_json => terminal.json(&as_value(rules, findings)),
        Some(findings) if !findings.verdicts.is_empty() => as_text(terminal, rules, findings),
        _ => terminal.say(say!("review-no-moves")),
    }
}

fn as_value(rules: &Rules, findings: &Findings) -> Value {
    let one_move = |verdict: &Verdict| {
        json!({
            "guess": verdict.turn.guess,
            "clue": verdict.turn.clue.notation(rules.game()),
            "before": verdict.before,
            "after": verdict.after,
            "best": verdict.best,
            "recommended": verdict.recommended,
            "loss": verdict.loss,
            "skill": verdict.skill,
            "luck": verdict.luck,
            "contradicts": verdict.contradicts.map(|index| index + 1),
            "remaining": verdict.remaining,
            "comment": wording::coach::comment(rules.game(), verdict),
        })
    };
    let turn =
        |turn: &Turn| json!({ "guess": turn.guess, "clue": turn.clue.notation(rules.game()) });
    json!({
        "moves": findings.verdicts.iter().map(one_move).collect::<Value>(),
        "skill": findings.scores.map(|scores| scores.skill),
        "luck": findings.scores.and_then(|scores| scores.luck),
        "coach": findings.rematch.iter().map(turn).collect::<Value>(),
    })
}

fn as_text(terminal: &mut Terminal, rules: &Rules, findings: &Findings) -> Result<(), Stop> {
    let colour = terminal.colour;
    let row = |index, turn: &Turn| render::paint(&render::row(rules, index, turn), colour);
    let start = findings.verdicts[0].before.max(1);
    let has_luck = findings.scores.is_some_and(|scores| scores.luck.is_some());
    for (index, verdict) in findings.verdicts.iter().enumerate() {
        terminal.say(row(index, &verdict.turn))?;
        // Each move divides the field, so the scale is logarithmic.
        let share = (verdict.after as f64).ln_1p() / (start as f64).ln_1p();
        let bar = "#".repeat((share * 20.0).ceil() as usize);
        let left = say!(
            "review-left",
            after = verdict.after,
            before = verdict.before
        );
        let figures = verdict.recommended.as_ref().map(|best| {
            wording::dotted([
                Some(say!("review-best", best)),
                Some(say!(
                    "labelled",
                    label = say!("review-skill"),
                    text = decimal(verdict.skill, 0)
                )),
                has_luck.then(|| {
                    say!(
                        "labelled",
                        label = say!("review-luck"),
                        text = wording::coach::luck(verdict.luck)
                    )
                }),
            ])
        });
        let lines = [
            Some(format!("{bar:.<20} {left}")),
            figures,
            Some(wording::coach::comment(rules.game(), verdict)),
            wording::coach::footnote(verdict),
            wording::coach::remaining(verdict, MOST_NAMED),
        ];
        lines
            .iter()
            .flatten()
            .try_for_each(|line| terminal.say(format!("    {line}")))?;
    }
    if let Some(scores) = findings.scores {
        let score =
            |label: String, score: f64| say!("review-score", label, score = score.round() as u32);
        let scores = [
            Some(score(say!("review-skill"), scores.skill)),
            scores.luck.map(|luck| score(say!("review-luck"), luck)),
        ];
        terminal.say(format!("\n{}", wording::dotted(scores)))?;
    }
    if !findings.rematch.is_empty() {
        terminal.say(format!("\n{}", say!("review-coach")))?;
    }
    findings
        .rematch
        .iter()
        .enumerate()
        .try_for_each(|(index, turn)| terminal.say(row(index, turn)))
}
